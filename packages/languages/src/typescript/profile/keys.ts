import {
  type EdgeRow,
  isFileId,
  type KeyRules,
  type Lines,
  occurrencesOf,
  offsetOf,
  type Position,
  receiverOf,
  type SymbolRow,
  type WrittenUse,
} from "@codereach/model";
import { syntax } from "./syntax.js";

// The graph follows a function into `{ round }`, and a method out of `const { total } = cart`.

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
export const exportedNames = (name: string, lines: Lines): Position[] =>
  occurrencesOf(name, syntax, lines).filter(
    (at) =>
      at.within === "code" &&
      (/\bexports\.$/.test(textBefore(lines, at)) ||
        (/^\s*:/.test(textAfter(lines, at, name)) && isInExportsObject(lines, at))),
  );

const makesKey = ({ lines, site }: WrittenUse): boolean =>
  (site.form === "shorthand" || textBefore(lines, site).trimEnd().endsWith(`${site.name}:`)) &&
  !isInExportsObject(lines, site);

function readsModule({ lines, site }: WrittenUse, edges: readonly EdgeRow[], namespaces: ReadonlySet<string>): boolean {
  const receiver = /([\w$]+)[!?]*(\.|\[["'])$/.exec(receiverOf(lines, site))?.[1];
  if (!receiver) return /\b(require|import)\s*\([^()]*\)+\.$/.test(textBefore(lines, site, 300));
  const name = receiver.replaceAll("$", "\\$");
  return (
    receiver === "exports" ||
    namespaces.has(receiver) ||
    edges.some(
      ({ resolution, to, sites }) =>
        resolution === "resolved" && isFileId(to) && sites.some((it) => it.name === receiver),
    ) ||
    new RegExp(`\\*\\s*as\\s+${name}\\b|\\b${name}\\s*=\\s*(await\\s+import|require)\\s*\\(`).test(lines.text)
  );
}

/** Whether a name with no receiver is the member itself: a key, a method of an object, a JSX attribute. */
function isWrittenAsKey({ edge, site, lines }: WrittenUse): boolean {
  if (site.form === "shorthand" || site.form === "string" || site.name.startsWith("#")) return true;
  return (
    edge.kind !== "CALLS" &&
    (/^["']?\s*[:(<]|^=[^=]/.test(textAfter(lines, site, site.name)) || /<[^<>]*$/.test(textBefore(lines, site, 300)))
  );
}

export const keys: KeyRules = { pair: (key, value) => `${key}: ${value}`, makesKey, isWrittenAsKey, readsModule };

/** The uses of `constructor(public name)` as a plain parameter, which have no edges. */
export function usesAsParameter(
  field: SymbolRow,
  siblings: readonly SymbolRow[],
  lines: Lines,
): (Position & { isShorthand: boolean })[] {
  const nameAt = offsetOf(lines, { line: field.nameLine, column: field.nameColumn });
  const endOf = ({ endLine, endColumn }: SymbolRow): number => offsetOf(lines, { line: endLine, column: endColumn });
  const holder = siblings.find(
    (it) =>
      it.kind === "CONSTRUCTOR" &&
      offsetOf(lines, { line: it.startLine, column: it.startColumn }) < nameAt &&
      nameAt < endOf(it),
  );
  if (!holder) return [];
  return occurrencesOf(field.name, syntax, lines)
    .filter(
      (at) =>
        at.within === "code" &&
        offsetOf(lines, at) > nameAt &&
        offsetOf(lines, at) < endOf(holder) &&
        !receiverOf(lines, { ...at, name: field.name }) &&
        !/^:/.test(textAfter(lines, at, field.name)),
    )
    .map((at) => ({ ...at, isShorthand: isShorthand(lines, at, field.name) }));
}

const isShorthand = (lines: Lines, at: Position, name: string): boolean =>
  /\{([^(){}[\]]*,)?\s*$/.test(textBefore(lines, at, 300)) && /^\s*[,}]/.test(textAfter(lines, at, name));
