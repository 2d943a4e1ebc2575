import type { Caveat } from "./caveats.js";
import type { Pin, Snapshot } from "./repositories.js";
import type { Position } from "./symbols.js";

/** One state of one repository that a query wants to see. */
export type Revision = Version & {
  /** Takes the place of the exclusions in the state's own settings. The published generation ignores it. */
  exclude?: readonly string[];
};

type Version =
  /** The published generation, as it is. */
  | { kind: "indexed" }
  /** A checkout or plain folder as it is now; without a directory, the one that was registered. */
  | { kind: "worktree"; directory?: string }
  /** What a checkout has staged. */
  | { kind: "staged"; directory?: string }
  /** A branch, tag, commit or pull request ref, read in the checkout if one is given; with a unified diff on top. */
  | { kind: "commit"; rev: string; patch?: string; directory?: string };

export interface PinnedRepository extends Pin {
  snapshot: Snapshot;
  /** Edits that no commit has are in it. */
  dirty: boolean;
  /** Files known to have changed since; not empty only when an update could not finish in time. */
  stalePaths: string[];
}

/** One generation, and perhaps an overlay, of each repository that the caller may see. */
export interface View {
  /** Sorted by name. Views of the same states share this list, so what follows from it can be kept with it. */
  repositories: readonly PinnedRepository[];
  caveats: Caveat[];
  /** Caveats that belong only in answers which ask for their repository, because it is unrelated to the subject. */
  asides?: { repo: string; caveat: Caveat }[];
}

export interface ViewRequest {
  /** The repository that the question is about. Without it, each has its default state. */
  repo?: string;
  /** Needs `repo`. The default is the working tree in the embedded product, and the tracked commit when shared. */
  revision?: Revision;
  /** The answer draws on no others than these and `repo`, so the view may leave out what is costly to check. */
  only?: readonly string[];
  /** The answer needs no edge and no key, so a preview of `repo` will do while it has no index. */
  sourceOnly?: boolean;
}

export interface Commit {
  id: string;
  author: string;
  /** ISO 8601. */
  date: string;
  subject: string;
}

/** Each question about git history, with its answer. */
export interface HistoryQuestions {
  resolve: { question: { rev: string }; answer: { commit: string } };
  defaultBranch: { question: object; answer: { rev: string } };
  mergeBase: { question: { left: string; right: string }; answer: { commit: string } };
  /** Newest first. With lines, the commits that changed those lines of the path as it is at `rev`. */
  log: {
    question: { rev: string; path?: string; lines?: { start: number; end: number }; limit: number };
    answer: { commits: Commit[] };
  };
  /** How many of the latest commits changed each file, and how many were counted. Merges and sweeping commits are not. */
  churn: {
    question: { rev: string; limit: number };
    answer: { commits: number; files: [path: string, commits: number][] };
  };
}

export type HistoryKind = keyof HistoryQuestions;
export type HistoryQuestion<K extends HistoryKind = HistoryKind> = {
  [Kind in K]: { kind: Kind; directory?: string } & HistoryQuestions[Kind]["question"];
}[K];
export type HistoryAnswer<K extends HistoryKind = HistoryKind> = HistoryQuestions[K]["answer"];

/** Asks a language's own checker about some files of two indexed states of one repository. */
export interface CheckRequest {
  base: Pin;
  head: Pin;
  /** In the head, and the most important first: a slow check may not reach the last. */
  files: CheckedFile[];
}

export interface CheckedFile {
  path: string;
  /** The first and the last line of each part that matters; null for the whole file. */
  spans: [number, number][] | null;
}

export interface CheckError extends Position {
  path: string;
  message: string;
  /** It may stem from a type that the checker cannot see, such as one of an installed package. */
  isDoubtful: boolean;
}

/** The base is checked only in the files where the head has errors. */
export interface CheckResult {
  base: CheckError[];
  head: CheckError[];
  /** The paths that were checked to their end. */
  checked: string[];
}

/** How queries reach repositories. What is not indexed yet becomes a job, so a caller needs no git and no checkout. */
export interface Views {
  /** Fails with UNKNOWN_REPOSITORY, NOT_INDEXED, UNKNOWN_REVISION or BAD_PATCH; a view is never empty. */
  ensureView(request: ViewRequest): Promise<View>;
  /** The view that a cursor carries. Fails with CURSOR_EXPIRED once it has been collected. */
  restoreView(pins: readonly Pin[]): Promise<View>;
  history<K extends HistoryKind>(repo: string, question: HistoryQuestion<K>): Promise<HistoryAnswer<K>>;
  /** Runs where indexing does, on the stored text. Nothing is checked if no worker answers in time. */
  check(request: CheckRequest): Promise<CheckResult>;
}
