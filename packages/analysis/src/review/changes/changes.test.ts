import { describe, expect, test } from "vitest";
import { brokenLines, changesOf, reviewOf } from "../../../../../test/support/review.js";

describe("changes", () => {
  test("comments and formatting are no change, in any language", async () => {
    const { review } = await reviewOf(`
      //- a.ts
      +| /** Adds. */
      -| export function add(a: number, b: number) { return a + b + 'x' }
      +| export function add(
      +|   a: number,
      +|   b: number,
      +| ) {
      +|   return a + b + "x"; // plainly
      +| }
      //- a.go
      package a
      -| func Add(a, b int) int { return a+b }
      +| // Add adds.
      +| func Add(a, b int) int {
      +|   return a + b
      +| }
      //- A.java
      -| class A { int add(int a, int b) { return a+b; } }
      +| /** Adds. */
      +| class A {
      +|   int add(int a, int b) { return a + b; /* plainly */ }
      +| }
      //- a.py
      -| def add(a,b): return a+b
      +| def add(a, b):
      +|     """Adds."""
      +|     return a + b  # plainly
      //- README.md
      +| # Sums
    `);
    expect(review).toMatchObject({ risk: "NONE", changes: [], reach: [], tests: [], reasons: [] });
    expect(review.changedPaths).toHaveLength(5);
    expect(review.notAnalysed).toMatchObject([{ path: "README.md", status: "ADDED", nature: "DOCUMENT" }]);
  });

  test("each kind is told apart, and members follow their class", async () => {
    const { review } = await reviewOf(`
      //- package.json
      { "name": "shop" }
      //- a.ts
      -| export function gone(list: string[]) { return list.join(); }
      +| function fresh() { throw new Error("new"); }
      -| export function fact(n: number): number { return n < 2 ? 1 : n * fact(n - 1); }
      +| export function factorial(n: number): number { return n < 2 ? 1 : n * factorial(n - 1); }
      -| export function head(a: number) { return 1; }
      +| export function head(a: string) { return 1; }
      -| function body() { return 1; }
      +| function body() { return 2; }
      -| export class Box { open() { return "lid"; } shut() { return "latch"; } }
      +| export class Crate { open() { return "lid"; } shut() { return "latch"; } }
      -| export class Mover { step() { return 1; } stay() { return 0; } }
      export const anchor = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
      //- b.ts
      export const other = 1;
      +| export class Mover { step() { return 2; } stay() { return 0; } }
    `);
    expect(changesOf(review).sort()).toEqual([
      "ADDED fresh",
      "BODY Mover.step",
      "BODY body",
      "MOVED Mover",
      "REMOVED gone",
      "RENAMED Crate",
      "RENAMED+BODY factorial",
      "SIGNATURE head",
    ]);
    const hidden = review.changes.filter((change) => !change.isPublic).map((change) => change.after!.name);
    expect(hidden).toEqual(["fresh", "body"]);
    expect(review.reasons.map(({ rule }) => rule)).toEqual(["public-api", "code-changed"]);
    expect(review.risk).toBe("MEDIUM");
  });

  test("a renamed file is one move, and an import that leads elsewhere changes its users", async () => {
    const { review } = await reviewOf(`
      //- old.ts
      -| export function one() { return 1; }
      -| export function two() { return 2; }
      //- new.ts
      +| export function one() { return 1; }
      +| export function two() { return 2; }
      //- fast.ts
      export const sort = () => "fast";
      //- slow.ts
      export const sort = () => "slow";
      //- app.ts
      -| import { one } from "./old";
      -| import { sort } from "./slow";
      +| import { one } from "./new";
      +| import { sort } from "./fast";
      export const first = () => one();
      export const sorted = () => sort();
    `);
    expect(changesOf(review)).toEqual(["BODY sorted", "MOVED new.ts"]);
    expect(review.broken).toEqual([]);
  });

  test("namesakes keep their identity when one is put before them", async () => {
    const { review } = await reviewOf(`
      //- a.test.ts
      import { test } from "vitest";
      +| test("works", () => { 0; });
      test("works", () => { 1; });
      test("works", () => { 2; });
    `);
    expect(review.changes).toMatchObject([{ kinds: ["ADDED"], after: { startLine: 2 } }]);
  });

  test("a Java method that takes other types is one change, and a Go method can change its file", async () => {
    const { review } = await reviewOf(`
      //- A.java
      class A {
      -|   int f(int a) { return 1; }
      +|   int f(long a) { return 1; }
        int f(String a) { return 2; }
      }
      //- a.go
      package a
      type T struct{}
      -| func (T) M() int { return 1 }
      //- b.go
      package a
      func use(t T) int { return t.M() }
      +| func (T) M() int { return 1 }
    `);
    expect(changesOf(review)).toEqual(["SIGNATURE A.f", "MOVED T.M"]);
    expect(review.broken).toEqual([]);
    expect(review.caveats.map(({ code }) => code)).not.toContain("NOT_ANALYSED");
  });
});

describe("what looks like no change", () => {
  test("imports, directives and the order of an enum change what code means", async () => {
    const { review } = await reviewOf(`
      //- alias.py
      -| from os import getcwd as probe
      +| from os import getpid as probe
      def run(): return probe()
      //- dropped.py
      -| from json import dumps, loads
      +| from json import loads
      def copy(it): return loads(dumps(it))
      //- sorted.py
      -| from json import loads, dumps
      +| from json import dumps, loads
      def copy(it): return loads(dumps(it))
      //- os.go
      -| //go:build linux
      +| //go:build windows

      package app
      //- Level.java
      -| enum Level { LOW, HIGH }
      +| enum Level { HIGH, LOW }
    `);
    expect(changesOf(review)).toEqual(["BODY Level", "BODY run", "BODY dropped.py", "BODY os.go"]);
    expect(brokenLines(review)).toEqual(["dropped.py:2"]);
  });

  test("a re-export that is dropped withdraws public API, though nothing here uses it", async () => {
    const { review } = await reviewOf(`
      //- package.json
      { "name": "shop" }
      //- lib.ts
      export const a = 1, b = 2;
      //- index.ts
      -| export { a, b as c } from "./lib";
      +| export { b as d, a } from "./lib";
      //- all.ts
      -| export * from "./lib";
      export const own = 1;
    `);
    expect(review.reasons[0]).toMatchObject({
      rule: "public-api",
      message: expect.stringMatching(/: \* from .\/lib in all.ts(,| and) c in index.ts\.$/),
    });
  });

  test("another result under a call that stayed is broken where the text shows it, and else left to the compiler", async () => {
    const { review } = await reviewOf(`
      //- a.go
      package a
      -| func one() int { return 1 }
      +| func one() (int, error) { return 1, nil }
      var x = one()
      -| func same() (int, int, interface{}) { return 1, 2, nil }
      +| func same() (a, b int, c any) { return 1, 2, nil }
      var a, b, c = same()
      //- A.java
      class A {
      -|   void read() {}
      +|   void read() throws Exception {}
      -|   int size() { return 1; }
      +|   final int size() { return 1; }
        void run() { read(); size(); }
      }
      //- a.py
      -| def typed(): return 1
      +| def typed() -> int: return 1
      typed()
    `);
    expect(brokenLines(review)).toEqual(["a.go:3"]);
    expect(review.reasons[1]).toMatchObject({ rule: "result-types", message: expect.stringContaining("1 call") });
  });
});

describe("what was not analysed", () => {
  test.each([
    ["a syntax error", "//- a.ts\nexport const a = 1;\n+| export function ( {", "UNKNOWN"],
    ["another language", "//- a.ts\nexport {};\n//- main.zig\n+| fn main() void {}", "UNKNOWN"],
    ["settings", "//- a.ts\nexport {};\n//- app.yaml\n+| port: 1", "LOW"],
    ["a tool named like a notice", "//- a.go\npackage a\n//- license-check.yml\n+| allow: MIT", "LOW"],
  ])("%s sets the risk", async (_, project, risk) => {
    const { review } = await reviewOf(project);
    expect(review.risk).toBe(risk);
    expect(review.notAnalysed).toHaveLength(1);
    expect(review.caveats.map(({ code }) => code)).toContain("NOT_ANALYSED");
  });

  test("an edit to an excluded file cannot be seen, and the review says so", async () => {
    const { review } = await reviewOf("//- a.py\na = 1\n//- old.py\n-| b = 1\n+| b = 2", {
      settings: { exclude: ["old.py"] },
    });
    expect(review.caveats).toContainEqual({ code: "NOT_COMPARED", message: expect.stringContaining("old.py") });
  });

  test("a file that grows too large to read has not lost its symbols", async () => {
    const { review } = await reviewOf(
      `
      //- a.ts
      export function a() {}
      +| // ${"long ".repeat(100)}
      //- b.ts
      import { a } from "./a";
      a();
    `,
      { settings: { maxFileBytes: 200 } },
    );
    expect(review).toMatchObject({ risk: "UNKNOWN", changes: [], broken: [] });
  });
});

describe("what is not broken", () => {
  test("a name that a local, a built-in or a package takes over", async () => {
    const { review } = await reviewOf(`
      //- package.json
      -| { "name": "app" }
      +| { "name": "app", "dependencies": { "pad": "1" } }
      //- a.ts
      +| import { pad } from "pad";
      -| function pad(text: string) { return " " + text; }
      -| function helper() { return [1]; }
      -| function isNaN(n: number) { return n !== n; }
      -| export function run() {
      +| export function run(helper: any) {
        helper();
        isNaN(1);
        return pad("a");
      }
    `);
    expect(review.broken).toEqual([]);
  });

  test("a removed method that a class from outside may have is only possibly broken", async () => {
    const { review } = await reviewOf(`
      //- a.py
      from outside import Model
      class User(Model):
          name = ""
      -|     def save(self): return 1
      User().save()
    `);
    expect(review.broken).toMatchObject([{ site: { line: 4 }, certainty: "POSSIBLE" }]);
  });

  test("a guarded import, a method that became a property and a lost embedding are only possibly broken", async () => {
    const { review } = await reviewOf(`
      //- lib.py
      -| def fast(): pass
      class Cart:
      +|     @property
          def total(self): return 1
      Cart().total()
      //- app.py
      try:
          from lib import fast
      except ImportError:
          pass
      //- a.go
      package a
      type Lock struct{}
      func (Lock) Hold() {}
      type Store struct {
      -|   Lock
      }
      func use(s Store) { s.Hold() }
    `);
    expect(review.broken.map(({ site, certainty }) => `${site.path}:${site.line} ${certainty}`)).toEqual([
      "a.go:6 POSSIBLE",
      "app.py:2 POSSIBLE",
      "lib.py:4 POSSIBLE",
    ]);
  });

  test("JavaScript takes any arguments, so a misfit there is only possible", async () => {
    const { review } = await reviewOf(`
      //- a.js
      -| export function f(a, b) {}
      +| export function f(a) {}
      f(1, 2);
    `);
    expect(brokenLines(review)).toEqual([]);
    expect(review).toMatchObject({ risk: "MEDIUM", broken: [{ kind: "ARGUMENTS", certainty: "POSSIBLE" }] });
  });

  test("other types under calls that stayed are left to the compiler, and the review says so", async () => {
    const { review } = await reviewOf(`
      //- a.py
      -| def f(a: list): pass
      +| def f(a: dict): pass
      f(list())
    `);
    expect(review).toMatchObject({ risk: "MEDIUM", broken: [] });
    expect(review.caveats).toContainEqual({ code: "TYPES_NOT_CHECKED", message: expect.stringContaining("a.py:2") });
  });
});
