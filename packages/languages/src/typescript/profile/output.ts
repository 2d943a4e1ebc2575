import { lineRule, type Output } from "@codereach/model";

export const output: Output = {
  frames: [
    /^\s*(?:at )?(?:async |new )?(?<name>[^\s(]+)(?: \[as [^\]]+\])? \((?<path>[^()]+):(?<line>\d+):\d+\)/,
    /^\s*(?:at )?(?:async )?(?<path>node:[\w/]+):(?<line>\d+):\d+/,
  ],
  frameLabel: /❯|test at|location:/,
  installedPath: /(?:^|\/)node_modules\//,
  runtimePath: /^(?:node:|internal\/)/,
  lines: [
    lineRule(
      "js-totals",
      "summary",
      /^\s*(?:Test Files|Test Suites:|Tests:?|Errors) +\d|^(?:#|ℹ) (?:tests|pass|fail) \d/,
      "      Tests  2 failed | 1 passed (3)",
    ),
    lineRule("npm-warning", "warning", /^npm warn/, "npm warn deprecated left-pad"),
    lineRule(
      "js-banner",
      "banner",
      /^⎯{3,}|^✖ failing tests:|^(?:#|ℹ) \w+ [\d.]+$|^\s*(?:Start at|Duration|Time:|Snapshots:) /,
      "   Start at  10:04:11",
    ),
    lineRule("npm-error", "heading", /^npm (?:error|ERR!) code/, "npm error code ENOENT"),
    lineRule("tsc-error", "heading", /^error TS\d+: /, "error TS5058: The specified path does not exist."),
    lineRule(
      "js-frame-without-file",
      "noise",
      /^\s*(?:at )?\S+ \((?:<anonymous>|native|index \d+)\)/,
      "    at Array.map (<anonymous>)",
    ),
    lineRule(
      "js-runner-detail",
      "noise",
      /^\s+(?:duration_ms|failureType|type|stack|operator|generatedMessage|code): /,
      "  duration_ms: 0.42",
    ),
  ],
  marks: { placeBeforeHeading: /^test at /, placeBeforeMessage: /^\s*location:/ },
};
