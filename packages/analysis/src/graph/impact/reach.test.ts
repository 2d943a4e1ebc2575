import { Graph } from "@codereach/model";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { indexProject } from "../../../../../test/support/indexed.js";
import { nearMisses } from "../targets/candidates.js";
import { type Scope, scopeOf } from "../targets/scope.js";
import { parseName } from "../targets/selectors.js";
import { requireTarget } from "../targets/target.js";
import { findDependents } from "./dependents.js";
import { impactOf } from "./impact.js";
import { arrivalsAt } from "./incoming-uses.js";

let scope: Scope;
beforeAll(async () => {
  const tests = Array.from({ length: 12 }, (_, index) => `def test_${index}(): leaf()`).join("\n    ");
  const { graph } = await indexProject(`
    //- a/test_leaf.py
    from core.leaf import leaf
    ${tests}
    //- core/leaf.py
    def leaf(): pass
    //- core/near.py
    from core.leaf import leaf
    def near(): leaf()
    //- web/far.py
    from core.near import near
    def far(): near()
    //- web/views/home.py
    def views(): pass
    //- docs/notes.md
    Notes
  `);
  scope = scopeOf(graph, { repo: "app" });
});

test("tests whose ids sort first crowd no production code out of a cut list of uses", async () => {
  const options = { kinds: ["CALLS"], limit: 2 } as const;
  const { arrivals, complete } = await arrivalsAt(scope.graph, [await requireTarget(scope, "leaf")], options);
  expect([arrivals.map(({ edge }) => edge.path), complete]).toEqual([["core/near.py", "a/test_leaf.py"], false]);
});

test("a cut list that holds only shipped code is read once", async () => {
  const near = await requireTarget(scope, "near");
  const reads = vi.spyOn(scope.graph, "incoming");
  onTestFinished(() => reads.mockRestore());
  const { arrivals, complete } = await arrivalsAt(scope.graph, [near], { limit: 1 });
  expect([arrivals.length, complete, reads.mock.calls.length]).toEqual([1, false, 1]);
});

test.each([
  [1e3, ["near", "near", "near"]],
  [1e6, ["near", "near", undefined]],
  [1e8, ["near", undefined, undefined]],
])("among %d symbols, a near miss must start more nearly alike", async (symbols, expected) => {
  const [pin] = scope.graph.view.repositories;
  const snapshot = { ...pin.snapshot, totals: { ...pin.snapshot.totals, symbols } };
  const view = { repositories: [{ ...pin, snapshot }], caveats: [] };
  const graph = new Graph({ read: () => scope.graph.reader }, view);
  const found = await Promise.all(["nerr", "niar", "dear"].map((text) => nearMisses(graph, parseName(text))));
  expect(found.map(([best]) => best?.name)).toEqual(expected);
});

test("at the bound, near tests yield to production code further off", async () => {
  const found = await findDependents(scope.graph, [await requireTarget(scope, "leaf")], { depth: 3, limit: 3 });
  expect(found.dependents.map(({ symbol }) => symbol.name)).toEqual(["near", "far", "test_0"]);
  expect(found.caveats).toEqual([{ code: "TRUNCATED", message: expect.stringContaining("more in tests") }]);
});

test("a folder's dependents are those outside it", async () => {
  const { target, area, dependents, caveats } = await impactOf(scope, "core/");
  expect([target, area?.path, caveats]).toEqual([null, "core", []]);
  const paths = new Set(dependents.map(({ symbol }) => symbol.path));
  expect([...paths]).toEqual(["web/far.py", "a/test_leaf.py"]);
});

test.each(["docs", "docs/notes.md", "nowhere/"])("%s holds no source, and stays unknown", async (text) => {
  expect(await impactOf(scope, text)).toMatchObject({ target: null, caveats: [{ code: "UNKNOWN_SYMBOL" }] });
});

test("a folder's path means the folder, and its bare name a symbol that has it", async () => {
  expect(await impactOf(scope, "web/views")).toMatchObject({ target: null, area: { path: "web/views" } });
  expect(await impactOf(scope, "views")).toMatchObject({ target: { kind: "FUNCTION" } });
});
