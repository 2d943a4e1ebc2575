import { isFileId, type Lines, type Position, type Site, type SymbolRow } from "@codereach/model";
import { offsetOf, receiverOf, type Use } from "../review/uses.js";
import { occurrencesOf } from "./occurrences.js";

// In TypeScript and JavaScript the graph follows a function into `{ round }` and a method out of `const { total } = cart`.
// The key and the local are other names that happen to be spelt alike, so a rename must tell them apart.

const textBefore = (lines: Lines, at: Position, most = 80): string =>
  lines.text.slice(Math.max(offsetOf(lines, at) - most, 0), offsetOf(lines, at));
const textAfter = (lines: Lines, at: Position, name: string): string =>
  lines.text.slice(offsetOf(lines, at) + name.length, offsetOf(lines, at) + name.length + 20);

/** Whether a place is directly inside `module.exports = { … }`, whose keys are the module's exports. */
function isInExportsObject(lines: Lines, at: Position): boolean {
  const inside = /\bmodule\.exports\s*=\s*\{(.*)$/s.exec(textBefore(lines, at, 4000))?.[1];
  return inside !== undefined && inside.split("{").length === inside.split("}").length;
}

/** Where a CommonJS module exports something under its own name: `exports.name = name`, or `{ name: name }`. */
export const exportKeys = (name: string, path: string, lines: Lines): Position[] =>
  occurrencesOf(name, path, lines).filter(
    (at) =>
      at.within === "code" &&
      (/\bexports\.$/.test(textBefore(lines, at)) ||
        (/^\s*:/.test(textAfter(lines, at, name)) && isInExportsObject(lines, at))),
  );

/** Whether a use puts its target into an object under a key of the same name. */
export const makesKey = (lines: Lines, site: Site): boolean =>
  (site.form === "shorthand" || textBefore(lines, site).trimEnd().endsWith(`${site.name}:`)) &&
  !isInExportsObject(lines, site);

/** Whether `receiver.name` reads a module or a namespace, and not some object's key. `uses` are all of the file's. */
export function readsModule(lines: Lines, site: Site, uses: Use[], namespaces: ReadonlySet<string>): boolean {
  const receiver = /([\w$]+)[!?]*(\.|\[["'])$/.exec(receiverOf(lines, site))?.[1];
  if (!receiver) return /\b(require|import)\s*\([^()]*\)+\.$/.test(textBefore(lines, site, 300));
  const name = receiver.replaceAll("$", "\\$");
  return (
    receiver === "exports" ||
    namespaces.has(receiver) ||
    uses.some(({ edge, site: it }) => it.name === receiver && edge.resolution === "resolved" && isFileId(edge.to)) ||
    new RegExp(`\\*\\s*as\\s+${name}\\b|\\b${name}\\s*=\\s*(await\\s+import|require)\\s*\\(`).test(lines.text)
  );
}

/** Whether a name with no receiver is the member itself: a key, a method of an object, a JSX attribute. */
export function isWrittenAsKey(lines: Lines, { edge, site }: Use): boolean {
  if (site.form === "shorthand" || site.form === "string" || site.name.startsWith("#")) return true;
  return (
    edge.kind !== "CALLS" &&
    (/^["']?\s*[:(<]|^=[^=]/.test(textAfter(lines, site, site.name)) || /<[^<>]*$/.test(textBefore(lines, site, 300)))
  );
}

/** The uses of `constructor(public name)` as a plain parameter, which have no edges. */
export function parameterUses(field: SymbolRow, siblings: readonly SymbolRow[], lines: Lines): Position[] {
  const nameAt = offsetOf(lines, { line: field.nameLine, column: field.nameColumn });
  const endOf = ({ endLine, endColumn }: SymbolRow): number => offsetOf(lines, { line: endLine, column: endColumn });
  const holder = siblings.find(
    (it) =>
      it.kind === "CONSTRUCTOR" &&
      offsetOf(lines, { line: it.startLine, column: it.startColumn }) < nameAt &&
      nameAt < endOf(it),
  );
  if (!holder) return [];
  return occurrencesOf(field.name, field.path, lines).filter(
    (at) =>
      at.within === "code" &&
      offsetOf(lines, at) > nameAt &&
      offsetOf(lines, at) < endOf(holder) &&
      !receiverOf(lines, { ...at, name: field.name }) &&
      !/^:/.test(textAfter(lines, at, field.name)),
  );
}

export const isShorthand = (lines: Lines, at: Position, name: string): boolean =>
  /\{([^(){}[\]]*,)?\s*$/.test(textBefore(lines, at, 300)) && /^\s*[,}]/.test(textAfter(lines, at, name));
