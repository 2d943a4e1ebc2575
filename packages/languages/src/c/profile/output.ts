import { lineRule, type Output } from "@codereach/model";

export const output: Output = {
  frames: [
    // A sanitiser: `#1 0x4f5a in shop::Cart::Add(int) /src/cart.cc:12:3`.
    /^\s*#\d+ +(?:0x[\da-f]+ +in +)?(?<name>[^\s(]{1,300})(?:\(.{0,600}\)(?: const)?)? +(?<path>[^\s:()]{1,400}):(?<line>\d+)/,
    // gdb: `#1  0x4f5a in shop::Cart::Add (this=0x0) at src/cart.cc:12`.
    /^\s*#\d+ +(?:0x[\da-f]+ +in +)?(?<name>[^\s(]{1,300}) \(.{0,600}\) at (?<path>[^\s:]{1,400}):(?<line>\d+)/,
    // lldb: ``frame #1: 0x4f5a shop`Cart::Add(this=0x0) at cart.cc:12:3``.
    /frame #\d+: \S+ \S{1,200}`(?<name>[^\s(]{1,300}).{0,600}? at (?<path>[^\s:]{1,400}):(?<line>\d+)/,
    // Valgrind: `==7==    by 0x4F5A: Cart::Add(int) (cart.cc:12)`.
    /^==\d+== +(?:at|by) 0x[\dA-F]+: (?<name>[^\s(]{1,300}).{0,600}? \((?<path>[^\s:()]{1,400}):(?<line>\d+)\)$/,
  ],
  installedPath: /\/(?:_deps|vcpkg_installed|\.conan2?)\//,
  runtimePath: /\/usr\/(?:local\/)?(?:include|lib)\/|\/(?:sysdeps|csu|libsanitizer|compiler-rt|googletest)\//,
  lines: [
    lineRule(
      "gtest-passed",
      "progress",
      /^\[(?: RUN {6}| {7}OK | {2}SKIPPED |-{10})\]/,
      "[       OK ] Cart.Adds (0 ms)",
    ),
    lineRule(
      "gtest-start",
      "progress",
      /^\[={10}\] Running|^Running main\(\) from/,
      "[==========] Running 2 tests from 1 test suite.",
    ),
    lineRule(
      "ctest-passed",
      "progress",
      /^\s*(?:\d+\/\d+ Test +#\d+: .* Passed |Start +\d+: \S)/,
      "1/2 Test #1: cart ....   Passed    0.01 sec",
    ),
    lineRule(
      "cmake-progress",
      "progress",
      /^\[(?: *\d+%|\d+\/\d+)\] (?:Buil(?:ding|t)|Linking|Generating) /,
      "[ 50%] Building CXX object a.o",
    ),
    lineRule(
      "gtest-totals",
      "summary",
      /^\[(?:={10}| {2}PASSED {2}| {2}FAILED {2})\] \d+ tests?\b/,
      "[  PASSED  ] 12 tests.",
    ),
    lineRule(
      "ctest-totals",
      "summary",
      /^\d+% tests passed, \d+ tests? failed/,
      "50% tests passed, 1 tests failed out of 2",
    ),
    lineRule(
      "catch-totals",
      "summary",
      /^(?:test cases|assertions): +\d+ \||^All tests passed \(/,
      "test cases: 2 | 1 passed | 1 failed",
    ),
    lineRule("gtest-failure", "heading", /^\S+:\d+: Failure$/, "cart_test.cc:12: Failure"),
    lineRule("gtest-failed", "heading", /^\[ {2}FAILED {2}\] \S+\.\S/, "[  FAILED  ] Cart.Adds (0 ms)"),
    lineRule("catch-failed", "heading", /^\S+:\d+: FAILED:$/, "cart_test.cpp:12: FAILED:"),
    lineRule(
      "ctest-failed",
      "heading",
      /^\s*\d+\/\d+ Test +#\d+: .*\*\*\*/,
      "2/2 Test #2: cart ....***Failed    0.01 sec",
    ),
    lineRule(
      "sanitiser",
      "heading",
      /^(?:==\d+==)?(?:ERROR|WARNING): \w+Sanitizer/,
      "==7==ERROR: AddressSanitizer: heap-use-after-free",
    ),
    lineRule(
      "undefined-reference",
      "heading",
      /\bundefined reference to [`']/,
      "a.c:(.text+0x5): undefined reference to `add'",
    ),
    lineRule("cmake-error", "heading", /^CMake Error\b/, "CMake Error at CMakeLists.txt:3 (add_library):"),
    lineRule(
      "shadow-bytes",
      "noise",
      /^(?: {2}|=>)0x[\da-f]+:(?:[ [\]][\da-f]{2}){16}/,
      `  0x0c04: ${"fa ".repeat(16)}`,
    ),
  ],
  marks: {
    trace: /^(?:==\d+==)?ERROR: \w+Sanitizer|^Program received signal SIG/,
    testStarted: /^\[ RUN {6}\] (\S+)/,
    testFailed: /^\[ {2}FAILED {2}\] ([^\s,]+)/,
  },
};
