import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyse, memoryTree } from "../../../../../test/support/analyse.js";
import { LINKED_FAMILIES } from "../../registry.js";

const HOSTS = {
  py: (broken) =>
    `class C:\n    def a(self):\n        self.b()\n        ${broken}\n        self.b()\n\n    def b(self):\n        self.a()\n\ndef f(c: C):\n    c.a()\n`,
  cs: (broken) =>
    `class C {\n  void a() {\n    b();\n    ${broken}\n    b();\n  }\n\n  void b() {\n    a(); }\n  void f(C c) {\n    c.a();\n  }\n}\n`,
  java: (broken) =>
    `class C {\n  void a() {\n    b();\n    ${broken}\n    b();\n  }\n\n  void b() {\n    a(); }\n  void f(C c) {\n    c.a();\n  }\n}\n`,
  go: (broken) =>
    `package p\nfunc (c C) a() {\n  c.b()\n  ${broken}\n  c.b()\n}\ntype C struct{}\nfunc (c C) b() {\n  c.a() }\nfunc f(c C) {\n  c.a()\n}\n`,
};
const BROKEN = [
  "x = = 1",
  "g(1, ",
  "g(1))",
  "x = [1, 2",
  'x = "open',
  "x = 'open",
  "x = {1",
  "if (",
  "for",
  "x = 1 +* )",
  "@#$ ?",
  "<<<<<<< HEAD",
  "g(a b c)",
  "class",
  "else",
];

test.each(Object.keys(HOSTS))("a broken statement in a .%s file costs none of the calls around it", async (ending) => {
  const lost: string[] = [];
  for (const broken of BROKEN) {
    const { edges } = await analyse({ [`C.${ending}`]: HOSTS[ending](broken) });
    const found = edges
      .filter(({ kind, resolution }) => kind === "CALLS" && resolution === "resolved")
      .flatMap(({ from, to, sites }) => sites.map(() => `${from}>${to}`.replace(/app:C\.\w+#(C\.)?|\(\w*\)/g, "")));
    if (found.sort().join() !== "a>b,a>b,b>a,f>a") lost.push(`${broken} gives ${found}`);
  }
  expect(lost).toEqual([]);
});

const PIECES = [
  ..."(){}[]<>\"'`.,:;=*@\\\n\t\0é",
  "\ud83d",
  "class ",
  "func ",
  "import ",
  "->",
  "::",
  "__proto__",
  "constructor",
  "${a}",
];

function mutator(seed: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  return (text: string) => {
    let changed = text;
    for (let edits = 1 + below(4); edits > 0; edits--) {
      const [at, from] = [below(changed.length + 1), below(text.length + 1)];
      const inserted = ["", PIECES[below(PIECES.length)], text.slice(from, from + below(60))][below(3)];
      changed = changed.slice(0, at) + inserted + changed.slice(at + below(12));
    }
    return changed;
  };
}

const cases = JSON.parse(readFileSync(new URL("../../../../../test/data/cases.json", import.meta.url), "utf8"));

test("mutated source gives a sound graph, with at most a syntax error to report", async () => {
  const mutate = mutator(7);
  for (const { id, files } of cases.filter(({ id }) => /^(py|java|go)-/.test(id))) {
    for (let round = 0; round < 4; round++) {
      const mutated = Object.fromEntries(Object.entries<string>(files).map(([path, text]) => [path, mutate(text)]));
      const result = await analyse(mutated);
      const ids = new Set(result.symbols.map((symbol) => symbol.id));
      const faults = [
        ...[...result.files.values()]
          .filter(({ problem }) => problem && problem.code !== "SYNTAX")
          .map(({ problem }) => problem),
        ...result.symbols.filter(
          ({ parent, startLine, endLine }) => (parent && !ids.has(parent)) || endLine < startLine,
        ),
        ...result.edges.filter(
          ({ from, to, resolution }) => !ids.has(from) || (resolution === "resolved" && !ids.has(to)),
        ),
      ];
      expect({ id, round, faults, distinct: ids.size }).toEqual({
        id,
        round,
        faults: [],
        distinct: result.symbols.length,
      });
    }
  }
});

const MANIFESTS = {
  "pyproject.toml":
    '[project]\nname = "a"\ndependencies = ["b>=1"]\n[project.scripts]\nx = "a.cli:main"\n[tool.setuptools.packages.find]\nwhere = ["lib"]\n',
  "setup.cfg": "[metadata]\nname = a\n[options]\ninstall_requires =\n  b>=1\npackage_dir =\n  =lib\n",
  "setup.py": 'NAME = "a"\nsetup(name=NAME, install_requires=["b>=1"], package_dir={"": "lib"})\n',
  "requirements.txt": "b[x]>=1 ; python_version<'4'\n-e git+https://example.com/c#egg=c\n",
  "pom.xml":
    "<project><parent><artifactId>a</artifactId><relativePath>.</relativePath></parent><groupId>g</groupId><artifactId>a</artifactId><properties><a>${a}${a}</a></properties><dependencies><dependency><groupId>g</groupId><artifactId>b</artifactId><version>${a}</version></dependency></dependencies></project>",
  "build.gradle": "group = 'g.h'\ndef v = '1'\ndependencies { implementation \"g:b:$v\"\n api libs.c }\n",
  "gradle/libs.versions.toml": '[versions]\nc = "1"\n[libraries]\nc = { module = "g:c", version.ref = "c" }\n',
  "go.mod": "module example.com/a\nrequire (\n  example.com/b v1.0.0\n)\nreplace example.com/b => ./b\n",
  "go.work": "go 1.22\nuse (\n  .\n)\n",
};

test("a mutated manifest gives packages or a stated problem, and the source is still linked", async () => {
  const mutate = mutator(11);
  const source = {
    "a.py": "import b\ndef f(): f()\n",
    "A.java": "import g.b.B; class A { void f() { f(); } }",
    "a.go": 'package a\nimport "example.com/b"\nfunc f() { f() }\n',
  };
  for (let round = 0; round < 60; round++) {
    const files = {
      ...source,
      ...Object.fromEntries(Object.entries(MANIFESTS).map(([path, text]) => [path, mutate(text)])),
    };
    for (const language of LINKED_FAMILIES) {
      const { provides, needs, problems } = await language.readPackages(memoryTree(files));
      for (const { name } of [...provides, ...needs]) expect(name).toMatch(/\S/);
      for (const { message } of problems.values())
        expect(message).not.toMatch(/Cannot read|is not a function|Invalid regular/);
    }
    const { edges } = await analyse(files);
    expect(edges.filter(({ kind, from, to }) => kind === "CALLS" && from === to)).toHaveLength(3);
  }
});

test("a broken manifest is named with the line of its fault, and spoils no other", async () => {
  const tree = memoryTree({
    "pyproject.toml": "[project]\nname = \n",
    "pom.xml": "",
    "core/pom.xml": "<project>\n<name>\n</project>\n",
    "build.gradle": "dependencies { api libs.c }\n",
    "gradle/libs.versions.toml": "[versions]\n\nc = \n",
  });
  const all = await Promise.all(LINKED_FAMILIES.map((language) => language.readPackages(tree)));
  const lines = all.flatMap(({ problems }) =>
    [...problems].map(([path, { message }]) => [path, /[^\d:] at line (\d+)\. Its/.exec(message)?.[1]]),
  );
  expect(Object.fromEntries(lines)).toEqual({
    "pyproject.toml": "2",
    "pom.xml": "1",
    "core/pom.xml": "3",
    "gradle/libs.versions.toml": "3",
  });
});
