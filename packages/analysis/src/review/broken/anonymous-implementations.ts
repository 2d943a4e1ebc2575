import { type Certainty, fileId, fileOfEdge, type Lines, type SymbolRow } from "@codereach/model";
import { membersOf } from "../inheritance.js";
import type { SymbolChange } from "../result.js";
import type { Rows } from "../rows.js";
import { offsetOf, receiverOf, type Use, usesOf } from "../uses.js";
import { closeOf, openerOf } from "./bracketed-list.js";
import type { Finding } from "./finding.js";

/** Where the braces of an object literal or an anonymous class open. */
interface Body {
  open: number;
  what: string;
  certainty: Certainty;
}

/** TypeScript's object literals and Java's anonymous classes that lack a member which has become required. */
export async function namelessImplementations(
  rows: Rows,
  member: SymbolRow,
  owner: SymbolRow,
  cause: SymbolChange,
): Promise<Finding[]> {
  const isJava = owner.path.endsWith(".java");
  if (!isJava && !/\.[cm]?tsx?$/.test(owner.path)) return [];
  const members = await membersOf(rows, [owner]);
  const through = isJava ? [owner, ...members.filter(({ kind }) => kind === "CONSTRUCTOR")] : members;
  const edges = await rows.graph.incoming(
    through.map(({ id }) => id),
    { kinds: isJava ? ["CALLS"] : ["OVERRIDES", "REFERENCES"] },
  );
  await rows.load(edges.map((edge) => edge.from));
  const texts = await rows.graph.texts(edges.map(fileOfEdge));
  return usesOf(edges).flatMap((use): Finding[] => {
    const { edge } = use;
    const file = fileOfEdge(edge);
    const lines = texts.get(fileId(file.repo, file.path));
    const holder = rows.symbol(rows.symbol(edge.from)?.parent ?? null);
    const isDeclared = edge.kind === "OVERRIDES" && ["CLASS", "INTERFACE", "TYPE"].includes(holder?.kind ?? "");
    const body = lines && !isDeclared && (isJava ? anonymousClass(use, lines) : objectLiteral(use, lines, owner));
    const close = body ? closeOf(lines.text, body.open) : null;
    if (!body || close === null) return [];
    const inside = lines.text.slice(body.open, close);
    if (inside.split(/[^\p{ID_Continue}$]+/u).includes(member.name) || (!isJava && inside.includes("..."))) return [];
    const at = { ...file, ...(isJava ? use.site : lines.positionAt(body.open)) };
    const reason = `This ${body.what} lacks ${member.qualifiedName}.`;
    return [{ kind: "IMPLEMENTATION", at, userId: edge.from, cause, reason, certainty: body.certainty }];
  });
}

function anonymousClass({ site }: Use, lines: Lines): Body | null {
  if (!/\bnew\s+[\w$.]*$/.test(lines.line(site.line).slice(0, site.column - 1))) return null;
  const close = closeOf(lines.text, lines.text.indexOf("(", offsetOf(lines, site)));
  const gap = close === null ? undefined : /^\s*\{/.exec(lines.text.slice(close + 1, close + 200))?.[0];
  return close !== null && gap ? { open: close + gap.length, what: "anonymous class", certainty: "RESOLVED" } : null;
}

/** A key shows that a literal has the type or a part of it, as in `Partial<T>`. Only an annotation shows which. */
function objectLiteral({ edge, site }: Use, lines: Lines, owner: SymbolRow): Body | null {
  const { text } = lines;
  if (!/\.[cm]?tsx?$/.test(edge.path) || site.form === "string" || receiverOf(lines, site)) return null;
  const open = openerOf(text, offsetOf(lines, site));
  const close = open !== null && text[open] === "{" ? closeOf(text, open) : null;
  if (open === null || close === null) return null;
  const [before, after] = [text.slice(Math.max(open - 200, 0), open), text.slice(close + 1, close + 200)];
  const isValue = /([=(,:[?]|\breturn|\bdefault)\s*$/.test(before);
  const isPatternOrCast = /^\s*(=[^=]|:|as\b|(,[^()]*)?\)\s*(=>|\{|:))/.test(after);
  if (!isValue || isPatternOrCast) return null;
  const annotation = /:\s*([\w$]+)\s*=\s*$/.exec(before) ?? /^\s*satisfies\s+([\w$]+)\s*[;,)\n]/.exec(after);
  return { open, what: "object", certainty: annotation?.[1] === owner.name ? "RESOLVED" : "POSSIBLE" };
}
