import { fromProfiles } from "@codereach/languages";
import { byKeys, LINE_KINDS, type LineRule, lineRule } from "@codereach/model";

/** The forms that the tools of several languages share. */
const SHARED_RULES: readonly LineRule[] = [
  lineRule("passed", "progress", /^\s*(?:[✓✔√↓○﹣▶] |ok \d+ |PASS\b|# Subtest)/, "  ✓ adds 39"),
  lineRule(
    "error-count",
    "summary",
    /^(?:Found )?\d+ errors?\b|^ *\d+ (?:passing|failing)\b/,
    "Found 3 errors in 2 files.",
  ),
  lineRule(
    "warning",
    "warning",
    /^\[WARN(?:ING)?\]|^\S+: (?:\w*Warning|warning)\b/,
    "price:3: warning: [removal] gone",
  ),
  lineRule(
    "build-log",
    "banner",
    /^\[(?:INFO|DEBUG)\]|^Results ?:|^(?:FAIL|TAP version \d+|1\.\.\d+)$/,
    "[INFO] Scanning for projects...",
  ),
  lineRule("banner", "banner", /^={3,} .* ={3,}$/, "===== FAILURES ====="),
  lineRule(
    "test-failed",
    "heading",
    /^\s*(?:[✕✗×✖●] |not ok \d|FAIL:? |FAILED |ERROR:? \S)|^(?: {2})?\d+\) \S/,
    "not ok 2 - throws",
  ),
  lineRule("crash", "heading", /^(?:fatal error: |\[ERROR\] )/, "fatal error: out of memory"),
  lineRule(
    "compiler-error",
    "heading",
    /^\S.*?(?:\(\d+,\d+\): error|:\d+(?::\d+)?(?::| -) error\b)|^\s*\S+\.\w+:\d+:\d+(?::| - error:) \S|^error: /,
    "price(3,1): error 2304: No.",
  ),
  lineRule(
    "exception",
    "message",
    /^\s*(?:Caused by: |Uncaught |=> )?[\w$.]*(?:Error|Exception|Failure)(?: \[\w+\])?(?::|$| at \S+$)|^\s+(?:error: |→ )/,
    "TypeError: Cannot read",
  ),
  lineRule("echoed-source", "noise", /^\s*>? ?\d* ?\|(?: |$)|^\s*[~^]+\s*$|^[\s_=.-]*$/, "      4| test(1);"),
];

/** The first rule that matches decides. A line that none matches is text, kept only inside a failure. */
export const lineRules = fromProfiles((profiles): LineRule[] =>
  [...profiles.flatMap(({ output }) => output?.lines ?? []), ...SHARED_RULES].sort(
    byKeys(({ kind }) => LINE_KINDS.indexOf(kind)),
  ),
);

/** A line's kind shows at its start, and the bound keeps matching linear. */
export const MAX_EXAMINED = 400;

export const ruleOfLine = (line: string): LineRule | undefined => {
  const examined = line.slice(0, MAX_EXAMINED);
  return lineRules().find(({ pattern }) => pattern.test(examined));
};
