import { FAMILIES } from "@codereach/languages";
import type { Store } from "@codereach/model";
import { afterEach, expect, test, vi } from "vitest";
import { filesOf, indexProject, install, wholeGraph } from "../../../test/support/indexed.js";
import { commit, git, newRepo, parseProject, writeFiles } from "../../../test/support/projects.js";
import { checkFreshness, checkGraph, locateSource } from "./index.js";
import { withLease } from "./lease.js";

const SHOP = parseProject(`
  //- tsconfig.json
  { "compilerOptions": { "lib": ["es5"], "types": [] } }
  //- price.ts
  export function price(): number {
    return 1;
  }
  //- cart.ts
  import { price } from "./price";
  export const total = () => price();
  //- README.md
  # Shop
`);
const typescript = FAMILIES.find(({ id }) => id === "typescript")!;

afterEach(() => vi.restoreAllMocks());

/** The store, with some of its calls replaced. */
const wrapped = (store: Store, calls: Partial<Store>): Store =>
  new Proxy(store, {
    get: (target, name) =>
      calls[name] ?? (typeof target[name] === "function" ? target[name].bind(target) : target[name]),
  });

test("an update rewrites only the file that changed, and loads a compiler only for code", async () => {
  const app = await indexProject(SHOP);
  expect(app.summary.generation.totals).toMatchObject({ files: 4, codeFiles: 2, symbols: 2, resolvedCalls: 1 });
  commit(app.folder, { "price.ts": `// A comment.\n${SHOP["price.ts"].replace("1", "2")}` });
  expect(await app.indexer.sync("app")).toMatchObject({ changed: true, filesWritten: 1, filesLinked: 1 });

  const cold = install({}, app.store);
  const load = vi.spyOn(typescript, "createAnalyser");
  expect(await cold.indexer.sync("app")).toMatchObject({ changed: false, filesWritten: 0 });
  commit(app.folder, { "README.md": "# The shop\n" });
  expect(await cold.indexer.sync("app")).toMatchObject({ changed: true, filesWritten: 1, filesLinked: 0 });
  expect(load).not.toHaveBeenCalled();
});

test("an edit costs what changed since the last query, and committing it costs no analysis", async () => {
  const app = await indexProject(SHOP);
  writeFiles(app.folder, { "price.ts": SHOP["price.ts"].replace("price", "cost") });
  await app.at();
  const cold = install({}, app.store);
  const load = vi.spyOn(typescript, "createAnalyser");
  writeFiles(app.folder, { "README.md": "# The shop\n" });
  const edited = await wholeGraph(await cold.open("app"), "app");
  commit(app.folder);
  expect(await cold.indexer.sync("app")).toMatchObject({ filesWritten: 3, filesLinked: 0 });
  expect(load).not.toHaveBeenCalled();
  expect(await wholeGraph(await cold.open("app"), "app")).toEqual(edited);
  expect(await wholeGraph((await indexProject(app.folder)).graph, "app")).toEqual(edited);
});

test.each([
  ["CRLF", (text: string) => text.replaceAll("\n", "\r\n")],
  ["a byte order mark", (text: string) => `\ufeff${text}`],
  ["UTF-16", (text: string) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("a checkout saved with %s has its commit's symbols and edges, with no second analysis", async (_, save) => {
  const app = await indexProject(SHOP);
  const { symbols, edges } = await wholeGraph(app.graph, "app");
  writeFiles(app.folder, Object.fromEntries(Object.entries(SHOP).map(([path, text]) => [path, save(text)])));
  const load = vi.spyOn(typescript, "createAnalyser");
  expect(await wholeGraph(await install({}, app.store).open("app"), "app")).toMatchObject({ symbols, edges });
  expect(load).not.toHaveBeenCalled();
  commit(app.folder);
  const rebuilt = await indexProject(app.folder);
  expect(await wholeGraph(rebuilt.graph, "app")).toMatchObject({ symbols, edges });
});

test("a new extractor version analyses everything again by itself", async () => {
  const app = await indexProject(SHOP);
  vi.spyOn(typescript, "version", "get").mockReturnValue(typescript.version + 1);
  expect((await checkFreshness(app, "app", { kind: "worktree" })).fresh).toBe(false);
  expect(await app.indexer.sync("app")).toMatchObject({ changed: true, filesLinked: 2, filesWritten: 0 });
});

test("a language that does not load disables its own files, until it does", async () => {
  vi.spyOn(typescript, "createAnalyser").mockRejectedValue(new Error("no compiler"));
  const app = await indexProject(SHOP);
  expect(app.summary.generation.totals.problems).toEqual({ LANGUAGE_DISABLED: 2 });
  expect(app.summary.problems[0].message).toContain("no compiler");
  expect(await filesOf(app.graph)).toEqual(SHOP);
  expect((await app.indexer.sync("app")).changed).toBe(false);
  vi.restoreAllMocks();
  expect((await app.indexer.sync("app")).generation.totals).toMatchObject({ resolvedCalls: 1, problems: {} });
});

test("an analyser that fails leaves the last graph in place", async () => {
  const app = await indexProject(SHOP);
  commit(app.folder, { "price.ts": "export {};\n" });
  const analyse = () => {
    throw new Error("out of luck");
  };
  vi.spyOn(typescript, "createAnalyser").mockResolvedValue({ analyse, close: async () => {} });
  await expect(install({}, app.store).indexer.sync("app")).rejects.toMatchObject({ code: "INDEX_FAILED" });
  expect(await filesOf(await app.at({ kind: "indexed" }))).toEqual(SHOP);
});

test("a damaged graph is found, and a rebuild repairs it", async () => {
  const app = await indexProject(SHOP);
  const check = async () => checkGraph(app.store, (await app.at()).pin("app"));
  expect(await check()).toEqual([]);
  const [file] = await app.graph.reader.filesAt([{ repo: "app", path: "price.ts" }]);
  const writer = await app.store.beginGeneration("app");
  await writer.write({ units: [{ file, symbols: [], edges: [], keys: [], memo: "" }], removed: ["README.md"] });
  await writer.publish(app.summary.generation);
  await app.store.putContents([{ hash: file.contentHash!, text: "garbled" }], { replace: true });
  expect(await check()).toEqual([
    "app has 3 files where 4 were indexed.",
    "Files have damaged text in app (1): price.ts.",
    "Files have lost or gained symbols in app (1): price.ts.",
    "Dangling edges name symbols that do not exist in app (2): app:price.ts, app:price.ts#price.",
  ]);
  await app.indexer.sync("app", undefined, { rebuild: true });
  expect(await check()).toEqual([]);
});

test("text that the store has lost is reported as damage, with its repair", async () => {
  const app = await indexProject({ "go.mod": "module shop\n", "a.md": "1" });
  commit(app.folder, { "a.md": "2" });
  const [{ contentHash }] = await app.graph.reader.filesAt([{ repo: "app", path: "go.mod" }]);
  const contents = (hashes: readonly string[]) => app.store.contents(hashes.filter((hash) => hash !== contentHash));
  const { indexer } = install({}, wrapped(app.store, { contents }));
  await expect(indexer.sync("app")).rejects.toMatchObject({
    code: "STORE_DAMAGED",
    message: expect.stringContaining("codereach index --repo app --rebuild"),
  });
  expect((await indexer.sync("app", undefined, { rebuild: true })).changed).toBe(true);
});

test("a library that has lost files is named as the one to rebuild", async () => {
  const lib = await indexProject(
    { "go.mod": "module x.org/lib\n", "a.go": "package lib\n", "a.md": "" },
    { name: "lib" },
  );
  const writer = await lib.store.beginGeneration("lib");
  await writer.write({ units: [], removed: ["a.md"] });
  await writer.publish(lib.summary.generation);
  const app = newRepo({ "go.mod": "module app\nrequire x.org/lib v1.0.0\n", "a.go": "package app\n" });
  await expect(lib.add(app)).rejects.toMatchObject({
    code: "STORE_DAMAGED",
    message: expect.stringContaining("--repo lib --rebuild"),
  });
});

test("a rebuild also repairs the text of uncommitted edits", async () => {
  const app = await indexProject({ "a.md": "committed" });
  writeFiles(app.folder, { "a.md": "draft" });
  const [{ contentHash }] = await (await app.at()).reader.files("app");
  await app.store.putContents([{ hash: contentHash!, text: "garbled" }], { replace: true });
  await app.indexer.sync("app", undefined, { rebuild: true });
  expect(await checkGraph(app.store, (await app.at()).pin("app"))).toEqual([]);
});

test("of several indexers on one data folder, one does the work and none fails", async () => {
  const folder = newRepo({ "a.md": "a" });
  const first = install();
  const all = [first, install({ home: first.settings.home }), install({ home: first.settings.home })];
  const summaries = await Promise.all(all.map(({ add }) => add(folder)));
  expect(summaries.filter(({ changed }) => changed)).toHaveLength(1);

  writeFiles(folder, { "a.md": "b" });
  const workers = new Set();
  const pins = await Promise.all(all.map((it) => it.indexer.pin("app", { kind: "worktree" }, () => workers.add(it))));
  expect(workers.size).toBe(1);
  expect(new Set(pins.map(({ overlay }) => overlay)).size).toBe(1);
});

test("a writer that was overtaken starts again, and never publishes the older head", async () => {
  const folder = newRepo({ "a.md": "old" });
  const { store } = install();
  await store.register("app", (await locateSource(folder)).source);
  const putContents = vi.fn(store.putContents.bind(store)).mockImplementationOnce(async (contents) => {
    await store.putContents(contents);
    commit(folder, { "a.md": "new" });
    await store.beginGeneration("app");
  });
  const { generation } = await install({}, wrapped(store, { putContents })).indexer.sync("app");
  expect(generation.commit).toBe(git(folder, "rev-parse", "HEAD"));
  expect(putContents).toHaveBeenCalledTimes(2);
});

test("a lease whose holder has gone silent is taken over", async () => {
  const { records } = install().store;
  await records.put("indexer-lease", "job", "another-host 1 token 0");
  expect(await withLease(records, "job", async ({ waited }) => waited, 50)).toBe(true);
  expect(await records.get("indexer-lease", "job")).toBeNull();
});

test("a process does not wait for its own lease, left behind while the store was down", async () => {
  const { records } = install().store;
  vi.spyOn(records, "delete").mockRejectedValueOnce(new Error("down"));
  await withLease(records, "job", async () => {});
  expect(await withLease(records, "job", async ({ waited }) => waited, Number.POSITIVE_INFINITY)).toBe(true);
});
