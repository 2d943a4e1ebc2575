import { expect, test } from "vitest";
import { type Installation, install, wholeGraph } from "../../../test/support/indexed.js";
import { commit, newRepo, writeFiles } from "../../../test/support/projects.js";
import { checkFreshness, dependentsOf } from "./index.js";

const manifest = (name: string, needs: string[]) =>
  JSON.stringify({ name, main: "index.ts", dependencies: Object.fromEntries(needs.map((need) => [need, "*"])) });

const npmPackage = (name: string, needs: string[], source: string, repo = name) =>
  newRepo(
    {
      "package.json": manifest(name, needs),
      "tsconfig.json": '{ "compilerOptions": { "lib": ["es5"], "types": [] } }',
      "index.ts": source,
    },
    repo,
  );

const CORE = "export class Money { round() {} }\n";
const LIB = 'import { Money } from "core";\nexport function price() { return new Money(); }\n';
const APP = 'import { price } from "lib";\nprice().round();\n';

async function callersOf({ open }: Installation, id: string, repo = "app") {
  return (await (await open(repo)).incoming([id], { kinds: ["CALLS"] })).map(({ from }) => from);
}

test("a repository is linked through its dependencies' dependencies, in whatever order they arrive", async () => {
  const folders = [npmPackage("core", [], CORE), npmPackage("lib", ["core"], LIB), npmPackage("app", ["lib"], APP)];
  const graphs = [];
  for (const order of [folders, folders.toReversed()]) {
    const team = install();
    for (const folder of order) await team.add(folder);
    expect(await callersOf(team, "core:index.ts#Money.round")).toEqual(["app:index.ts"]);
    graphs.push(await wholeGraph(await team.open("app"), "app"));
  }
  expect(graphs[1]).toEqual(graphs[0]);
});

test("dependents are named when a library's code changes or it is removed, and not for its documents", async () => {
  const team = install();
  const lib = npmPackage("lib", [], "export function price() {}\n");
  await team.add(npmPackage("app", ["lib"], APP));
  await team.add(npmPackage("bystander", [], APP));
  const alone = await wholeGraph(await team.open("app"), "app");
  await team.add(lib);
  expect(await callersOf(team, "lib:index.ts#price")).toEqual(["app:index.ts"]);

  commit(lib, { "README.md": "Prices.\n" });
  await team.indexer.sync("lib");
  expect(await dependentsOf(team.store, "lib")).toEqual([]);
  commit(lib, { "index.ts": 'export { cost as price } from "./cost";\n', "cost.ts": "export function cost() {}\n" });
  await team.indexer.sync("lib");
  expect(await dependentsOf(team.store, "lib")).toEqual(["app"]);
  expect((await checkFreshness(team, "app", { kind: "worktree" })).fresh).toBe(false);
  expect(await callersOf(team, "lib:cost.ts#cost")).toEqual(["app:index.ts"]);

  await team.indexer.remove("lib");
  expect(await dependentsOf(team.store, "lib")).toEqual(["app"]);
  expect(await wholeGraph(await team.open("app"), "app")).toEqual(alone);
});

test.each([
  {
    language: "TypeScript",
    lib: { "package.json": manifest("lib", []) },
    app: { "package.json": manifest("app", ["lib"]), "index.ts": APP },
    path: "index.ts",
    source: (result: string, note = "") =>
      `${note}class A { round() {} }\nclass B { round() {} }\nexport function price(): ${result} {\n${note}return new A(); }\n`,
    target: (type: string) => `lib:index.ts#${type}.round`,
    caller: "app:index.ts",
    unseen: {},
  },
  {
    language: "Go",
    lib: { "go.mod": "module example.com/lib\n" },
    app: {
      "go.mod": "module example.com/app\nrequire example.com/lib v1.0.0\n",
      "app.go": 'package app\nimport "example.com/lib"\nfunc Run() { lib.Price().Round() }\n',
    },
    path: "lib.go",
    source: (result: string, note = "") =>
      `${note}package lib\ntype A int\ntype B int\nfunc (A) Round() {}\nfunc (B) Round() {}\nfunc Price() ${result} {\n${note}return 1 }\n`,
    target: (type: string) => `lib:lib.go#${type}.Round`,
    caller: "app:app.go#Run",
    unseen: { "lib_test.go": "package lib\nfunc helper() {}\n" },
  },
])("in $language, only a change of a library's surface relinks", async ({ path, source, target, caller, ...given }) => {
  const team = install();
  const lib = newRepo({ ...given.lib, [path]: source("A") }, "lib");
  for (const folder of [lib, newRepo(given.app, "app")]) await team.add(folder);
  async function relinkedBy(files: Record<string, string>) {
    commit(lib, files);
    await team.indexer.sync("lib");
    return dependentsOf(team.store, "lib");
  }
  expect(await relinkedBy({ [path]: source("A", "// Rounds.\n"), ...given.unseen })).toEqual([]);
  expect(await relinkedBy({ [path]: source("A").replace("return", "print(1)\nreturn") })).toEqual([]);
  expect(await relinkedBy({ "README.md": "Prices.\n" })).toEqual([]);
  expect(await callersOf(team, target("A"))).toEqual([caller]);
  expect(await relinkedBy({ [path]: source("B") })).toEqual(["app"]);
  expect(await callersOf(team, target("B"))).toEqual([caller]);
});

test("a TypeScript library's tests are no part of its surface, and an inferred result is only by its type", async () => {
  const team = install();
  const source = (result: string) =>
    `export class A { run() {} }\nexport class B { run() {} }\nexport function make() { return ${result}; }\n`;
  const lib = npmPackage("lib", [], source("new A()"));
  await team.add(lib);
  await team.add(npmPackage("app", ["lib"], 'import { make } from "lib";\nexport const use = () => make().run();\n'));
  async function relinkedBy(files: Record<string, string>) {
    commit(lib, files);
    await team.indexer.sync("lib");
    const dependents = await dependentsOf(team.store, "lib");
    await team.indexer.sync("app");
    return dependents;
  }
  expect(await relinkedBy({ "index.test.ts": "export const helper = 1;\n" })).toEqual([]);
  expect(await relinkedBy({ "index.ts": source("Math.random() ? new A() : new A()") })).toEqual([]);
  expect(await callersOf(team, "lib:index.ts#A.run")).toEqual(["app:index.ts#use"]);
  expect(await relinkedBy({ "index.ts": source("new B()") })).toEqual(["app"]);
  expect(await callersOf(team, "lib:index.ts#B.run")).toEqual(["app:index.ts#use"]);
  await relinkedBy({ "index.ts": 'export * from "./api.spec";\n', "api.spec.ts": source("new A()") });
  expect(await relinkedBy({ "api.spec.ts": source("new B()") })).toEqual(["app"]);
  expect(await callersOf(team, "lib:api.spec.ts#B.run")).toEqual(["app:index.ts#use"]);
  await relinkedBy({ "index.ts": source("supplied.a") });
  expect(await relinkedBy({ "index.ts": source("supplied.b") })).toEqual(["app"]);
});

test("a cycle settles", async () => {
  const team = install();
  const calling = (own: string, other: string) =>
    npmPackage(own, [other], `import { ${other} } from "${other}";\nexport function ${own}() { ${other}(); }\n`);
  await team.add(calling("ping", "pong"));
  await team.add(calling("pong", "ping"));
  for (const repo of ["ping", "pong"]) {
    expect(await dependentsOf(team.store, repo)).toEqual([]);
    expect((await team.indexer.sync(repo)).changed).toBe(false);
  }
  expect(await callersOf(team, "pong:index.ts#pong", "ping")).toEqual(["ping:index.ts#ping"]);
  expect(await callersOf(team, "ping:index.ts#ping", "ping")).toEqual(["pong:index.ts#pong"]);
});

test("of two providers the first by name is chosen, and a fixture is none", async () => {
  const team = install();
  await team.add(npmPackage("app", ["lib"], APP));
  await team.add(newRepo({ "test/lib/package.json": manifest("lib", []), "test/lib/index.ts": LIB }, "a-tool"));
  await team.add(npmPackage("lib", [], "export function price() {}\n", "second"));
  await team.add(npmPackage("lib", [], "function cost() {}\nexport { cost as price };\n", "first"));
  expect(await callersOf(team, "first:index.ts#cost")).toEqual(["app:index.ts"]);
  expect(await callersOf(team, "second:index.ts#price")).toEqual([]);
});

test("an overlay that adds a dependency follows that dependency's changes", async () => {
  const team = install();
  const app = npmPackage("app", [], APP);
  await team.add(app);
  writeFiles(app, { "package.json": manifest("app", ["lib"]) });
  await team.open("app");
  await team.add(npmPackage("lib", [], "export function price() {}\n"));
  expect(await callersOf(team, "lib:index.ts#price")).toEqual(["app:index.ts"]);
  expect((await checkFreshness(team, "app", { kind: "worktree" })).fresh).toBe(true);
});
