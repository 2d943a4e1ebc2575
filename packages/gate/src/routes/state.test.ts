import { expect, test } from "vitest";
import { reviewOf } from "../../../../test/support/review.js";
import { reviewWithin } from "./state.js";

test("a review keeps a command that runs its tests at every budget", async () => {
  const files = Array.from(
    { length: 30 },
    (_, n) => `//- tests/test_part${n}.py\nfrom tax import levy\ndef test_levy(): levy()`,
  );
  const { review } = await reviewOf(
    ["//- tax.py\n-| def levy(): return 1\n+| def levy(): return 2", ...files].join("\n"),
  );
  const linesAt = async (budget: number) => (await reviewWithin({ budget, caveats: [] }, review)).text.split("\n");
  expect(await linesAt(600)).toContain(`  ${review.commands[0].command}`);
  expect(await linesAt(100)).toContain("  pytest");
});
