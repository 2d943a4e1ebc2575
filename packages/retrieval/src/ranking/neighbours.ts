import { append, fileId, fileIdOf, perObject, type SymbolId, unique } from "@codereach/model";
import type { FileIndex, IndexedPassage } from "./file-index.js";

type Strengths = Map<IndexedPassage, number>;

const MENTION = /(?<=[`.#])[\p{L}_$][\p{L}\p{N}_$]*|(?<![\p{L}\p{N}_$])[\p{L}_$][\p{L}\p{N}_$]*(?=[(`])/gu;

export function bareName({ symbol }: IndexedPassage): string {
  const name = symbol?.name ?? "";
  return name.startsWith("#") ? name.slice(1) : name;
}

/** The words of a passage of prose that are written as code. */
export const namesIn = perObject(({ file, startLine, endLine }: IndexedPassage): readonly string[] =>
  unique(file.lines.range(startLine, endLine).match(MENTION) ?? []),
);

/** The passages of one file that use each symbol, in order. */
type UsersById = Map<SymbolId, IndexedPassage[]>;

/** What a file adds to the neighbours of every query that opens it. */
const summaryOf = perObject((file: FileIndex) => {
  const usesByFile = new Map<SymbolId, UsersById>();
  for (const passage of file.passages) {
    for (const id of new Set([...passage.calls, ...passage.uses])) {
      const users: UsersById = usesByFile.get(fileIdOf(id)) ?? new Map();
      usesByFile.set(fileIdOf(id), users);
      append(users, id, passage);
    }
  }
  const idsOf = new Map<IndexedPassage, SymbolId[]>();
  for (const [id, passage] of file.passageOf) append(idsOf, passage, id);
  return { id: fileId(file.repo, file.path), usesByFile, idsOf };
});

/** The uses among the passages of the files that a query opened. */
export class Neighbours {
  readonly #files = new Map<SymbolId, FileIndex>();
  /** For each file, its users in each file that has some. */
  readonly #usesOf = new Map<SymbolId, UsersById[]>();
  readonly #foreignUsers = new Map<IndexedPassage, IndexedPassage[]>();
  readonly #users = new Map<IndexedPassage, IndexedPassage[]>();
  readonly #named = new Map<string, IndexedPassage[]>();
  readonly #foreign: ReadonlyMap<IndexedPassage, SymbolId[]>;

  /** `foreign` holds calls into other repositories, which depend on the view. */
  constructor(files: readonly FileIndex[], foreign: ReadonlyMap<IndexedPassage, SymbolId[]>) {
    this.#foreign = foreign;
    for (const file of files) {
      const { id, usesByFile } = summaryOf(file);
      this.#files.set(id, file);
      for (const [used, users] of usesByFile) append(this.#usesOf, used, users);
      if (file.row.role !== "PRODUCTION") continue;
      for (const passage of file.passages) if (passage.symbol) append(this.#named, bareName(passage), passage);
    }
    for (const [user, ids] of foreign) {
      for (const used of this.#passages(user, ids)) append(this.#foreignUsers, used, user);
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
    const known = this.#users.get(passage);
    if (known) return known;
    const { id: file, idsOf } = summaryOf(passage.file);
    const ids = idsOf.get(passage) ?? [];
    const found: IndexedPassage[] = [];
    for (const users of this.#usesOf.get(file) ?? []) {
      const inOrder =
        ids.length === 1
          ? users.get(ids[0] ?? "")
          : unique(ids.flatMap((id) => users.get(id) ?? [])).sort((a, b) => a.startLine - b.startLine);
      if (inOrder) for (const user of inOrder) if (user !== passage) found.push(user);
    }
    for (const user of this.#foreignUsers.get(passage) ?? []) if (!found.includes(user)) found.push(user);
    this.#users.set(passage, found);
    return found;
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
      const passage = this.#files.get(fileIdOf(id))?.passageOf.get(id);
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
