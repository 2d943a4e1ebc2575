import { conditionalsOf, type Dialect, mendConditionals } from "../../linker/damage/conditionals.js";
import { truthOf, usualBuild } from "../conditions.js";
import { mendDeclarations } from "./declarations.js";
import { Draft, type MacroHead } from "./draft.js";
import { mendGaps } from "./gaps.js";
import { endOf, lex, OPAQUE, type Token } from "./tokens.js";

/** The text that a condition governs. */
export interface Region {
  start: number;
  end: number;
  condition: string;
}

/** A file as the grammar gets it, and what was taken out of it. */
export interface Prepared {
  text: string;
  directives: Token[][];
  /** Code that was blanked: macros that fit no grammar, and branches of `#if` that cannot stand together. */
  blanked: Token[];
  /** Code under `#if 0`. */
  disabled: Token[];
  heads: ReadonlyMap<number, MacroHead>;
  /** Each after those inside it. */
  regions: Region[];
}

const dialectOf = (isCpp: boolean): Dialect => ({
  opaque: OPAQUE,
  holds: (condition) => truthOf(condition, usualBuild(isCpp)) !== false,
});

const NEVER = /^\(?0\)?$/;

function regionsOf(source: string, dialect: Dialect): Region[] {
  return conditionalsOf(source, dialect).flatMap(({ branches }) =>
    branches.map(({ start, end, condition }, index) => {
      const failed = branches.slice(Math.max(index - 20, 0), index).map((earlier) => `!(${earlier.condition})`);
      const all = index === 0 ? [condition] : [...failed, `(${condition || 1})`];
      return { start, end, condition: all.join("&&").replace(/[\s\\]+/g, " ") };
    }),
  );
}

function overwritten(source: string, edits: [start: number, text: string][]): string {
  let result = "";
  for (const [start, text] of edits.sort(([a], [b]) => a - b)) {
    result += source.slice(result.length, start) + text.slice(Math.max(result.length - start, 0));
  }
  return result + source.slice(result.length);
}

function read(source: string, isCpp: boolean): Prepared {
  const dialect = dialectOf(isCpp);
  const regions = regionsOf(source, dialect);
  const isOff = new Uint8Array(source.length);
  for (const { start, end, condition } of regions) if (NEVER.test(condition)) isOff.fill(1, start, end);
  const branched = mendConditionals(source, dialect);
  const { code, directives, splices } = lex(source);
  const isKept = ({ start }: Token): boolean => !isOff[start] && branched[start] !== " ";
  const draft = new Draft(source, code.filter(isKept), isCpp);
  mendDeclarations(draft, 0, { to: draft.tokens.length, owner: "", depth: 0 });
  mendGaps(draft);

  const blanks = (start: number, end: number): [number, string] => [
    start,
    source.slice(start, end).replace(/[^\n]/g, " "),
  ];
  const gone = code.filter((token) => !isKept(token) || draft.blanked.has(token));
  const edits = [
    ...draft.written,
    ...splices.map((start) => blanks(start, start + 1)),
    ...gone.map((token) => blanks(token.start, endOf(token))),
    ...directives.map((tokens) => blanks((tokens[0] as Token).start, endOf(tokens.at(-1) as Token))),
  ];
  const disabled = [...gone, ...directives.flat()].filter(({ start }) => isOff[start]);
  return {
    text: overwritten(source, edits),
    directives: directives.filter(([mark]) => !isOff[mark?.start ?? 0]),
    blanked: gone.filter(({ start }) => !isOff[start]),
    disabled,
    heads: draft.heads,
    regions,
  };
}

/** The parser and then the extractor ask for the same file. */
let last: { source: string; isCpp: boolean; prepared: Prepared } | undefined;

export function prepare(source: string, isCpp: boolean): Prepared {
  if (last?.source !== source || last.isCpp !== isCpp) last = { source, isCpp, prepared: read(source, isCpp) };
  return last.prepared;
}
