import { lineRule, type Output } from "@codereach/model";

const SECTION = /^(?=_+ [^_\s].* _+$|_{2,} \S.* _{2,}$)_+ (.*) _+$/;

export const output: Output = {
  frames: [
    /^\s*File "(?<path>[^"]+)", line (?<line>\d+)(?:, in (?<name>\S+))?/,
    // As IPython prints it.
    /^\s*File (?<path>[^"\s]+\.py):(?<line>\d+), in (?<name>[\w.]+)/,
  ],
  // As IPython printed it before version 8. An editor may make the path a link.
  unnumberedFrame: /^\s*\[?(?<path>[^\s[\]]+\.py)(?:\]\(\S+\))? in (?<name>\w+)\(/,
  installedPath: /\/(?:site|dist)-packages\//,
  runtimePath: /\/lib\/python\d|\/python[\d.-]*\/lib\//,
  lines: [
    lineRule(
      "pytest-progress",
      "progress",
      /^\S+\.py(?:::.*)? (?:PASSED|SKIPPED|XFAIL|XPASS|FAILED|ERROR|[.sxXFE]+\s+\[)/,
      "a.py::test_b PASSED [ 20%]",
    ),
    lineRule(
      "unittest-progress",
      "progress",
      // A test with a docstring is shown by that, so any text may lead, except another runner's `test NAME`.
      /^(?!test \S+ \.\.\. ).* \.\.\. (?:ok|skipped|expected failure|FAIL$|ERROR$)\b/,
      "test_a (t.T.test_a) ... ok",
    ),
    lineRule(
      "pytest-totals",
      "summary",
      /^(?:=+ )?(?:\d+ \w+, ){0,9}\d+ (?:passed|failed|errors?|skipped|warnings?|deselected) in [\d.]+s/,
      "== 2 failed, 3 passed in 0.04s ==",
    ),
    lineRule(
      "unittest-totals",
      "summary",
      /^Ran \d+ tests? in |^FAILED \(\w+=\d|^OK(?: \(|$)/,
      "Ran 3 tests in 0.001s",
    ),
    lineRule("pytest-section", "heading", SECTION, "______ test_wrong ______"),
    lineRule("python-crash", "heading", /^Traceback \(most recent/, "Traceback (most recent call last):"),
    lineRule("pytest-message", "message", /^E {3}/, "E   assert 1 == 2"),
  ],
  marks: {
    trace: /Traceback \(most/,
    echoingFrame: /^\s*File "/,
    listingStart: SECTION,
    listingSource: /^(?:[ >]|\w+ = )/,
    listingEnd: /^-+ Captured /,
    tracebackStart: /^Traceback \(most recent/,
    tracebackHeading: /^(?:FAIL|ERROR): /,
    tracebackChain: /^(?:The above exception was the direct cause|During handling of the above exception)/,
    messagePrefix: /^E\s+/,
    loneFrame: /File "/,
  },
};
