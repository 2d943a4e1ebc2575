import { append, cached, fileId, fileIdOf, groupBy, perObject, type SymbolId, unique } from "@codereach/model";
import type { FileIndex, IndexedPassage } from "./file-index.js";

type Strengths = Map<IndexedPassage, number>;

const MENTION = /(?<=[`.#])[\p{L}_$][\p{L}\p{N}_$]*|(?<![\p{L}\p{N}_$])[\p{L}_$][\p{L}\p{N}_$]*(?=[(`])/gu;

export const bareName = (passage: IndexedPassage): string => passage.bareName;

/** The words of a passage of prose that are written as code. */
export const namesIn = perObject(({ file, startLine, endLine }: IndexedPassage): readonly string[] =>
  unique(file.lines.range(startLine, endLine).match(MENTION) ?? []),
);

/** The passages of one file that use each symbol, in order. */
type UsersById = Map<SymbolId, IndexedPassage[]>;

/** What a file adds to the neighbours of every query that opens it. */
const summaryOf = perObject((file: FileIndex) => {
  const usesByFile = new Map<SymbolId, UsersById>();
  const homes = new Map<SymbolId, SymbolId>();
  for (const passage of file.passages) {
    for (const id of new Set([...passage.calls, ...passage.uses])) {
      const home = cached(homes, id, () => fileIdOf(id));
      const users: UsersById = usesByFile.get(home) ?? new Map();
      usesByFile.set(home, users);
      append(users, id, passage);
    }
  }
  const declared = file.row.role === "PRODUCTION" ? file.passages.filter(({ symbol }) => symbol) : [];
  return { id: fileId(file.repo, file.path), usesByFile, homes, named: groupBy(declared, bareName) };
});

/** The declarations of a file of production code, by their bare names. */
export const declarationsIn = (file: FileIndex): ReadonlyMap<string, IndexedPassage[]> => summaryOf(file).named;

const usersIn = perObject((_: UsersById) => new WeakMap<FileIndex, Map<IndexedPassage, IndexedPassage[]>>());

/** The same users by the passage that holds what they use, which depends on the version of its file. */
function usersByPassage(users: UsersById, file: FileIndex): Map<IndexedPassage, IndexedPassage[]> {
  let byPassage = usersIn(users).get(file);
  if (byPassage) return byPassage;
  byPassage = new Map();
  for (const [id, some] of users) {
    const used = file.passageOf.get(id);
    const all = used && unique([...(byPassage.get(used) ?? []), ...some]).filter((user) => user !== used);
    if (used && all)
      byPassage.set(
        used,
        all.sort((a, b) => a.startLine - b.startLine),
      );
  }
  usersIn(users).set(file, byPassage);
  return byPassage;
}

function gathered<Key>(tables: readonly Map<Key, IndexedPassage[]>[], key: Key): IndexedPassage[] {
  const found: IndexedPassage[] = [];
  for (const table of tables) {
    const some = table.get(key);
    if (some) for (const passage of some) found.push(passage);
  }
  return found;
}

/** The uses among the passages of the files that a query opened. */
export class Neighbours {
  readonly #files = new Map<SymbolId, FileIndex>();
  /** For each file, its users in each file that has some. */
  readonly #usesOf = new Map<SymbolId, UsersById[]>();
  readonly #foreignUsers = new Map<IndexedPassage, IndexedPassage[]>();
  readonly #used = new Map<IndexedPassage, IndexedPassage[]>();
  readonly #users = new Map<IndexedPassage, IndexedPassage[]>();
  readonly #usersIn = new Map<FileIndex, Map<IndexedPassage, IndexedPassage[]>[]>();
  readonly #namedIn: Map<string, IndexedPassage[]>[] = [];
  readonly #named = new Map<string, IndexedPassage[]>();
  readonly #foreign: ReadonlyMap<IndexedPassage, SymbolId[]>;

  /** `foreign` holds calls into other repositories, which depend on the view. */
  constructor(files: readonly FileIndex[], foreign: ReadonlyMap<IndexedPassage, SymbolId[]>) {
    this.#foreign = foreign;
    for (const file of files) {
      const { id, usesByFile, named } = summaryOf(file);
      this.#files.set(id, file);
      for (const [used, users] of usesByFile) append(this.#usesOf, used, users);
      if (named.size > 0) this.#namedIn.push(named);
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
    return cached(this.#used, passage, () =>
      this.#passages(passage, [...passage.calls, ...passage.uses, ...(this.#foreign.get(passage) ?? [])]),
    );
  }

  users(passage: IndexedPassage): IndexedPassage[] {
    return cached(this.#users, passage, () => {
      const { file } = passage;
      const inEachFile = cached(this.#usersIn, file, () =>
        (this.#usesOf.get(summaryOf(file).id) ?? []).map((users) => usersByPassage(users, file)),
      );
      const found = gathered(inEachFile, passage);
      for (const user of this.#foreignUsers.get(passage) ?? []) if (!found.includes(user)) found.push(user);
      return found;
    });
  }

  /** The declarations that a passage of prose names as code. */
  mentioned(passage: IndexedPassage): IndexedPassage[] {
    return namesIn(passage).flatMap((name) => this.named(name));
  }

  named(name: string): IndexedPassage[] {
    return cached(this.#named, name, () => gathered(this.#namedIn, name));
  }

  #passages(from: IndexedPassage, ids: readonly SymbolId[]): IndexedPassage[] {
    if (ids.length === 0) return [];
    const found = new Set<IndexedPassage>();
    const { homes } = summaryOf(from.file);
    for (const id of ids) {
      const passage = this.#files.get(homes.get(id) ?? fileIdOf(id))?.passageOf.get(id);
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
  const reached: Strengths = new Map();
  for (const [passage, strength] of strengths) {
    const targets = next(passage);
    for (const target of targets) {
      const share = strength / (targets.length * Math.max(fame(target), 1)) ** 0.3;
      reached.set(target, 1 - (1 - (reached.get(target) ?? 0)) * (1 - share));
    }
  }
  return reached;
}
