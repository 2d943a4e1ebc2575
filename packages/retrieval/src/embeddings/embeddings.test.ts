import { expect, test } from "vitest";
import { embeddingServer } from "../../../../test/support/embedding-server.js";
import { indexProject } from "../../../../test/support/indexed.js";
import { commit, writeFiles } from "../../../../test/support/projects.js";
import { refusal, SHOP } from "../../../../test/support/renderings.js";
import { context, search } from "../index.js";
import { createEmbeddings } from "./embeddings.js";
import { endpointProvider } from "./endpoint.js";

async function setUp(files: Record<string, string> = SHOP) {
  const [server, shop] = await Promise.all([embeddingServer(), indexProject(files)]);
  const embeddings = createEmbeddings(shop.store, { kind: "endpoint", model: "tiny", url: server.url, apiKey: "k3y" });
  const find = async (query: string) => search(await shop.at(), { query, semantic: embeddings.search });
  return { server, shop, embeddings, find };
}

test("embeddings find what words cannot, and leave a named declaration first", async () => {
  const { server, shop, embeddings, find } = await setUp();
  await embeddings.update(shop.graph, "app");
  expect(server.requests[0]).toMatchObject({ path: "/v1/embeddings", authorization: "Bearer k3y", model: "tiny" });
  expect((await search(shop.graph, { query: "zeppelin" })).hits).toEqual([]);
  const found = await find("zeppelin");
  expect([found.hits[0].symbol?.name, found.caveats]).toEqual(["evictStaleSessions", []]);
  expect((await find("formatPrice zeppelin")).hits[0].symbol?.name).toBe("formatPrice");
});

test("only text that changed is embedded again, in a commit or in the working tree", async () => {
  const { server, shop, embeddings, find } = await setUp();
  expect(await embeddings.update(shop.graph, "app")).toBeGreaterThan(12);
  commit(shop.folder, { "src/long.ts": `\n\n${SHOP["src/long.ts"].replace("age > 60", "age > 90 || !key")}` });
  expect(await embeddings.update(await shop.at(), "app")).toBe(1);
  expect(await embeddings.update(await shop.at(), "app")).toBe(0);

  writeFiles(shop.folder, {
    "src/long.ts": "export function evictEverything(entries: Set<string>) {\n  entries.clear();\n}\n",
  });
  expect((await find("zeppelin")).hits[0].symbol?.name).toBe("evictEverything");
  expect(server.requests.at(-1)?.input).toHaveLength(1);
});

test("a repository that has no vectors yet says so", async () => {
  const modules = Array.from({ length: 20 }, (_, n) => [`m${n}.ts`, `export function part${n}() {}\n`]);
  const { hits, caveats } = await (await setUp(Object.fromEntries(modules))).find("part7");
  expect([hits[0].path, caveats[0].code]).toEqual(["m7.ts", "EMBEDDINGS_INCOMPLETE"]);
});

test("a busy endpoint is asked again, and an update that failed resumes", async () => {
  const { server, shop, embeddings } = await setUp();
  server.faults.push(401);
  await expect(embeddings.update(shop.graph, "app")).rejects.toEqual(refusal("UNAVAILABLE", "status 401"));
  server.faults.push(429);
  expect(await embeddings.update(shop.graph, "app")).toBeGreaterThan(12);
});

test("when the provider fails, the lexical answer comes with a caveat that holds no secret", async () => {
  const { server, shop, embeddings } = await setUp();
  const options = { task: "round a price", budget: 2000 };
  const { slices } = await context(shop.graph, options);
  for (const fault of [401, "<html>", '{"data":[]}', '{"data":[{"embedding":[null]}]}', null]) {
    if (fault === null) await server.close();
    else server.faults.push(fault);
    const answer = await context(shop.graph, { ...options, semantic: embeddings.search });
    expect(answer.slices).toEqual(slices);
    expect(answer.caveats[0].code).toBe("EMBEDDINGS_UNAVAILABLE");
    expect(answer.text).toContain("embedding endpoint at 127.0.0.1");
    expect(answer.text).not.toContain("k3y");
  }
});

test("an endpoint that takes few texts gets few, and its own words for a refusal are shown without the key", async () => {
  const server = await embeddingServer(10);
  const embed = endpointProvider({ kind: "endpoint", model: "tiny", url: server.url, apiKey: "k3y" });
  const texts = Array.from({ length: 32 }, (_, n) => (n === 20 ? "queue" : "other"));
  expect((await embed(texts, 60_000)).findIndex((vector) => vector[2] === 1)).toBe(20);
  server.requests.length = 0;
  await embed(texts, 60_000);
  expect(server.requests.map(({ input }) => input.length)).toEqual([8, 8, 8, 8]);
  server.faults.push(403);
  await expect(embed(["one"], 60_000)).rejects.toThrow("status 403 (Refused Bearer [hidden])");
});
