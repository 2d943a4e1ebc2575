import fc from "fast-check";
import { expect, test } from "vitest";
import { filesOf, indexProject, install, wholeGraph } from "../../../../test/support/indexed.js";
import { commit, scratch, writeFiles } from "../../../../test/support/projects.js";

const SETTINGS = `
exclude: [old, "*.yaml"]
include: [build/api, "*.min.js", .env, node_modules]
tests: checks
generated: build
entryPoints: ["jobs.py#run"]
sourceRoots: [b]
colour: red
`;

test("a repository's settings hold in a checkout and in a plain folder, and open no secret", async () => {
  const files = {
    ".codereach.yaml": SETTINGS,
    ".gitignore": "build\n.env\nnode_modules\n",
    ".env": "TOKEN=1",
    "node_modules/x/a.min.js": "x",
    "build/api/client.py": "x = 1",
    "build/other.py": "x = 1",
    "old/a.py": "x = 1",
    "lib.min.js": "var x;",
    "checks/one.py": "x = 1",
    "a/util.py": "def f(): ...",
    "b/util.py": "def f(): ...",
    "jobs.py": "import util\ndef run(): ...\ndef spare(): ...",
  };
  const checkout = await indexProject(files);
  for (const { graph, repo } of [checkout, await indexProject(writeFiles(scratch(), files))]) {
    const { files: rows, symbols, edges } = await wholeGraph(graph, repo);
    const read = rows.filter(({ path }) => !path.startsWith("old"));
    expect(Object.fromEntries(read.map((it) => [it.path, it.problem?.code ?? it.role]))).toEqual({
      ".codereach.yaml": "BAD_MANIFEST",
      ".env": "CREDENTIALS",
      ".gitignore": "OTHER",
      "a/util.py": "PRODUCTION",
      "b/util.py": "PRODUCTION",
      "build/api/client.py": "GENERATED",
      "checks/one.py": "TEST",
      "jobs.py": "PRODUCTION",
      "lib.min.js": "GENERATED",
    });
    expect(rows.find(({ path }) => path.startsWith("old"))?.problem?.code).toBe("EXCLUDED");
    expect(rows[0].problem?.message).toMatch(/^Line 8: `colour` is unknown/);
    expect(symbols.filter(({ modifiers }) => modifiers.includes("entry")).map(({ name }) => name)).toEqual(["run"]);
    expect(edges.map(({ to }) => to)).toEqual([`${repo}:b/util.py`]);
  }
  expect(await filesOf(await checkout.at("HEAD"))).not.toHaveProperty(["build/api/client.py"]);
});

const SOURCES = {
  "one/f.js": "export function f() {}",
  "two/f.js": "export function f() {}",
  "two/f.ios.js": "export function f() {}",
  "main.js": `import { f } from "@/f";\nf();\nimport.meta.glob("@/*.js");`,
  "one/m.py": "def g(): ...",
  "two/m.py": "def g(): ...",
  "run.py": "import m\nm.g()",
};
const VERSIONS = {
  ".codereach.yaml": [
    'aliases: {"@": one}\nsourceRoots: two\nentryPoints: one',
    "exclude: one\ntests: two\nentryPoints: two",
    "generated: one\nsourceRoots: one\ntests: [",
    "generated: two\nsourceRoots: one",
  ],
  "vite.config.js": ["./one", "./two"].map((to) => `export default { resolve: { alias: { "@": "${to}", x: y } } };`),
  ".babelrc": [`{ "alias": { "@": "./two" } }`, "{"],
  "deno.jsonc": [`{ "imports": { "@/": "./one/" } }`, "{"],
  "package.json": [`{ "dependencies": { "expo": "1" } }`, `{ "jest": { "moduleNameMapper": { "@(.*)": "./two$1" } } }`],
  "conftest.py": ["one", "two"].map((to) => `sys.path.insert(0, "${to}")`),
  "pytest.ini": ["one", "two"].map((to) => `[pytest]\npythonpath = ${to}`),
};

test("after any edit of a configuration file, an update equals a rebuild", async () => {
  const edits = Object.entries(VERSIONS).flatMap(([path, texts]) => [...texts, ""].map((text) => ({ [path]: text })));
  const seed = Number(process.env.PROPERTY_SEED ?? 2024);
  const numRuns = 3 * Number(process.env.PROPERTY_RUNS ?? 4);
  const order = fc.sample(fc.constantFrom(...edits), { seed, numRuns, unbiased: true });
  const app = await indexProject(SOURCES);
  const reference = install();
  await reference.store.register("app", { kind: "git", location: `${app.folder}/.git`, worktree: app.folder });
  for (const [step, edit] of order.entries()) {
    writeFiles(app.folder, { ...edit, "step.txt": String(step) });
    const updated = await wholeGraph(await app.at(), "app");
    commit(app.folder);
    await reference.indexer.sync("app", undefined, { rebuild: true });
    expect(updated, JSON.stringify(edit)).toEqual(
      await wholeGraph(await reference.open("app", { kind: "indexed" }), "app"),
    );
  }
}, 180_000);
