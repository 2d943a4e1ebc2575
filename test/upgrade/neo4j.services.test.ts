import { checkGraph } from "@codereach/indexer/check-graph";
import { openNeo4jStore } from "@codereach/store-neo4j";
import { Connection } from "@codereach/store-neo4j/connection";
import { prepare } from "@codereach/store-neo4j/format";
import { leaveFormat1 } from "@codereach/store-neo4j/format-1";
import { scopeOf, tagOf } from "@codereach/store-neo4j/search";
import neo4j from "neo4j-driver";
import { expect, onTestFinished, test, vi } from "vitest";
import { cypher, cypherRows } from "../support/cypher.js";
import { neo4jOptions, sharedServers } from "../support/servers.js";
import { PROJECT, readReleasedLines } from "./released.js";
import { upgradeContract } from "./upgrade-contract.js";

const revive = (_, value) =>
  value?.float ? Number(value.float) : value?.integer === undefined ? value : neo4j.int(value.integer);

async function load(sources = "/gone") {
  const { CODEREACH_REDIS_URL: _, ...env } = sharedServers();
  const namespace = env.CODEREACH_NAMESPACE;
  const rows = readReleasedLines("neo4j.jsonl").map((line) =>
    JSON.parse(line.replaceAll("/SOURCES", sources).replaceAll("NAMESPACE", namespace), revive),
  );
  await cypher(
    `UNWIND $nodes AS node CREATE (n:$(node.labels)) SET n = node.properties
     WITH collect(n) AS nodes UNWIND $links AS link
     WITH link, nodes[toInteger(link.from)] AS a, nodes[toInteger(link.to)] AS b
     CREATE (a)-[e:$(link.type)]->(b) SET e = link.properties`,
    {
      nodes: rows.filter((row) => row.labels).map((row) => retagged(row, namespace)),
      links: rows.filter((row) => row.type),
    },
  );
  return env;
}

/** A file's search words carry hashes of its namespace and graph, which each test chooses anew. */
function retagged(node, namespace: string) {
  const { scope, graph, words } = node.properties;
  if (!scope) return node;
  const fresh = {
    scope: scopeOf(namespace, graph),
    words: words.replaceAll(` ${scope.split(" ")[1]}`, ` ${tagOf(graph)}`),
  };
  return { ...node, properties: { ...node.properties, ...fresh } };
}

function open(env) {
  const store = openNeo4jStore(neo4jOptions(env));
  onTestFinished(() => store.close());
  return store;
}

upgradeContract(PROJECT.tokens.neo4j, (_, sources) => load(sources));

/** Every write of the first release starts from one of these. The first finds the owner of a graph, and locks it. */
const OLD_TARGETS = [
  "(n:CodeGraph) WHERE n.graph STARTS WITH $prefix",
  "(n:CodeOverlay) WHERE n.key STARTS WITH $prefix",
  "(n:CodeContent) WHERE n.key STARTS WITH $prefix OR n.looseIn = $namespace",
  "(n:CodeRecord) WHERE n.space STARTS WITH $prefix OR n.namespace = $namespace",
  "(n:CodeRepository {namespace: $namespace}) WHERE n.source IS NOT NULL",
];

const withinOldReach = (namespace: string) =>
  Promise.all(
    OLD_TARGETS.map(async (target) => {
      const parameters = { namespace, prefix: `${namespace}/` };
      return (await cypherRows(`MATCH ${target} RETURN count(n) AS nodes`, parameters))[0].nodes;
    }),
  );

/** What an old process creates when it registers a name, stores a text and makes a token. */
const writeAsRelease = (namespace: string, hash: string) =>
  cypher(
    `MERGE (r:CodeGraph {graph: $namespace + '/remote'})
     SET r:CodeRepository, r.namespace = $namespace, r.name = 'remote', r.current = 0, r.source = '{"kind":"folder"}'
     MERGE (c:CodeContent {key: $namespace + '/' + $hash}) SET c.text = 'stray', c.putAt = 1.0, c.looseIn = $namespace
     MERGE (t:CodeRecord {space: $namespace + '/tokens', key: 'stray'})
     SET t.namespace = $namespace, t.fullKey = 'stray', t.value = '{}', t.expiresAt = Infinity`,
    { namespace, hash },
  );

test("a migration that is killed is finished by two processes at once, and the release reaches nothing", async () => {
  const env = await load();
  const namespace = env.CODEREACH_NAMESPACE;
  expect(await withinOldReach(namespace)).not.toContain(0);
  const [{ hash }] = await cypherRows(
    "MATCH (c:CodeContent) WHERE c.key STARTS WITH $namespace RETURN split(c.key, '/')[1] AS hash LIMIT 1",
    { namespace },
  );
  const connection = new Connection(neo4jOptions(env));
  onTestFinished(() => connection.close());

  // Each attempt dies after one more of the step's two statements, and the old process writes on meanwhile.
  for (const statements of [1, 2]) {
    const killed = async () => {
      const write = connection.write.bind(connection);
      let sent = 0;
      const spy = vi.spyOn(connection, "write").mockImplementation(async (...statement) => {
        const rows = await write(...statement);
        if (++sent === statements) throw new Error("killed");
        return rows;
      });
      await leaveFormat1(connection, namespace).finally(() => spy.mockRestore());
    };
    await expect(prepare(connection, namespace, [killed])).rejects.toThrow("killed");
    await expect(prepare(connection, namespace, [])).rejects.toMatchObject({ code: "STORE_FORMAT" });
  }
  await writeAsRelease(namespace, hash);
  const [store, other] = [open(env), open(env)];
  await Promise.all([store.ping(), other.ping()]);
  await writeAsRelease(namespace, hash);
  await leaveFormat1(connection, namespace);

  const repositories = await store.repositories();
  expect(repositories.map(({ source }) => source.kind)).toEqual(["git", "folder", "url"]);
  expect(await store.records.list("tokens")).toHaveLength(1);
  await store.collect({ now: 0, replacedBefore: 0, putBefore: 0 });
  expect(await withinOldReach(namespace)).toEqual([0, 0, 0, 0, 0]);
  for (const { name, current } of repositories) {
    expect(await checkGraph(store, { repo: name, generation: current!.number, overlay: null })).toEqual([]);
  }
  const { id, base } = readReleasedLines("neo4j.jsonl")
    .map((line) => JSON.parse(line))
    .flatMap(({ labels, properties }) => (labels?.includes("CodeOverlay") ? JSON.parse(properties.row) : []))[0];
  const overlaid = store.read([{ repo: "checkout", generation: base, overlay: id }]);
  expect(await overlaid.symbolsNamed(["draft"], 9)).toHaveLength(1);
});
