// A stub gives only the types of code that is written elsewhere. It often has the docs too, and so matches better.
import { profileOf } from "@codereach/languages";
import { perObject } from "@codereach/model";
import type { FileIndex, IndexedPassage } from "./file-index.js";
import { bareName, type Neighbours } from "./neighbours.js";

/** The share of its implementation's odds that a stub keeps at most. */
const KEPT = 0.1;

export const isStub = perObject(({ path }: FileIndex): boolean => profileOf(path)?.files?.stub?.test(path) ?? false);

const stemOf = ({ path }: FileIndex): string => path.replace(/\.[^/]*$/, "");

/** The code that a passage of a stub describes: its namesake in the file beside it, or else its only namesake. */
export function implementationOf(passage: IndexedPassage, neighbours: Neighbours): IndexedPassage | undefined {
  if (!passage.symbol || !isStub(passage.file)) return undefined;
  const { symbol, file } = passage;
  const namesakes = neighbours.named(bareName(passage)).filter((it) => it.file.repo === file.repo && !isStub(it.file));
  const exact = namesakes.filter((it) => it.symbol?.qualifiedName === symbol.qualifiedName);
  const fitting = exact.length > 0 ? exact : namesakes;
  return fitting.find((it) => stemOf(it.file) === stemOf(file)) ?? (fitting.length === 1 ? fitting[0] : undefined);
}

/** Gives each stub's odds to its implementation, and puts the stub behind it. */
export function preferImplementations(odds: Map<IndexedPassage, number>, neighbours: Neighbours): void {
  for (const [passage, own] of odds) {
    const code = implementationOf(passage, neighbours);
    const theirs = code && odds.get(code);
    if (!code || theirs === undefined) continue;
    odds.set(code, Math.max(own, theirs));
    odds.set(passage, Math.min(own, KEPT * Math.max(own, theirs)));
  }
}
