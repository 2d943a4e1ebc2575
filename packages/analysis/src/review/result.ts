import type { Caveat, Certainty, FileRef, Position, SymbolId, SymbolRow } from "@codereach/model";

const CHANGE_KINDS = ["ADDED", "REMOVED", "RENAMED", "MOVED", "SIGNATURE", "BODY"] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

const RISKS = ["NONE", "LOW", "MEDIUM", "HIGH", "UNKNOWN"] as const;
export type Risk = (typeof RISKS)[number];

/** A place in the source, with its line of code. */
export interface CodeSite extends FileRef, Position {
  commit: string | null;
  text: string;
}

export interface SymbolChange {
  /** In the order of CHANGE_KINDS. */
  kinds: ChangeKind[];
  before: SymbolRow | null;
  after: SymbolRow | null;
  /** Exported by production code, on either side. */
  isPublic: boolean;
  /** Added or removed together with the symbol that contains it. */
  implied: boolean;
}

/** A change that clients can see: to a route, an RPC, a subscription or a part of a contract. */
export interface ApiChange {
  change: "REMOVED" | "CHANGED" | "ADDED";
  /** The kind of its key in upper case, such as HTTP. */
  kind: string;
  name: string;
  formerName: string | null;
  service: string;
  isContract: boolean;
  /** Where it is named; in the base if it is gone. */
  path: string;
  line: number;
}

const BREAKAGE_KINDS = ["UNRESOLVED", "ARGUMENTS", "IMPLEMENTATION", "VISIBILITY", "TYPE"] as const;
export type BreakageKind = (typeof BREAKAGE_KINDS)[number];

export interface Breakage {
  kind: BreakageKind;
  site: CodeSite;
  /** The symbol in which the site lies. */
  user: SymbolRow;
  cause: SymbolChange;
  reason: string;
  certainty: Certainty;
  owners: string[];
}

export interface UnanalysedFile {
  path: string;
  status: "ADDED" | "REMOVED" | "MODIFIED";
  reason: string;
  /** CODE could hide any change; CONFIGURATION stands for every other file that is no document. */
  nature: "CODE" | "CONFIGURATION" | "DOCUMENT";
}

export interface Reached {
  symbol: SymbolRow;
  depth: number;
  certainty: Certainty;
  /** From the symbol that this one uses to the changed one. */
  path: SymbolRow[];
  /** Where it uses the first symbol of `path`. */
  site: CodeSite;
  /** The folder of its file; "." at the root. */
  module: string;
  owners: string[];
  isTest: boolean;
}

export interface AffectedTest extends FileRef {
  /** Null for a whole file in which no test case is known. */
  name: string | null;
  /** With its suites or its class. */
  fullName: string | null;
  symbol: SymbolRow;
  /** Steps from the test to the change; 0 when the test itself changed. */
  depth: number;
  certainty: Certainty;
  /** The way leads through an import, so the test may run none of the changed code. */
  onlyLoads?: boolean | undefined;
  reason: string;
}

export interface TestCommand {
  repo: string;
  /** The id of a runner in some language's profile. */
  runner: string;
  /** Where to run `args`, from the repository's root; empty for the root. */
  directory: string;
  /** The program and its arguments, for running with no shell. */
  args: string[];
  /** The same as one line for a POSIX shell at the repository's root. */
  command: string;
}

export interface TestPlan {
  /** Nearest first. */
  tests: AffectedTest[];
  /** False when the search stopped at its bound. */
  testsAreExact: boolean;
  commands: TestCommand[];
}

export interface RiskReason {
  rule: string;
  risk: Risk;
  message: string;
}

export interface ReviewSide {
  commit: string | null;
  /** It holds edits that no commit has. */
  dirty: boolean;
}

export interface Review extends TestPlan {
  repo: string;
  base: ReviewSide;
  head: ReviewSide;
  risk: Risk;
  /** Gravest first. */
  reasons: RiskReason[];
  /** The changed symbols that a reason above Low is about. */
  riskySymbols: SymbolId[];
  /** Shorter commands, which run the whole suites that the selected tests belong to. */
  suiteCommands: TestCommand[];
  /** Every path whose bytes differ. */
  changedPaths: string[];
  changes: SymbolChange[];
  /** Removals first. */
  apiChanges: ApiChange[];
  notAnalysed: UnanalysedFile[];
  /** Proven ones first. */
  broken: Breakage[];
  /** Nearest first. */
  reach: Reached[];
  reachIsExact: boolean;
  /** Changed production code that no test reaches. */
  untested: SymbolRow[];
  caveats: Caveat[];
}

/** The symbol as it is now, or as it last was. */
export function subjectOf(change: SymbolChange): SymbolRow {
  const symbol = change.after ?? change.before;
  if (!symbol) throw new Error("A change has neither side.");
  return symbol;
}

/** What a broken use asks for. A request still asks for the route as it was. */
export const missedBy = ({ cause }: Pick<Breakage, "cause">): SymbolRow =>
  cause.before?.kind === "ROUTE" ? cause.before : subjectOf(cause);

export const isProven = ({ certainty }: { certainty: Certainty }): boolean => certainty !== "POSSIBLE";
