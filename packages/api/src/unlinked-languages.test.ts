import { expect, test } from "vitest";
import { apiOf } from "../../../test/support/api.js";
import { indexProject } from "../../../test/support/indexed.js";

const CAVEATS = "caveats { code message }";
const unlinked = ({ caveats }) =>
  caveats.filter(({ code }) => code === "UNLINKED_LANGUAGE").map(({ message }) => message);

test("a repository whose main language is not analysed says so in graph answers, and its source is production code", async () => {
  const project = await indexProject({
    "src/Cart.scala": "class Cart {\n  def total = 1\n}\n",
    "a.py": "def f(): pass\n",
  });
  const { cycles, impact, grep } = await apiOf(project).query(
    `{ cycles { ${CAVEATS} } impact(target: "f") { ${CAVEATS} } grep(pattern: "total") { ${CAVEATS} } }`,
  );
  const said = [
    "Scala is not analysed, so its declarations, uses and imports are unknown. It is the main language of app.",
  ];
  expect([cycles, impact, grep].map(unlinked)).toEqual([said, said, []]);
  expect(project.graph.pin("app").snapshot.totals.languages).toEqual([
    { name: "Scala", support: "TEXT", files: 1, lines: 3 },
    { name: "Python", support: "LINKED", files: 1, lines: 1 },
  ]);
  expect(await project.graph.reader.files("app", "src")).toMatchObject([{ role: "PRODUCTION" }]);
});

test("an answer about an outlined language says that it is not linked, and none of its symbols is called unused", async () => {
  const project = await indexProject({
    "a.py": `def _dead(): pass\n${"x = 1\n".repeat(9)}`,
    "b.rb": "def helper; end\ndef main\n  helper\nend\n",
    "c.sh": "forgotten() { :; }\n",
  });
  const { ruby, python, unused } = await apiOf(project).query(`{
    ruby: callers(target: "helper") { ${CAVEATS} }
    python: callers(target: "_dead") { ${CAVEATS} }
    unused(exported: true) { symbols { nodes { path } } ${CAVEATS} }
  }`);
  const said = [expect.stringMatching(/^Ruby is outlined but not linked/)];
  expect([ruby, python, unused].map(unlinked)).toEqual([said, [], said]);
  expect(ruby.caveats).toContainEqual({ code: "POSSIBLE_USES", message: expect.stringContaining("b.rb:3") });
  expect(new Set(unused.symbols.nodes.map(({ path }) => path))).toEqual(new Set(["a.py"]));
});
