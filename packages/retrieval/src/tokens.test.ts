import fc from "fast-check";
import { countTokens as countWhole } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { loadTokenizer } from "./tokens.js";

const PIECES = [
  "\n",
  "\n",
  "\r",
  " ",
  "  ",
  "\t",
  "\u0085",
  "\u00a0",
  "\ufeff",
  "/",
  ";",
  "'s",
  "a",
  "Word",
  "12",
  "é",
];

test("counting line by line gives the count of the whole text, whatever stands around a line end", async () => {
  const count = await loadTokenizer();
  const texts = fc.string({ unit: fc.constantFrom(...PIECES, "x".repeat(600)), maxLength: 20, size: "max" });
  fc.assert(
    fc.property(texts, (text) => void expect(count(text)).toBe(countWhole(text))),
    { seed: 1, numRuns: 5000 },
  );
});
