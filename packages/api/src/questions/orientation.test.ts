import { beforeAll, expect, test } from "vitest";
import { apiOf } from "../../../../test/support/api.js";
import { indexProject } from "../../../../test/support/indexed.js";
import { git, writeFiles } from "../../../../test/support/projects.js";

let api: ReturnType<typeof apiOf>;
const invoice = (rate: number) => `"""Copyright 2020 Shop. All rights reserved."""
def total(lines):
    return sum(lines)
def tax(net):
    return net * ${rate}
`;

beforeAll(async () => {
  const project = await indexProject({
    "README.md":
      "# Shop\n\n[![ci](https://example.com/ci.svg)](https://example.com)\n\nShop sells socks to people on the web. More follows.\n",
    CODEOWNERS: "* @shop/core\n/billing/ @shop/payments\n",
    "pyproject.toml":
      '[project]\nname = "shop"\nversion = "1.2"\ndependencies = ["flask>=3"]\n[tool.pytest.ini_options]\n',
    "billing/__init__.py": '"""Prices and invoices."""\n',
    "billing/invoice.py": invoice(1),
    "web/app.py": `from flask import Flask
from billing.invoice import total, tax
app = Flask(__name__)
@app.get("/total")
def show():
    return tax(total([]))
if __name__ == "__main__":
    app.run()
`,
    "tests/test_total.py": "from billing.invoice import total\ndef test_total(): total([])\n",
  });
  for (const rate of [2, 3]) {
    writeFiles(project.folder, { "billing/invoice.py": invoice(rate) });
    git(project.folder, "commit", "-qam", "Change the tax", "--author", "Second Author <second@example.com>");
  }
  git(project.folder, "commit", "-qm", "Bump", "--allow-empty", "--author", "renovate[bot] <bot@example.com>");
  // An edit that no commit has moves the lines.
  writeFiles(project.folder, { "billing/invoice.py": `\n\n\n${invoice(3)}` });
  api = apiOf(project);
});

test("an overview gives a path for each line", async () => {
  const { overview } = await api.query("{ overview { sections { topic items { name detail path } } } }");
  const lines = overview.sections.map(({ topic, items }) => [
    topic,
    items.map((it) => `${it.path} ${it.name}: ${it.detail}`),
  ]);
  expect(Object.fromEntries(lines)).toEqual({
    ABOUT: ["README.md app: Shop sells socks to people on the web.", "./ shop: pypi package 1.2"],
    LANGUAGES: ["./ Python: 19 lines in 4 files"],
    LIBRARIES: ["pyproject.toml flask: >=3, imported by 1 file"],
    ENTRY_POINTS: ["web/app.py script: "],
    ENDPOINTS: ["web/app.py 1 endpoint: GET /total"],
    MODULES: ["billing/ layer 1: 9 lines; Prices and invoices.", "web/ layer 2: 8 lines; imports billing/"],
    READ_FIRST: ["billing/invoice.py imported by 1 file: "],
    TESTS: [expect.stringMatching(/^\.\/ .*pytest/)],
  });
  await expect(api.query("{ overview(limit: 0) { repo } }")).rejects.toThrow("must be from 1 to 100");
});

test("an overview gives each language its turn, finds a main file, and takes no instruction for a summary", async () => {
  const page = 'import "react";\nimport "zod";\nimport { cn } from "./cn";\ncn();\n';
  const project = await indexProject({
    "README.md":
      "# Shop Template\n\n## Features\n\n- Fast\n\n## Use\n\nClick the green button to make your own copy.\n",
    "package.json": '{ "name": "web", "dependencies": { "react": "19", "zod": "4" } }',
    "requirements.txt": "flask==3\n",
    "web/cn.ts": "export function cn() {}\n",
    "web/main.ts": `import "./page";\n${page}`,
    "web/page.ts": page,
    "api/app.py": "import flask\n",
    ".tools/make.ts": "export function make() {}\n",
  });
  const { ask } = await apiOf(project).query('{ ask(request: "overview") { text } }');
  expect(ask.text).toMatch(/app: Shop Template\n.*react.*flask.*zod.*web\/main\.ts +main file/s);
  expect(ask.text).not.toContain(".tools");
});

test("an overview skips a README's banner and CI's scripts, and ties files by uses where they import nothing", async () => {
  const project = await indexProject({
    "README.md":
      "**This page describes the next release of the library.**\n\n# Sums\n\nSums adds numbers up for you quickly.\n",
    ".github/check.py": 'if __name__ == "__main__":\n    pass\n',
    "Core/Adder.cs": "namespace Sums;\npublic class Adder { public static int Add(int a) => a; }\n",
    "Web/Page.cs": "namespace Sums;\npublic class Page { int Show() => Adder.Add(1); }\n",
  });
  const { ask } = await apiOf(project).query('{ ask(request: "overview") { text } }');
  expect(ask.text).toMatch(
    /adds numbers up.*Web\/ +layer 2: 2 lines; uses Core\/.*Adder\.cs +used by 1 file.*No tests were found/s,
  );
  expect(ask.text).not.toContain("Entry points");
});

test("an overview leaves out vendored and built files, and reads on after a slogan", async () => {
  const built = 'import "core-js";\nexport function copy() {}\n';
  const project = await indexProject({
    "README.md":
      "# Shop\n\nSocks for all! Shop sells socks to people on the web.\n\n## Demo\n\nA demo of the shop is available.\n",
    "shop/__init__.py": '""".-----."""\ndef sell(): pass\n',
    "run.py": "from shop import sell\n",
    "static/app.js": built,
    "static/app.7e257fdf56dc.js": built,
    "assets/vendor/grid.js": built,
    "assets/.storybook/main.js": built,
  });
  const { ask } = await apiOf(project).query('{ ask(request: "overview") { text } }');
  expect(ask.text).toMatch(/Shop sells socks.*shop\/ +layer 1: 2 lines\n.*__init__\.py +imported by 1 file\n/s);
  expect(ask.text).not.toMatch(/static\/|assets\/|core-js/);
});

test("an author of this year comes before one with more commits long ago", async () => {
  const project = await indexProject({ "a.py": "" });
  const commits = [
    ["Old", 2015],
    ["Old", 2015],
    ["Old", 2016],
    ["New", 2020],
  ];
  for (const [at, [name, year]] of commits.entries()) {
    writeFiles(project.folder, { "b.py": `x = ${at}\n` });
    git(project.folder, "add", "b.py");
    git(
      project.folder,
      "commit",
      "-qm",
      "Edit",
      "--author",
      `${name} <a@example.com>`,
      "--date",
      `${year}-01-01T12:00:00Z`,
    );
  }
  const { owners } = await apiOf(project).query('{ owners(target: "b.py") { authors { nodes { name commits } } } }');
  expect(owners.authors.nodes).toEqual([
    { name: "New", commits: 1 },
    { name: "Old", commits: 3 },
  ]);
});

test("owners come from CODEOWNERS, and authors from the commits to a symbol's own lines", async () => {
  const ask = async (target: string) => {
    const { owners } = await api.query(
      `{ owners(target: "${target}") { owners { nodes { name files } } authors { nodes { commits } } } }`,
    );
    return [
      owners.owners.nodes.map(({ name, files }) => `${name} ${files}`),
      owners.authors.nodes.map(({ commits }) => commits),
    ];
  };
  expect(await ask("tax")).toEqual([["@shop/payments 1"], [2, 1]]);
  expect(await ask("total")).toEqual([["@shop/payments 1"], [1]]);
  expect(await ask(".")).toEqual([
    ["@shop/core 5", "@shop/payments 2"],
    [2, 1],
  ]);
  await expect(ask("biling")).rejects.toThrow("Did you mean billing?");
});

test("hotspots count commits, dependents and untested functions", async () => {
  const { hotspots } = await api.query(
    "{ hotspots { commitsRead hotspots { nodes { path commits dependents functions untested } } } }",
  );
  expect(hotspots.commitsRead).toBe(4);
  expect(hotspots.hotspots.nodes).toEqual([
    { path: "billing/invoice.py", commits: 3, dependents: 2, functions: 2, untested: 1 },
    { path: "web/app.py", commits: 1, dependents: 0, functions: 1, untested: 1 },
  ]);
});

test.each([
  ["what is this repository", "Shop sells socks"],
  ["how do I run the tests", "pytest"],
  ["who owns billing/invoice.py", "Code owners: @shop/payments"],
  ["who maintains tax", "Second Author  2 commits"],
  ["show the hotspots", "billing/invoice.py  3 commits, 2 dependents, 1 of 2 functions untested"],
])("ask answers %j", async (request, text) => {
  expect((await api.query(`{ ask(request: "${request}") { text } }`)).ask.text).toContain(text);
});

const SPONSORS = `<table>${"<td><b>Our sponsor sells the best terminals anywhere.</b></td>\n".repeat(20)}</table>`;

test.each([
  ["below a long banner", `${SPONSORS}\n\n# app\n\nIt adds numbers up for you quickly.\n`],
  ["after news", "# App\n\nWe are glad to announce the second release.\n\n**App** is a tool that adds numbers up.\n"],
  [
    "above the first heading",
    "App is a tool that adds numbers up.\n\n# Features\n\nKeys and values are arrays of bytes.\n",
  ],
])("an overview finds what a README says of the project %s", async (_, readme) => {
  const project = await indexProject({ "README.md": readme, "sum.py": "def add(): pass\n" });
  const { ask } = await apiOf(project).query('{ ask(request: "overview") { text } }');
  expect(ask.text).toMatch(/README\.md +app: (?:It|App is a tool that) adds numbers up/);
});
