import { expect, test } from "vitest";
import { score } from "./score.js";

const site = (line, name, status, to?) => ({
  file: "a.go",
  line,
  name,
  status,
  targets: to ? [{ file: "b.go", line: to, startLine: to - 1, endLine: to + 2 }] : [],
});
const edge = (line, name, toLine, toEndLine = toLine + 2) => ({
  file: "a.go",
  line,
  name,
  toFile: "b.go",
  toLine,
  toEndLine,
});

test("an edge is right, wrong or unscored according to what the compiler says of its site", () => {
  const sites = [
    site(1, "hit", "internal", 10),
    site(2, "other", "internal", 20),
    site(3, "lib", "external"),
    site(4, "any", "unknown"),
  ];
  const result = score(sites, [
    edge(1, "hit", 10),
    edge(2, "other", 10),
    edge(3, "lib", 10),
    edge(4, "any", 10),
    edge(9, "none", 10),
  ]);

  expect(result.wrong.map(({ edge }) => edge.name)).toEqual(["other", "lib"]);
  expect(result.missed.map(({ name }) => name)).toEqual(["other"]);
  expect(result.unscored.map(({ name }) => name)).toEqual(["any", "none"]);
  expect([result.precision, result.recall]).toEqual([1 / 3, 1 / 2]);
});

test("an edge to something that encloses the target is no hit", () => {
  expect(score([site(1, "f", "internal", 10)], [edge(1, "f", 9, 40)]).correct).toBe(0);
});
