import { lineRule, type Output } from "@codereach/model";

export const output: Output = {
  placeLabel: /Error Trace:\s+|vet: /,
  installedPath: /\/pkg\/mod\//,
  runtimePath: /\/go[\d.-]*\/(?:libexec\/)?src\/[^./]+\//,
  lines: [
    lineRule("go-passed", "progress", /^\s*(?:--- (?:PASS|SKIP)|\?\s+\S+\s+\[no test)/, "--- PASS: TestTotal (0.00s)"),
    lineRule("go-progress", "progress", /^=== (?:RUN|PAUSE|CONT|NAME)\b/, "=== RUN   TestTotal"),
    lineRule("go-package", "summary", /^(?:FAIL|ok)\s*\t\S/, "FAIL\tshop\t0.005s"),
    lineRule("go-failed", "heading", /^\s*--- FAIL/, "--- FAIL: TestTotal (0.00s)"),
    lineRule("go-crash", "heading", /^(?:panic: |WARNING: DATA RACE)/, "panic: runtime error"),
    lineRule("go-vet", "heading", /^\s*vet: \S+\.\w+:\d+:\d+(?::| - error:) \S/, "vet: a.go:3:1: undefined: b"),
    lineRule("goroutine", "noise", /^goroutine \d+ \[/, "goroutine 7 [running]:"),
  ],
  marks: {
    frameSecondLine: /^(?:\t| {6})\S.{0,400}\.(?:go|s):\d+(?: \+0x\w+)?$/,
    frameWithMessage: /^.{0,390}\.go:\d+: \S/,
    testStarted: /^=== \w+\s+(\S+)/,
    testFailed: /--- FAIL: (\S+)/,
    packagePassed: /^ok\s/,
  },
};
