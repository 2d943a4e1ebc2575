import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { countTokens } from "@codereach/retrieval";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { type Indexed, indexProject } from "../../../../test/support/indexed.js";
import { git, scratch, writeFiles } from "../../../../test/support/projects.js";
import { condense } from "./index.js";
import { lineRules, ruleOfLine } from "./line-kinds.js";

const times = (count: number, make: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => make(n)).join("\n");
const captured = (name: string) => readFileSync(`test/data/${name}-output.txt`, "utf8");

const PROJECT = {
  "price.js": "exports.total = (items) => items.map((i) => i.price.amount)[0];\n",
  "price.test.js": `const { total } = require("./price.js");
const test = globalThis.test ?? require("node:test");
test("throws", () => { total([{}]); });
test("differs", () => { require("node:assert").strictEqual(total([{ price: { amount: 1 } }]), 2); });
${times(40, (n) => `test("fine ${n}", () => {});`)}\n`,
  "broken.ts": `${times(30, (n) => `export const n${n}: number = missing${n};`)}\n`,
  "price.py": 'import json\n\ndef load(text):\n    """Reads a price list."""\n    return json.loads(text)\n',
  "test_price.py": `import pytest
from price import load
@pytest.mark.parametrize("n", range(40))
def test_fine(n):
    assert load(str(n)) == n
def test_differs():
    print("about to compare")
    assert load("2") == 3
def test_throws():
    load("{oops")
`,
  "crash.py": 'from price import load\nfor n in range(40):\n    print("working", n, flush=True)\nload("{oops")\n',
  "by_unittest.py": `import unittest
from price import load
class BadPrice(Exception): pass
class Prices(unittest.TestCase):
    def test_wraps(self):
        try: load("{oops")
        except ValueError as error: raise BadPrice("no price") from error
    def test_each(self):
        for n in range(2):
            with self.subTest(n=n): self.assertTrue(n > 5)
`,
  "go.mod": "module shop\n\ngo 1.21\n",
  "price.go": "package shop\n\nfunc Total(p []int) int { return p[0] + p[1] }\n",
  "price_test.go": `package shop
import "testing"
${times(20, (n) => `func TestFine${n}(t *testing.T) { t.Log("all is fine") }`)}
func TestDiffers(t *testing.T) { t.Errorf("got %d,\\nwant 3", Total([]int{1, 1})) }
func TestPanics(t *testing.T) { Total(nil) }
`,
  "src/main/java/shop/Price.java":
    "package shop;\npublic class Price {\n  static int parse(String text) { return Integer.parseInt(text); }\n}\n",
  "src/main/java/shop/Broken.java": `package shop;\nclass Broken {\n${times(12, (n) => `  int f${n}() { return missing${n}; }`)}\n}\n`,
};

let project: Indexed;
beforeAll(async () => {
  project = await indexProject(PROJECT);
});

/** Runs a tool on a copy of the project, as if on another machine. */
function outputOf(command: string): string {
  const { NODE_TEST_CONTEXT: _, ...env } = process.env;
  const PATH = `${resolve("node_modules/.bin")}:${env.PATH}`;
  const options = { cwd: writeFiles(scratch(), PROJECT), env: { ...env, PATH, GOFLAGS: "-vet=off" } };
  return spawnSync("sh", ["-c", `${command} 2>&1`], { ...options, encoding: "utf8" }).stdout;
}

const condensed = (output: string, budget = 2000) =>
  condense(output, { budget, graph: project.graph, pointer: "(id)" });

const JS_SOURCE = `1\t${PROJECT["price.js"].trim()}`;
const JS_FAILURES = ["throws", "reading 'amount'", "at price.js:1", JS_SOURCE, "differs"];
const PYTHON_FRAME = ["at price.py:5 in load\n5\t    return json.loads(text)", "JSONDecodeError: Expecting property"];

describe("output of the real tools keeps failures, own frames with source, and the summary", () => {
  test.each([
    [
      "node --test --test-reporter=tap price.test.js",
      [...JS_FAILURES, "1 !== 2", "# fail 2"],
      ["fine 3", "node:internal"],
    ],
    [
      "node --test --test-reporter=spec price.test.js",
      [...JS_FAILURES, "1 !== 2", "fail 2"],
      ["fine 3", "node:internal"],
    ],
    ["vitest run --globals --reporter=verbose", [...JS_FAILURES, "2 failed | 40 passed"], ["fine 3", "Duration"]],
    [
      "pytest -v",
      ["FAILED test_differs", "assert 2 == 3", "about to compare", ...PYTHON_FRAME, "2 failed, 40 passed"],
      ["test_fine", "decoder.py", "def raw_decode"],
    ],
    ["python3 crash.py", ["Traceback", 'at crash.py:4\n4\tload("{oops")', ...PYTHON_FRAME], ["working", "decoder.py"]],
    [
      "python3 -m unittest -v by_unittest",
      [
        ...PYTHON_FRAME,
        "\n  by_unittest.BadPrice: no price",
        "(n=0)\n  at by_unittest.py:10",
        "(n=1)\n  at by_unittest.py:10",
        "FAILED (failures=2, errors=1)",
      ],
      ["Traceback", "2 times", "decoder.py"],
    ],
    [
      "go test -v .",
      [
        "--- FAIL: TestDiffers",
        "got 2,\n",
        "want 3",
        "index out of range",
        "at price.go:3 in Total\n3\tfunc Total",
        "FAIL\tshop",
      ],
      ["all is fine", "testing.go", "tRunner"],
    ],
    ["jest", [...JS_FAILURES, '"a": 2', "2 failed, 60 passed"], ["adds", "Snapshots"]],
    [
      "maven",
      [
        "throwsUp",
        'For input string: "two"',
        "in Price.parse\n3\t  static int parse",
        "expected:<3> but was:<2>",
        "BUILD FAILURE",
      ],
      ["org.junit", "Help 1", "maven-resources"],
    ],
  ])("%s", async (command, kept, dropped) => {
    const output = command.includes(" ") ? outputOf(command) : captured(command);
    const { text, abstract } = await condensed(output);

    for (const piece of kept) expect(text).toContain(piece);
    for (const piece of dropped) expect(text).not.toContain(piece);
    expect(text.length).toBeLessThan(output.length * 0.7);
    expect(abstract).toMatch(/^[^\n]*(fail|error)[^\n]*$/i);
  });

  test.each([
    ["tsc --noEmit --pretty broken.ts", 30, "export const n29: number = missing29;"],
    ["tsc --noEmit --pretty false broken.ts", 30, "export const n29: number = missing29;"],
    ["javac -d out src/main/java/shop/Broken.java", 12, "  int f11() { return missing11; }"],
    [`echo 'package shop\n${times(30, (n) => `var n${n} = missing${n}`)}' > bad.go; go build -gcflags=-e .`, 30, ""],
  ])("every compiler error: %#", async (command, count, source) => {
    const { text } = await condensed(outputOf(command));

    expect(new Set(text.match(/missing\d+/g)).size).toBe(count);
    if (source) expect(text).toContain(`\t${source}`);
    expect(text).not.toContain("\u001b");
  });

  test("a diff keeps what changed and where, without context or lock files", async () => {
    const before = times(60, (n) => (n === 30 ? "-- comment" : `line ${n}`));
    const folder = writeFiles(scratch(), { "a b.sql": `${before}\n`, "package-lock.json": "{}\n" });
    git(folder, "init", "-q");
    git(folder, "add", "-A");
    writeFiles(folder, { "a b.sql": `${before.replace("-- comment", "changed")}\n`, "package-lock.json": before });
    const { text, abstract } = await condensed(git(folder, "diff"));

    expect(text).toContain("a b.sql +1 -1\n@@ 31 line 26\n--- comment\n+changed\npackage-lock.json +60 -1\n");
    expect(abstract).toBe("2 files changed, +61 -2");
  });
});

const PARSE = "in Price.parse\n3\t  static int parse";

test.each([
  [
    "Gradle",
    `> Task :test FAILED

PriceTest > parses() FAILED
    java.lang.NumberFormatException at Price.java:3

1 test completed, 1 failed

FAILURE: Build failed with an exception.

* What went wrong:
Execution failed for task ':test'.

* Try:
> Run with --scan to get full insights.

BUILD FAILED in 2s
3 actionable tasks: 3 executed`,
    [
      "parses() FAILED",
      "NumberFormatException at Price.java:3\n3\t  static int parse",
      "Execution failed for task",
      "1 test completed",
    ],
    ["--scan", "actionable"],
  ],
  [
    "JUnit's console",
    `Failures (1):
  JUnit Jupiter:PriceTest:parses()
    MethodSource [className = 'shop.PriceTest', methodName = 'parses', methodParameterTypes = '']
    => java.lang.NumberFormatException: For input string: "two"
       java.base/java.lang.Integer.parseInt(Integer.java:668)
       shop.Price.parse(Price.java:3)
       [...]
Test run finished after 64 ms
[         3 containers found      ]
[         1 tests failed          ]`,
    ["PriceTest:parses()", '"two"', PARSE, "1 tests failed"],
    ["Integer.java", "containers"],
  ],
  [
    "a race in Go",
    `==================
WARNING: DATA RACE
Read at 0x0000008f3a10 by goroutine 8:
  shop.Total()
      /src/my shop/price.go:3 +0x74
  testing.tRunner()
      /usr/local/go/src/testing/testing.go:1690 +0x226
==================
FAIL\tshop\t0.01s`,
    ["DATA RACE\n  Read at", "at price.go:3 in Total\n3\tfunc Total"],
    ["tRunner"],
  ],
  ["go vet", "# shop\nvet: ./price.go:3:34: undefined: q", ["undefined: q\n3\tfunc Total"], ["working"]],
  [
    "Windows",
    String.raw`Traceback (most recent call last):
  File "C:\My Work\shop\price.py", line 5, in load
  File "C:\Python311\Lib\json\decoder.py", line 353, in raw_decode
json.JSONDecodeError: bad
C:\My Work\shop\broken.ts(2,27): error TS2304: Cannot find name 'missing1'.`.replaceAll("\n", "\r\r\n"),
    [PYTHON_FRAME[0], "JSONDecodeError: bad", "\n2\texport const n1"],
    ["decoder.py", "\r"],
  ],
  [
    "a CI service",
    "FAIL a.test.js\nError: no\n    at total (file:///my%20work/price.js:1:2)".replace(
      /^/gm,
      "test\tRun\t2025-01-02T03:04:05.678Z ",
    ),
    ["FAIL a.test.js\n  Error: no\n  at price.js:1"],
    ["2025"],
  ],
  [
    "a run that is killed after its tests pass",
    "ok  \tshop\t0.1s\nmake: *** [all] Killed",
    ["make: *** [all] Killed"],
    ["working"],
  ],
])("output in the shape of %s", async (_, output, kept, dropped) => {
  const { text } = await condensed(`${times(30, (n) => `working ${n}`)}\n${output}\n`);

  for (const piece of kept) expect(text).toContain(piece);
  for (const piece of dropped) expect(text).not.toContain(piece);
});

test("a log keeps each change under its commit", async () => {
  const folder = scratch();
  git(folder, "init", "-q");
  for (const n of [1, 2, 3]) {
    writeFiles(folder, { "a.txt": `version ${n}\n` });
    git(folder, "add", "-A");
    git(folder, "commit", "-qm", `Step ${n}`);
  }
  const { text, abstract } = await condensed(git(folder, "log", "-p"));

  expect(text).toMatch(/^commit \w{10} Step 3\na.txt \+1 -1\n@@ 1\n-version 2\n\+version 3\ncommit \w{10} Step 2\n/);
  expect(abstract).toBe("3 commits, 1 file changed, +3 -2");
  expect((await condensed(git(folder, "diff", "--stat", "-p", "HEAD~1"))).abstract).toBe("1 file changed, +1 -1");
});

test("short output passes unchanged", async () => {
  const output = "\u001b[31mFAIL\u001b[0m a.test.js\r\n";
  expect(await condensed(output)).toMatchObject({ text: output, changed: false });
});

test("on a tight budget every failure shrinks before any is dropped", async () => {
  const output = times(20, (n) => `FAIL case${n}\nError: reason ${n}\n${times(30, (k) => `  detail ${n}.${k}`)}`);
  const { text, caveats } = await condensed(output, 400);

  expect(text.match(/FAIL case\d+/g)).toHaveLength(20);
  expect(await countTokens(text)).toBeLessThanOrEqual(400);
  expect(caveats.map(({ code }) => code)).toEqual(["TRUNCATED"]);
});

test("output of an unknown kind keeps its ends, and says so", async () => {
  const { text, caveats } = await condensed(times(500, (n) => `step ${n}`));

  expect(text).toMatch(/^step 0\n[\s\S]*420 lines left out\n[\s\S]*step 499\n\(id\)$/);
  expect(caveats[0].code).toBe("UNRECOGNISED_OUTPUT");
});

test.each(lineRules())("the line rule $name is the first to match its example", ({ name, example }) => {
  expect(ruleOfLine(example)?.name).toBe(name);
});

test("any mixture of lines gives a text within the budget", async () => {
  const known = [
    ...lineRules().map(({ example }) => example),
    "diff --git a/x b/x",
    "@@ -1,9 +1 @@",
    "+x",
    "  at f (price.js:99:1)",
  ];
  const line = fc.oneof(fc.constantFrom(...known), fc.string({ unit: "binary" }), fc.constant("a:1".repeat(3000)));
  await fc.assert(
    fc.asyncProperty(
      fc.array(line, { maxLength: 80, size: "max" }),
      fc.integer({ min: 50, max: 400 }),
      async (lines, budget) => {
        expect(await countTokens((await condensed(lines.join("\n"), budget)).text)).toBeLessThanOrEqual(budget);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
