import fc from "fast-check";
import { expect, test } from "vitest";
import { compileGlob, globMatcher } from "./globs.js";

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

test.each([
  ["a\\{b,c\\}", {}, "a{b,c}", "ab"],
  ["app/(shop)/*", {}, "app/(shop)/page", "app/shop/page"],
  ["v{1..3}", { below: true }, "v2/a/b", "v4/a"],
  ["@(api|web)-*", { extended: true, ignoreCase: true }, "API-gateway", "cli-tool"],
  ["src/!(keep)", { extended: true }, "src/drop", "src/keep"],
])("%s with %j takes %s and leaves %s", (glob, options, taken, left) => {
  expect([taken, left].filter(compileGlob(glob, options))).toEqual([taken]);
});

test("neither stars nor braces take exponential time", () => {
  expect(globMatcher(`${"**/a*a/".repeat(30)}b`)("aa/".repeat(200))).toBe(false);
  expect(() => compileGlob("{a,b}".repeat(100))).toThrow("over 1000 alternatives");
});
