import { createServer } from "node:net";
import { inspect } from "node:util";
import { hashOf, keyPrefix, type Store, searchTerms } from "@codereach/model";
import { afterEach, describe, expect, test } from "vitest";
import { dump, dumpOf, folder, idOf, publish, putTexts, snapshot, stack, unit } from "../../../test/contract/rows.js";
import { cypher, cypherRows } from "../../../test/support/cypher.js";
import { freePort, neo4jOptions } from "../../../test/support/servers.js";
import { MAX_FILES, MAX_ROWS } from "./batches.js";
import { Connection } from "./connection.js";
import { MIGRATIONS, prepare } from "./format.js";
import { openNeo4jStore } from "./index.js";
import { MAX_KEYS } from "./keys.js";
import { MAX_NARROW } from "./visibility.js";

const HOUR = 3_600_000;
const opened: { close(): Promise<void> }[] = [];
afterEach(() => Promise.all(opened.splice(0).map((one) => one.close())));

function open(options = neo4jOptions()): Store {
  const store = openNeo4jStore(options);
  opened.push(store);
  return store;
}

const collectAll = (store: Store, now = Date.now()) =>
  store.collect({ now, replacedBefore: Date.now() + HOUR, putBefore: Date.now() + HOUR });

/** How many nodes of each label a namespace has. */
async function census(namespace: string) {
  const rows = await cypherRows(
    `MATCH (n) WHERE n.namespace = $namespace OR n.graph STARTS WITH $prefix OR n.key STARTS WITH '2:' + $prefix
     UNWIND labels(n) AS label RETURN label, count(*) AS nodes`,
    { namespace, prefix: `${namespace}/` },
  );
  return Object.fromEntries(rows.map(({ label, nodes }) => [label, nodes]));
}

const calling = (path: string, name: string, repo = "app") =>
  unit(path, {
    repo,
    text: `${path} ${name}`,
    declares: [name],
    uses: [
      { from: name, to: idOf("hub.ts", "hub", repo) },
      { from: name, to: "npm:lib:#used", resolution: "external" },
      { from: name, to: "unknown", resolution: "unresolved" },
    ],
  });

describe("text", () => {
  test.each([
    ["lone surrogates, NUL and the escape itself", "\ud800 \udfff \0 \uffff \uffffd800"],
    ["more than an index key holds", `${"語".repeat(995)}🦆`.repeat(5)],
    ["the name of a JavaScript prototype", "__proto__"],
  ])("keys and values may hold %s", async (_, odd) => {
    const store = open();
    const twin = `${odd}2`;
    const units = [odd, twin].map((name) => ({
      ...unit(name, {
        text: name,
        declares: [name],
        uses: [
          { from: name, to: `npm:lib:${name}`, resolution: "external" },
          { from: name, to: name, resolution: "unresolved" },
        ],
      }),
      memo: name,
    }));
    const [first] = units;
    const pin = await publish(store, units);
    const reader = store.read([pin]);

    expect(await dump(store, pin)).toEqual(dumpOf(units));
    expect(await reader.files("app", odd)).toEqual([first.file]);
    expect(await reader.symbols([first.symbols[1].id])).toEqual([first.symbols[1]]);
    expect(await reader.symbolsNamed([odd], 9)).toHaveLength(2);
    expect(await reader.names([twin], 9)).toEqual([twin]);
    expect(await reader.edgesTo("unresolved", [odd])).toEqual([first.edges[1]]);
    expect(await reader.edgesToPackage(keyPrefix("npm", "lib"))).toHaveLength(2);
    expect((await reader.memos("app")).get(odd)).toBe(odd);
    expect([...(await store.contents([hashOf(odd)])).values()]).toEqual([odd]);
    expect(await dump(store, await stack(store, pin, odd, [], [odd]))).toEqual(dumpOf([units[1]]));
    expect(await dump(store, await publish(store, [], [twin]))).toEqual(dumpOf([first]));

    await store.records.put(odd, odd, odd);
    await store.records.put(twin, odd, "other");
    expect(await store.records.list(odd)).toEqual([{ key: odd, value: odd }]);
    await store.putFacts(odd, new Map([["h", odd]]));
    expect(await store.facts(odd, ["h"])).toEqual(new Map([["h", odd]]));
  });

  test("a literal is found anywhere in a very long word, and under any case", async () => {
    const store = open();
    const word = Array.from({ length: 300 }, (_, index) => `w${index}`).join("");
    const units = [unit("long.ts", { text: word }), unit("fold.ts", { text: "Meſſage \u212Aelvin" }), unit("z.ts")];
    const reader = store.read([await publish(store, units)]);
    const holders = async (literal: string) => (await reader.filesContaining([literal])).map(({ path }) => path);

    for (const start of [0, 168, 169, 185, 199, 340, word.length - 40]) {
      expect(await holders(word.slice(start, start + 40))).toEqual(["long.ts"]);
    }
    expect(await holders("message kelvin")).toEqual(["fold.ts"]);
  });
});

test("a view too wide to search repository by repository sees the same", async () => {
  const store = open();
  const pins = await Promise.all(
    Array.from({ length: MAX_NARROW + 2 }, (_, index) => {
      const file = calling("a.ts", "shared", `r${index}`);
      file.file.problem = { code: "SYNTAX", message: "Broken." };
      return publish(store, [file], [], `r${index}`);
    }),
  );
  const edited = await stack(store, pins[1], "edit", [unit("b.ts", { repo: "r1", declares: ["shine"] })], ["a.ts"]);
  const reader = store.read([edited, ...pins.slice(2)]);
  const [term] = searchTerms("shared");

  const results = await Promise.all([
    reader.problemFiles(),
    reader.symbolsNamed(["SHARED"], 99),
    reader.edgesTo("external", ["npm:lib:#used"]),
    reader.edgesTo("unresolved", ["unknown"]),
    reader.edgesToPackage("npm:lib:"),
    reader.filesContaining(["hare"]),
    reader.filesWithTerms([term]).then((found) => found.get(term)!),
  ]);
  const expected = pins.slice(2).map(({ repo }) => repo);
  for (const rows of results) {
    expect(rows.map((row) => row.repo ?? row.from.split(":")[0]).sort()).toEqual(expected.sort());
  }
  expect(await reader.names(["sh"], 9)).toEqual(["shared", "shine"]);
});

test("a listing follows what other processes do, and reads again only the repositories that changed", async () => {
  const options = neo4jOptions();
  const [lister, writer] = [open(options), open(options)];
  await publish(writer, [], [], "steady");
  const [steady] = await lister.repositories();
  const source = { kind: "url", location: "https://example.com/app.git", branch: "main" } as const;
  for (const change of [
    () => writer.register("app", source),
    async () => (await writer.beginGeneration("app")).publish(snapshot()),
    () => writer.register("app", { ...source, branch: "next" }),
    () => writer.remove("app"),
    () => writer.register("app", source),
  ]) {
    await change();
    const listed = await lister.repositories();
    expect(listed).toEqual(await writer.repositories(["app", "steady"]));
    expect(listed.at(-1)).toBe(steady);
  }
});

test("namespaces see nothing of each other", async () => {
  const [ours, theirs] = [open(), open()];
  const file = calling("a.ts", "secret");
  const pin = await publish(theirs, [file]);
  await stack(theirs, pin, "edit", []);
  await theirs.records.put("tokens", "t", "secret", Date.now() + HOUR);

  expect(await ours.repositories()).toEqual([]);
  expect([await ours.overlay("edit"), await ours.records.get("tokens", "t")]).toEqual([null, null]);
  expect(await ours.contents([file.file.contentHash!])).toEqual(new Map());
  expect(await dump(ours, await publish(ours, []))).toEqual([]);
  await ours.remove("app");
  await collectAll(ours, Date.now() + 9 * HOUR);
  expect(await dump(theirs, { ...pin, overlay: "edit" })).toEqual(dumpOf([file]));
  expect(await theirs.records.get("tokens", "t")).toBe("secret");
});

describe("deleting", () => {
  test("removal leaves only the name's counters, and what other people have added", async () => {
    const options = neo4jOptions();
    const store = open(options);
    const pin = await publish(store, [calling("a.ts", "f"), calling("b.ts", "g")]);
    await stack(store, pin, "edit", [calling("a.ts", "h")]);
    await publish(store, [calling("b.ts", "i")]);
    await cypher(
      `MATCH (f:CodeSymbol {graph: $graph, id: $id})
       CREATE (:Team {of: $graph})-[:OWNS]->(f), (:File {of: $graph, path: 'a.ts'})-[:CALLS]->(:Symbol {of: $graph})`,
      { graph: `${options.namespace}/app`, id: idOf("a.ts", "f") },
    );
    await store.remove("app");
    await collectAll(store);

    expect(await census(options.namespace)).toEqual({ CodeStore: 1, CodeOwner: 1, CodeRepository: 1, CodeSymbol: 1 });
    expect(
      await cypherRows("MATCH (:Team|File {of: $graph})-[link]->() RETURN type(link) AS type ORDER BY type", {
        graph: `${options.namespace}/app`,
      }),
    ).toEqual([{ type: "CALLS" }, { type: "OWNS" }]);
  });

  test("changes larger than a transaction are closed, rolled back and collected whole", async () => {
    const options = neo4jOptions();
    const store = open(options);
    const uses = Array.from({ length: MAX_ROWS + 10 }, (_, index) => ({ from: "f", to: `n${index}` }));
    // A key's node has no namespace, so its name tells it from those of other tests.
    const name = `GET /${options.namespace}`;
    const keys = Array.from({ length: MAX_KEYS + 10 }, () => ({ from: "f", name }));
    const keyNodes = async () => (await cypherRows("MATCH (k:CodeKey {name: $name}) RETURN 1", { name })).length;
    const big = unit("big.ts", {
      declares: ["f"],
      keys,
      uses: uses.map((use) => ({ ...use, resolution: "unresolved" })),
    });
    const units = [big, ...Array.from({ length: MAX_FILES + 10 }, (_, index) => unit(`${index}.ts`))];
    const paths = units.map(({ file }) => file.path);
    await publish(store, units);
    const killed = await store.beginGeneration("app");
    await killed.write({ units: [calling("new.ts", "f")], removed: paths });
    await killed.write({ units: [], removed: [] });

    const restored = await publish(store, []);
    expect(await store.read([restored]).edgesFrom([idOf("big.ts", "f")])).toHaveLength(uses.length);
    expect(await store.read([restored]).files("app")).toHaveLength(units.length);
    expect(await store.read([restored]).keysOfKind("http")).toHaveLength(keys.length);
    const emptied = await publish(store, [], paths);
    expect(await store.read([emptied]).edgesFrom([idOf("big.ts", "f")])).toEqual([]);
    expect(await keyNodes()).toBe(keys.length);
    await collectAll(store);
    expect(await keyNodes()).toBe(0);
    expect(await census(options.namespace)).toEqual({ CodeStore: 1, CodeOwner: 1, CodeRepository: 1 });
  });

  test("a collection finishes a removal that was cut short", async () => {
    const options = neo4jOptions();
    const store = open(options);
    await publish(store, [calling("a.ts", "f")]);
    await cypher(
      `MATCH (r:CodeOwner {graph: $graph})-[:HAS_GENERATION]->(g)
       SET r.current = 0 REMOVE r.origin, r.location, r.head DETACH DELETE g`,
      { graph: `${options.namespace}/app` },
    );
    await collectAll(store);

    expect(await census(options.namespace)).toEqual({ CodeStore: 1, CodeOwner: 1, CodeRepository: 1 });
  });

  test("writers, overlays and readers are unharmed by collections that run beside them", async () => {
    const options = neo4jOptions();
    const [store, collector] = [open(options), open(options)];
    const versionOf = (n: number) => ["a.ts", "b.ts"].map((path) => calling(path, `f${n % 2}`));
    const kept = await stack(store, await publish(store, versionOf(0)), "kept", [calling("c.ts", "g")]);
    let writing = true;
    const collecting = async () => {
      while (writing) await collector.collect({ now: Date.now(), replacedBefore: Date.now(), putBefore: 0 });
    };
    const reading = async () => {
      while (writing) expect(await dump(store, kept)).toEqual(dumpOf([...versionOf(0), calling("c.ts", "g")]));
    };
    const writes = async () => {
      for (let n = 1; n <= 8; n++) {
        const pin = await publish(store, versionOf(n));
        const racing = [1, 2].map(() => stack(store, pin, `edit${n}`, [calling("a.ts", "h")]));
        const [edited] = await Promise.all(racing);
        expect(await dump(store, pin)).toEqual(dumpOf(versionOf(n)));
        expect(await dump(store, edited)).toEqual(dumpOf([calling("a.ts", "h"), versionOf(n)[1]]));
        await publish(store, [calling("a.ts", "passing")]);
      }
    };
    await Promise.all([collecting(), collecting(), reading(), writes().finally(() => (writing = false))]);

    expect((await census(options.namespace)).CodeOverlay).toBe(9);
  });

  test("content that is put again while it is being collected stays", async () => {
    const store = open();
    for (let round = 0; round < 10; round++) {
      const units = Array.from({ length: 20 }, (_, index) => unit(`${round}-${index}.ts`));
      await putTexts(store, units);
      const putBefore = Date.now();
      await Promise.all([store.collect({ now: 0, replacedBefore: 0, putBefore }), putTexts(store, units)]);
      expect((await store.contents(units.map(({ file }) => file.contentHash!))).size).toBe(units.length);
    }
  });

  test("reading an overlay that has been collected is an error, not its base", async () => {
    const store = open();
    const edited = await stack(store, await publish(store, [unit("a.ts")]), "edit", [], ["a.ts"]);
    await collectAll(store, Date.now() + 9 * HOUR);

    await expect(store.read([edited]).files("app")).rejects.toMatchObject({ code: "CURSOR_EXPIRED" });
  });
});

test("a generation with a write that failed is never published", async () => {
  const store = open();
  await store.register("app", folder("app"));
  const writer = await store.beginGeneration("app");
  const broken = calling("a.ts", "f");
  broken.edges[0].kind = null!;

  await writer.write({ units: [broken], removed: [] }).catch(() => {});
  await expect(writer.publish(snapshot())).rejects.toThrow();
  expect((await store.repositories())[0].current).toBeNull();
});

describe("format", () => {
  const formatOf = async (namespace: string) =>
    (await cypherRows("MATCH (s:CodeStore {namespace: $namespace}) RETURN s.format AS format", { namespace }))[0]
      .format;

  test("migrations run in order and resume after a failure; older code then refuses the store untouched", async () => {
    const options = neo4jOptions();
    const running = open(options);
    await publish(running, [unit("a.ts")]);
    const connection = new Connection(options);
    opened.push(connection);
    const ran: number[] = [];
    const step = (n: number) => async () => void ran.push(n);
    const failing = () => Promise.reject(new Error("interrupted"));

    expect(await formatOf(options.namespace)).toBe(2);
    await expect(prepare(connection, options.namespace, [...MIGRATIONS, step(1), failing])).rejects.toThrow(
      "interrupted",
    );
    await prepare(connection, options.namespace, [...MIGRATIONS, step(1), step(2)]);
    expect([ran, await formatOf(options.namespace)]).toEqual([[1, 2], 4]);

    const before = await census(options.namespace);
    const refusal = { code: "STORE_FORMAT", message: expect.stringContaining("Upgrade codereach") };
    await expect(open(options).register("other", folder("other"))).rejects.toMatchObject(refusal);
    await expect(running.beginGeneration("app")).rejects.toMatchObject(refusal);
    await expect(running.remove("app")).rejects.toMatchObject(refusal);
    expect([await census(options.namespace), await formatOf(options.namespace)]).toEqual([before, 4]);
  });
});

describe("settings and outages", () => {
  const failureOf = (options) =>
    open(options)
      .ping()
      .catch((error) => error);

  test("a wrong login or database names the setting, and never the password", async () => {
    // An unknown user, because Neo4j locks a known one out for everybody after a few failures.
    const login = await failureOf({ ...neo4jOptions(), user: "nobody", password: "hunter2-hunter2" });
    const database = await failureOf({ ...neo4jOptions(), database: "absent" });

    expect(login).toMatchObject({ code: "BAD_SETTINGS", message: expect.stringContaining("CODEREACH_NEO4J_PASSWORD") });
    expect(inspect(login, { depth: 9 })).not.toContain("hunter2");
    expect(database).toMatchObject({ code: "BAD_SETTINGS", message: expect.stringContaining("_NEO4J_DATABASE") });
  });

  test("a bad URL or namespace is refused at once", () => {
    expect(() => open({ ...neo4jOptions(), url: "http://127.0.0.1:7474" })).toThrow(/bolt:\/\/HOST/);
    expect(() => open({ ...neo4jOptions(), namespace: "a/b" })).toThrow(/CODEREACH_NAMESPACE/);
  });

  test("a neo4j:// URL works too", async () => {
    const options = neo4jOptions();
    const store = open({ ...options, url: options.url.replace("bolt:", "neo4j:") });
    expect(await dump(store, await publish(store, [unit("a.ts")]))).toEqual(dumpOf([unit("a.ts")]));
  });

  test("a port that is closed, silent or not Bolt gives UNAVAILABLE", async () => {
    const [closed, silent, web] = [await freePort(), await freePort(), await freePort()];
    const servers = [
      createServer((socket) => socket.on("error", () => {})).listen(silent, "127.0.0.1"),
      createServer((socket) => socket.on("error", () => {}).end("HTTP/1.1 400 Bad Request\r\n\r\n")).listen(
        web,
        "127.0.0.1",
      ),
    ];
    const urls = [closed, silent, web].map((port) => `bolt://neo4j:hunter2@127.0.0.1:${port}`);
    const errors = await Promise.all(
      [...urls, `neo4j://127.0.0.1:${closed}`].map((url) =>
        failureOf({ url, user: "neo4j", password: "hunter2", timeoutMs: 3000 }),
      ),
    );
    for (const server of servers) server.close();

    for (const error of errors) {
      expect(error).toMatchObject({ code: "UNAVAILABLE", message: expect.stringContaining("Neo4j at 127.0.0.1:") });
      expect(inspect(error, { depth: 9 })).not.toContain("hunter2");
    }
  });

  test("a new statement runs once before others send it, whose results are their own", async () => {
    const connection = new Connection(neo4jOptions());
    opened.push(connection);
    const ended: number[] = [];
    const count = async (to: number) => {
      const [[found]] = await connection.read("UNWIND range(1, toInteger($to)) AS n RETURN count(n)", { to });
      ended.push(found as number);
    };
    await Promise.all([count(200_000), count(1)]);
    expect(ended).toEqual([200_000, 1]);
  });

  test("a query that runs too long is ended with TIMEOUT", async () => {
    const connection = new Connection({ ...neo4jOptions(), timeoutMs: 100 });
    opened.push(connection);
    const endless = "UNWIND range(1, 1000000000) AS a MATCH (s:CodeStore {namespace: toString(a)}) RETURN count(s)";

    await expect(connection.read(endless)).rejects.toMatchObject({ code: "TIMEOUT" });
  });
});
