import { CodereachError, type Pin, type Store } from "@codereach/model";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { idOf, publish, stack, unit } from "../../../test/contract/rows.js";
import { cypher } from "../../../test/support/cypher.js";
import { until } from "../../../test/support/product.js";
import { neo4jOptions, ownNeo4j, sharedServers } from "../../../test/support/servers.js";
import { Connection, plannedOnce } from "./connection.js";
import { openNeo4jStore } from "./index.js";
import { MAX_SENT } from "./queries.js";
import { MAX_NARROW } from "./visibility.js";

// Plans and their counts depend on the whole database: a type or a property that it has never held costs a hit, and a
// new index makes it plan again. So no other test may write to this server.
const options = neo4jOptions({ ...sharedServers(), ...(await ownNeo4j()).env });
const store: Store = openNeo4jStore(options);
afterAll(() => store.close());

const hub = idOf("hub.ts", "hub");
const file = (repo: string, text = "common words") => {
  const written = unit("a.ts", {
    repo,
    text,
    declares: ["common"],
    keys: [{ from: "common" }],
    uses: [
      { from: "common", to: idOf("hub.ts", "hub", repo) },
      { from: "common", to: "npm:lib:#used", resolution: "external" },
      { from: "common", to: "unknown", resolution: "unresolved" },
    ],
  });
  written.file.problem = { code: "SYNTAX", message: "Broken." };
  return written;
};

/** The statements that some work sends, with their parameters. */
async function statementsOf(work: () => Promise<unknown>): Promise<[string, object][]> {
  await store.ping();
  const spies = [vi.spyOn(Connection.prototype, "read"), vi.spyOn(Connection.prototype, "write")];
  try {
    await work();
    return spies.flatMap((spy) => spy.mock.calls.map(([text, parameters = {}]) => [text, parameters]));
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

const stepsOf = (plan) => [plan, ...plan.children.flatMap(stepsOf)];

async function hitsOf([text, parameters]: [string, object]): Promise<number> {
  const p = { ...parameters, ...("limit" in parameters && { limit: 9n }), offset: 0n };
  const { summary } = await cypher(`PROFILE ${plannedOnce(text)}`, { p }, options);
  return stepsOf(summary.profile).reduce((sum, step) => sum + step.dbHits, 0);
}

function readsOf(pins: Pin[]) {
  const reader = store.read(pins);
  const bulk = store.readInBulk!(pins);
  const refs = [{ repo: "app", path: "a.ts" }];
  const names = { used: ["unknown"], declared: ["common"] };
  return [
    () => reader.files("app"),
    () => reader.filesAt(refs),
    () => reader.problemFiles(),
    () => reader.memos("app"),
    () => reader.symbols([hub, idOf("a.ts", "common")]),
    () => reader.symbolsIn(refs),
    () => reader.symbolsNamed(["common"], 9),
    () => reader.names(["com"], 9),
    () => reader.edgesFrom([idOf("a.ts", "common"), hub]),
    () => reader.edgesTo("resolved", [hub, idOf("a.ts", "common")], { limit: 9 }),
    () => reader.edgesTo("resolved", [hub], { roles: ["PRODUCTION"], limit: 9 }),
    () => reader.edgesTo("external", ["npm:lib:#used", "npm:lib:#other"]),
    () => reader.edgesTo("unresolved", ["unknown", "other"], { limit: 9 }),
    () => reader.edgesToPackage("npm:lib:"),
    () => reader.edgesIn(refs),
    () => reader.keysWithTerms(["users", "other"], { kind: "http", roles: ["serve"], limit: 9 }),
    () => reader.keysOfKind("http"),
    () => reader.keysFrom([idOf("a.ts", "common"), hub]),
    () => reader.keysIn(refs),
    () => reader.filesWithTerms(["common", "word"]),
    () => reader.filesContaining(["common"]),
    () => bulk.walk([idOf("a.ts", "common")], 3, { mostEdges: 0, withFiles: true, names }),
    () => bulk.surroundings([idOf("a.ts", "common")], { withFiles: true }),
    () => bulk.keysOf("app"),
  ];
}

async function readAll(pins: Pin[]): Promise<void> {
  for (const read of readsOf(pins)) await read();
}

const collectAll = (repo?: string) => store.collect({ repo, now: 0, replacedBefore: Infinity, putBefore: Infinity });

test("no statement scans a label, a relationship type or an index", async () => {
  const statements = await statementsOf(async () => {
    const first = await publish(store, [file("app")]);
    const edited = await stack(store, first, "edit", [file("app", "edited")]);
    const others = Array.from({ length: MAX_NARROW }, (_, index) => ({ ...first, repo: `r${index}` }));
    await readAll([edited]);
    await readAll([edited, ...others]);
    await readAll([first, ...Array.from({ length: MAX_SENT }, (_, index) => ({ ...first, repo: `r${index}` }))]);
    await store.readInBulk!([first]).firstEdgesInto(idOf("hub.ts", "hub"), { limit: 0 });
    await store.readInBulk!([edited]).usersOfPackages(["npm:lib:"]);
    await store.snapshots([first, edited]);
    await Promise.all([store.overlay("edit"), store.repositories(), store.repositories(["app"])]);
    await store.putFacts("go@1", new Map([["h", "[]"]]));
    await store.putContents([{ hash: "h", text: "mended" }], { replace: true });
    expect((await store.facts("go@1", ["h"])).size).toBe(0);
    const killed = await store.beginGeneration("app");
    await killed.write({ units: [file("app", "lost")], removed: [] });
    await killed.write({ units: [], removed: [] });
    for (const text of ["second", "third"]) await publish(store, [file("app", text)]);
    await store.records.put("space", "key", "value");
    await store.records.get("space", "key");
    await store.records.list("space");
    await store.records.delete("space", "key");
    await collectAll("app");
    await store.remove("app");
    await collectAll();
  });

  const distinct = new Map(statements);
  expect(distinct.size).toBeGreaterThan(45);
  for (const [text, parameters] of distinct) {
    const { summary } = await cypher(`EXPLAIN ${plannedOnce(text)}`, { p: parameters }, options);
    const scans = stepsOf(summary.plan).filter(({ operatorType }) => /Scan/.test(operatorType));
    expect
      .soft(
        scans.map(({ operatorType }) => operatorType),
        text,
      )
      .toEqual([]);
  }
}, 300_000);

test("a read is one statement, whose work does not grow with other repositories, overlays or history", async () => {
  async function costs(pin: Pin): Promise<number[]> {
    const hits: number[] = [];
    for (const read of readsOf([pin])) {
      const statements = await statementsOf(read);
      expect(statements).toHaveLength(1);
      hits.push(await hitsOf(statements[0]));
    }
    return hits;
  }
  let pin = await publish(store, [file("app")]);
  const alone = await costs(pin);

  for (let n = 0; n < 5; n++) pin = await publish(store, [file("app", `version ${n}`)]);
  pin = await publish(store, [file("app")]);
  await collectAll();
  for (let n = 0; n < 5; n++) {
    await publish(store, [file(`other${n}`)], [], `other${n}`);
    await stack(store, pin, `edit${n}`, [file("app", `common words ${n}`)]);
  }

  expect(alone).not.toContain(0);
  expect(await costs(pin)).toEqual(alone);
});

test("a store that plans ahead sends the walk's statement unasked, and again after an outage", async () => {
  const pin = await publish(store, [file("early")], [], "early");
  const [[walk]] = await statementsOf(() => store.readInBulk!([pin]).walk([idOf("a.ts", "common", "early")], 3));
  const read = vi.spyOn(Connection.prototype, "read");
  const early = openNeo4jStore({ ...options, plansAhead: true });
  onTestFinished(async () => {
    read.mockRestore();
    await early.close();
  });
  const walks = () =>
    read.mock.calls.flatMap(([text], at) => (text === walk ? [read.mock.settledResults[at].type] : []));

  await early.ping();
  await early.ping();
  await until(() => walks().includes("fulfilled"));
  expect(walks()).toEqual(["fulfilled"]);

  read.mockRejectedValueOnce(new CodereachError("UNAVAILABLE", "Neo4j is down."));
  await expect(early.ping()).rejects.toMatchObject({ code: "UNAVAILABLE" });
  await early.ping();
  await until(() => walks()[1] === "fulfilled");
  expect(walks()).toHaveLength(2);
});

test("finding a key costs the same among many routes, and among many clients of that key", async () => {
  const reads = (pin: Pin) => async () => {
    const reader = store.read([pin]);
    await reader.keysWithTerms(["users"], { kind: "http", roles: ["serve"] });
    await reader.keysFrom([idOf("a.ts", "common", "routes")]);
    await reader.keysOfKind("http", { roles: ["declare"] });
  };
  const cost = async (pin: Pin) => Promise.all((await statementsOf(reads(pin))).map(hitsOf));
  const alone = await cost(await publish(store, [file("routes")], [], "routes"));
  const keys = Array.from({ length: 300 }, (_, n) => ({
    from: "f",
    ...(n % 2 ? { role: "use" } : { terms: [`t${n}`] }),
  }));
  const crowded = await publish(store, [unit("b.ts", { repo: "routes", declares: ["f"], keys })], [], "routes");

  expect(await cost(crowded)).toEqual(alone);
});
