import { describe, expect, test } from "vitest";
import { analyse, checkCalls, memoryTree } from "../../../../test/support/analyse.js";
import { LINKED_FAMILIES } from "../registry.js";

const callsOf = ({ edges }) =>
  edges.filter(({ kind }) => kind === "CALLS").map(({ resolution, to }) => `${resolution} ${to}`);

describe("hashes", () => {
  const hashesOf = async (path, text) => {
    const { signatureHash, bodyHash } = (await analyse({ [path]: text })).symbols.at(-1)!;
    return [signatureHash, bodyHash];
  };
  test.each([
    [
      "a.py",
      "def f(a, b):\n  return g('x')\n",
      'def h(\n    a,\n    b,\n):\n    """Doc."""\n    return g("x",)  # why\n',
      "def f(a):\n  return g('x')\n",
      "def f(a, b):\n  return g('x'),\n",
    ],
    [
      "a.py",
      "def f():\n  if a:\n    b()\n    c()\n",
      "def f():\n\tif a: b(); c()\n",
      "async def f():\n  if a:\n    b()\n    c()\n",
      "def f():\n  if a:\n    b()\n  c()\n",
    ],
    [
      "a.go",
      "package a\nfunc f(a int) { g(1); g(2) }\n",
      "package a\nfunc h(\n\ta int,\n) {\n\tg(1) // why\n\tg(2)\n}\n",
      "package a\nfunc f(a *int) { g(1); g(2) }\n",
      "package a\nfunc f(a int) { g(1); g(3) }\n",
    ],
    [
      "A.java",
      "class A { void f(int a) { g(1); } }",
      "class A {\n/** Doc. */\nvoid h(int a)\n{ g( 1 /* why */ ); } }",
      "class A { public void f(int a) { g(1); } }",
      "class A { @Cached void f(int a) { g(1); } }",
    ],
  ])(
    "of %s ignore formatting, comments and the name, and see any other change",
    async (path, original, reformatted, newHead, newBody) => {
      const [signature, body] = await hashesOf(path, original);
      const other = (hash) => expect.not.stringMatching(hash);
      expect(await hashesOf(path, reformatted)).toEqual([signature, body]);
      expect(await hashesOf(path, newHead)).toEqual([other(signature), body]);
      expect(await hashesOf(path, newBody)).toEqual([signature, other(body)]);
    },
  );

  test("of a class and a file leave out their members and imports", async () => {
    const outer = async (text) =>
      (await analyse({ "A.java": text })).symbols.slice(0, 2).map(({ bodyHash }) => bodyHash);
    expect(await outer("import a.B; class A { int n; void f() { g(); } }")).toEqual(
      await outer("class A { void f() {} }"),
    );
  });
});

describe("what was deleted is unresolved, and a library is external", () => {
  test.each([
    [
      {
        "pkg/__init__.py": "",
        "pkg/a.py":
          "import json, requests, helpers\nfrom pkg.gone import f\nfrom . import g\nclass A(requests.Session):\n  def m(self):\n    f(); g(); helpers.h(); self.i(); json.dumps(1); requests.get(1); [].append(1)\n",
      },
      ["builtin:json:#dumps", "builtin:typing:#MutableSequence.append", "pypi:requests:#get"],
    ],
    [
      {
        "go.mod": "module x.io/a\nrequire y.io/b v1.0.0\n",
        "a.go":
          'package a\nimport ("fmt"; "x.io/a/gone"; "y.io/b/sub")\ntype T struct{ sub.Base }\nfunc m(t T) { gone.f(); g(); h.h(); t.i(); fmt.Println(len("")); sub.New() }\n',
      },
      ["builtin:fmt:#Println", "go:y.io/b:#sub.New"],
    ],
    [
      {
        "pom.xml":
          "<project><dependencies><dependency><groupId>org.lib</groupId><artifactId>lib</artifactId></dependency></dependencies></project>",
        "A.java":
          'package com.a; import com.a.gone.Gone; import org.lib.Base; import static org.lib.Util.*; import java.util.*;\nclass A extends Base { void m() { Gone.f(); g(); Sibling.h(); this.i(); Base.of(); "".trim(); } }',
      },
      ["builtin:java.lang:#String.trim", "maven:org.lib%3Alib:#org.lib.Base.of"],
    ],
  ])("%#", async (files, external) => {
    const calls = callsOf(await analyse(files)).sort();
    expect(calls).toEqual([
      ...external.map((key) => `external ${key}`),
      ...["f", "g", "h", "i"].map((name) => `unresolved ${name}`),
    ]);
  });
});

describe("a dependency is linked through re-exports, inheritance and results", () => {
  test.each([
    [
      {
        "pyproject.toml": '[project]\nname = "lib"',
        "src/lib/__init__.py": "from .core import Base\n",
        "src/lib/core.py": "class Reply:\n  def read(self): ...\nclass Base:\n  def send(self):\n    return Reply()\n",
      },
      { "a.py": "from lib import Base\nclass A(Base):\n  def f(self):\n    self.send().read()\n" },
      ["pypi:lib:src/lib/core.py#Base.send", "pypi:lib:src/lib/core.py#Reply.read"],
    ],
    [
      {
        "go.mod": "module x.io/lib\n",
        "core/core.go":
          "package core\ntype Reply struct{}\nfunc (Reply) Read() {}\ntype Base struct{}\nfunc (Base) Send() Reply { return Reply{} }\n",
      },
      {
        "go.mod": "module x.io/app\n",
        "a.go": 'package a\nimport "x.io/lib/core"\ntype A struct{ core.Base }\nfunc f(a A) { a.Send().Read() }\n',
      },
      ["go:x.io/lib:core/core.go#Base.Send", "go:x.io/lib:core/core.go#Reply.Read"],
    ],
    [
      {
        "m/pom.xml": "<project><groupId>x</groupId><artifactId>lib</artifactId></project>",
        "m/Base.java":
          "package x; public class Base { public Reply send(int n) {} public interface Reply { void read(); } }",
      },
      { "A.java": "import x.*; class A extends Base { void f() { send(1).read(); } }" },
      ["maven:x%3Alib:Base.java#Base.Reply.read()", "maven:x%3Alib:Base.java#Base.send(int)"],
    ],
  ])("%#", async (library, app, keys) => {
    const tree = memoryTree(library, "lib");
    const provides = (await Promise.all(LINKED_FAMILIES.map((language) => language.readPackages(tree)))).flatMap(
      (found) => found.provides,
    );
    expect(callsOf(await analyse(app, { dependencies: [{ tree, provides }] }))).toEqual(
      keys.map((key) => `external ${key}`),
    );
  });
});

test("a syntax error costs the statement that it is in", async () => {
  const { files } = await checkCalls(`
    //- A.java
    class A {
      void before() { after(); } // calls: javaAfter
      void broken() {
        call(1, (;
        after(); // calls: javaAfter
      }
      void after() {} // def: javaAfter
    }
    //- a.py
    def broken():
        x = call(1, [
        after() # calls: pyAfter
    def after(): ... # def: pyAfter
    //- a.go
    package a
    func broken() {
      x := call("open
      after() // calls: goAfter
    }
    func after() {} // def: goAfter
  `);
  expect([...files.values()].map(({ problem }) => problem?.code)).toEqual(["SYNTAX", "SYNTAX", "SYNTAX"]);
});

test("cyclic imports, inheritance and inference end", () =>
  checkCalls(`
    //- a.py
    from b import *
    from b import B, x
    class A(B): # def: pyA
        def run(self): # def: py
            return self.run().next or x
    A().run().run(missing) # calls: pyA, py
    //- b.py
    from a import *
    from a import A, x
    class B(A): ...
    //- A.java
    class A<T extends T> extends B<A<T>> implements A.Gone {
      void run() {} // def: java
    }
    class B<T> extends A<B<T>> { void f(T t) { run(); t.gone(); } } // calls: java
    //- a.go
    package a
    type A struct{ *B }
    type B struct{ *A }
    type C D
    type D C
    var x, y = y, x
    func (A) Run() {} // def: go
    func f(b B, c C) { b.Run(); c[0].Run(); x.Run() } // calls: go
  `));

test("code that is nested too deeply is left out, and the rest of its file is kept", async () => {
  const deep = `${"(".repeat(5000)}1${")".repeat(5000)}`;
  const chain = `x${".next()".repeat(5000)}`;
  const result = await analyse({
    "a.py": `a = ${deep}\nb = ${chain}\ndef f(): f()\n`,
    "a.go": `package a\nvar a = ${deep}\nvar b = ${chain}\nfunc f() { f() }\n`,
    "A.java": `class A { int a = ${deep}; int b = ${chain}; void f() { f(); } }`,
  });
  expect([...result.files.values()].map(({ problem }) => problem?.code)).toEqual([
    "PARSER_LIMIT",
    "PARSER_LIMIT",
    "PARSER_LIMIT",
  ]);
  expect(callsOf(result).filter((call) => call.startsWith("resolved"))).toHaveLength(3);
});

test("worker threads give the facts that the cache then serves", async () => {
  const files = Object.fromEntries(
    Array.from({ length: 450 }, (_, n) => [`f${n}.go`, `package a\nfunc f${n}() { f${(n + 1) % 450}() }\n`]),
  );
  const cache = new Map();
  const run = async (tree) => {
    const analyser = await LINKED_FAMILIES.find(({ id }) => id === "go")!.createAnalyser();
    const facts = {
      get: async (hashes) => new Map([...cache].filter(([hash]) => hashes.includes(hash))),
      put: async (fresh) => fresh.forEach((text, hash) => void cache.set(hash, text)),
    };
    const rows = [];
    for await (const file of analyser.analyse({ tree, previous: null, dependencies: [], facts, onProgress() {} }))
      rows.push(file);
    return rows;
  };
  const first = await run(memoryTree(files));
  expect(first.flatMap(callsOf).filter((call) => call.startsWith("resolved"))).toHaveLength(450);
  expect(await run({ ...memoryTree(files), read: async () => new Map() })).toEqual(first);
});
