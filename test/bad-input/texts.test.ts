import { parseCodeowners } from "@codereach/analysis/review/owners";
import { matcherOf } from "@codereach/indexer/files/selection";
import { applyHunks } from "@codereach/indexer/patch/hunks";
import { parseChanges } from "@codereach/indexer/patch/parse";
import { formatId, formatKey, parseId, parseKey } from "@codereach/model";
import { parseFrame } from "@codereach/retrieval/traces/frames";
import { readSettings } from "@codereach/settings";
import { SETTINGS } from "@codereach/settings/table";
import { parseSyncFile } from "@codereach/sync/file";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyText, mutationsOf, resultOrRefusal, runs } from "../support/mutations.js";
import { DIFFS, MANIFESTS, SOURCES, TARGETS, TRACES } from "../support/samples.js";

const check = (count: number, samples: string[], property: (text: string) => unknown) =>
  fc.assert(
    fc.asyncProperty(mutationsOf(...samples), async (text) => void (await property(text))),
    runs(count),
  );

test("any text is no id, or one that survives being written again", () =>
  check(300, [...TARGETS.slice(0, 2), "npm:@acme/shop:src/cart.ts#Cart.price"], (text) => {
    const [id, key] = [parseId(text), parseKey(text)];
    if (id) expect(parseId(formatId(id))?.path).toBe(id.path);
    if (key) expect(parseKey(formatKey(key))?.package).toBe(key.package);
  }));

test("any path and names survive as an id", () => {
  const name = anyText.filter((text) => text !== "" && text.length <= 200);
  const segment = fc.record({ name, parameters: fc.array(name, { maxLength: 2 }) }, { requiredKeys: ["name"] });
  const id = fc.record({ repo: fc.constant("app"), path: name, segments: fc.array(segment, { maxLength: 3 }) });
  fc.assert(
    fc.property(id, (parts) => void expect(parseId(formatId(parts))).toEqual(parts)),
    runs(200),
  );
});

test("any line is no frame, or a path and a line", () =>
  check(
    300,
    TRACES.flatMap((trace) => trace.split("\n").filter(parseFrame)),
    (text) => {
      const frame = parseFrame(text);
      if (frame) expect(frame).toMatchObject({ path: expect.any(String), line: expect.toSatisfy(Number.isInteger) });
    },
  ));

test("any diff changes paths inside the repository, or is refused", () => {
  const files = new Map(Object.entries({ ...MANIFESTS, ...SOURCES }));
  return check(300, DIFFS, (diff) =>
    resultOrRefusal(() => {
      for (const { from, to, hunks } of parseChanges(diff, (path) => files.has(path))) {
        for (const path of [from, to]) expect(path?.split("/") ?? []).not.toContain("..");
        applyHunks(from ?? "", files.get(from ?? "") ?? "", hunks);
      }
    }),
  );
});

test("any CODEOWNERS file gives owners that it names", () =>
  check(200, [MANIFESTS[".github/CODEOWNERS"]], (text) => {
    const ownersOf = parseCodeowners(text);
    for (const owner of Object.keys(SOURCES).flatMap(ownersOf)) expect(text).toContain(owner);
  }));

const SYNC_FILE = `every: 15m
repositories:
  - https://example.com/acme/shop.git
  - { folder: ~/src/ledger, name: ledger }
  - &org
    github: acme
    exclude: ["old-*"]
`;

test("any sync file gives entries, or mistakes with their lines", async () => {
  expect(parseSyncFile(SYNC_FILE, "/sync.yaml").entries).toHaveLength(3);
  await check(150, [SYNC_FILE], (text) => resultOrRefusal(() => parseSyncFile(text, "/sync.yaml")));
});

test("any value of any setting is taken or refused by name", () => {
  const values = ["4000", "0.5", "yes", "https://example.com:8443/a?b#c", "redis://:pw@localhost:6379/2", "~/a,/b"];
  const variable = fc.constantFrom(...Object.values(SETTINGS).map((setting) => setting.variable));
  const property = fc.property(variable, mutationsOf(...values), (name, value) => {
    try {
      readSettings({}, { [name]: value });
    } catch (error) {
      expect(error).toMatchObject({ code: "BAD_SETTINGS", message: expect.stringContaining(name) });
    }
  });
  fc.assert(property, runs(300));
});

test("any globs that the settings take can be matched", () =>
  check(200, ["src/**/*.{ts,js},!(a|b)/[a-z]?,/docs/"], async (globs) => {
    const settings = await resultOrRefusal(() => readSettings({}, { CODEREACH_EXCLUDE: globs }));
    if (settings) expect((await matcherOf(settings.exclude))("src/cart.ts")).toBeTypeOf("boolean");
  }));
