/**
 * What the names of a language's files say. Patterns are read against the path from the repository's root, unless they
 * are said to match a name. No pattern has the flag `g` or `y`.
 */
export interface Files {
  /** The names of the files that make a folder a project. */
  manifests?: readonly string[];
  /** Of the build and settings files that go with its source, each with its dot. */
  otherExtensions?: readonly string[];
  /** The extensions that `rg --type NAME` stands for, where they are not just `.NAME`. */
  searchTypes?: Readonly<Record<string, readonly string[]>>;
  /** What people call its documentation comments, in lower-case letters. */
  docWords?: readonly string[];

  /** Matches those of its source files that are tests, wherever they lie. */
  test?: RegExp;
  /** Matches those of its source files that are examples, wherever they lie. */
  example?: RegExp;
  /** Matches those of its source files that a build wrote: by their path, or by the last lines of their text. */
  built?: { path: RegExp; ending?: RegExp };
  /** Matches those of its source files that only give the types of code that is written elsewhere. */
  stub?: RegExp;
  /** Matches where the folders of a source file start to spell its package, and so say nothing of its role. */
  packageFolders?: RegExp;
  /** Its files are scripts, queries or contracts, which no other language calls into by name. */
  standsAlone?: boolean;
  /** Whether its source is often shipped as a few dense lines, which are then not indexed. */
  getsMinified?: boolean;
  /** Matches the name of a program that runs its scripts, as the first line of one without an extension gives it. */
  interpreters?: RegExp;
  /** The text of a file without what a run left in it. Every line keeps its number. */
  withoutOutputs?(path: string, text: string): string;

  /** Matches the name of a folder of tests, in any case. Like all that follows, this holds for files of any language. */
  testFolder?: RegExp;
  /** Matches a path in a set of test sources that its build tools know by more than one folder's name. */
  testSources?: RegExp;
  /** Matches the name of a file that its tools write. */
  generated?: RegExp;
  /** Matches the name of a minified file or a source map. */
  minified?: RegExp;
  /** Matches the name of a file that has a document's extension and is none. */
  notDocument?: RegExp;
  installed?: Installed;
}

/** Where a package manager puts dependencies, which are never read. */
export interface Installed {
  /** The names of folders that only it fills. */
  folders?: readonly string[];
  /** The names of files that hold what it installed. */
  files?: readonly string[];
  /** Matches a file which proves that a folder of any name is installed. The first group is that folder. */
  marker?: RegExp;
}
