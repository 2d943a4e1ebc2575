// Each match of a tags query captures a `@name`, and one of these:
// - `@definition.KIND` around a declaration, with any kind of symbol in lower case, and perhaps its `@body`;
// - `@call` or `@reference`, for a use of the name.
// A `@private` capture marks a declaration that other files cannot use. Where matches share a name, the first pattern wins.
import { byKeys, SYMBOL_KINDS, type SymbolKind } from "@codereach/model";
import type { FactsBuilder } from "./builder.js";
import { type Decl, isCallable, isType } from "./facts.js";
import type { Range, Tag } from "./runtimes.js";
import { type Span, span } from "./syntax.js";

/** How many of the ascending offsets lie before this one. */
function countBefore(offsets: readonly number[], offset: number): number {
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((offsets[middle] as number) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

const spanOf = ({ tree }: FactsBuilder, { start, end }: Range): Span =>
  span(countBefore(tree.starts, start), countBefore(tree.starts, end));

interface Named {
  captures: Tag["captures"];
  name: Range;
  kind: SymbolKind | undefined;
  /** The declaration, or for a use its name. */
  whole: Range;
}

function namedTags(tags: readonly Tag[]): Named[] {
  const byName = new Map<number, Named>();
  for (const { captures } of tags.toSorted((a, b) => a.pattern - b.pattern)) {
    const { name } = captures;
    if (!name || byName.has(name.start)) continue;
    const kind = SYMBOL_KINDS.find((it) => captures[`definition.${it.toLowerCase()}`]);
    byName.set(name.start, { captures, name, kind, whole: captures[`definition.${kind?.toLowerCase()}`] ?? name });
  }
  return [...byName.values()].sort(
    byKeys(
      ({ whole }) => whole.start,
      ({ whole }) => -whole.end,
      ({ name }) => name.start,
    ),
  );
}

const IN_A_TYPE: Partial<Record<SymbolKind, SymbolKind>> = { FUNCTION: "METHOD", VARIABLE: "FIELD" };

function declare(
  b: FactsBuilder,
  { captures, name, whole }: Named,
  kind: SymbolKind,
  text: string,
  parent: Decl,
): Decl {
  const tokens = spanOf(b, whole);
  const nextLine = b.lines.offsetOf(b.lines.positionAt(name.start).line + 1);
  const split = spanOf(b, { start: captures.body?.start ?? Math.min(nextLine, whole.end), end: whole.end }).first;
  const outline = {
    whole: tokens,
    name: spanOf(b, name).first,
    head: [span(tokens.first, split)],
    body: [span(split, tokens.last)],
    exported: !captures.private,
  };
  const decl = b.declare((isType(parent) && IN_A_TYPE[kind]) || kind, text, outline, parent);
  if (captures.private) decl.modifiers.push("private");
  return decl;
}

/** Records the declarations and uses that the grammar's tags query has found. */
export function extractTags(b: FactsBuilder): void {
  const open: { decl: Decl; whole: Range }[] = [];
  for (const tag of namedTags(b.tree.tags)) {
    const { kind, name, whole } = tag;
    // One statement may declare several names, and none of those lies inside another.
    const holds = ({ start, end }: Range): boolean => whole.end <= end && (whole.start > start || whole.end < end);
    while (open.length > 0 && !holds(open.at(-1)?.whole ?? whole)) open.pop();
    const scope = open.at(-1)?.decl ?? b.file;
    const text = b.tree.source.slice(name.start, name.end);
    if (!kind)
      b.use(b.expr("name", text, null, [], scope), spanOf(b, name), tag.captures.call ? "CALLS" : "REFERENCES");
    else if (kind !== "VARIABLE" || !isCallable(scope)) open.push({ decl: declare(b, tag, kind, text, scope), whole });
  }
}
