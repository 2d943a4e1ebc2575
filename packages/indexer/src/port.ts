import type {
  CheckRequest,
  CheckResult,
  HistoryAnswer,
  HistoryKind,
  HistoryQuestion,
  IndexSummary,
  Pin,
  Progress,
  Revision,
  Store,
} from "@codereach/model";
import type { Worktrees } from "./worktrees/worktrees.js";

/** Plain data, so that it can be sent to a thread or a process. */
export interface IndexerSettings {
  /** The data folder; mirrors and caches go below it. */
  home: string;
  /** Globs. With any `include`, only matching files are indexed. */
  include: string[];
  exclude: string[];
  /** Stores and serves files that look like credentials too. */
  indexCredentials: boolean;
  maxFileBytes: number;
  /** A tree past either limit is refused. */
  maxFiles: number;
  maxTreeBytes: number;
  /** How long an unused overlay lives. */
  overlayTtlSeconds: number;
  /** How long a replaced generation stays readable, for running queries and cursors. */
  retentionSeconds: number;
  /** How long a remote may send nothing. */
  gitStallSeconds: number;
  /** Each is offered to one HTTP origin when it asks for a password, and to no other. A token may be made for each URL. */
  hostTokens?: { origin: string; tokenFor(url: string): Promise<string | null> }[];
}

export const DEFAULT_INDEXER_SETTINGS: Omit<IndexerSettings, "home"> = {
  include: [],
  exclude: [],
  indexCredentials: false,
  maxFileBytes: 2 * 2 ** 20,
  maxFiles: 200_000,
  maxTreeBytes: 2 * 2 ** 30,
  overlayTtlSeconds: 24 * 3600,
  retentionSeconds: 300,
  gitStallSeconds: 60,
};

export interface IndexerOptions {
  store: Store;
  settings: IndexerSettings;
  /** Without it, git is asked anew each time. Whoever made it closes it. */
  worktrees?: Worktrees;
}

export type OnProgress = (progress: Progress) => void;

export interface SyncOptions {
  /** Trusts nothing that is stored: reads, analyses and writes every file again. This repairs a damaged graph. */
  rebuild?: boolean;
}

/** The work of every job. One instance keeps the analysers of its latest repositories warm. */
export interface Indexer {
  /** Publishes the head of a registered repository's source as it is now, unless that is current already. */
  sync(repo: string, onProgress?: OnProgress, options?: SyncOptions): Promise<IndexSummary>;
  /** Indexes what is missing for a revision, as a generation where it is the tracked head and else as an overlay. */
  pin(repo: string, revision: Revision, onProgress?: OnProgress): Promise<Pin>;
  /** Stores only the texts and declarations of a revision. Null where there is an index, or a whole one is quickly made. */
  preview(repo: string, revision: Revision, onProgress?: OnProgress): Promise<Pin | null>;
  history<K extends HistoryKind>(repo: string, question: HistoryQuestion<K>): Promise<HistoryAnswer<K>>;
  check(request: CheckRequest): Promise<CheckResult>;
  /** Removes the repository from the store, with its mirror and caches. */
  remove(repo: string): Promise<void>;
  close(): Promise<void>;
}

/** Whether a revision is indexed already, found without loading any compiler or grammar. */
export type Freshness = { fresh: true; pin: Pin } | { fresh: false; stalePaths: string[] };

/** A checkout, as a gateway without one can rebuild it. */
export interface LocalChanges {
  commit: string;
  /** A unified diff from the commit, untracked files included; empty when there are no changes. */
  patch: string;
  /** Changed files that the patch has no room for, the largest first. */
  leftOut?: string[];
}
