import { parseCodeowners } from "@codereach/analysis/review/owners";
import { condense } from "@codereach/gate/condense/index";
import { applyHunks } from "@codereach/indexer/patch/hunks";
import { FAMILIES } from "@codereach/languages";
import { mergeConfig } from "@codereach/languages/typescript/project/tsconfig";
import { oneLine } from "@codereach/reports/lines";
import { expect, test } from "vitest";
import { analyse, memoryTree } from "../support/analyse.js";
import { apiOf } from "../support/api.js";
import { indexProject } from "../support/indexed.js";

// At these sizes a parser that backtracks or recurses takes many minutes, or overflows its stack.
const long = (unit: string, characters = 1_000_000) => unit.repeat(characters / unit.length);
const numbered = (count: number, make: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => make(n)).join("");
const NAME = "a".repeat(80);

test.each([
  ["spaces", "requirements.txt", () => `a${long(" ")}?\nflask`, ["flask"]],
  ["a long name", "go.mod", () => `module a\nrequire ${long(".v1")} v1\nrequire b v1`, ["b"]],
  ["variables", "build.gradle", () => `api "a:b:${numbered(100_000, (n) => `$v${n}`)}"\napi "a:c:1"`, ["a:c"]],
  [
    "a long path",
    "package.json",
    () => `{ "main": "${long("dist/")}", "name": "a", "dependencies": { "b": "1" } }`,
    ["b"],
  ],
  [
    "nesting",
    "package.json",
    () => `{ "name": "a", "exports": ${long("[", 50_000)}${long("]", 50_000)}, "dependencies": { "b": "1" } }`,
    ["b"],
  ],
  ["open comments", "package.json", () => long("/* "), "BAD_MANIFEST"],
  ["an open string", "package.json", () => `"${long('\\"')}`, "BAD_MANIFEST"],
])("a manifest with %s: %s", async (_, path, text, expected) => {
  const language = FAMILIES.find(({ isConfig }) => isConfig(path))!;
  const { needs, problems } = await language.readPackages(memoryTree({ [path]: text() }));
  expect(problems.get(path)?.code ?? needs.map(({ name }) => name)).toEqual(expected);
});

test("globs with many stars", () => {
  const glob = `${"**/".repeat(40)}${"*?".repeat(30)}b`;
  expect(parseCodeowners(`* @all\n${glob} @b`)(`${"a/".repeat(40)}${NAME}`)).toEqual(["@all"]);
  const { includes } = mergeConfig("tsconfig.json", [{ path: "tsconfig.json", json: { include: [glob] } }]);
  expect([includes(`${NAME}.ts`), includes(`${NAME}b/a.ts`)]).toEqual([false, true]);
});

test("source with a long run of stray tokens", async () => {
  const { files, symbols } = await analyse({ "a.py": `def f():\n  g(n ${long("*", 150_000)}¬)\n` });
  expect([files.get("a.py")!.problem, symbols[0].kind]).toEqual([expect.anything(), "FILE"]);
});

test("a call of one of very many overloads is unresolved", async () => {
  const { edges } = await analyse({
    "A.java": `class A { ${numbered(201, (n) => `void f(T${n} a) {}`)} void g() { f(1); } }`,
  });
  expect(edges.filter(({ kind }) => kind === "CALLS")).toMatchObject([{ resolution: "unresolved", to: "f" }]);
});

test("output of too many lines is refused", async () => {
  await expect(condense(long("\n", 1_000_001), { budget: 100, pointer: "" })).rejects.toThrow("1,000,000 lines");
});

test("a long hunk that fits nowhere among equal lines", () => {
  const lines = [...Array(100_000).fill(" a"), "-b"];
  const hunk = { oldStart: 1, oldLines: lines.length, newStart: 1, newLines: lines.length - 1, lines };
  expect(() => applyHunks("f", long("a\n"), [hunk])).toThrow("does not match");
});

test("requests, quotes and lines with long runs of white space", async () => {
  const { query } = apiOf(await indexProject({ "a.txt": "one two\n" }));
  const { ask, verifyCitations } = await query(
    "query ($request: String!, $text: String!) { ask(request: $request) { text } verifyCitations(text: $text) { text } }",
    { request: `find "one"${long("\n", 199_000)}please`, text: `a.txt:1:\n\`\`\`\none${long(" ", 99_000)}two\n\`\`\`` },
  );
  expect([ask.text, verifyCitations.text]).toEqual([
    expect.stringContaining("one two"),
    expect.stringContaining("a.txt:1"),
  ]);
  expect(oneLine(`a${long(" ")}b`, 3)).toBe("a …");
});
