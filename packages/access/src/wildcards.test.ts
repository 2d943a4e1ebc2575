import fc from "fast-check";
import { expect, test } from "vitest";
import { matches } from "./wildcards.js";

test("a pattern matches what the same regular expression does", () => {
  const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 6 });
  const property = fc.property(textOf("a", ".", "/", "*"), textOf("a", ".", "/"), (pattern, text) => {
    const expression = new RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll("*", ".*")}$`);
    expect(matches(pattern, text)).toBe(expression.test(text));
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});
