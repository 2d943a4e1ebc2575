import { namesIn, type StoredFacts } from "@codereach/frameworks";
import type { EdgeRow, FileFacts, SymbolId } from "@codereach/model";
import { packFacts, unpackFacts } from "./packed-facts.js";

/** How a file's rows differ from those of its language, which is enough to take the difference away again. */
export interface Additions {
  /** Of what the frameworks found. An equal one means that the rows can stay. */
  digest: string;
  symbols: SymbolId[];
  entries: SymbolId[];
  /** The language's symbols whose edges were changed, and the edges that they had. */
  owners: SymbolId[];
  edges: EdgeRow[];
}

/** A stored memo is the language's alone, or this mark and then one line for each part, the language's last. */
const MARK = "frameworks\n";

export interface Memo {
  language: string;
  /** The file's facts and their names, each as JSON, or empty. They are decoded only when needed. */
  facts: string;
  names: string;
  /** `Additions` as JSON, or empty. */
  additions: string;
}

export function parseMemo(stored: string): Memo {
  if (!stored.startsWith(MARK)) return { language: stored, facts: "", names: "", additions: "" };
  const [, names = "", facts = "", additions = "", ...rest] = stored.split("\n");
  return { language: rest.join("\n"), facts, names, additions };
}

export const formatMemo = ({ language, facts, names, additions }: Memo): string =>
  facts || additions ? MARK + [names, facts, additions, language].join("\n") : language;

/** Facts are kept with a file's rows, so that frameworks can run again without its language. */
export const memoWithFacts = (language: string, facts: FileFacts | undefined): string =>
  facts
    ? formatMemo({ language, facts: packFacts(facts), names: JSON.stringify(namesIn(facts)), additions: "" })
    : language;

export const factsIn = ({ facts, names }: Memo): StoredFacts | undefined =>
  facts ? { names: JSON.parse(names), decode: () => unpackFacts(facts) } : undefined;

/** That of the additions, which is written first so that the rest need not be parsed. Empty without any. */
export const digestIn = ({ additions }: Memo): string => /^\{"digest":"([^"]*)"/.exec(additions)?.[1] ?? "";

export const additionsIn = ({ additions }: Memo): Additions | undefined =>
  additions ? JSON.parse(additions) : undefined;
