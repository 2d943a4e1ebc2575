import { registerFramework } from "@codereach/frameworks";
import { templateKey } from "@codereach/model";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { keysOf, shortName } from "../../../../test/support/frameworks.js";
import { indexProject, install, wholeGraph } from "../../../../test/support/indexed.js";
import { commit, writeFiles } from "../../../../test/support/projects.js";
import { checkGraph } from "../index.js";

const seed = Number(process.env.PROPERTY_SEED ?? 2024);
const numRuns = Number(process.env.PROPERTY_RUNS ?? 2);

const views = (decorator: string) =>
  `from flask import Blueprint\nbp = Blueprint("shop", __name__)\ndef load(): pass\n${decorator}\ndef cart(): pass\nbp.add_url_rule("/inline", "inline", lambda: load(), methods=["GET", "PUT"])\n`;
const app = (mounts: string) =>
  `from flask import Flask\nfrom config import PREFIX\nfrom views import bp, load\napp = Flask(__name__)\n${mounts}\n`;
const wrapper = (url: string) => `export const get = (path: string) => ${url};\n`;

/** The versions of each file. Null means that it is deleted. */
const VERSIONS = {
  "config.py": ['PREFIX = "/v1"\n', 'PREFIX = "/v2"\n', "PREFIX = compute()\n", null],
  "views.py": [views('@bp.get("/cart")'), views('\n@bp.post("/cart")'), views("@bp.before_request"), null],
  "app.py": [
    app("app.register_blueprint(bp, url_prefix=PREFIX)"),
    app('app.register_blueprint(bp, url_prefix=PREFIX)\napp.register_blueprint(bp, name="bare")'),
    app(""),
    "import views\n",
  ],
  "http.ts": [wrapper('fetch("/v1" + path)'), wrapper('fetch("/v2" + path, { method: "POST" })'), wrapper("path")],
  "page.ts": ['import { get } from "./http";\nexport const show = () => get("/cart");\n', null],
};

const edit = fc.record({ path: fc.constantFrom(...Object.keys(VERSIONS)), version: fc.nat(11), commits: fc.boolean() });

test("with mounts, constants and wrappers, every update and every overlay equals a rebuild", async () => {
  const seen = new Set<string>();
  const check = async (edits) => {
    const project = await indexProject(Object.fromEntries(Object.entries(VERSIONS).map(([path, [it]]) => [path, it])));
    const reference = install();
    await reference.store.register("app", { kind: "folder", location: project.folder });
    const rowsOf = async (graph) => ({ ...(await wholeGraph(graph, "app")), keys: await keysOf(graph, "app") });
    for (const { path, version, commits } of edits) {
      writeFiles(project.folder, { [path]: VERSIONS[path][version % VERSIONS[path].length] });
      await reference.indexer.sync("app", undefined, { rebuild: true });
      const expected = await rowsOf(await reference.open("app", { kind: "indexed" }));
      for (const { role, name } of expected.keys) seen.add(`${role} ${name}`);
      const overlay = await project.at();
      expect(await rowsOf(overlay), "the working tree").toEqual(expected);
      expect(await checkGraph(project.store, overlay.pin("app"))).toEqual([]);
      if (!commits) continue;
      commit(project.folder);
      expect(await rowsOf(await project.at("HEAD")), "the update").toEqual(expected);
    }
    await Promise.all([project.close(), reference.close()]);
  };
  const edits = fc.array(edit, { minLength: 10, maxLength: 10 });
  await fc.assert(fc.asyncProperty(edits, check), { seed, numRuns, endOnFailure: true });
  expect(seen.size).toBeGreaterThan(10);
}, 120_000);

test("a route takes over the uses of its inline handler, and each call is still written once", async () => {
  const { graph } = await indexProject({ "views.py": views("") });
  const edges = await graph.reader.edgesIn([{ repo: "app", path: "views.py" }]);
  const uses = edges.filter(({ to }) => to.endsWith("#load")).map(({ kind, from }) => `${kind} ${shortName(from)}`);
  expect(uses.sort()).toEqual(["CALLS GET /inline", "REFERENCES PUT /inline"]);
});

test("a registered framework adds rows to any file, and they go when it is no longer used", async () => {
  const render = "app:page.py#render";
  const derive = async ({ paths, read, findings }) => {
    for (const [path, text] of await read([...paths.keys()].filter((path) => path.endsWith(".toy")))) {
      const site = { line: 1, column: 1 };
      findings.key(templateKey("serve", path, { from: findings.file(path), site }));
      findings.reference(findings.file(path), render, { ...site, name: text.trim(), form: "string" });
      findings.entry(render);
    }
  };
  const load = async () => ({ packages: [], derive });
  onTestFinished(registerFramework({ id: "toy", version: 1, languages: [], files: /\.toy$/, load }));
  const project = await indexProject({ "page.py": "def render(): pass\n" });
  const before = await wholeGraph(project.graph, "app");

  writeFiles(project.folder, { "home.toy": "render\n" });
  commit(project.folder);
  await project.indexer.sync("app");
  const graph = await project.at();
  const { symbols, edges } = await wholeGraph(graph, "app");
  expect((await keysOf(graph)).map(({ name }) => name)).toEqual(["home.toy"]);
  expect(edges).toMatchObject([{ from: "app:home.toy", to: render }]);
  expect(symbols.find(({ id }) => id === render)!.modifiers).toEqual(["entry"]);

  writeFiles(project.folder, { "home.toy": null });
  expect(await wholeGraph(await project.at(), "app")).toEqual(before);
});

test("frameworks run again only after an edit to something that they looked at", async () => {
  let runs = 0;
  const derive = async ({ program, read, findings }) => {
    runs++;
    const name = (await read(["name.toy"])).get("name.toy").trim();
    for (const call of program.calls("show")) findings.key(templateKey("use", name, call.place));
  };
  const load = async () => ({ packages: ["builtin:json"], aliases: { dump: "show" }, derive });
  onTestFinished(registerFramework({ id: "toy", version: 1, languages: ["python"], files: /\.toy$/, load }));
  const shows = "import json\njson.dump()\n";
  const project = await indexProject({ "name.toy": "one\n", "a.py": shows, "b.py": "print()\n", "notes.md": "\n" });
  const after = async (files) => {
    writeFiles(project.folder, files);
    const keys = await keysOf(await project.at());
    return [runs, ...keys.map(({ name, path, site }) => `${name} ${path}:${site.line}`)];
  };

  expect(await after({ "b.py": "len([])\n", "notes.md": "more\n" })).toEqual([1, "one a.py:2"]);
  expect(await after({ "a.py": `\n${shows}` })).toEqual([2, "one a.py:3"]);
  expect(await after({ "name.toy": "two\n" })).toEqual([3, "two a.py:3"]);
  expect(await after({ "b.py": shows })).toEqual([4, "two a.py:3", "two b.py:2"]);
  expect(await after({ "b.py": "print()\n" })).toEqual([5, "two a.py:3"]);
  expect(await after({ "c.py": shows })).toEqual([6, "two a.py:3", "two c.py:2"]);
});
