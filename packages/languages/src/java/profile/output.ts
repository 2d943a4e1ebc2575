import { lineRule, type Output } from "@codereach/model";

export const output: Output = {
  frames: [
    /^\s*(?:at )?(?:\S*\/)?(?<owner>[\w$.]+)\.(?<name>[\w$<>]+)\((?<path>[\w$]+\.java):(?<line>\d+)\)/,
    /^\s+(?:Caused by: )?[\w$.]+ at (?<path>[\w$]+\.java):(?<line>\d+)$/,
  ],
  placeLabel: /\[ERROR\] /,
  runtimePath: /^(?:java|javax|jdk|sun|junit|org\/(?:junit|testng|opentest4j|gradle|apache\/maven))\//,
  lines: [
    lineRule(
      "surefire-class",
      "progress",
      /^(?:\[\w+\] )?Tests run: .*Time elapsed/,
      "Tests run: 2, Failures: 1, Time elapsed: 0.1 sec",
    ),
    lineRule(
      "java-totals",
      "summary",
      /^(?:\[\w+\] )?(?:Tests run: \d|BUILD (?:FAIL|SUCCESS))|^\d+ tests? completed|^\[ +\d+ tests (?:successful|failed) +\]/,
      "[INFO] BUILD FAILURE",
    ),
    lineRule(
      "maven-advice",
      "banner",
      /^\[ERROR\]\s*(?:$|->|\[Help|To see the full|Re-run Maven|For more information|(?:Please refer to|See) )/,
      "[ERROR] -> [Help 1]",
    ),
    lineRule(
      "gradle-advice",
      "banner",
      /^FAILURE: Build |^\* (?:Try:|Get more help)|^(?:> )?(?:Run with --|Get more help at)|^\d+ actionable tasks?:/,
      "* Try:",
    ),
    lineRule("gradle-task", "banner", /^> Task \S+(?: [A-Z-]+)?$/, "> Task :compileJava UP-TO-DATE"),
    lineRule(
      "junit-console",
      "banner",
      /^\[ +\d+ (?:containers|tests) |^Test run finished |^Failures \(\d+\):/,
      "Failures (2):",
    ),
    lineRule(
      "java-failed",
      "heading",
      /<<< (?:FAILURE|ERROR)!$|^\S.* > .* FAILED$|^ {2}JUnit \w+:/,
      "PriceTest > rounds() FAILED",
    ),
    lineRule("java-crash", "heading", /^(?:Exception in thread |\* What went wrong:)/, "* What went wrong:"),
    lineRule(
      "java-frame-without-file",
      "noise",
      /^\s*at \S+\((?:Native Method|Unknown Source)\)|^\s*\.\.\. \d+ (?:more|common frames)|^\s*\[\.\.\.\]$/,
      "\t... 12 more",
    ),
    lineRule("junit-detail", "noise", /^\s+MethodSource \[/, "    MethodSource [className = 'PriceTest']"),
  ],
  marks: { buildVerdict: /^BUILD/ },
};
