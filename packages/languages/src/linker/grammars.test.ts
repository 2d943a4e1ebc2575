import { expect, test, vi } from "vitest";
import { indexProject, wholeGraph } from "../../../../test/support/indexed.js";
import { go } from "../go/index.js";
import { createParser } from "./parse.js";

vi.mock("tree-sitter-java", () => ({
  get default() {
    throw new Error("No native build was found");
  },
}));
vi.mock("../python/extract.js", () => ({ extractor: { grammar: { name: "tree-sitter-missing" } } }));

test("a language without a native binding is parsed all the same, and one without a grammar is disabled alone", async () => {
  const { graph, repo } = await indexProject({ "A.java": "class A { void f() { f(); } }\n", "a.py": "def f(): f()\n" });
  const { files, edges } = await wholeGraph(graph, repo);
  expect(files.map(({ path, problem }) => [path, problem?.code, problem?.message])).toEqual([
    ["A.java", undefined, undefined],
    ["a.py", "LANGUAGE_DISABLED", expect.stringMatching(/python.*tree-sitter-missing/is)],
  ]);
  expect(edges).toMatchObject([{ kind: "CALLS", to: "app:A.java#A.f()" }]);
});

test.each([
  'package a\n// Größe 😀\nfunc f(s string) { g("é😀", `x`); s.h() }\n',
  "package a\nfunc f() {\ng(\nh()\n}\nfunc k() { f() }\n",
  "",
])("WebAssembly gives the facts that the native parser gives for %j", async (source) => {
  const extractor = await go.loadExtractor();
  const native = await createParser(extractor, "go");
  const portable = await createParser({ ...extractor, grammar: { ...extractor.grammar, native: undefined } }, "go");
  expect(portable(source, true)).toEqual(native(source, true));
});
