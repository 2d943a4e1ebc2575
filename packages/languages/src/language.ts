import type {
  CheckError,
  CheckedFile,
  EdgeRow,
  FileFacts,
  FileProblem,
  NeededPackage,
  Profile,
  Progress,
  ProvidedPackage,
  SymbolRow,
} from "@codereach/model";

/** What a language's folder provides. Reading it loads no compiler and no grammar. */
export interface Language {
  /** It gives the language its id, its name and its files. */
  profile: Profile;
  /** Other languages that see this one's declarations. Its analyser reads their files too, in the same run. */
  relatives?: readonly Profile[];
  /** Raise it whenever the same files would give other facts or rows; every repository is then analysed afresh. */
  version: number;
  /** Whether a change to a file that is not source could change this language's rows or packages. */
  isConfig(path: string): boolean;
  /** Reads manifests; never runs them. Cheap: it loads no compiler. */
  readPackages(tree: SourceTree): Promise<Packages>;
  /** Loads the heavy modules. A failure disables this language alone. */
  createAnalyser(): Promise<Analyser>;
  /** A quicker analyser that gives the same symbols and may leave out edges and facts. It is given no dependencies. */
  createPreviewer?(): Promise<Analyser>;
}

/** A language with its relatives, which is the unit that the indexer runs. */
export interface Family extends Omit<Language, "profile" | "relatives"> {
  /** That of its first language. */
  id: string;
  profiles: readonly Profile[];
  /** Whether a file is source of one of its languages by its name. No two families claim one path. */
  claims(path: string): boolean;
  /** The same for a file of a tree, which may also be a script without an extension. */
  reads(path: string, tree: SourceTree): boolean;
}

export const hasExtensionOf = ({ extensions }: Profile, path: string): boolean =>
  extensions.some((extension) => path.endsWith(extension));

export const isSourceOf = (profile: Profile, path: string, tree: SourceTree): boolean =>
  hasExtensionOf(profile, path) || tree.scripts?.get(path) === profile.id;

export function familyOf({ profile, relatives = [], ...rest }: Language): Family {
  const profiles = [profile, ...relatives];
  return {
    ...rest,
    id: profile.id,
    profiles,
    claims: (path) => profiles.some((it) => hasExtensionOf(it, path)),
    reads: (path, tree) => profiles.some((it) => isSourceOf(it, path, tree)),
  };
}

export interface Packages {
  provides: ProvidedPackage[];
  needs: NeededPackage[];
  /** Manifests that could not be understood, by path. */
  problems: Map<string, FileProblem>;
}

/** One state of one repository. It is all that a language may read: never the disk. */
export interface SourceTree {
  repo: string;
  /** The content hash of every file that is fit to be analysed, of any language or none, sorted by path. */
  files: ReadonlyMap<string, string>;
  /** The id of the language of each file that has no extension, and whose first line names its interpreter. */
  scripts?: ReadonlyMap<string, string>;
  /** Decoded text by path. */
  read(paths: readonly string[]): Promise<Map<string, string>>;
}

/** Another indexed repository, which provides a package that this one needs, directly or through others. */
export interface Dependency {
  tree: SourceTree;
  /** Only the packages that it was chosen for. Uses of its symbols are external, with the key of `keyOfSymbol`. */
  provides: readonly ProvidedPackage[];
}

/**
 * A family's facts by content hash. They depend on the text alone, so they hold no path and no id. Where a family reads
 * one text in several ways, `reading` keeps the results apart.
 */
export interface FactsCache {
  get(hashes: readonly string[], reading?: string): Promise<Map<string, string>>;
  put(facts: ReadonlyMap<string, string>, reading?: string): Promise<void>;
}

export interface AnalysisInput {
  tree: SourceTree;
  /** The state whose rows are stored, to which the result is a difference. Null to analyse every file. */
  previous: {
    tree: SourceTree;
    /** Each source file's memo, from the analysis that its stored rows came from. */
    memos: ReadonlyMap<string, string>;
  } | null;
  dependencies: readonly Dependency[];
  facts: FactsCache;
  /** Whether a framework is in use, so that each analysis must carry its `facts`. `previous` was analysed alike. */
  withFacts?: boolean;
  /** Other repositories will be linked against this state, so `keepsSurface` is worth some work. */
  forDependents?: boolean;
  onProgress(progress: Progress): void;
  /** To be called before waiting for another process, so that the caller can use the time. */
  onWait?(): void;
}

export interface FileAnalysis {
  path: string;
  /** The file's own symbol first, then in source order. */
  symbols: SymbolRow[];
  /** From an `EdgeCollector`. */
  edges: EdgeRow[];
  problem: FileProblem | null;
  /** Comes back in `previous.memos`. Keep it small: a change of it rewrites the file's rows. */
  memo: string;
  /** For frameworks, when the input asks for them. They count as rows: a file whose facts may differ is yielded. */
  facts?: FileFacts;
  /** Whether another repository is certain to see this file as it did in `previous`. */
  keepsSurface?: boolean;
}

/**
 * Turns one repository's files into rows. It may keep state to be quicker next time, but its result depends on the
 * input alone, and successive inputs need not be related: a branch may follow the working tree.
 */
export interface Analyser {
  /**
   * Yields each source file of the tree, once, unless its rows are certain to equal those of `previous`.
   * Laid over the previous rows, the result equals an analysis from nothing.
   */
  analyse(input: AnalysisInput): AsyncIterable<FileAnalysis>;
  /** The type errors of each of these files that could be checked. It adds nothing to the graph. */
  errorsIn?(tree: SourceTree, files: readonly CheckedFile[]): Promise<Map<string, CheckError[]>>;
  close(): Promise<void>;
}
