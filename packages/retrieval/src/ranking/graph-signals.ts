import { perObject } from "@codereach/model";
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

/** A walk takes so many steps, goes on with this chance at each, and is dropped once its chance is fainter than that. */
const WALK = { steps: 4, onward: 0.8, faintest: 0.002 };

/** How often a random walk from these passages visits each one. It follows uses, and goes from a class to its members. */
function visitsFrom(starts: Strengths, neighbours: Neighbours): Strengths {
  const nextOf = perObject((passage: IndexedPassage) => {
    const { symbol, file } = passage;
    const members = symbol?.kind === "CLASS" ? file.passages.filter(({ owner }) => owner === symbol) : [];
    return [...neighbours.used(passage), ...members];
  });
  const visits: Strengths = new Map();
  let chances = starts;
  for (let step = 0; step < WALK.steps; step++) {
    const reached: Strengths = new Map();
    for (const [passage, chance] of chances) {
      const targets = chance < WALK.faintest ? [] : nextOf(passage);
      const share = (WALK.onward * chance) / targets.length;
      for (const target of targets) reached.set(target, (reached.get(target) ?? 0) + share);
    }
    for (const [passage, chance] of reached) visits.set(passage, (visits.get(passage) ?? 0) + chance);
    chances = reached;
  }
  return visits;
}

export interface Starts {
  /** The first scores. */
  scores: Strengths;
  /** The declarations that the task names. */
  api: Strengths;
  /** The passages that its stack frames and links point at. */
  framed: Strengths;
  wanted(passage: IndexedPassage): boolean;
  /** The wanted passages that use one. */
  users(passage: IndexedPassage): IndexedPassage[];
}

/** Where the graph leads from the best hits, from the API and the frames that a task names, and from matching tests and docs. */
export function graphSignals(neighbours: Neighbours, { scores, api, framed, wanted, users }: Starts) {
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
  return {
    callee,
    behindCallee: further(callee),
    caller: spread(hits, users),
    tested,
    behindTested: further(tested),
    behindApi: visitsFrom(api, neighbours),
    behindFrame: spread(framed, (frame) => neighbours.used(frame).filter((it) => !framed.has(it)), fame),
    documented: spread(
      strongHits(scores, isDocument),
      (prose) => neighbours.mentioned(prose),
      (target) => neighbours.named(bareName(target)).length,
    ),
  };
}
