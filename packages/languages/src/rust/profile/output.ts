import { lineRule, type Output } from "@codereach/model";

export const output: Output = {
  placeLabel: /--> |.{0,200} panicked at /,
  installedPath: /\/\.cargo\/(?:registry\/src|git\/checkouts)\/[^/]+\//,
  runtimePath: /^\/rustc\/|\/rustlib\/src\/|^library\/(?:std|core|alloc|test)\//,
  lines: [
    lineRule("cargo-passed", "progress", /^test \S.* \.\.\. (?:ok|ignored|FAILED)/, "test cart::total ... ok"),
    lineRule("cargo-running", "progress", /^running \d+ tests?$/, "running 3 tests"),
    lineRule("cargo-result", "summary", /^test result: /, "test result: FAILED. 2 passed; 1 failed; 0 ignored"),
    lineRule(
      "cargo-verdict",
      "summary",
      /^error: (?:could not compile|test failed)/,
      "error: could not compile `shop`",
    ),
    lineRule(
      "cargo-step",
      "banner",
      /^ +(?:Compiling|Checking|Download(?:ing|ed)|Updating|Locking|Finished|Running|Doc-tests) \S|^failures:$/,
      "   Compiling shop v0.1.0",
    ),
    lineRule("cargo-failed", "heading", /^---- \S.* stdout ----$/, "---- cart::total stdout ----"),
    lineRule("rustc-error", "heading", /^error\[E\d+\]: /, "error[E0425]: cannot find function `total`"),
    lineRule(
      "rust-advice",
      "noise",
      /^(?:stack backtrace:|note: (?:run with `RUST_BACKTRACE|Some details are omitted)|For more information about)/,
      "stack backtrace:",
    ),
  ],
  marks: {
    trace: /^thread '.{0,200}' (?:\(\d+\) )?panicked at /,
    frameSecondLine: /^ {12,}at \S.{0,400}\.rs:\d+(?::\d+)?$/,
    packagePassed: /^test result: ok\./,
  },
};
