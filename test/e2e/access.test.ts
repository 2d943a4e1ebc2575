import { getIntrospectionQuery } from "graphql";
import { beforeAll, expect, test } from "vitest";
import { Gateway, Product } from "../support/product.js";
import { newRepo } from "../support/projects.js";

const product = new Product();
const app = newRepo({ "a.py": "def one():\n    pass\n\n\ndef two():\n    one()\n" });
let gateway: Gateway;

beforeAll(async () => {
  await product.cli(["index", app]);
  gateway = await product.serve({ env: { CODEREACH_ALLOWED_FOLDERS: "", CODEREACH_ALLOWED_HOSTS: "none" } });
});

const post = (path, body, headers = {}, { url } = gateway) =>
  fetch(url + path, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream", ...headers },
    body: JSON.stringify(body),
  });

test("tokens are created, listed and revoked, locally and through a gateway", async () => {
  const secret = (await product.cli(["token", "create", "ops", "--admin"])).trim();
  const remote = (token, ...words) =>
    product.run([...words, "--server", gateway.url], { env: { CODEREACH_TOKEN: token } });
  const reader = (await remote(secret, "token", "create", "ci", "--read", "app,lib-*", "--days", "7")).stdout.trim();
  expect((await remote(secret, "token", "list")).stdout).toMatch(
    /^ci {3}\w{12} {2}\S+ {2}reads app, lib-\* until \S+\nops {2}\w{12} {2}\S+ {2}administers\n$/,
  );
  expect(await remote(reader, "impact", "one", "--repo", "app", "--all", "--sites", "1000")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("two"),
  });
  expect(await remote(reader, "remove", "app")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("only read"),
  });

  await product.cli(["token", "revoke", "ci"]);
  const revoked = new Gateway(gateway.process, gateway.url, { authorization: `Bearer ${reader}` });
  await expect(revoked.query("{ __typename }")).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  expect(gateway.process.stderr).toContain(`"tokenId":"${reader.split("_")[1]}"`);
  expect(gateway.process.stderr).not.toContain(reader);
});

test("through the API a new source must be allowed, and an indexed one can be updated", async () => {
  const index = (source) =>
    gateway.query("mutation ($source: String) { indexRepository(source: $source) { repo } }", { source });
  for (const source of [newRepo({ "a.md": "a" }, "other"), `${gateway.url}/other.git`]) {
    await expect(index(source)).rejects.toMatchObject({
      code: "FORBIDDEN",
      message: expect.stringContaining("CODEREACH_ALLOWED_"),
    });
  }
  expect(await index(app)).toEqual({ indexRepository: { repo: "app" } });
});

const nested = (open, close, times) =>
  `{ symbol(target: "one") { target { ${open.repeat(times)} id ${close.repeat(times)} } } }`;

test.each([
  ["levels deep", nested("parent {", "}", 18)],
  ["51 aliases", `{ ${Array.from({ length: 51 }, (_, n) => `a${n}: __typename`).join(" ")} }`],
  ["The query costs", nested("members(first: 200) { nodes {", "} }", 3)],
  ["2000", `{ ${"__typename ".repeat(2001)} }`],
  ["at most 1000", "{ repositories(first: 1001) { totalCount } }"],
])("a query past a limit is refused over GraphQL and MCP: %s", async (words, query) => {
  await expect(gateway.query(query)).rejects.toMatchObject({
    code: "LIMIT_EXCEEDED",
    message: expect.stringContaining(words),
  });
  const params = { name: "graphql", arguments: { query } };
  const { result } = JSON.parse(
    await (await post("/mcp", { jsonrpc: "2.0", id: 1, method: "tools/call", params })).text(),
  );
  expect(result).toMatchObject({ isError: true, content: [{ text: expect.stringContaining(words) }] });
});

test("introspection is within the limits", async () => {
  expect((await gateway.query(getIntrospectionQuery())).__schema.queryType.name).toBe("Query");
});

test("a caller past the rate is told when to come back, and others go on", async () => {
  const { createToken } = await gateway.query(`mutation { createToken(name: "busy", repos: ["*"]) { secret } }`);
  const slow = await product.serve({ env: { CODEREACH_MAX_REQUESTS_PER_MINUTE: "1" } });
  const ask = (headers) =>
    post("/graphql", { query: "{ __typename }" }, { accept: "application/json", ...headers }, slow);
  const busy = { authorization: `Bearer ${createToken.secret}` };
  const [first, second, other] = [await ask(busy), await ask(busy), await ask({})];
  expect([first.status, second.status, other.status]).toEqual([200, 429, 200]);
  expect(Number(second.headers.get("retry-after"))).toBeGreaterThan(0);
  expect(await second.text()).toContain("RATE_LIMITED");
});
