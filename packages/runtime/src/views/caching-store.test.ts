import { join } from "node:path";
import { hashOf, type Pin, type Store } from "@codereach/model";
import { openSqliteStore } from "@codereach/store-sqlite";
import { expect, onTestFinished, test, vi } from "vitest";
import { idOf, publish, snapshot, stack, unit } from "../../../../test/contract/rows.js";
import { scratch } from "../../../../test/support/projects.js";
import { cachingStore } from "./caching-store.js";

function open(): Store {
  const store = openSqliteStore(join(scratch(), "index.db"));
  onTestFinished(() => store.close());
  return store;
}

const described = (pin: Pin, indexedAt = "then") => ({ ...pin, snapshot: { ...snapshot(), indexedAt } });

function file(name: string, repo = "app") {
  const written = unit("a.ts", {
    repo,
    text: `common ${name}`,
    declares: [name, "\uE000", "\u{1F600}"],
    uses: [name, "\uE000", "\u{1F600}"].flatMap((from) => [
      { from, to: idOf("a.ts", name, repo) },
      { from, to: idOf("a.ts", name, repo), kind: "OVERRIDES" as const },
      { from, to: "guess", resolution: "unresolved" as const },
    ]),
  });
  written.file.problem = { code: "SYNTAX", message: name };
  return written;
}

async function readAll(store: Store, pins: Pin[]): Promise<string[][]> {
  const reader = store.read(pins);
  const refs = ["app", "app", "lib", "hidden"].flatMap((repo) => ["a.ts", "none.ts"].map((path) => ({ repo, path })));
  const ids = refs.flatMap(({ repo, path }) => ["one", "two"].map((name) => idOf(path, name, repo)));
  const lists = await Promise.all([
    ...[reader.files("app"), reader.files("lib"), reader.files("app", "src"), reader.filesAt(refs)],
    ...[reader.problemFiles(), reader.symbols(ids), reader.symbolsIn(refs)],
    ...[1, 9].map((limit) => reader.symbolsNamed(["ONE", "two"], limit)),
    ...[{ kinds: ["OVERRIDES" as const] }, { limit: 4 }, {}, { roles: ["TEST" as const] }].flatMap((filter) => [
      reader.edgesTo("resolved", ids, filter),
      reader.edgesTo("unresolved", ["guess"], filter),
      reader.edgesFrom(ids, filter),
    ]),
    reader.filesWithTerms(["common", "two", "two", "absent"]).then((found) => [...found]),
  ]);
  // Emptying a list is the most that a caller could do to it.
  return lists.map((list) =>
    list
      .splice(0)
      .map((row) => JSON.stringify(row))
      .sort(),
  );
}

test("every view reads as it does in the store, and later without it", async () => {
  const store = open();
  const first = described(await publish(store, [file("one")]));
  const edited = described(await stack(store, first, "edit", [file("two")]));
  const second = described(await publish(store, [file("two")]));
  const lib = described(await publish(store, [file("two", "lib")], [], "lib"));
  const remembering = cachingStore(store);
  const views = [[first], [first, lib], [edited], [second, lib], [lib]];
  const expected = await Promise.all(views.map((pins) => readAll(store, pins)));
  // In the first round nothing is known, and in the second a limit cuts what is.
  for (const [at, pins] of [...views.entries(), ...views.entries()])
    expect(await readAll(remembering, pins)).toEqual(expected[at]);

  const nothing = store.read([]);
  vi.spyOn(store, "read").mockReturnValue(nothing);
  for (const [at, pins] of views.entries()) expect(await readAll(remembering, pins)).toEqual(expected[at]);
});

test("a generation of a restored store is not taken for its namesake", async () => {
  const [before, after] = [open(), open()];
  const remembering = cachingStore(before);
  await readAll(remembering, [described(await publish(before, [file("one")]))]);
  const restored = described(await publish(after, [file("two")]), "later");
  vi.spyOn(before, "read").mockImplementation((pins) => after.read(pins));
  expect(await readAll(remembering, [restored])).toEqual(await readAll(after, [restored]));
});

test("long names of things that do not exist take room too", async () => {
  const store = open();
  const pins = [described(await publish(store, [file("one")]))];
  const filesAt = vi.fn(async () => []);
  vi.spyOn(store, "read").mockReturnValue({ ...store.read(pins), filesAt });
  const reader = cachingStore(store).read(pins);
  const ask = (number: number) => reader.filesAt([{ repo: "app", path: String(number).padEnd(2 ** 20, "x") }]);
  for (let number = 0; number <= 50; number++) await ask(number);
  filesAt.mockClear();
  await ask(50);
  expect(filesAt).not.toHaveBeenCalled();
  await ask(0);
  expect(filesAt).toHaveBeenCalled();
});

test("a text is kept only if it is sound", async () => {
  const store = open();
  const remembering = cachingStore(store);
  const hash = hashOf("sound");
  for (const [stored, read] of [
    ["damaged", "damaged"],
    ["sound", "sound"],
    ["damaged", "sound"],
  ]) {
    await store.putContents([{ hash, text: stored }], { replace: true });
    expect(await remembering.contents([hash, "unknown"])).toEqual(new Map([[hash, read]]));
  }
});
