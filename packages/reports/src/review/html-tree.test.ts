import { expect, test } from "vitest";
import { reviewOf } from "../../../../test/support/review.js";
import { impactTree } from "./html-tree.js";

test("a change that carries the risk stays outside the groups", async () => {
  const edits = Array.from({ length: 14 }, (_, n) => `-| def f${n}(): return 1\n+| def f${n}(): return 2`).join("\n");
  const { review } = await reviewOf(
    `//- a/one.py\n${edits}\n-| def gone(x): return [x]\n//- b/two.py\n${edits}\n//- app.py\nfrom a.one import gone`,
  );
  const { roots } = impactTree(review, () => null);
  expect(roots.map(({ kind }) => kind)).toEqual(["changed", "group", "group"]);
  expect(roots[0].label).toContain("gone");
});
