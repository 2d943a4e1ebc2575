import { expect, test, vi } from "vitest";
import { indexProject, wholeGraph } from "../../../../test/support/indexed.js";

vi.mock("tree-sitter-java", () => ({
  get default() {
    throw new Error("No native build was found");
  },
}));
// What a binding that was built for another version of tree-sitter looks like.
vi.mock("tree-sitter-go", () => ({ default: { language: {}, nodeTypeInfo: [] } }));

test("a grammar that fails to load disables its language alone, with a message", async () => {
  const { graph, repo } = await indexProject({
    "A.java": "class A {}\n",
    "a.go": "package a\n",
    "a.py": "def f(): f()\n",
  });
  const { files, edges } = await wholeGraph(graph, repo);
  expect(files.map(({ path, problem }) => [path, problem?.code, problem?.message])).toEqual([
    ["A.java", "LANGUAGE_DISABLED", expect.stringMatching(/java.*No native build was found/is)],
    ["a.go", "LANGUAGE_DISABLED", expect.stringMatching(/go.*Invalid language/is)],
    ["a.py", undefined, undefined],
  ]);
  expect(edges).toMatchObject([{ kind: "CALLS", to: "app:a.py#f" }]);
});
