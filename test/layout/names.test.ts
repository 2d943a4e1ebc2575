import { expect, test } from "vitest";
import { misplacedNames } from "./names.js";
import { sourceOf, WORKSPACES } from "./sources.js";

test("a language, its tools and a framework are named only in their own folder and in the registry", () => {
  expect(WORKSPACES.flatMap(({ sources }) => sources.flatMap(misplacedNames))).toEqual([]);
});

test.each([
  ["packages/analysis/src/a.ts", 'path.endsWith(".go");', ".go"],
  ["packages/analysis/src/a.ts", 'file.language === "go";', "go"],
  ["packages/gate/src/a.ts", "/\\.py$/.test(path);", ".py"],
  ["packages/reports/src/a.ts", "const isJavaFile = true;", "java"],
  ["packages/runtime/src/a.ts", "const text = `Run ${tool} or pytest.`;", "pytest"],
  ["packages/indexer/src/a.ts", 'read("go.mod");', "go.mod"],
  ["packages/languages/src/linker/a.ts", 'ecosystem === "maven";', "maven"],
  ["packages/languages/src/python/a.ts", 'name === "flask";', "flask"],
  ["packages/frameworks/src/folding/a.ts", "const FLASK_RULE = 1;", "flask"],
])("%s may not hold %s", (path, text, name) => {
  expect(misplacedNames(sourceOf(path, text))).toEqual([`${path} names ${name}`]);
});
