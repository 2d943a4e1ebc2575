import { beforeAll, expect, test } from "vitest";
import { indexProject } from "../../../../../test/support/indexed.js";
import { type Scope, scopeOf } from "../targets/scope.js";
import { unusedOf } from "../uses/unused.js";
import { cyclesOf } from "./cycles.js";
import { dependenciesOf } from "./dependencies.js";
import { importersOf, importsOf } from "./imports.js";
import { outlineOf } from "./outline.js";
import { mainNamesOf, treeOf } from "./tree.js";

let scope: Scope;
beforeAll(async () => {
  const { graph } = await indexProject(`
    //- package.json
    { "name": "shop", "dependencies": { "left-pad": "1.0.0" } }
    //- README.md
    Shop
    //- src/core/package.json
    { "name": "@shop/core" }
    //- src/core/cart.ts
    import { price } from "./price";
    import type { Page } from "../web/pages/deep/page";
    export class Cart { total(page?: Page) { return price() + this.tax(); } private tax() { return 1; } private old() {} }
    //- src/core/price.ts
    import pad from "left-pad";
    import { Cart } from "./cart";
    import "./gone";
    export function price() { return pad(Cart); }
    //- src/web/pages/deep/page.ts
    import { Cart } from "../../../core/cart";
    export class Page { cart = new Cart(); }
    //- src/web/dead.ts
    function forgotten() { forgotten(); }
    class Lonely { a() { this.b(); } b() {} }
    interface Hook { run(): void; detail: string }
    class Job implements Hook { run() {} detail = ""; maybe() {} }
    class Failure extends Error { describe() {} }
    export function start(hook: Hook = new Job(), thing?: any) { hook.run(); thing.maybe(); throw new Failure(); }
    //- src/core/cart.test.ts
    import { start } from "../web/dead";
    function helper() {}
  `);
  scope = scopeOf(graph, { repo: "app" });
});

test("the tree lists source, folders first, with a chain of folders as one", async () => {
  const { entries } = await treeOf(scope, "src");
  expect(entries.map(({ name, depth, files }) => `${depth} ${name} ${files}`)).toEqual([
    "1 core 3",
    "2 cart.test.ts 1",
    "2 cart.ts 1",
    "2 price.ts 1",
    "1 web 2",
    "2 pages/deep 1",
    "3 page.ts 1",
    "2 dead.ts 1",
  ]);
  expect((await treeOf(scope, null, { depth: 1, all: true })).entries.map(({ name }) => name)).toEqual([
    "src",
    "README.md",
    "package.json",
  ]);
  expect([...(await mainNamesOf(scope.graph, entries.slice(-1))).values()]).toEqual([["start"]]);
});

test.each([
  ["src/core/", "", "src/core"],
  ["core", "", "src/core"],
  ["@shop/core", "", "src/core"],
  ["web.pages", "", "src/web/pages"],
  ["shop/src/web", "", "src/web"],
  ["core/cart", "", "src/core/cart.ts"],
  ["../core", "src/web", "src/core"],
  [".", "src/web", "src/web"],
  ["src\\web", "", "src/web"],
  ["/home/me/app/src/web", "", "src/web"],
])("%s from %j is %s", async (written, folder, path) => {
  expect((await treeOf({ ...scope, folder }, written)).area.path).toBe(path);
});

test("an unknown path fails with near misses, and so does one outside the repository", async () => {
  await expect(treeOf(scope, "src/cora")).rejects.toMatchObject({
    code: "UNKNOWN_PATH",
    message: expect.stringContaining("mean src/core"),
  });
  await expect(treeOf(scope, "../..")).rejects.toMatchObject({ code: "UNKNOWN_PATH" });
});

test("an outline nests members under their class", async () => {
  const { entries } = await outlineOf(scope, "cart.ts");
  expect(entries.map(({ symbol, depth }) => `${depth} ${symbol.name}`)).toEqual([
    "1 Cart",
    "2 total",
    "2 tax",
    "2 old",
  ]);
});

test("imports and importers of a folder cross its border", async () => {
  const imports = await importsOf(scope, "src/core/price.ts");
  expect(imports.uses.map(({ site, to }) => to?.path ?? site.name)).toEqual(["left-pad", "src/core/cart.ts", "./gone"]);
  expect(imports.caveats).toMatchObject([{ code: "UNRESOLVED_IMPORTS" }]);
  const importers = async (text) => (await importersOf(scope, text)).uses.map(({ site }) => site.path);
  expect(await importers("src/core")).toEqual(["src/web/pages/deep/page.ts"]);
  expect(await importers("Cart")).toEqual(["src/core/price.ts", "src/web/pages/deep/page.ts"]);
});

test("dependencies are summed by folder or by package", async () => {
  const graph = async (options, path?) =>
    (await dependenciesOf(scope, path, options)).dependencies.map(
      ({ from, to, imports }) => `${from} ${to} ${imports}`,
    );
  expect(await graph({})).toEqual(["src/core/ src/web/ 1", "src/web/ src/core/ 1"]);
  expect(await graph({ tests: true, outside: true })).toEqual([
    "src/core/ src/web/ 2",
    "src/core/ left-pad 1",
    "src/web/ src/core/ 1",
  ]);
  expect(await graph({ by: "PACKAGE" })).toEqual(["@shop/core shop 1", "shop @shop/core 1"]);
  expect(await graph({}, "src/web")).toEqual(["src/core/ src/web/pages/ 1", "src/web/pages/ src/core/ 1"]);
});

test("cycles leave out imports of types unless asked, and show one round", async () => {
  const { cycles, caveats } = await cyclesOf(scope);
  expect(cycles.map(({ steps }) => steps.map(({ site }) => `${site.path}:${site.line}`))).toEqual([
    ["src/core/cart.ts:1", "src/core/price.ts:2"],
  ]);
  expect(caveats).toMatchObject([{ code: "LAZY_CYCLES" }]);
  expect((await cyclesOf(scope, null, true)).cycles[0].paths).toHaveLength(3);
});

test("unused code leaves out exports, overrides, tests and whatever may be used", async () => {
  const { symbols, caveats } = await unusedOf(scope);
  expect(symbols.map(({ qualifiedName }) => qualifiedName)).toEqual(["Cart.old", "forgotten", "Lonely"]);
  expect(caveats).toMatchObject([{ code: "POSSIBLE_USES" }]);
  expect((await unusedOf(scope, "src/core", true)).symbols.map(({ name }) => name)).toEqual(["total", "old"]);
});

test("asking for the importers of an outside package points at the question that answers it", async () => {
  await expect(importersOf(scope, "left-pad")).rejects.toThrow("codereach package-uses left-pad");
});
