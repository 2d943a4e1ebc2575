import { expect, test } from "vitest";
import { harmless, hasColour } from "./terminal.js";

test.each([
  [true, {}, true],
  [false, {}, false],
  [true, { NO_COLOR: "1" }, false],
  [true, { TERM: "dumb" }, false],
  [false, { FORCE_COLOR: "1" }, true],
  [true, { FORCE_COLOR: "0" }, false],
])("on a terminal %s with %j there is colour: %s", (isTTY, env, expected) => {
  expect(hasColour({ isTTY }, env)).toBe(expected);
});

test("what a terminal would obey is spelt out, and ordinary text is kept", () => {
  expect(harmless("a\u001b[2J\u009b\rb\u202e")).toBe("a\\u001b[2J\\u009b\\u000db\\u202e");
  expect(harmless("\tnaïve 🎉 名前\r\n")).toBe("\tnaïve 🎉 名前\r\n");
});
