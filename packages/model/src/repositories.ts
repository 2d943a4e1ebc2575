import type { FileCounts, ProblemCode } from "./files.js";
import type { Ecosystem } from "./ids.js";

/** Where a repository's files come from. No location ever holds a credential. */
export type Source =
  /** Kept as a bare mirror; without a branch, the remote's default is tracked. */
  | { kind: "url"; location: string; branch: string | null }
  /** location is the git directory that all worktrees share; worktree is the checkout whose HEAD is tracked. */
  | { kind: "git"; location: string; worktree: string }
  | { kind: "folder"; location: string };

export interface Repository {
  name: string;
  source: Source;
  /** What readers see; null until the first index is published. */
  current: Generation | null;
}

/** One indexed commit, or one state of a folder that has none. */
export interface Generation extends Snapshot {
  /** Never used twice for a name, not even after the repository was removed and added again. */
  number: number;
}

/** What a generation or an overlay says of the whole tree that it describes. */
export interface Snapshot {
  commit: string | null;
  /** ISO 8601. */
  indexedAt: string;
  /** What the rows were made from: files, extractor versions, patterns, linked repositories. For the indexer alone. */
  recipe: string;
  /** The ROWS_VERSION under which the rows were made. The first release did not record one. */
  rowsVersion?: number;
  totals: Totals;
  provides: ProvidedPackage[];
  needs: NeededPackage[];
  /** The patterns of the repository's own settings by which files were left out, if there are any. */
  exclude?: readonly string[];
}

/** Raise it when a release adds facts to rows, so that views can tell what an index lacks from what the source lacks. */
export const ROWS_VERSION = 2;

/** What the rows of an old index lack is unknown, and not absent. */
export const isOldIndex = ({ rowsVersion = 1 }: Snapshot): boolean => rowsVersion < ROWS_VERSION;

export interface Totals extends FileCounts {
  files: number;
  codeFiles: number;
  problems: Partial<Record<ProblemCode, number>>;
  /** The one with the most lines first. The first release did not record them. */
  languages?: LanguageTotal[];
}

export const LANGUAGE_SUPPORT = {
  LINKED: "Its uses are resolved to their declarations.",
  OUTLINED: "Its declarations are symbols, and its uses are only ever possible.",
  TEXT: "It can be read and searched, and has no symbols.",
};

/** How much source of one language a repository has, generated files aside. */
export interface LanguageTotal {
  name: string;
  support: keyof typeof LANGUAGE_SUPPORT;
  files: number;
  lines: number;
}

/** Says why a graph cannot be trusted for a language, or nothing if it can. */
export const whyUnlinked = ({ name, support }: Pick<LanguageTotal, "name" | "support">): string | undefined =>
  ({
    LINKED: undefined,
    OUTLINED: `${name} is outlined but not linked, so uses are matched only by name, and imports are unknown`,
    TEXT: `${name} is not analysed, so its declarations, uses and imports are unknown`,
  })[support];

export interface ProvidedPackage {
  ecosystem: Ecosystem;
  name: string;
  version: string | null;
  /** The manifest's folder; empty at the root. */
  root: string;
  /** Files that the manifest names as ways in: exports, main, scripts. */
  entries: string[];
  /** It lies among tests or examples, where it may carry the name of a real package, so others never use it. */
  aside?: true;
}

export interface NeededPackage {
  ecosystem: Ecosystem;
  name: string;
  /** The required version as written. */
  range: string | null;
  manifest: string;
  /** Its manifest lies among tests or examples. */
  aside?: true;
}

/** The files whose rows differ from one generation, which the overlay keeps alive. */
export interface Overlay extends Snapshot {
  /** Derived from the repository, the base and the tree described, so that equal states share one overlay. */
  id: string;
  repo: string;
  /** NO_GENERATION for a preview. */
  base: number;
  /** It holds edits that no commit has: a working tree, staged changes or a patch. */
  dirty: boolean;
}

/** Generations count from 1, so an overlay on this one holds every file itself. */
export const NO_GENERATION = 0;

/**
 * A preview holds the texts and declarations of a repository that has no index yet, and no edge or key.
 * It is never the repository's `current`, so only a view that asks for one can hold it.
 */
export const isPreview = ({ generation }: Pin): boolean => generation === NO_GENERATION;

/** What a view sees of one repository. */
export interface Pin {
  repo: string;
  generation: number;
  overlay: string | null;
}
