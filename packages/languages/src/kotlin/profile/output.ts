import { lineRule, type Output } from "@codereach/model";

/** What Gradle, Maven and JUnit print is in Java's profile. */
export const output: Output = {
  frames: [
    /^\s*(?:at )?(?:\S*\/)?(?<owner>[\w$.]+)\.(?<name>[^.()\n]{1,300})\((?<path>[\w$.-]+\.kt):(?<line>\d+)\)/,
    /^\s+(?:Caused by: )?[\w$.]+ at (?<path>[\w$.-]+\.kt):(?<line>\d+)$/,
    /^(?:e:|\[ERROR\]) (?:file:\/\/)?(?<path>\S+\.kt):(?: \()?(?<line>\d+)/,
  ],
  runtimePath: /^(?:kotlin\/(?:jvm|coroutines|collections|sequences|reflect|test|text)|kotlinx\/coroutines)\//,
  lines: [
    lineRule("kotlinc-error", "heading", /^e: \S+\.kts?:/, "e: file:///app/Cart.kt:3:5 Unresolved reference 'total'."),
    lineRule("kotlinc-warning", "warning", /^w: \S+\.kts?:/, "w: file:///app/Cart.kt:3:5 Variable 'n' is never used."),
    lineRule(
      "coroutine-boundary",
      "noise",
      /^\s*at _COROUTINE\./,
      "\tat _COROUTINE._BOUNDARY._(CoroutineDebugging.kt:42)",
    ),
  ],
};
