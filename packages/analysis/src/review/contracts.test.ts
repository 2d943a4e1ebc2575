import { Graph } from "@codereach/model";
import { expect, test } from "vitest";
import { indexProject } from "../../../../test/support/indexed.js";
import { brokenLines, changesOf, edit, reviewOf } from "../../../../test/support/review.js";
import { scopeOf } from "../graph/targets/scope.js";
import { requireTarget } from "../graph/targets/target.js";
import { planChange } from "../plan/index.js";
import { reviewChange } from "./index.js";

/** The same view, read as if an older release had written the rows of one repository. */
function withOldRows(store, { view }, repo, caveats = []) {
  const forget = (row) => (row?.repo === repo && row.contract ? { ...row, contract: null } : row);
  const read = (pins) =>
    new Proxy(store.read(pins), {
      get:
        (reader, method) =>
        async (...args) => {
          const found = await reader[method](...args);
          return Array.isArray(found) ? found.map(forget) : found;
        },
    });
  return new Graph({ read, contents: (hashes) => store.contents(hashes) }, { ...view, caveats });
}

const oldIndexOf = ({ caveats }) => caveats.filter(({ code }) => code === "OLD_INDEX").map(({ message }) => message);
const rulesOf = ({ reasons }) => reasons.map(({ rule }) => rule);

test("a base with old rows shows no change that is not there, and says what it could miss", async () => {
  const { store, at, repo, review } = await reviewOf(`
    //- shape.ts
    export interface Shape {
      name: string;
    -|   area(): number;
    +|   area(scale?: number): number;
    }
    export const partial: Shape = { name: "" };
    -| export function size(): number { return 1; }
    +| export function size(): string { return ""; }
    export function same(): number { return 1; }
    -| export function gone() {}
    //- app.ts
    import * as shape from "./shape";
    shape.size();
    shape.gone();
  `);
  expect(rulesOf(await reviewChange(await at("HEAD"), await at(), repo))).toContain("result-types");
  expect(oldIndexOf(review)).toEqual([]);

  const [base, head] = [withOldRows(store, await at("HEAD"), repo), await at()];
  const old = await reviewChange(base, head, repo);
  expect(changesOf(old)).toEqual(changesOf(review));
  expect(brokenLines(old)).toEqual(["app.ts:3"]);
  expect(rulesOf(old)).not.toContain("result-types");
  expect(oldIndexOf(old)).toEqual([expect.stringContaining("An older release indexed app")]);

  const told = withOldRows(store, head, repo, [{ code: "OLD_INDEX", message: "The view says so." }]);
  expect(oldIndexOf(await reviewChange(base, told, repo))).toEqual([]);
});

test("old rows of another repository are not taken to differ, in a review or a plan", async () => {
  const lib = await indexProject(
    { "go.mod": "module example.com/lib\n", "lib.go": "package lib\n\ntype Sizer interface {\n\tSize() int\n}\n" },
    { name: "lib" },
  );
  await indexProject(
    {
      "go.mod": "module example.com/app\n\nrequire example.com/lib v1.0.0\n",
      "app.go": `package app\n\nimport "example.com/lib"\n\ntype Box struct{}\n\nfunc (Box) Size() int { return 1 }\n\nfunc New() lib.Sizer { return Box{} }\n`,
    },
    { name: "app", into: lib },
  );
  const base = await lib.at("HEAD");
  const old = (graph) => withOldRows(lib.store, graph, "app");
  const target = await requireTarget(scopeOf(base, { repo: "lib" }), "Sizer");
  const rename = { action: "RENAME", to: "Measurer" } as const;
  const [plan, oldPlan] = [await planChange(base, target, rename), await planChange(old(base), target, rename)];
  expect(oldPlan.patches).toEqual(plan.patches);
  expect([oldIndexOf(plan), oldIndexOf(oldPlan)]).toEqual([[], [expect.stringContaining("indexed app,")]]);

  edit(lib.folder, "lib.go", "Size() int", "Size() int64");
  const head = await lib.at();
  expect((await reviewChange(base, head, "lib")).broken.map(({ site }) => site.path)).toEqual(["app.go"]);
  const review = await reviewChange(old(base), old(head), "lib");
  expect(review.broken).toEqual([]);
  expect(oldIndexOf(review)).toEqual([expect.stringContaining("indexed app,")]);
});

test("the declared result of an arrow function is compared like any other", async () => {
  const { review, at, repo } = await reviewOf(`
    //- size.ts
    -| export const size = (): number => JSON.parse("1");
    +| export const size = (): string => JSON.parse("1");
    size();
  `);
  expect(rulesOf(await reviewChange(await at("HEAD"), await at(), repo))).toContain("result-types");
  // The checker has found that the call still fits.
  expect(rulesOf(review)).not.toContain("result-types");
});
