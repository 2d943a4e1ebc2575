import { append, type SymbolId } from "@codereach/model";
import type { FileIndex, IndexedPassage } from "./file-index.js";

type Strengths = Map<IndexedPassage, number>;

const MENTION = /(?<=[`.#])[\p{L}_$][\p{L}\p{N}_$]*|(?<![\p{L}\p{N}_$])[\p{L}_$][\p{L}\p{N}_$]*(?=[(`])/gu;

export const bareName = (passage: IndexedPassage): string => passage.symbol?.name.replace(/^#/, "") ?? "";

/** The words of a passage of prose that are written as code. */
export const namesIn = ({ file, startLine, endLine }: IndexedPassage): string[] => [
  ...new Set(file.lines.range(startLine, endLine).match(MENTION)),
];

/** The uses among the passages of the files that a query opened. */
export class Neighbours {
  readonly #passageOf = new Map<SymbolId, IndexedPassage>();
  readonly #users = new Map<IndexedPassage, IndexedPassage[]>();
  readonly #named = new Map<string, IndexedPassage[]>();
  readonly #foreign: ReadonlyMap<IndexedPassage, SymbolId[]>;

  /** `foreign` holds calls into other repositories, which depend on the view. */
  constructor(files: readonly FileIndex[], foreign: ReadonlyMap<IndexedPassage, SymbolId[]>) {
    this.#foreign = foreign;
    for (const file of files) for (const [id, passage] of file.passageOf) this.#passageOf.set(id, passage);
    for (const file of files) {
      for (const passage of file.passages) {
        for (const used of this.used(passage)) append(this.#users, used, passage);
        if (passage.symbol && file.row.role === "PRODUCTION") append(this.#named, bareName(passage), passage);
      }
    }
  }

  called(passage: IndexedPassage): IndexedPassage[] {
    return this.#passages(passage, [...passage.calls, ...(this.#foreign.get(passage) ?? [])]);
  }

  /** What it calls, or uses in any other way. */
  used(passage: IndexedPassage): IndexedPassage[] {
    return this.#passages(passage, [...passage.calls, ...passage.uses, ...(this.#foreign.get(passage) ?? [])]);
  }

  users(passage: IndexedPassage): IndexedPassage[] {
    return this.#users.get(passage) ?? [];
  }

  /** The declarations that a passage of prose names as code. */
  mentioned(passage: IndexedPassage): IndexedPassage[] {
    return namesIn(passage).flatMap((name) => this.named(name));
  }

  named(name: string): IndexedPassage[] {
    return this.#named.get(name) ?? [];
  }

  #passages(from: IndexedPassage, ids: readonly SymbolId[]): IndexedPassage[] {
    const found = new Set<IndexedPassage>();
    for (const id of ids) {
      const passage = this.#passageOf.get(id);
      if (passage && passage !== from) found.add(passage);
    }
    return [...found];
  }
}

/**
 * Passes each passage's strength on to its neighbours. One with many neighbours says less about each, and so does a
 * link to something that `fame` says is linked from everywhere. No passage gathers more than 1.
 */
export function spread(
  strengths: Strengths,
  next: (passage: IndexedPassage) => readonly IndexedPassage[],
  fame: (passage: IndexedPassage) => number = () => 1,
): Strengths {
  const gathered: Strengths = new Map();
  for (const [passage, strength] of strengths) {
    const targets = next(passage);
    for (const target of targets) {
      const share = strength / (targets.length * Math.max(fame(target), 1)) ** 0.3;
      gathered.set(target, 1 - (1 - (gathered.get(target) ?? 0)) * (1 - share));
    }
  }
  return gathered;
}
