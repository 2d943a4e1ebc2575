import type { Code } from "../folding/code.js";
import type { Project } from "../framework.js";
import { positionsIn } from "../html/positions.js";
import { entriesIn, itemsIn, type Written } from "../typing/written.js";

/** What an object of options gives for a name. */
export const optionOf = (code: Code, options: Written | undefined, name: string): Written | undefined =>
  entriesIn(code, options).findLast(([key]) => key.text === name)?.[1];

/** A text in which a framework reads names: a whole file, or a string of the source. */
export interface Passage {
  from: Written["owner"];
  text: string;
  positionOf: ReturnType<typeof positionsIn>;
}

/** A string as the source has it, so that its offsets give true positions. Escapes and interpolations are blanked. */
export async function passageOf({ program, read }: Project, value: Written | undefined): Promise<Passage | undefined> {
  const [item] = value?.term.kind === "concat" ? [value] : itemsIn(program.code, value);
  const first = item?.term.kind === "concat" ? item.term.parts[0] : item?.term;
  if (!item || first?.kind !== "text") return undefined;
  const source = (await read([item.file.path])).get(item.file.path) ?? "";
  const { line, column } = first.at;
  const start = source.split("\n", line - 1).reduce((sum, it) => sum + it.length + 1, column - 1);
  const quote = source.charAt(start - 1);
  let end = start;
  while (end < source.length && source[end] !== quote) end += source[end] === "\\" ? 2 : 1;
  const skipped = quote === "`" ? /\\[nrt]?|\$\{[^{}\n]*\}/g : /\\[nrt]?/g;
  const text = source.slice(start, end).replace(skipped, (match) => " ".repeat(match.length));
  const within = positionsIn(text);
  const positionOf: Passage["positionOf"] = (offset) => {
    const at = within(offset);
    return { line: line + at.line - 1, column: at.line === 1 ? column + at.column - 1 : at.column };
  };
  return { from: item.owner, text, positionOf };
}
