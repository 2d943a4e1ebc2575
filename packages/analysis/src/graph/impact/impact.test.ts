import { beforeAll, describe, expect, test } from "vitest";
import { type Indexed, indexProject } from "../../../../../test/support/indexed.js";
import { type Scope, scopeOf } from "../targets/scope.js";
import { requireTarget } from "../targets/target.js";
import { calleesOf, callersOf, referencesOf } from "../uses/callers.js";
import { implementationsOf, subtypesOf, supertypesOf } from "../uses/hierarchy.js";
import { callPathOf } from "./call-path.js";
import { findDependents, pathOf, sitesOf } from "./dependents.js";
import { impactOf } from "./impact.js";

let project: Indexed;
let scope: Scope;
beforeAll(async () => {
  project = await indexProject(`
    //- shapes.ts
    export interface Shape { area(): number }
    export interface Solid extends Shape { area(): number }
    export function squared(n: number) { return n * n; }
    export class Square implements Shape {
      constructor(public side: number) {}
      area() { return squared(this.side); }
      grow() { this.side++; }
    }
    export class Circle implements Shape { area() { return 3; } }
    export class Tile extends Square { override area() { return super.area() + 1; } }
    export class Slab extends Square { override area() { return 2; } }
    export class Oops extends Error {}
    //- use.ts
    import { Circle, type Shape, Square } from "./shapes";
    export function total(shape: Shape) { return shape.area(); }
    export function ofCircle(circle: Circle) { return circle.area(); }
    export function make() { return new Square(1); }
    export function enlarge() { make().grow(); }
    export function report() { return total(new Circle()); }
    export function guess(thing: any) { return thing.area(); }
    export function afterGuess() { return guess(1); }
    export function bystander() { return Math.abs(missing()); }
    //- barrel.ts
    export { squared } from "./shapes";
    //- a.test.ts
    import { squared } from "./shapes";
    test("squares", () => { squared(2); });
    class Fake implements Job { run() { leaf(); } }
    import { type Job, leaf } from "./paths";
    //- paths.ts
    export interface Job { run(): void }
    export function leaf() {}
    export class Real implements Job { run() { leaf(); } }
    export function one() { leaf(); }
    export function two() { one(); }
    export function both(job: Job) { job.run(); two(); }
    export function top(job: Job) { both(job); }
    export function onlyInTests() {}
    export function ping() { pong(); }
    export function pong() { ping(); }
    export function passes() { [1].forEach(one); }
    //- stand-in.test.ts
    import { type Job, onlyInTests } from "./paths";
    class Stub implements Job { run() { onlyInTests(); } }
    //- nested.ts
    export function load() { return 1; }
    export class Cache { value = load(); }
    export function open() { return new Cache(); }
    export function middleware() { return function handle() { load(); }; }
    //- broken.ts
    export function half( { squared
    //- unrelated.ts
    export function other( {
  `);
  scope = scopeOf(project.graph, { repo: "app" });
});

const impact = async (target, depth?) =>
  (await impactOf(scope, target, depth)).dependents.map((d) => `${d.symbol.qualifiedName} ${d.depth} ${d.certainty}`);
const uses = async (question) => (await question).uses.map((u) => `${u.site.path}:${u.site.line} ${u.certainty}`);

describe("impact", () => {
  test("goes from an implementation to the callers of what it overrides, never to a sibling's own callers", async () => {
    expect(await impact("Circle.area")).toEqual([
      "total 1 DISPATCH",
      "ofCircle 1 RESOLVED",
      "report 2 DISPATCH",
      "guess 1 POSSIBLE",
    ]);
    expect((await impact("Square.area")).join()).not.toMatch(/Circle/);
  });

  test("goes from an interface's method to its implementations", async () => {
    expect(await impact("Shape.area", 1)).toEqual(
      expect.arrayContaining(["Square.area 1 DISPATCH", "Circle.area 1 DISPATCH", "total 1 RESOLVED"]),
    );
  });

  test("a call of super lands in no other override", async () => {
    expect((await impact("Slab.area")).join()).not.toMatch(/Tile/);
  });

  test("of a class includes the uses of its constructor and members, but not the members", async () => {
    const found = await impact("Square", 1);
    expect(found).toEqual(expect.arrayContaining(["make 1 RESOLVED", "enlarge 1 RESOLVED", "Tile 1 RESOLVED"]));
    expect(found.join()).not.toMatch(/Square\.|bystander|use\.ts/);
  });

  test("an import alone makes its file a dependent, and nothing in it; tests come last", async () => {
    expect(await impact("squared", 1)).toEqual([
      "barrel.ts 1 RESOLVED",
      "Square.area 1 RESOLVED",
      "squares 1 RESOLVED",
    ]);
  });

  test("of a file includes its importers and the users of its symbols", async () => {
    const found = await impact("shapes.ts", 1);
    expect(found).toEqual(expect.arrayContaining(["use.ts 1 RESOLVED", "barrel.ts 1 RESOLVED", "make 1 RESOLVED"]));
    expect(found.join()).not.toMatch(/bystander/);
  });

  test("a possible use is named in a caveat and extends no path", async () => {
    const { dependents, caveats } = await impactOf(scope, "Circle.area", 5);
    expect(dependents.map(({ symbol }) => symbol.name)).not.toContain("afterGuess");
    expect(caveats).toContainEqual({ code: "POSSIBLE_USES", message: expect.stringContaining("use.ts:7") });
  });

  test("prefers a proven path to a shorter dispatched one, yet goes on from the shorter", async () => {
    const { dependents } = await impactOf(scope, "leaf", 3);
    const [both, top] = ["both", "top"].map((name) => dependents.find(({ symbol }) => symbol.name === name)!);
    expect([both.certainty, ...pathOf(both).map(({ symbol }) => symbol.name)]).toEqual([
      "RESOLVED",
      "both",
      "two",
      "one",
    ]);
    expect(sitesOf(both)).toMatchObject([{ path: "paths.ts", line: 6, name: "two" }]);
    expect([top.certainty, top.depth]).toEqual(["DISPATCH", 3]);
  });

  test("production code does not depend on a test's stand-in", async () => {
    expect(await impact("onlyInTests")).toEqual(["Stub.run 1 RESOLVED"]);
  });

  test("reaches whoever constructs a class with an initialiser, and the function around a local one", async () => {
    expect(await impact("load")).toEqual([
      "Cache.value 1 RESOLVED",
      "middleware.handle 1 RESOLVED",
      "open 2 RESOLVED",
      "middleware 2 RESOLVED",
    ]);
  });

  test("ends on recursion, and says when the depth cut it short", async () => {
    expect(await impact("ping", 100)).toEqual(["pong 1 RESOLVED"]);
    const codes = async (target) => (await impactOf(scope, target, 1)).caveats.map(({ code }) => code);
    expect(await codes("leaf")).toContain("DEPTH_LIMIT");
    expect(await codes("ping")).toEqual([]);
  });

  test("names a broken file only if it mentions the symbol", async () => {
    const caveat = (await impactOf(scope, "squared")).caveats.find(({ code }) => code === "BROKEN_FILES");
    expect(caveat?.message).toMatch(/^1 file .*broken\.ts/);
  });

  test("stops at its bound, keeping production code", async () => {
    const found = await findDependents(project.graph, [await requireTarget(scope, "leaf")], { depth: 3, limit: 2 });
    expect(found.dependents.map(({ symbol }) => symbol.qualifiedName)).toEqual(["Real.run", "one"]);
    expect(found).toMatchObject({ complete: false, caveats: [{ code: "TRUNCATED" }] });
  });

  test.each([0, -1, 101])("refuses the depth %i", async (depth) => {
    await expect(impactOf(scope, "leaf", depth)).rejects.toThrow(/from 1 to 100/);
  });
});

describe("uses", () => {
  test("callers are direct, dispatched or possible", async () => {
    expect(await uses(callersOf(scope, "Circle.area"))).toEqual([
      "use.ts:2 DISPATCH",
      "use.ts:3 RESOLVED",
      "use.ts:7 POSSIBLE",
    ]);
  });

  test("a class is called through its constructor, by its subclasses too", async () => {
    expect(await uses(callersOf(scope, "Square"))).toEqual([
      "shapes.ts:10 RESOLVED",
      "shapes.ts:11 RESOLVED",
      "use.ts:4 RESOLVED",
    ]);
  });

  test("callers say when a function is also passed as a value", async () => {
    expect((await callersOf(scope, "one")).caveats).toEqual([
      { code: "USED_WITHOUT_CALL", message: expect.stringContaining("paths.ts:11") },
    ]);
  });

  test("references include imports, with tests last", async () => {
    const places = (await uses(referencesOf(scope, "squared"))).filter((place) => !place.startsWith("broken"));
    expect(places).toEqual(["barrel.ts:1", "shapes.ts:6", "a.test.ts:1", "a.test.ts:2"].map((at) => `${at} RESOLVED`));
  });

  test("callees count what leaves the index, and list it when asked", async () => {
    const { uses: listed, caveats } = await calleesOf(scope, "bystander");
    expect([listed, caveats.map(({ code }) => code)]).toEqual([[], ["OUTSIDE_CALLS", "UNRESOLVED_CALLS"]]);
    expect((await calleesOf(scope, "bystander", true)).uses.map(({ site }) => site.name)).toEqual(["abs", "missing"]);
  });
});

describe("call paths", () => {
  const path = async (from, to) =>
    (await callPathOf(scope, from, to)).steps.map((step) => `${step.kind} ${step.to?.qualifiedName} ${step.certainty}`);

  test("take the shortest way, through dispatch", async () => {
    expect(await path("report", "squared")).toEqual([
      "CALLS total RESOLVED",
      "CALLS Square.area DISPATCH",
      "CALLS squared RESOLVED",
    ]);
  });

  test("follow a function passed as a value when no call leads there", async () => {
    expect(await path("passes", "leaf")).toEqual(["REFERENCES one RESOLVED", "CALLS leaf RESOLVED"]);
  });

  test("go through the initialiser of a field", async () => {
    expect(await path("open", "load")).toEqual(["CALLS Cache.value RESOLVED", "CALLS load RESOLVED"]);
  });

  test("find recursion, and say when there is no way", async () => {
    expect(await path("ping", "ping")).toHaveLength(2);
    expect(await callPathOf(scope, "leaf", "top")).toMatchObject({ steps: [], caveats: [{ code: "NO_PATH" }] });
  });
});

describe("hierarchy", () => {
  const names = async (question) => (await question).relatives.map(({ name, depth }) => `${name} ${depth}`);

  test("goes up and down any distance", async () => {
    expect(await names(supertypesOf(scope, "Tile"))).toEqual(["Square 1", "Shape 2"]);
    expect(await names(subtypesOf(scope, "Shape"))).toEqual(["Solid 1", "Square 1", "Circle 1", "Tile 2", "Slab 2"]);
  });

  test("names a supertype outside the index", async () => {
    expect((await supertypesOf(scope, "Oops")).relatives).toMatchObject([
      { symbol: null, name: expect.stringMatching(/^Error/) },
    ]);
  });

  test("implementations leave interfaces out", async () => {
    expect((await names(implementationsOf(scope, "Shape"))).join()).not.toMatch(/Solid/);
    const methods = (await implementationsOf(scope, "Shape.area")).relatives.map(({ name }) => name);
    expect(methods.sort()).toEqual(["Circle.area", "Slab.area", "Square.area", "Tile.area"]);
  });
});
