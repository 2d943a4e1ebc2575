import { spawn } from "node:child_process";
import { once } from "node:events";
import { countTokens } from "@codereach/retrieval";
import * as current from "@modelcontextprotocol/client";
import { StdioClientTransport as CurrentStdio } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { COMMAND, Product } from "../support/product.js";
import { newRepo, scratch, writeFiles } from "../support/projects.js";
import { SHOP } from "../support/shop.js";

const TRANSPORTS = {
  stdio: async (product: Product, cwd: string) =>
    new StdioClientTransport({
      command: process.execPath,
      args: [COMMAND, "mcp", cwd],
      env: product.env,
      stderr: "ignore",
    }),
  "stdio, with a gateway": async (product: Product, cwd: string) => {
    await product.cli(["index", cwd]);
    const args = [COMMAND, "mcp", cwd, "--server", new URL((await product.serve()).url).origin];
    return new StdioClientTransport({ command: process.execPath, args, env: new Product().env, stderr: "ignore" });
  },
  http: async (product: Product, cwd: string) => {
    await product.cli(["index", cwd]);
    return new StreamableHTTPClientTransport(new URL("/mcp", (await product.serve()).url));
  },
};

describe.each(Object.keys(TRANSPORTS))("over %s", (name) => {
  const folder = newRepo(SHOP, "shop");
  const client = new Client({ name: "test", version: "1" });
  beforeAll(async () => client.connect(await TRANSPORTS[name](new Product(), folder)));
  afterAll(() => client.close());

  const call = async (tool: string, args: object) => {
    const { content, isError } = await client.callTool({ name: tool, arguments: { ...args } });
    return `${isError ? "error " : ""}${content[0].text}`;
  };

  test("eight read-only tools take under 1,500 tokens", async () => {
    const { tools } = await client.listTools();

    expect(tools.map((tool) => tool.name).join(" ")).toBe("ask read grep glob impact review verify_citations graphql");
    expect(tools.map((tool) => tool.annotations)).toEqual(Array(8).fill({ readOnlyHint: true, openWorldHint: false }));
    expect(await countTokens(JSON.stringify(tools) + client.getInstructions())).toBeLessThan(1500);
  });

  test.each([
    [
      "ask",
      { request: "where is placeOrder defined", rev: null },
      /^3\texport function placeOrder[\s\S]*^From shop at \w{7}\.$/m,
    ],
    ["read", { path: "src/main.ts", startLine: 3, endLine: 3 }, /^3\t {2}placeOrder/m],
    ["grep", { pattern: "3\\d+", regex: true, word: true, paths: ["src/**"] }, /^2\texport const CACHE_TIMEOUT/m],
    ["glob", { pattern: "**/core/*" }, /src\/core\/parser\.ts/],
    ["impact", { target: "Parser.parse", depth: 1 }, /src\/orders\/place\.ts:5/],
    ["verify_citations", { text: "`placeOrder` is called at src/main.ts:40" }, /src\/main\.ts:40/],
    ["graphql", { query: "{ repositories { nodes { name } } }" }, /"name":"shop"/],
    ["impact", { target: "placeOrdr" }, /^error UNKNOWN_SYMBOL[\s\S]*placeOrder/],
    ["read", { path: "src/main.ts:3" }, /\)\n3\t {2}placeOrder.*\nFrom /],
    ["graphql", { query: `{ ${"__typename ".repeat(20_000)}}` }, /^error LIMIT_EXCEEDED/],
    ["read", { path: "../secret" }, /^error BAD_INPUT/],
    ["read", { file: "src/main.ts" }, /^error BAD_INPUT[\s\S]*path/],
    ["graphql", { query: 'mutation { removeRepository(repo: "shop") }' }, /^error FORBIDDEN/],
  ])("%s %#", async (tool, args, expected) => {
    expect(await call(tool, args)).toMatch(expected);
  });

  test("a client that stands in the checkout may use absolute paths, and no other may", async () => {
    const expected = name.startsWith("stdio") ? /^3\t {2}placeOrder/m : /^error BAD_INPUT/;

    expect(await call("read", { path: `${folder}/src/main.ts` })).toMatch(expected);
    expect(await call("grep", { pattern: "apples", paths: [`${folder}/src`] })).toMatch(expected);
    expect(await call("read", { path: `${folder}-other/src/main.ts` })).toMatch(/^error BAD_INPUT/);
  });

  test("an edit shows at the next call", async () => {
    writeFiles(folder, { "src/core/parser.ts": "export class Parser {}\n" });
    const report = await call("review", {});

    expect(report).toContain("src/orders/place.ts:5");
    expect(report).toContain("with uncommitted edits");
  });
});

test("outside any repository, the tools say so until one is indexed, and then answer for it", async () => {
  const product = new Product();
  const client = new Client({ name: "test", version: "1" });
  await client.connect(await TRANSPORTS.stdio(product, scratch()));
  const call = async (name: string, args = {}) => (await client.callTool({ name, arguments: args })).content[0].text;

  expect(await call("ask", { request: "show serve" })).toMatch(/^NOT_INDEXED/);
  expect(await call("review")).toMatch(/^NOT_INDEXED/);
  await product.cli(["index", newRepo({ "api.py": "def serve(): pass\n" })]);
  expect(await call("ask", { request: "show serve" })).toContain("1\tdef serve");
  expect(await call("review")).toContain("Nothing changed");
  await client.close();

  const batch = {
    method: "POST",
    body: '[{"jsonrpc":"2.0","id":1,"method":"ping"}]',
    headers: { "content-type": "application/json" },
  };
  const refused = await fetch(new URL("/mcp", (await product.serve()).url), batch);
  expect([refused.status, await refused.text()]).toEqual([400, expect.stringContaining("is a batch")]);
});

test("a client that speaks only revision 2026-07-28 is served, and an older one still gets plain JSON", async () => {
  const product = new Product();
  const folder = newRepo({ "api.py": "def serve(): pass\n" });
  const url = new URL("/mcp", (await product.serve()).url);
  const stdio = { command: process.execPath, args: [COMMAND, "mcp", folder], env: product.env, stderr: "ignore" };
  for (const transport of [new CurrentStdio(stdio), new current.StreamableHTTPClientTransport(url)]) {
    const client = new current.Client(
      { name: "test", version: "1" },
      { versionNegotiation: { mode: { pin: "2026-07-28" } } },
    );
    await client.connect(transport);
    const { content } = await client.callTool({ name: "ask", arguments: { request: "show serve" } });

    expect(content[0].text).toContain("1\tdef serve");
    expect((await client.listTools()).tools).toHaveLength(8);
    expect(client.getInstructions()).toContain("call impact");
    await client.close();
  }

  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const post = (params: object) =>
    fetch(url, {
      method: "POST",
      headers,
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
    });
  const glob = { name: "glob", arguments: { pattern: "*.py" } };
  expect((await (await post(glob)).json()).result.content[0].text).toContain("api.py");
  expect(await (await post({ ...glob, _meta: { progressToken: 1 } })).text()).toMatch(/^data: .*api\.py/m);
});

test("a call that outlasts its wait sends progress and says how far the first index is, which goes on", async () => {
  const product = new Product();
  product.env.CODEREACH_MCP_WAIT_SECONDS = "0.1";
  const client = new Client({ name: "test", version: "1" });
  await client.connect(await TRANSPORTS.stdio(product, newRepo(SHOP, "shop")));
  const [texts, reports] = [[], []];
  do {
    const request = { name: "glob", arguments: { pattern: "**/parser.ts" } };
    texts.push((await client.callTool(request, undefined, { onprogress: (it) => reports.push(it) })).content[0].text);
  } while (texts.at(-1).startsWith("TIMEOUT"));
  await client.close();

  expect(texts).toContainEqual(expect.stringMatching(/^TIMEOUT: Still indexing shop: /));
  expect(reports[0]).toMatchObject({ progress: 1, message: expect.stringContaining("Still indexing") });
  expect(texts.at(-1)).toContain("src/core/parser.ts");
});

test("a session is sent the source of a call that outlasted its wait when the call is repeated", async () => {
  const product = new Product();
  product.env.CODEREACH_MCP_WAIT_SECONDS = "0.1";
  const client = new Client({ name: "test", version: "1" });
  await client.connect(await TRANSPORTS.stdio(product, newRepo({ "a.py": "def slug():\n    return 41\n" }, "shop")));
  const read = async (session?: string): Promise<string> =>
    (await client.callTool({ name: "read", arguments: { path: "a.py", session } })).content[0].text;
  const answered = async (session?: string): Promise<string> => {
    const text = await read(session);
    return text.startsWith("TIMEOUT") ? answered(session) : text;
  };
  const first = await read("s");
  await answered();
  const repeated = await answered("s");
  await client.close();

  expect(first).toMatch(/^TIMEOUT/);
  expect(repeated).toContain("return 41");
});

test("it ends quietly with its input", async () => {
  expect(await new Product().run(["mcp"], { input: "" })).toEqual({ status: 0, stdout: "", stderr: "" });
});

test("it ends with a killed parent, even while its input stays open", async () => {
  const script = `require("node:child_process").spawn(process.execPath, [${JSON.stringify(COMMAND)}, "mcp"], { stdio: [3, 1, 2] })`;
  const parent = spawn(process.execPath, ["-e", script], {
    env: new Product().env,
    stdio: ["ignore", "pipe", "ignore", "pipe"],
  });
  parent.stdio[3].write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
  const [reply] = await once(parent.stdout, "data");
  parent.kill("SIGKILL");

  await once(parent.stdout, "end");
  expect(JSON.parse(reply)).toMatchObject({ id: 1, result: {} });
  parent.stdio[3].destroy();
});
