import {
  type Certainty,
  fileId,
  fileOfEdge,
  folderOf,
  type Lines,
  type Modifier,
  type SymbolRow,
} from "@codereach/model";
import { isScript, membersOf, subtypesOf } from "../inheritance.js";
import { offsetOf, receiverOf, type Use, usesOf } from "../uses.js";
import { closeOf } from "./bracketed-list.js";
import type { Evidence, Finding } from "./finding.js";
import { isPlainJavaScript } from "./misfit-calls.js";

/** A use, with what a rule needs to know of where it stands. */
interface Standing extends Use {
  lines: Lines;
  target: SymbolRow;
  /** In the outermost class around the target. */
  isInside: boolean;
  isInSubclass: boolean;
  isInJavaPackage: boolean;
}

interface Rule {
  /** The end of a sentence about the symbol. */
  says: string;
  applies(before: SymbolRow, after: SymbolRow): boolean;
  forbids(use: Standing): boolean;
  certainty?: Certainty;
}

const isJava = ({ path }: { path: string }): boolean => path.endsWith(".java");
/** Python and Go have no modifiers that are enforced. */
const gains = (modifier: Modifier) => (before: SymbolRow, after: SymbolRow) =>
  (isJava(after) || isScript(after.path)) && !before.modifiers.includes(modifier) && after.modifiers.includes(modifier);
const packageOf = (lines: Lines | undefined): string => /^[ \t]*package\s+([\w.]+)/m.exec(lines?.text ?? "")?.[1] ?? "";
const endOfName = ({ lines, site }: Standing): number => offsetOf(lines, site) + site.name.length;

function makesInstance(use: Standing): boolean {
  const { edge, site, lines } = use;
  if (edge.kind !== "CALLS" || !/\bnew\s+[\w$.]*$/.test(lines.line(site.line).slice(0, site.column - 1))) return false;
  const close = closeOf(lines.text, lines.text.indexOf("(", endOfName(use)));
  return !isJava(edge) || (close !== null && !/^\s*\{/.test(lines.text.slice(close + 1, close + 200)));
}

/** An anonymous class has no symbol. What it inherits, it uses with no receiver but itself. */
function mayBeInNamelessSubclass(use: Standing): boolean {
  const { edge, site, lines, target } = use;
  if (target.kind === "CONSTRUCTOR") return !makesInstance(use);
  const receiver = receiverOf(lines, site);
  return /^(this|super)\.$/.test(receiver) || edge.kind === "OVERRIDES" || (isJava(edge) && !receiver && !site.form);
}

const RULES: Rule[] = [
  { says: "is now private", applies: gains("private"), forbids: (use) => !use.isInside },
  {
    says: "is now protected",
    applies: gains("protected"),
    forbids: (use) => !use.isInside && !use.isInSubclass && !use.isInJavaPackage && !mayBeInNamelessSubclass(use),
  },
  {
    says: "is now visible only in its package",
    applies: (before, after) => isJava(after) && before.exported && !after.exported,
    forbids: ({ target, isInJavaPackage }) => !isInJavaPackage && !/\bpublic\b/.test(target.signature),
  },
  {
    says: "is not exported",
    applies: (before, after) => after.path.endsWith(".go") && before.exported && !after.exported,
    forbids: ({ edge, site, target }) =>
      site.name === target.name && /^[^\p{Lu}]/u.test(site.name) && folderOf(edge.path) !== folderOf(target.path),
  },
  {
    says: "is now read-only",
    applies: (before, after) => after.kind === "FIELD" && gains("readonly")(before, after),
    forbids: ({ site, isInside, lines }) => site.form === "write" && !isInside && receiverOf(lines, site) !== "",
  },
  {
    says: "is no longer static",
    applies: (before, after) => isJava(after) && after.kind !== "CLASS" && gains("static")(after, before),
    forbids: ({ lines, site, target }) =>
      receiverOf(lines, site) === `${target.qualifiedName.split(".").at(-2)}.` || site.form === "import",
  },
  {
    says: "is now abstract",
    applies: (before, after) => after.kind === "CLASS" && gains("abstract")(before, after),
    forbids: makesInstance,
  },
  {
    says: "is no longer a function, and this calls it",
    applies: (before, after) =>
      ["FUNCTION", "METHOD"].includes(before.kind) &&
      !before.modifiers.includes("accessor") &&
      after.overloads.length === 0 &&
      after.modifiers.includes("accessor"),
    forbids: (use) => use.lines.text[endOfName(use)] === "(",
    // What it gives may itself be a function.
    certainty: "POSSIBLE",
  },
];

/** Uses that still reach their target, and that its new modifiers do not allow. */
export async function forbiddenUses({ changes, head }: Evidence): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const cause of changes.all) {
    const { before, after } = cause;
    const rules = before && after ? RULES.filter((rule) => rule.applies(before, after)) : [];
    if (!after || rules.length === 0) continue;
    await head.load([after.id]);
    const isNowAbstract = rules.some((rule) => rule.forbids === makesInstance);
    const constructors = isNowAbstract
      ? (await membersOf(head, [after])).filter((it) => it.kind === "CONSTRUCTOR")
      : [];
    const edges = await head.graph.incoming([after, ...constructors].map(({ id }) => id));
    const texts = await head.graph.texts([after, ...edges.map(fileOfEdge)]);
    const outermost = head.ancestors(after).findLast(({ kind }) => kind !== "FILE") ?? after;
    const subclasses = await subtypesOf(head, [after.parent ?? ""]);
    const home = packageOf(texts.get(fileId(after.repo, after.path)));
    for (const { edge, site } of usesOf(edges)) {
      const at = { ...fileOfEdge(edge), ...site };
      const lines = texts.get(fileId(at.repo, at.path));
      if (!lines || site.form === "string" || site.form === "implicit") continue;
      const isIn = ({ id }: SymbolRow): boolean => edge.from === id || edge.from.startsWith(`${id}.`);
      const standing: Standing = {
        edge,
        site,
        lines,
        target: after,
        isInside: isIn(outermost),
        isInSubclass: subclasses.some(isIn),
        isInJavaPackage: isJava(edge) && packageOf(lines) === home,
      };
      const rule = rules.find((it) => it.forbids(standing));
      if (!rule) continue;
      const certainty = rule.certainty ?? (isPlainJavaScript(edge.path) ? "POSSIBLE" : "RESOLVED");
      const reason = `${after.qualifiedName} ${rule.says}.`;
      findings.push({ kind: "VISIBILITY", at, userId: edge.from, cause, reason, certainty });
    }
  }
  return findings;
}
