import { posix } from "node:path";
import type { Lines } from "../lines.js";
import type { SymbolRow } from "../symbols.js";

/** How a language's tests are found and run. No pattern has the flag `g` or `y`. */
export interface Tests {
  /** A file gets the first runner that it imports, or else the one configured nearest to it. The first wins a tie. */
  runners: readonly TestRunner[];
  /** Matches the imports of runners that have no command here. Their tests would fail under a configured runner. */
  unsupportedModules?: RegExp;
  /** Matches the paths that a runner starts by their name alone, even when no test is seen in them. */
  startedFiles?: RegExp;
  /** A function outside `startedFiles` may declare tests, which then run in each file that calls it. */
  hasSharedSuites?: boolean;
  /** Matches the names that a runner calls around the tests of their class or file, besides those marked `entry`. */
  hooks?: RegExp;
  /** Matches the name of a file that is loaded for every test in its folder and below. */
  folderSetUp?: RegExp;
  /** Matches the names of tests that run only on request, such as benchmarks. */
  onRequest?: RegExp;
  /** Joins a test's name to those of the suites or classes around it. By default it is " > ". */
  titleSeparator?: string;
  /** Whether a class only lends its tests to other classes, given its name and those of all classes above it. */
  isMixin?(name: string, bases: readonly string[]): boolean;
  /** A runner's settings may declare tests in a file whose path does not show it. */
  hasConfiguredNames?: boolean;
  /** An object may be passed wherever its methods are called, whatever its class. */
  hasDuckTyping?: boolean;
  /** Matches the base that makes a class an interface which others fit without saying so. */
  structuralBase?: RegExp;
  /** The members that a test's head names as text, such as the source of its arguments: `name` or `Type#name`. */
  namedMembers?(head: string, test: string): string[];
  /** The files that a runner or a compiler loads although no import names them. */
  implicitLoads?(files: RepositoryFiles): Promise<ImplicitLoad[]>;
}

/** The indexed files of one repository. Paths are given from its root. */
export interface RepositoryFiles {
  paths: ReadonlySet<string>;
  /** Empty for a file that is not there. */
  read(path: string): Promise<string>;
  /** At least the files whose text holds this. */
  containing(literal: string): Promise<string[]>;
}

/** A file is loaded `by` another, perhaps at one line, or for every test of the language `under` a folder. */
export type ImplicitLoad = { path: string } & ({ by: string; line?: number } | { under: string });

/** A program that runs tests. Languages that share one list the same object. */
export interface TestRunner {
  /** A value of the GraphQL enum `TestRunner`. */
  id: string;
  /** One sentence for the GraphQL schema. */
  description: string;
  /** Matches the imports which prove that a file is written for this runner. */
  modules?: RegExp;
  /** The folder whose files choose this runner for a test file; undefined when none does. */
  configuredIn?(place: TestPlace): string | undefined | Promise<string | undefined>;
  /** `configured` is what `configuredIn` gave. */
  home(place: TestPlace, configured: string | undefined): RunnerHome | Promise<RunnerHome>;
  /** The arguments of each command that is needed to run at least these tests. */
  select(files: readonly SelectedFile[], home: RunnerHome): string[][];
  /** The arguments that run all tests of a home. By default there are none. */
  selectAll?(home: RunnerHome): string[];
}

/** A test file and what lies above it. Folders are given from the repository's root, which is the empty string. */
export interface TestPlace extends RepositoryFiles {
  path: string;
  /** Whether a manifest of the repository requires a package of this name. */
  needs(name: string): boolean;
  /** The files above this one whose names match, innermost first. */
  above(...names: (string | RegExp)[]): string[];
  /** The folders above the file that hold a file of one of these names, innermost first. */
  holding(...names: (string | RegExp)[]): string[];
  /** The innermost folder above the file that holds a file of this name whose text matches. */
  mentioning(name: string | RegExp, text: RegExp): Promise<string | undefined>;
}

/** Test files with equal homes share their commands. */
export interface RunnerHome {
  /** The folder to start the runner in. */
  directory: string;
  /** The part of a larger build that holds the tests, as the runner names it; left out or empty for the whole. */
  module?: string;
  /** The program, with what comes before the arguments that select tests. */
  program: string[];
}

export interface SelectedFile {
  /** From the folder that the runner starts in. */
  path: string;
  lines: Lines | undefined;
  /** Each selected test with the suites or classes around it, outermost first. */
  tests: SymbolRow[][];
  /** Every test in it is selected. */
  isWhole: boolean;
  /** All tests of its folder are known to be selected. */
  inWholeFolder?: boolean;
}

export const isTestCase = ({ kind, modifiers }: SymbolRow): boolean => kind === "TEST" && !modifiers.includes("suite");

/** A path that starts with a dash would be read as an option. */
export const pathArgument = (path: string): string => (path.startsWith("-") ? `./${path}` : path);

/** A path that is written from a folder, as given from the repository's root. */
export const pathIn = (folder: string, ...written: string[]): string =>
  posix.join(folder || ".", ...written).replace(/^\.\/?$|\/$/, "");

/** Quotes a word for a POSIX shell, where it needs quotes. */
export const shellWord = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
