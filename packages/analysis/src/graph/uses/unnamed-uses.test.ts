import { beforeAll, expect, test } from "vitest";
import { indexProject } from "../../../../../test/support/indexed.js";
import { impactOf } from "../impact/impact.js";
import { type Scope, scopeOf } from "../targets/scope.js";
import { callersOf } from "./callers.js";
import { implementationsOf } from "./hierarchy.js";
import { unusedOf } from "./unused.js";

let scope: Scope;
beforeAll(async () => {
  const { graph } = await indexProject(`
    //- package.json
    { "dependencies": { "vue": "3" } }
    //- shapes.ts
    export interface Shape { area(): number; sides: number; label?(): string }
    class Base { sides = 4; }
    export class Duck extends Base { area() { return 1; } }
    export class Plot { area() { return 2; } }
    export class Square implements Shape { sides = 4; area() { return 3; } }
    export function total(shape: Shape) { return shape.area(); }
    //- page.ts
    export function helper() {}
    export default function Page() { helper(); }
    //- commands.ts
    export function start() {}
    export type Name = "start";
    export const table = { stop() {}, nested: { pause: () => {} } };
    export class Bag { *[Symbol.iterator]() { fill(); } }
    function fill() {}
    //- app.ts
    import * as commands from "./commands";
    import { Bag, table } from "./commands";
    export function route() { return lazy(() => import("./page")); }
    export async function preload() { await import("./page"); }
    export function run(name: "start") { commands[name](); }
    export function spy() { vi.spyOn(commands, "table"); }
    export function all() { return Object.values(table); }
    export function one() { const { nested } = table; table.stop(); }
    export function loop() { for (const each of new Bag()); }
    //- pool.ts
    export class Pool { constructor() {} static create() { return new this(); } }
    new Worker(new URL("./worker.js", import.meta.url));
    //- worker.ts
    export {};
    //- format.ts
    export function shown() {}
    //- Card.vue
    <script setup>import { shown } from "./format"; shown();</script>
  `);
  scope = scopeOf(graph, { repo: "app" });
});

const impact = async (target, depth = 1) =>
  (await impactOf(scope, target, depth)).dependents.map((d) => `${d.symbol.qualifiedName} ${d.certainty}`);

test.each([
  ["a loader depends on the default export that it hands on", "helper", 2, ["Page", "route"]],
  ["a module indexed by a computed key is used with all its exports", "start", 1, ["run"]],
  ["an object that is passed is used with all its functions", "pause", 1, ["all"]],
  ["`new this()` calls the constructor", "Pool.constructor", 1, ["Pool.create"]],
  ["a worker's URL imports its module", "worker.ts", 1, ["pool.ts"]],
  ["naming a member uses that member", "stop", 1, ["all", "one"]],
  ["the users of a class depend on its protocol methods", "fill", 3, ["Bag.[Symbol.iterator]", "Bag", "run", "loop"]],
])("%s", async (_, target, depth, names) => {
  expect(await impact(target, depth)).toEqual(names.map((name) => `${name} RESOLVED`));
});

test("a class that fits an interface without saying so may be called through it", async () => {
  expect(await impact("Duck.area")).toEqual(["total POSSIBLE"]);
  expect(await impact("Square.area")).toEqual(["total DISPATCH"]);
  expect(await impact("Plot.area")).toEqual([]);
  expect((await callersOf(scope, "Duck.area")).caveats).toMatchObject([{ code: "POSSIBLE_USES" }]);
  expect((await unusedOf(scope, "shapes.ts", true)).symbols.map(({ name }) => name)).not.toContain("area");
});

test.each(["Shape", "Shape.area"])("the implementations of %s name the classes that only fit it", async (target) => {
  expect((await implementationsOf(scope, target)).caveats).toEqual([
    { code: "UNDECLARED_IMPLEMENTATIONS", message: expect.stringMatching(/^1 class .*: Duck \(shapes.ts:3\)\.$/) },
  ]);
});

test("a component that mentions the name is owned up to", async () => {
  const unseen = [{ code: "SKIPPED_FILES", message: expect.stringContaining("Card.vue") }];
  const mentioned = { code: "MENTIONED", message: expect.stringContaining("shown at Card.vue:1") };
  expect((await impactOf(scope, "shown")).caveats).toEqual([...unseen, mentioned]);
  expect((await unusedOf(scope, "format.ts", true)).caveats).toEqual([mentioned]);
  expect((await impactOf(scope, "helper")).caveats).toEqual([]);
});
