import { lineRule, type Output } from "@codereach/model";

export const output: Output = {
  frames: [
    /^\s*at (?:[^\s(]*\.)?<?(?<name>\w+)[^\s.(]*\([^()]*\)(?:\+MoveNext\(\))? in (?<path>.+\.cs):line (?<line>\d+)/,
    /^\s*(?<path>[^\s(][^(]*\.cs)\((?<line>\d+),\d+(?:,\d+,\d+)?\): error /,
  ],
  lines: [
    lineRule(
      "dotnet-passed",
      "progress",
      /^ {2}(?:Passed|Skipped) \S.* \[[<\d][^\]]*\]$/,
      "  Passed Shop.CartTests.Adds [2 ms]",
    ),
    lineRule(
      "xunit-progress",
      "progress",
      /^\[xUnit\.net [\d:.]+\]/,
      "[xUnit.net 00:00:00.21]     Shop.CartTests.Adds [FAIL]",
    ),
    lineRule(
      "dotnet-totals",
      "summary",
      /^(?:Passed|Failed)! +- Failed:|^Test summary: |^Total tests: \d|^Build (?:FAILED|succeeded)\b/,
      "Failed!  - Failed:     1, Passed:     4, Skipped:     0, Total:     5, Duration: 31 ms - Shop.Tests.dll (net8.0)",
    ),
    lineRule(
      "msbuild-warning",
      "warning",
      /: warning [A-Za-z]+\d+: /,
      "Cart.cs(3,9): warning CS0168: 'e' is never used",
    ),
    lineRule(
      "dotnet-banner",
      "banner",
      /^ {2}(?:Determining projects to restore|All projects are up-to-date|Restored \S|[\w.]+ -> \S)|^(?:Test run for |VSTest version|Starting test execution|A total of \d+ test files|Time Elapsed \d)|^ +\d+ (?:Warning|Error)\(s\)$/,
      "  Determining projects to restore...",
    ),
    lineRule("dotnet-failed", "heading", /^ {2}Failed \S.* \[[<\d][^\]]*\]$/, "  Failed Shop.CartTests.Adds [12 ms]"),
    lineRule("dotnet-crash", "heading", /^Unhandled exception\. /, "Unhandled exception. System.FormatException: No."),
    lineRule("dotnet-label", "noise", /^ {2}(?:Error Message|Stack Trace):$|^\s*--- End of .* ---$/, "  Stack Trace:"),
    lineRule(
      "dotnet-frame-without-file",
      "noise",
      /^ {3}at (?:System|Microsoft|Xunit|NUnit|InvokeStub_\w+)\.\S+\(.*\)$/,
      "   at System.Reflection.MethodBaseInvoker.InvokeWithNoArgs(Object obj, BindingFlags invokeAttr)",
    ),
  ],
  marks: { buildVerdict: /^Build (?:FAILED|succeeded)/ },
};
