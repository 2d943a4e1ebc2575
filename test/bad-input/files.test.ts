import { checkGraph } from "@codereach/indexer/check-graph";
import { FAMILIES } from "@codereach/languages";
import { parseId } from "@codereach/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse, memoryTree } from "../support/analyse.js";
import { indexProject } from "../support/indexed.js";
import { mutationsOf, runs } from "../support/mutations.js";
import { type Files, scratch, writeFiles } from "../support/projects.js";
import { MANIFESTS, SOURCES } from "../support/samples.js";

const PROJECT = { ...MANIFESTS, ...SOURCES };
const only = (keep: (path: string) => boolean): Files =>
  Object.fromEntries(Object.entries(PROJECT).filter(([path]) => keep(path)));

/** Some of the files, each mutated. */
const damaged = (files: Files) =>
  fc.record(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, mutationsOf(text)])), {
    requiredKeys: [],
  }) as fc.Arbitrary<Files>;

/** What the engine says when our own code trips, as opposed to a parser's complaint. */
const CRASH =
  /Cannot (read|convert)|is not (a function|iterable)|Maximum call stack|Invalid regular|Invalid (string|array)/;

const LINKED = FAMILIES.filter(({ profiles }) => !profiles[0].unlinked);

test.each(LINKED)("any manifests of $id give packages or problems", async (language) => {
  const files = only(language.isConfig);
  expect((await language.readPackages(memoryTree(files))).provides).not.toEqual([]);
  const property = fc.asyncProperty(damaged(files), async (changes) => {
    const { provides, needs, problems } = await language.readPackages(memoryTree({ ...PROJECT, ...changes }));
    for (const { name } of [...provides, ...needs]) expect(name).toBeTypeOf("string");
    for (const { version } of provides) expect(version ?? "").toBeTypeOf("string");
    for (const { range } of needs) expect(range ?? "").toBeTypeOf("string");
    for (const { message } of problems.values()) expect(message).not.toMatch(CRASH);
  });
  await fc.assert(property, runs(80));
});

test.each(FAMILIES)("any sources and configuration of $id give rows that fit together", async (language) => {
  const files = only((path) => language.claims(path) || language.isConfig(path));
  expect(Object.keys(files).some(language.claims)).toBe(true);
  const property = fc.asyncProperty(damaged(files), async (changes) => {
    const result = await analyse({ ...files, ...changes });
    const ids = new Set(result.symbols.map(({ id }) => id));
    expect(result.yielded).toEqual(Object.keys(files).filter(language.claims).sort());
    expect(ids.size).toBe(result.symbols.length);
    expect([...ids].filter((id) => !parseId(id))).toEqual([]);
    const ends = result.edges.flatMap(({ from, to, resolution }) => (resolution === "resolved" ? [from, to] : from));
    expect(ends.filter((id) => !ids.has(id))).toEqual([]);
    for (const { problem } of result.files.values()) expect(problem?.message ?? "").not.toMatch(CRASH);
  });
  await fc.assert(property, runs(language.id === "typescript" ? 5 : 15));
});

test.each(FAMILIES)("an update of $id does without memos that are damaged", async (language) => {
  const files = only(language.claims);
  const [first] = Object.keys(files);
  const edited = { ...files, [first]: `\n${files[first]}` };
  const previous = await analyse(files);
  for (const file of previous.files.values()) file.memo = file.memo.slice(0, -1);
  expect((await analyse(edited, { previous })).edges).toEqual((await analyse(edited)).edges);
});

test("a doc comment with long runs of spaces and stars is read", async () => {
  const { symbols } = await analyse({
    "a.ts": `/** Spaces${" ".repeat(500_000)}and ${"*".repeat(500_000)} stars. */\nexport function f() {}`,
  });
  expect(symbols[1]).toMatchObject({ name: "f", doc: expect.stringMatching(/^Spaces/) });
});

test("any files, in any encoding, index to a whole graph", async () => {
  const app = await indexProject(writeFiles(scratch(), PROJECT), { name: "app" });
  const encoding = fc.constantFrom<BufferEncoding>("utf8", "latin1", "utf16le");
  const property = fc.asyncProperty(damaged(PROJECT), encoding, async (changes, saved) => {
    const bytes = Object.entries(changes).map(([path, text]) => [path, Buffer.from(text, saved)]);
    writeFiles(app.folder, { ...PROJECT, ...Object.fromEntries(bytes) });
    const { generation } = await app.indexer.sync("app");
    expect(await checkGraph(app.store, { repo: "app", generation: generation.number, overlay: null })).toEqual([]);
  });
  await fc.assert(property, runs(2));
});
