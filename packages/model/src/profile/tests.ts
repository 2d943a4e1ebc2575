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
  /** Whether a class only lends its tests to other classes, given its name and those of its bases. */
  isMixin?(name: string, bases: readonly string[]): boolean;
}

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
}

/** A test file and what lies above it. Folders are given from the repository's root, which is the empty string. */
export interface TestPlace {
  path: string;
  /** The folders above the file that hold a file of one of these names, innermost first. */
  holding(...names: (string | RegExp)[]): string[];
  /** The innermost folder above the file that holds a file of this name whose text matches. */
  mentioning(name: string | RegExp, text: RegExp): Promise<string | undefined>;
}

/** Test files with equal homes share their commands. */
export interface RunnerHome {
  /** The folder to start the runner in. */
  directory: string;
  /** The part of a larger build that holds the tests; left out or empty for the whole. */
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
}

export const isTestCase = ({ kind, modifiers }: SymbolRow): boolean => kind === "TEST" && !modifiers.includes("suite");

/** A path that starts with a dash would be read as an option. */
export const pathArgument = (path: string): string => (path.startsWith("-") ? `./${path}` : path);
