import { beforeAll, expect, test } from "vitest";
import { apiOf } from "../../../../test/support/api.js";
import { type Indexed, indexProject } from "../../../../test/support/indexed.js";
import { git, writeFiles } from "../../../../test/support/projects.js";

const PROJECT = {
  "README.md": "Set RETRY_MODE, and mind the limit of 4096.\n",
  "app/nodes.py": `class Node:
    def clone(self):
        return Node()
class Document:
    def clone(self):
        return Document()
    def parser(self):
        return None
def copy(node: Node):
    return node.clone()
`,
  "app/parser/reader.py": `LIMIT = 4096
DEFAULTS = {"RETRY_MODE": "never"}
def load():
    # todo: stream it
    raise ValueError("the list has no end in sight")
`,
  "app/api.py": "from app.parser.reader import load\nSIZE = 4096\ndef serve():\n    return load()\n",
  "app/writer/out.py": "def load():\n    return 'written'\n",
  "a_test.py": `from app.api import serve\nassert 4096\n${Array.from({ length: 41 }, (_, n) => `def test_${n}():\n    serve()\n`).join("")}`,
};

let project: Indexed;
beforeAll(async () => {
  project = await indexProject(PROJECT);
  writeFiles(project.folder, { "app/api.py": PROJECT["app/api.py"].replace("SIZE", "WIDTH") });
  git(project.folder, "commit", "-qam", "Widen");
});

test.each([
  ["where is streaming defined", /No symbol is called "streaming"/],
  // What is searched for, and where.
  ["4096", /^"4096": 4 lines\n## app\/api.py[\s\S]*README.md[\s\S]*a_test.py/],
  ["find where 4096 appears in the parser folder", /^"4096" in app\/parser: 1 line\n/],
  ['find "4096" outside tests', /^"4096" outside tests: 3 lines/],
  ['find "4096" in the docs', /: 1 line\n## README.md/],
  ['where does "4096" appear in the writer', /^"4096": 4 lines/],
  ['find "4096" in the writer package', /No line matches "4096" in any case in app\/writer/],
  ['find "4096" in no/such', /No indexed file is in no\/such/],
  ["/limit.+4096/i", /in any case: 2 lines/],
  ["written", /^"written" in any case: 1 line/],
  ["any TODOs left?", /# todo: stream it/],
  ["ValueError: the list has no end in sight\n\nwhich file has this message", /raise ValueError/],
  ["grep -rn 4096 --include=*.md .", /: 1 line\n## README.md/],
  ["grep -w load app/api.py", /: 2 lines/],
  [String.raw`grep -rni "limit =\|width =" app | head`, /: 2 lines/],
  ['grep -rn "load()" app/writer', /: 1 line\n/],
  ["rg -t py -A1 '^LIMIT'", /1\tLIMIT = 4096\n2\tDEFAULTS/],
  ["find files named *.py in writer", /^app\/writer\/out.py[^\n]*$/],
  // Which symbol or place is meant.
  ["If Node.clone stopped copying the document, what would be affected?", /^method Node.clone/],
  ["where is load defined in the writer package", /^## app\/writer\/out.py(?![\s\S]*reader)/],
  ["show me serve and copy", /^(?=[\s\S]*def serve)(?=[\s\S]*def copy)/],
  ["who calls serve and Node.clone", /function serve[\s\S]*method Node.clone/],
  ["public API surface of the writer package", /^app\/writer/],
  ["what is in app/api.py", /def serve\(\)/],
  ["what is in README.md", /1\tSet RETRY_MODE/],
  ["app/nodes.py:2", /2\t {4}def clone/],
  ["show the first 2 lines of app/nodes.py", /2\t {4}def clone\(self\):$/],
  ["show lines 90-99 of app/nodes.py", /has 10 lines/],
  ["what breaks if I delete app/parser/", /app\/api.py:1/],
  ["what breaks if I change the writer package", /Code that is not indexed may use it too/],
  ["what breaks if I change the reader module", /^file app\/parser\/reader.py[\s\S]*return load\(\)/],
  ["copying gives the wrong value for a parser field", /def copy/],
  ["which tests cover serve", /\n {2}a_test.py {2}41 tests/],
  // History.
  ["last 5 commits touching the parser", /^Latest commits to app\/parser:/],
  ["history of app/api.py:3-4", /^Latest commits to app\/api.py:3-4:\n[^\n]*Start$/],
  ["who last touched clone", /2 symbols are called clone/],
  ["who owns NodeMaker", /^Note: No symbol[^\n]*"NodeMaker"[^\n]*$/],
  ["what changed in the last commit", /WIDTH/],
  ["has app/api.py changed since you read it", /Nothing changed/],
  ["what branch am I on", /git branch --show-current/],
  // Plans.
  ["delete the parser package", /^Nothing has been changed[\s\S]*app\/api.py:1/],
  ["remove the reader module", /^Nothing has been changed[\s\S]*return load\(\)/],
  ['set RETRY_MODE default to "always"', /2\tDEFAULTS = /],
  ["change LIMIT to be configurable", /The request is about LIMIT \(app\/parser\/reader.py:1\)/],
  ["rename serve to something clearer", /The request is about serve/],
  ["rename serve to `answer` everywhere", /^Rename serve to answer\n/],
])("%j", async (request, expected) => {
  const { ask } = await apiOf(project).query("query ($request: String!) { ask(request: $request) { text } }", {
    request,
  });

  expect(ask.text.trimEnd()).toMatch(expected);
});

test("a file that is read again after an edit gives only what changed", async () => {
  const body = (name: string) =>
    `def ${name}():\n${`    print("a line of ${name} that is worth sparing")\n`.repeat(4)}\n`;
  const source = ["one", "two", "three", "four"].map(body).join("");
  const edited = await indexProject({ "a.py": source });
  const read = async () => (await apiOf(edited).query('{ read(path: "a.py", session: "s") { text } }')).read.text;
  await read();
  writeFiles(edited.folder, { "a.py": source.replace("of three", "of 3") });
  const text = await read();

  expect(text).toMatch(
    /\n1-11 \(sent before, unchanged\)\n[\s\S]*13\tdef three[\s\S]*of 3[\s\S]*\n19-23 \(sent before/,
  );
  expect(text).not.toMatch(/of (one|two|four)/);
});
