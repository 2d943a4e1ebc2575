export type LineKind =
  /** Ends the failure before it, and is dropped: a pass, progress, a banner. */
  | "progress"
  /** Dropped, within a failure too: echoed source, carets, timings. */
  | "noise"
  | "warning"
  | "summary"
  /** Names a failure, and starts it. */
  | "heading"
  /** Says what went wrong. */
  | "message";

export interface LineRule {
  name: string;
  kind: LineKind;
  pattern: RegExp;
  example: string;
}

const rule = (name: string, kind: LineKind, pattern: RegExp, example: string): LineRule => ({
  name,
  kind,
  pattern,
  example,
});

/** The first rule that matches decides. A line that none matches is text, kept only inside a failure. */
export const LINE_RULES: readonly LineRule[] = [
  rule(
    "passed",
    "progress",
    /^\s*(?:[✓✔√↓○﹣▶] |ok \d+ |--- (?:PASS|SKIP)|PASS\b|# Subtest|\?\s+\S+\s+\[no test)/,
    "  ✓ adds 39",
  ),
  rule(
    "pytest-progress",
    "progress",
    /^\S+\.py(?:::.*)? (?:PASSED|SKIPPED|XFAIL|XPASS|FAILED|ERROR|[.sxXFE]+\s+\[)/,
    "a.py::test_b PASSED [ 20%]",
  ),
  rule(
    "unittest-progress",
    "progress",
    / \.\.\. (?:ok|skipped|expected failure|FAIL$|ERROR$)\b/,
    "test_a (t.T.test_a) ... ok",
  ),
  rule("go-progress", "progress", /^=== (?:RUN|PAUSE|CONT|NAME)\b/, "=== RUN   TestTotal"),
  rule(
    "surefire-failed-class",
    "progress",
    /^(?:\[\w+\] )?Tests run: .*Time elapsed/,
    "Tests run: 2, Failures: 1, Time elapsed: 0.1 sec",
  ),
  rule(
    "js-totals",
    "summary",
    /^\s*(?:Test Files|Test Suites:|Tests:?|Errors) +\d|^(?:#|ℹ) (?:tests|pass|fail) \d/,
    "      Tests  2 failed | 1 passed (3)",
  ),
  rule(
    "pytest-totals",
    "summary",
    /^(?:=+ )?(?:\d+ \w+, ){0,9}\d+ (?:passed|failed|errors?|skipped|warnings?|deselected) in [\d.]+s/,
    "== 2 failed, 3 passed in 0.04s ==",
  ),
  rule("unittest-totals", "summary", /^Ran \d+ tests? in |^FAILED \(\w+=\d|^OK(?: \(|$)/, "Ran 3 tests in 0.001s"),
  rule("go-package", "summary", /^(?:FAIL|ok)\s*\t\S/, "FAIL\tshop\t0.005s"),
  rule(
    "java-totals",
    "summary",
    /^(?:\[\w+\] )?(?:Tests run: \d|BUILD (?:FAIL|SUCCESS))|^\d+ tests? completed|^\[ +\d+ tests (?:successful|failed) +\]/,
    "[INFO] BUILD FAILURE",
  ),
  rule(
    "error-count",
    "summary",
    /^(?:Found )?\d+ errors?\b|^ *\d+ (?:passing|failing)\b/,
    "Found 3 errors in 2 files.",
  ),
  rule(
    "maven-advice",
    "progress",
    /^\[ERROR\]\s*(?:$|->|\[Help|To see the full|Re-run Maven|For more information|(?:Please refer to|See) )/,
    "[ERROR] -> [Help 1]",
  ),
  rule(
    "gradle-advice",
    "progress",
    /^FAILURE: Build |^\* (?:Try:|Get more help)|^(?:> )?(?:Run with --|Get more help at)|^\d+ actionable tasks?:/,
    "* Try:",
  ),
  rule(
    "junit-console",
    "progress",
    /^\[ +\d+ (?:containers|tests) |^Test run finished |^Failures \(\d+\):/,
    "Failures (2):",
  ),
  rule(
    "warning",
    "warning",
    /^\[WARN(?:ING)?\]|^\S+: (?:\w*Warning|warning)\b|^npm warn/,
    "Price.java:3: warning: [removal] gone",
  ),
  rule(
    "build-log",
    "progress",
    /^\[(?:INFO|DEBUG)\]|^> Task \S+(?: [A-Z-]+)?$|^Results ?:|^(?:FAIL|TAP version \d+|1\.\.\d+)$/,
    "[INFO] Scanning for projects...",
  ),
  rule(
    "banner",
    "progress",
    /^(?:={3,}|⎯{3,}) .* (?:={3,}|⎯{3,})$|^⎯{3,}|^✖ failing tests:|^(?:#|ℹ) \w+ [\d.]+$|^\s*(?:Start at|Duration|Time:|Snapshots:) /,
    "===== FAILURES =====",
  ),
  rule("pytest-section", "heading", /^_+ [^_\s].* _+$|^_{2,} \S.* _{2,}$/, "______ test_wrong ______"),
  rule(
    "test-failed",
    "heading",
    /^\s*(?:[✕✗×✖●] |not ok \d|--- FAIL|FAIL:? |FAILED |ERROR:? \S)|<<< (?:FAILURE|ERROR)!$|^\S.* > .* FAILED$|^ {2}JUnit \w+:|^(?: {2})?\d+\) \S/,
    "not ok 2 - throws",
  ),
  rule(
    "crash",
    "heading",
    /^(?:Traceback \(most recent|panic: |fatal error: |Exception in thread |WARNING: DATA RACE|\* What went wrong:|\[ERROR\] |npm (?:error|ERR!) code)/,
    "panic: runtime error",
  ),
  rule(
    "compiler-error",
    "heading",
    /^\S.*?(?:\(\d+,\d+\): error|:\d+(?::\d+)?(?::| -) error\b)|^\s*(?:vet: )?\S+\.\w+:\d+:\d+(?::| - error:) \S|^error(?: TS\d+)?: /,
    "a.ts(3,1): error TS2304: No.",
  ),
  rule(
    "exception",
    "message",
    /^\s*(?:Caused by: |Uncaught |=> )?[\w$.]*(?:Error|Exception|Failure)(?: \[\w+\])?(?::|$| at \S+$)|^E {3}|^\s+(?:error: |→ )/,
    "TypeError: Cannot read",
  ),
  rule(
    "echoed-source",
    "noise",
    /^\s*>? ?\d* ?\|(?: |$)|^\s*[~^]+\s*$|^[\s_=.-]*$|^goroutine \d+ \[/,
    "      4| test(1);",
  ),
  rule(
    "frame-without-file",
    "noise",
    /^\s*(?:at )?\S+ \((?:<anonymous>|native|index \d+)\)|^\s*at \S+\((?:Native Method|Unknown Source)\)|^\s*\.\.\. \d+ (?:more|common frames)|^\s*\[\.\.\.\]$/,
    "    at Array.map (<anonymous>)",
  ),
  rule(
    "runner-detail",
    "noise",
    /^\s+(?:duration_ms|failureType|type|stack|operator|generatedMessage|code): |^\s+MethodSource \[/,
    "  duration_ms: 0.42",
  ),
];

/** A line's kind shows at its start, and the bound keeps matching linear. */
const MAX_EXAMINED = 400;

export const ruleOfLine = (line: string): LineRule | undefined => {
  const examined = line.slice(0, MAX_EXAMINED);
  return LINE_RULES.find(({ pattern }) => pattern.test(examined));
};
