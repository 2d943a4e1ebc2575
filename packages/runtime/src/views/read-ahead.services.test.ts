import { callersOf, impactOf, scopeOf } from "@codereach/analysis";
import { Graph, type Store, type View } from "@codereach/model";
import { lastFailures } from "@codereach/queue/failures";
import { openNeo4jStore } from "@codereach/store-neo4j";
import { Connection } from "@codereach/store-neo4j/connection";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { type Indexed, indexProject, install } from "../../../../test/support/indexed.js";
import { writeFiles } from "../../../../test/support/projects.js";
import { neo4jOptions } from "../../../../test/support/servers.js";
import { MAX_REPOSITORIES, WHOLESALE_ROWS } from "./cache/wholesale.js";
import { cachingStore } from "./caching-store.js";

const store = openNeo4jStore(neo4jOptions());
afterAll(() => store.close());

const crowd = Array.from({ length: 400 }, (_, n) => `def user${n}(): return busy()`).join("\n");

let lib: Indexed;
let alone: View;
beforeAll(async () => {
  const into = install({}, store);
  const files = {
    "pyproject.toml": '[project]\nname = "shapes"\nversion = "1.0.0"\ndependencies = ["flask"]\n',
    "shapes/__init__.py": "",
    "shapes/core.py": [
      "def squared(n): return n * n",
      "class Shape:\n  def area(self): return 0",
      "class Square(Shape):\n  def __init__(self): self.side = squared(1)\n  def area(self): return squared(2)",
      "def total(shape: Shape): return shape.area()",
      "def make(): return Square()",
      "def outer():\n  def inner(): return squared(3)",
      "def guess(thing): return thing.squared()",
    ].join("\n"),
    "shapes/report.py": "from shapes.core import total, make\ndef report(): return total(make())\ndef send(): report()",
    "shapes/web.py": [
      "from flask import Flask\nfrom shapes.core import squared\napp = Flask(__name__)",
      '@app.get("/squares")\ndef squares(): return squared(5)',
    ].join("\n"),
    "shapes/busy.py": `def leaf(): pass\ndef busy(): leaf()\n${crowd}`,
    "saving/saver.ts": "export interface Saver { save(): void }\nexport const flush = (to: Saver) => to.save();",
    "saving/disk.ts": "class Device { open() {} }\nexport class Disk extends Device { save() {} }",
    "saving/guess.ts": "export function keep(thing) { thing.save(); }",
    "test_web.py": 'from shapes.web import app\ndef test_squares(): app.test_client().get("/squares")',
  };
  lib = await indexProject(files, { name: "lib", into });
  alone = lib.graph.view;
  const app = {
    "pyproject.toml": '[project]\nname = "app"\nversion = "1.0.0"\ndependencies = ["shapes"]\n',
    "main.py": "from shapes.core import squared\ndef start(): squared(4)\ndef main(): start()",
  };
  await indexProject(app, { name: "app", into });
});

const scopeIn = (from: Store, view: View) => scopeOf(new Graph(from, view), { repo: "lib" });

/** The same view, with totals that keep its graphs from being read whole. */
function asLarge(view: View): View {
  const copy = structuredClone(view);
  for (const { snapshot } of copy.repositories) snapshot.totals.symbols = WHOLESALE_ROWS.graph + 1;
  return copy;
}

async function withStatements<T>(work: () => Promise<T>): Promise<[T, string[]]> {
  const read = vi.spyOn(Connection.prototype, "read");
  try {
    return [await work(), read.mock.calls.map(([cypher]) => cypher)];
  } finally {
    read.mockRestore();
  }
}

test("reading ahead changes no answer, across repositories and in an overlay", async () => {
  const published = (await lib.at()).view;
  writeFiles(lib.folder, { "shapes/report.py": "from shapes.core import total\ndef summary(): return total(None)" });
  const edited = (await lib.at()).view;
  const remembering = cachingStore(store);
  for (const view of [alone, published, edited]) {
    for (const target of ["squared", "Square", "Square.area", "leaf", "shapes/core.py", "Disk.save", "Saver.save"]) {
      for (const ask of [impactOf, callersOf]) {
        const expected = await ask(scopeIn(store, view), target);
        expect(await ask(scopeIn(remembering, view), target)).toEqual(expected);
        expect(await ask(scopeIn(cachingStore(store), asLarge(view)), target)).toEqual(expected);
      }
    }
  }
  const { dependents } = await impactOf(scopeIn(remembering, edited), "squared");
  const names = dependents.map(({ symbol }) => symbol.name);
  expect(names).toEqual(expect.arrayContaining(["summary", "outer", "main", "test_squares"]));
  expect(names).not.toContain("report");
});

test.each([
  ["squared", "guess"],
  ["leaf", "user399"],
  ["shapes/core.py:1", "test_squares"],
  ["Disk.save", "flush"],
])("a first impact of %s reaches %s in at most 8 statements", async (target, dependent) => {
  await store.repositories();
  const [{ dependents }, statements] = await withStatements(async () => {
    await Promise.all([store.repositories(), lastFailures(store.records)]);
    return impactOf(scopeIn(cachingStore(store), asLarge(alone)), target, 3);
  });
  expect(dependents.map(({ symbol }) => symbol.name)).toContain(dependent);
  expect(statements.length).toBeLessThanOrEqual(8);
});

test("a wide view reads the uses of a package in the repositories that have any, if it may see them", async () => {
  const { view } = await lib.at();
  const [{ snapshot }] = alone.repositories;
  const idle = Array.from({ length: MAX_REPOSITORIES + 1 }, (_, n) => ({
    ...alone.repositories[0],
    repo: `other${n + 10}`,
    snapshot: { ...snapshot, provides: [], totals: { ...snapshot.totals, keys: 0 } },
  }));
  const remembering = cachingStore(store);
  for (const pins of [view.repositories, alone.repositories]) {
    const wide = { ...view, repositories: [...pins, ...idle] };
    const [found, statements] = await withStatements(() => impactOf(scopeIn(remembering, wide), "squared"));
    expect(found).toEqual(await impactOf(scopeIn(store, wide), "squared"));
    expect(found.dependents.some(({ symbol }) => symbol.repo === "app")).toBe(pins !== alone.repositories);
    expect(statements.filter((cypher) => /CodeExternal \{namespace.*e\.sites/s.test(cypher))).toEqual([]);
  }
});

test("a small repository that is asked about often needs no statement for its graph", async () => {
  const remembering = cachingStore(store);
  const ask = (from: Store, target: string) => impactOf(scopeIn(from, alone), target, 3);
  for (let user = 0; user < 10; user++) await ask(remembering, `user${user}`);
  const targets = ["squared", "Square.area", "leaf", "shapes/core.py:1"];
  const expected = await Promise.all(targets.map((target) => ask(store, target)));
  const [found, statements] = await withStatements(() =>
    Promise.all(targets.map((target) => ask(remembering, target))),
  );
  expect(found).toEqual(expected);
  expect(statements.filter((cypher) => /CodeSymbol|CodeUnresolved|CONTAINS/.test(cypher))).toEqual([]);
});
