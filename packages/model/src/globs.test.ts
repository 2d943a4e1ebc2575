import fc from "fast-check";
import { expect, test } from "vitest";
import { globMatcher } from "./globs.js";

test("a glob matches what the same regular expression does", () => {
  const word = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 3 });
  const glob = fc.array(fc.oneof(fc.constant("**"), word("a", "b", "?", "*", "\\*")), { minLength: 1, maxLength: 4 });
  const path = fc.array(word("a", "b", "*", "😀"), { minLength: 1, maxLength: 4 });
  const source = (segment: string) =>
    segment === "**" ? "(?:/[^/]+)*" : `/${segment.replace(/(?<!\\)\*/g, "[^/]*").replaceAll("?", "[^/]")}`;
  const property = fc.property(glob, path, (segments, names) => {
    const expected = new RegExp(`^${segments.map(source).join("")}$`, "u").test(`/${names.join("/")}`);
    expect(globMatcher(segments.join("/"))(names.join("/"))).toBe(expected);
  });
  fc.assert(property, { seed: 4, numRuns: 2000 });
});
