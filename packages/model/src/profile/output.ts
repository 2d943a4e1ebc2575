/** What a language's programs, compilers and test runners print. No pattern has the flag `g` or `y`. */
export interface Output {
  /**
   * Its stack frames, with the groups `path`, `line` and perhaps `name`. A group `owner` holds a dotted class name, whose
   * package gives the file's folders. Every language has `at NAME PATH:LINE` and `PATH:LINE` already.
   */
  frames?: readonly RegExp[];
  /** A frame with the groups `path` and `name`, whose line is only marked by an arrow in the source below it. */
  unnumberedFrame?: RegExp;
  /** Matches what its tools print instead of "at". */
  frameLabel?: RegExp;
  /** Matches what its tools print before a bare `PATH:LINE`. */
  placeLabel?: RegExp;
  /** Matches the folder that dependencies are installed in, within a frame's path, up to its closing slash. */
  installedPath?: RegExp;
  /** Matches the path of a frame in its own library or test runners. Case is ignored. */
  runtimePath?: RegExp;
  lines?: readonly LineRule[];
  marks?: LogMarks;
}

/** In the order in which rules are tried. */
export const LINE_KINDS = [
  /** Ends the failure before it, and is dropped: a pass, a test's start. */
  "progress",
  "summary",
  "warning",
  /** Like progress, unless the line is a summary or a warning: a build's log, advice, a ruled title. */
  "banner",
  /** Names a failure, and starts it. */
  "heading",
  /** Says what went wrong. */
  "message",
  /** Dropped, within a failure too: echoed source, carets, timings. */
  "noise",
] as const;

export type LineKind = (typeof LINE_KINDS)[number];

export interface LineRule {
  name: string;
  kind: LineKind;
  pattern: RegExp;
  example: string;
}

export const lineRule = (name: string, kind: LineKind, pattern: RegExp, example: string): LineRule => ({
  name,
  kind,
  pattern,
  example,
});

/** Each matches a line that changes how the lines around it are read. */
export interface LogMarks {
  /** The start of a trace, so that a request which holds one is known for a crash. */
  trace?: RegExp;
  /** A frame that is unmistakable even in a request of one line. */
  loneFrame?: RegExp;
  /** A frame whose source is echoed below it, further indented. */
  echoingFrame?: RegExp;
  /** A frame's second line, which says where it is. The line before it only names the call. */
  frameSecondLine?: RegExp;
  /** A frame with a message after its place. */
  frameWithMessage?: RegExp;
  /** A place that is printed before the heading of its failure. */
  placeBeforeHeading?: RegExp;
  /** A place that is printed before its failure's message, while the frames come after it. */
  placeBeforeMessage?: RegExp;
  /** The heading of a failure that lists whole functions. The first group names the test. */
  listingStart?: RegExp;
  /** A line of such a listing that says nothing new. */
  listingSource?: RegExp;
  listingEnd?: RegExp;
  /** The start of a trace that ends with its exception, on the next line without an indent. */
  tracebackStart?: RegExp;
  /** A heading that such a trace may follow. */
  tracebackHeading?: RegExp;
  /** A line that joins such a trace to the one before it. */
  tracebackChain?: RegExp;
  /** The start of a test that prints its log before its verdict. The first group names the test. */
  testStarted?: RegExp;
  /** The verdict that such a log belongs to. The first group names the test. */
  testFailed?: RegExp;
  /** What stands before each line of a message, and is dropped. */
  messagePrefix?: RegExp;
  /** The summary of one package that passed. Many of them are counted, not listed. */
  packagePassed?: RegExp;
  /** The summary of a whole build, which says less than the tests' totals do. */
  buildVerdict?: RegExp;
}
