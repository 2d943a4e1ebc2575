import type { EdgeKind, EdgeRow, Resolution } from "./edges.js";
import type { Content, FileRef, FileRole, FileRow, FileUnit } from "./files.js";
import type { SymbolId } from "./ids.js";
import type { KeyRole, KeyRow } from "./keys/rows.js";
import type { Lines } from "./lines.js";
import type { Pace } from "./pace.js";
import type { Generation, Overlay, Pin, Repository, Snapshot, Source } from "./repositories.js";
import type { SymbolRow } from "./symbols.js";
import type { Vectors } from "./vectors.js";

/**
 * The port that both stores implement. Each call takes a whole set, of any size, and leaves out what it does not find.
 * A server that is down or frozen gives UNAVAILABLE, and one that is slow is waited for.
 */
export interface Store {
  /** Set where the store is opened for one request of a gateway. */
  pace?: Pace;
  /** Sorted by name. The list of all is one object until it changes, so what follows from it can be kept with it. */
  repositories(names?: readonly string[]): Promise<readonly Repository[]>;
  /**
   * Binds a name to a source, or updates the branch or worktree of the same location.
   * Fails with NAME_TAKEN when the name is bound to another location.
   */
  register(name: string, source: Source): Promise<Repository>;
  /** Hides the repository at once, fences its writers, then deletes its rows. False when there was none. */
  remove(name: string): Promise<boolean>;

  /** Takes the next fencing token and rolls back whatever lies above the pointer. */
  beginGeneration(repo: string): Promise<GenerationWriter>;
  /**
   * Stores an overlay, which is visible only when whole. Writing one that exists only extends its life.
   * Needs no token. Fails with FENCED when its base has been collected.
   */
  putOverlay(overlay: Overlay, delta: Delta, expiresAt: number): Promise<void>;
  /** With `keepUntil`, also extends the overlay's life. */
  overlay(id: string, keepUntil?: number): Promise<Overlay | null>;
  /** What each pin describes, in order; null where it has been collected. */
  snapshots(pins: readonly Pin[]): Promise<(Snapshot | null)[]>;

  /** Reads exactly what the pins describe, whatever is published meanwhile. */
  read(pins: readonly Pin[]): StoreReader;
  /** Offered by a store that is reached over a network, where a call costs as much as hundreds of rows. */
  readInBulk?(pins: readonly Pin[]): BulkReader;

  /**
   * Stores and indexes the texts that are new, or with `replace` all of them, which mends damaged ones.
   * Call it before writing the files that name them.
   */
  putContents(contents: readonly Content[], options?: { replace?: boolean }): Promise<void>;
  contents(hashes: readonly string[]): Promise<Map<string, string>>;
  /** As `contents`, offered by a store that keeps texts in memory, so that their lines are found only once. */
  lines?(hashes: readonly string[]): Promise<Map<string, Lines>>;
  /** One extractor's facts by content hash. They are a cache, and go when their content does. */
  facts(extractor: string, hashes: readonly string[]): Promise<Map<string, string>>;
  putFacts(extractor: string, facts: ReadonlyMap<string, string>): Promise<void>;

  /** Small durable values that are no part of the graph. */
  readonly records: Records;
  readonly vectors: Vectors;

  collect(policy: CollectPolicy): Promise<void>;
  /** Faults of the store itself, each as a sentence; a broken graph is found by reading it. */
  check(): Promise<string[]>;
  ping(): Promise<void>;
  close(): Promise<void>;
}

export interface Delta {
  /** Each replaces whatever its path owned before. */
  units: readonly FileUnit[];
  removed: readonly string[];
}

/** Every call checks the token under the repository's lock, and fails with FENCED once a newer one exists. */
export interface GenerationWriter {
  /** The generation that this one builds on. */
  readonly previous: Generation | null;
  /** May be called many times, with each path at most once. Nothing shows until `publish`. */
  write(delta: Delta): Promise<void>;
  /** Moves the pointer. */
  publish(snapshot: Snapshot): Promise<Generation>;
}

/** Times are milliseconds since the epoch. */
export interface CollectPolicy {
  /** Collects this repository's rows; without it, every repository's. */
  repo?: string;
  /** Overlays and records that expire before this go. */
  now: number;
  /** A generation goes if it was replaced before this and no overlay stands on it. Readers finish in between. */
  replacedBefore: number;
  /** Content goes if no file names it and it was last put before this, which spares that of a running job. */
  putBefore: number;
}

/** Results come in no particular order, but one that is cut by a limit is the same on every store. */
export interface StoreReader extends KeyReader {
  /** The files of one repository, or those at or below a path. */
  files(repo: string, under?: string): Promise<FileRow[]>;
  filesAt(refs: readonly FileRef[]): Promise<FileRow[]>;
  /** Files that have a problem, in every pinned repository. */
  problemFiles(): Promise<FileRow[]>;
  /** Each file's memo by path. */
  memos(repo: string): Promise<Map<string, string>>;

  symbols(ids: readonly SymbolId[]): Promise<SymbolRow[]>;
  symbolsIn(refs: readonly FileRef[]): Promise<SymbolRow[]>;
  /** Symbols whose name is one of these, ignoring case; the first `limit` by id. */
  symbolsNamed(names: readonly string[], limit: number): Promise<SymbolRow[]>;
  /** The distinct names, tests' aside, that start with one of these prefixes, ignoring case; the first `limit`. */
  names(prefixes: readonly string[], limit: number): Promise<string[]>;

  edgesFrom(ids: readonly SymbolId[], filter?: EdgeFilter): Promise<EdgeRow[]>;
  /** Edges whose `to` is one of the targets. */
  edgesTo(resolution: Resolution, targets: readonly string[], filter?: EdgeFilter): Promise<EdgeRow[]>;
  /** External edges whose key starts with a prefix from `keyPrefix`. */
  edgesToPackage(prefix: string, filter?: EdgeFilter): Promise<EdgeRow[]>;
  /** The edges that these files own. */
  edgesIn(refs: readonly FileRef[], filter?: EdgeFilter): Promise<EdgeRow[]>;

  /**
   * For each term, the files whose text gives it under `searchTerms`. A term with more files than the limit gives any
   * `limit` of them, which tells only that it is common.
   */
  filesWithTerms(terms: readonly string[], limit?: number): Promise<Map<string, FileRef[]>>;
  /** At least the files whose text holds every one of the literals, ignoring case; perhaps others that have text. */
  filesContaining(literals: readonly string[]): Promise<FileRef[]>;

  /**
   * Announces a search for what depends on these symbols, up to some steps away, and changes no result.
   * A reader that keeps rows may fetch them at once, and then gives the symbols that it came across.
   */
  readAhead(ids: readonly SymbolId[], steps: number, names?: SoughtNames): Promise<SymbolId[]>;
}

/** The names by which a search for dependents looks for what may use its symbols without an edge to them. */
export interface SoughtNames {
  /** It reads the unresolved uses of these. */
  used: readonly string[];
  /** It reads the members with these names, in lower case, and compares their types. */
  declared: readonly string[];
}

/** Reads in one call what a `StoreReader` would need many for. */
export interface BulkReader {
  /**
   * Follows uses backwards from these symbols, as a search for dependents is likely to. It may stop short or stray.
   * Gives the number of edges into each symbol on the way, nearest first, and their surroundings if those are small.
   */
  walk(ids: readonly SymbolId[], steps: number, options?: WalkOptions): Promise<Walk>;
  surroundings(ids: readonly SymbolId[], options?: Pick<WalkOptions, "withFiles">): Promise<Surroundings>;
  /** The repositories that may have an external edge whose key starts with one of these prefixes from `keyPrefix`. */
  usersOfPackages(prefixes: readonly string[]): Promise<string[]>;
  /** As `edgesTo`, for a symbol with far more edges than the limit. Null where sorting them all is no slower. */
  firstEdgesInto(hub: SymbolId, filter: EdgeFilter): Promise<EdgeRow[] | null>;
  /** Every key of one repository, in the order of a `KeyReader`. */
  keysOf(repo: string): Promise<KeyRow[]>;
}

export interface WalkOptions {
  /** With more edges than this a walk gives no surroundings, so that the caller can leave out those that it has. */
  mostEdges?: number;
  withFiles?: boolean;
  /** Are looked for in the repository of the first symbol. */
  names?: SoughtNames | undefined;
}

export interface Walk {
  degrees: Map<SymbolId, number>;
  surroundings: Surroundings | null;
  /** Null in a repository with an overlay. */
  sidelines: Sidelines | null;
}

/** What a search for dependents reads off its path, in the repository in which it starts. */
export interface Sidelines {
  /** Every unresolved use of the names that were sought, and every declaration of them. Null if there are too many. */
  uses: EdgeRow[] | null;
  namesakes: SymbolRow[] | null;
  /** The sources of those uses, the owners of those namesakes, and the users of those that an interface declares. */
  symbols: SymbolRow[];
  /** Those owners that are types, with their supertypes, and every edge of one of INHERITANCE_KINDS out of them. */
  types: SymbolId[];
  inheritance: EdgeRow[];
  /** Every symbol in the files of those types, and of the classes whose fields call something on the way. */
  outlines: SymbolRow[];
  /** Those of `symbols`, if files were asked for. */
  files: FileRow[];
}

/** What a search for dependents reads of some symbols. */
export interface Surroundings {
  /** Their own rows, and those of the declarations around them. */
  symbols: SymbolRow[];
  /** Every resolved edge into them. */
  incoming: EdgeRow[];
  /** Every edge out of them whose kind is one of INHERITANCE_KINDS. */
  inheritance: EdgeRow[];
  /** Their files, if those were asked for. */
  files: FileRow[];
}

/** Each row comes once, in the same order on every store: by `from`, then by site, then by the rest of the row. */
export interface KeyReader {
  /** The keys of one kind that have at least one of the terms, compared exactly. */
  keysWithTerms(terms: readonly string[], filter: KeySearch & { kind: string }): Promise<KeyRow[]>;
  /** The cost grows with the keys of that kind in the chosen roles and repositories. */
  keysOfKind(kind: string, filter?: Omit<KeySearch, "kind">): Promise<KeyRow[]>;
  /** The keys that these symbols declare, serve or use. */
  keysFrom(ids: readonly SymbolId[], filter?: KeyFilter): Promise<KeyRow[]>;
  /** The keys that these files own. */
  keysIn(refs: readonly FileRef[], filter?: KeyFilter): Promise<KeyRow[]>;
}

/** `offset` and `limit` cut a page from the rows that the other conditions leave. */
export interface KeyFilter {
  kind?: string;
  roles?: readonly KeyRole[];
  /** Lower-case ASCII without quotes or backslashes. Keeps the rows that hold it in any case, in any of their texts. */
  holding?: string;
  offset?: number;
  limit?: number;
}

export interface KeySearch extends KeyFilter {
  /** Narrows the search to these repositories of the view. */
  repos?: readonly string[];
}

export interface EdgeFilter {
  kinds?: readonly EdgeKind[];
  /** Keeps the edges whose file has one of these roles. It applies before `limit`. */
  roles?: readonly FileRole[];
  /** Keeps the first edges by `from`, kind, resolution and `to`, compared by code point. */
  limit?: number;
}

/** Values by space and key. One that has expired is never returned. */
export interface Records {
  get(space: string, key: string): Promise<string | null>;
  /** Sorted by key. */
  list(space: string): Promise<{ key: string; value: string }[]>;
  put(space: string, key: string, value: string, expiresAt?: number): Promise<void>;
  /** Puts the value unless the key has one; true when it did. */
  add(space: string, key: string, value: string, expiresAt?: number): Promise<boolean>;
  delete(space: string, key: string): Promise<boolean>;
}
