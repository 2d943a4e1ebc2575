import { anyOf, QUOTED_STRING, SLASH_COMMENT } from "@codereach/model";
import { expect, test } from "vitest";
import { conditionalsOf, mendConditionals } from "./conditionals.js";

const dialect = { opaque: anyOf(SLASH_COMMENT, QUOTED_STRING), holds: (condition) => !/^(!|OLD)/.test(condition) };

function mended(lines, lineEnd = "\n") {
  const source = lines.join(lineEnd);
  const result = mendConditionals(source, dialect);
  expect(result.split("\n").map(({ length }) => length)).toEqual(source.split("\n").map(({ length }) => length));
  return result.replace(/\s+/g, " ").trim();
}

test.each(["\n", "\r\n"])("branches of whole statements are all kept, with the line end %j", (lineEnd) => {
  const lines = ["a();", "#if OLD", 'b("{");', "#elif NEW // why", "c();", "#else", "if (x) { d(); }", "#endif"];
  expect(mended(lines, lineEnd)).toBe('a(); b("{"); c(); if (x) { d(); }');
});

test("of branches that cut through a construct, only the one that is taken is kept", () => {
  expect(mended(["#ifndef A", "void f(int a) {", "#else", "void f() {", "#endif", "}"])).toBe("void f() { }");
  expect(mended(["void f()", "#if A", "{ a(); }", "#else", ";", "#endif"])).toBe("void f() { a(); }");
  expect(mended(["f(1", "#if OLD", ", 2", "#if A", ", 3", "#endif", "#endif", ");"])).toBe("f(1 );");
});

test("a directive in a comment, and one without its partner, stay as they are", () => {
  expect(mended(["/*", "#if A", "*/", "#endif", "#if B"])).toBe("/* #if A */ #endif #if B");
});

test("the first branch whose condition holds is taken", () => {
  const [{ branches }] = conditionalsOf("#if OLD\n#elif A\n#elif B\n#else\n#endif", dialect);
  expect(branches.map(({ isTaken }) => isTaken)).toEqual([false, true, false, false]);
});
