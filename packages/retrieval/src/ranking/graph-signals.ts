import type { IndexedPassage } from "./file-index.js";
import { best, isDocument, isExercise, isResource, STRONG_HITS, type Strengths, strongHits } from "./hits.js";
import { bareName, type Neighbours, spread } from "./neighbours.js";

/** What runs when a passage is used: what it uses, what overrides it, and a class's constructor. */
function behindOf(passage: IndexedPassage, neighbours: Neighbours): IndexedPassage[] {
  const { symbol, file } = passage;
  const overrides = neighbours.users(passage).filter((user) => user.owner && bareName(user) === bareName(passage));
  const constructs = (member: IndexedPassage): boolean =>
    member.owner === symbol && member.symbol?.kind === "CONSTRUCTOR";
  return [
    ...neighbours.used(passage),
    ...overrides,
    ...(symbol?.kind === "CLASS" ? file.passages.filter(constructs) : []),
  ];
}

export interface Starts {
  /** The first scores. */
  scores: Strengths;
  /** The declarations that the task names. */
  api: Strengths;
  wanted(passage: IndexedPassage): boolean;
  /** The wanted passages that use one. */
  users(passage: IndexedPassage): IndexedPassage[];
}

/** Where the graph leads from the best hits, from the API that a task names, and from matching tests and docs. */
export function graphSignals(neighbours: Neighbours, { scores, api, wanted, users }: Starts) {
  const fame = (target: IndexedPassage): number => users(target).length;
  const further = (from: Strengths): Strengths =>
    spread(new Map(best(from, STRONG_HITS)), (passage) => behindOf(passage, neighbours).filter(wanted), fame);
  const hits = strongHits(scores, wanted);
  // A template leads to the code that renders it, as strongly as it would rank among code.
  const resources = [...strongHits(scores, (it) => wanted(it) || isResource(it))].filter(([it]) => isResource(it));
  const callee = spread(new Map([...hits, ...resources]), (hit) => neighbours.used(hit), fame);
  const tested = spread(
    strongHits(scores, isExercise),
    (test) => neighbours.used(test).filter(wanted),
    (target) => neighbours.users(target).length,
  );
  const behindApi = further(api);
  return {
    callee,
    behindCallee: further(callee),
    caller: spread(hits, users),
    tested,
    behindTested: further(tested),
    behindApi,
    farBehindApi: further(behindApi),
    usesApi: spread(new Map(best(api, STRONG_HITS)), users),
    documented: spread(
      strongHits(scores, isDocument),
      (prose) => neighbours.mentioned(prose),
      (target) => neighbours.named(bareName(target)).length,
    ),
  };
}
