import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { countTokens } from "@codereach/retrieval";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { apiOf } from "../../../../test/support/api.js";
import { type Indexed, indexProject } from "../../../../test/support/indexed.js";
import { git, writeFiles } from "../../../../test/support/projects.js";
import { SHOP } from "../../../../test/support/shop.js";

const ASK = `query ($request: String!, $budget: Int, $session: ID, $afresh: Boolean, $intent: Intent) {
  ask(request: $request, budget: $budget, session: $session, afresh: $afresh, intent: $intent) {
    intent decidedBy rule route text tokens slices { path startLine endLine } caveats { code } } }`;

let shop: Indexed;
beforeAll(async () => {
  shop = await indexProject(SHOP);
});

async function ask(request: string, variables = {}, services = {}, project = shop) {
  const { ask } = await apiOf(project, { services }).query(ASK, { request, ...variables });
  return { ...ask, codes: ask.caveats.map(({ code }) => code) };
}

const PARSE_LINE = "3\t  parse(text: string): string[] {";
const TRACE =
  "Error: a key must not be empty\n    at MemoryStore.save (/srv/shop/src/core/cache.ts:11:21)\n    at node:internal/main:1:1";

const REQUESTS = [
  ["what does the parse method look like", "SYMBOL", PARSE_LINE],
  ["where is placeOrder defined", "SYMBOL", "3\texport function placeOrder"],
  ["show me the memory store class", "SYMBOL", "7\texport class MemoryStore"],
  ["save in MemoryStore", "SYMBOL", "9\t  save(key"],
  ["show lines 2-3 of src/main.ts", "SYMBOL", "2\texport function main() {\n3\t"],
  ["find where the timeout value 30000 appears", "TEXT", "2\texport const CACHE_TIMEOUT = 30000;"],
  ['where is "must not be empty" thrown', "TEXT", "in MemoryStore.save:\n11\t"],
  ["any TODOs in src/orders?", "TEXT", "4\t  // TODO"],
  ['find "not in this project"', "TEXT", "No line matches"],
  ["show me how caching is implemented", "SEMANTIC", "Keeps cached responses"],
  ["find the code that splits an order into words before it is stored", "SEMANTIC", PARSE_LINE],
  [TRACE, "SEMANTIC", "Frames, innermost first: src/core/cache.ts:11"],
  ["what modules depend on the core package", "IMPACT", "src/orders/place.ts:1  import { MemoryStore }"],
  ["what breaks if I change Parser.parse", "IMPACT", "main  via placeOrder"],
  ["who calls placeOrder", "IMPACT", 'src/main.ts:3  placeOrder("two apples");'],
  ["what does placeOrder call", "IMPACT", "→ MemoryStore.save"],
  ["where is CACHE_TIMEOUT used", "IMPACT", "src/core/cache.ts:10"],
  ["how does main reach Parser.parse", "IMPACT", "main reaches Parser.parse in 2 steps"],
  ["which tests cover the parse method", "IMPACT", "places an order"],
  ["functions in src/core that nothing uses", "IMPACT", "function neverCalled"],
  ["what is in src/", "STRUCTURE", "cache.ts"],
  ["what methods does Parser have", "STRUCTURE", "parse(text: string)"],
  ["what implements Store", "STRUCTURE", "class MemoryStore"],
  ["are there import cycles", "STRUCTURE", "0 import cycles"],
  ["find files named *.test.ts", "STRUCTURE", "src/orders/place.test.ts"],
  ["who last touched placeOrder", "STATEFUL", "Test: Start"],
  ["change CACHE_TIMEOUT to 60000", "MUTATE", "2\texport const CACHE_TIMEOUT = 30000;"],
  ["change the timeout to 60s", "MUTATE", "2\texport const CACHE_TIMEOUT = 30000;"],
  ["rename placeOrder to submitOrder", "MUTATE", "src/main.ts:3"],
  ["add a parameter to placeOrder", "MUTATE", "signature of placeOrder"],
  ["delete the Parser class", "MUTATE", "Delete Parser"],
];

test.each(REQUESTS)("%j is served as %s, by a rule", async (request, intent, shown) => {
  const answer = await ask(request);

  expect(answer).toMatchObject({ intent, decidedBy: "RULE" });
  expect(answer.text).toContain(shown);
  expect(git(shop.folder, "status", "--short")).toBe("");
});

test("every route keeps to a small budget", async () => {
  for (const [request] of REQUESTS) {
    const { text, tokens } = await ask(request, { budget: 120 });
    expect([request, text !== "", tokens <= 120]).toEqual([request, true, true]);
  }
});

describe("probes", () => {
  test("a name that is no symbol is looked for as text, and the answer says so", async () => {
    const answer = await ask("where is toLowerCase defined");
    expect(answer).toMatchObject({ intent: "TEXT", decidedBy: "PROBE", rule: "definition", codes: ["UNKNOWN_SYMBOL"] });
  });

  test("a bare word is a symbol or a folder, as the index has it", async () => {
    expect(await ask("Parser")).toMatchObject({ intent: "SYMBOL" });
    expect(await ask("orders")).toMatchObject({ intent: "STRUCTURE", decidedBy: "PROBE" });
  });

  test("a misspelt name gets its near misses, and never another word's answer", async () => {
    const answer = await ask("what breaks if I change placeOrdr in main");
    expect(answer.codes).toContain("UNKNOWN_SYMBOL");
    expect(answer.text).toContain("Near misses: placeOrder");
    expect(answer.intent).toBe("SEMANTIC");
  });

  test("a caller can force an intent", async () => {
    expect(await ask("placeOrder", { intent: "IMPACT" })).toMatchObject({ route: "impact", decidedBy: "CALLER" });
    expect(await ask("placeOrder", { intent: "TEXT" })).toMatchObject({ route: "grep", decidedBy: "CALLER" });
    expect(await ask("zebra", { intent: "SYMBOL" })).toMatchObject({ intent: "SYMBOL", codes: ["NO_MATCH"] });
  });
});

describe("the model", () => {
  const seen = [];
  let reply: string | null = null;
  const server = createServer(async (request, response) => {
    seen.push({ url: request.url, key: request.headers.authorization, body: (await request.toArray()).join("") });
    if (reply !== null) response.end(JSON.stringify({ choices: [{ message: { content: reply } }] }));
  });
  beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
  afterAll(() => void server.close().closeAllConnections());
  const withModel = (timeoutMs = 60_000) => ({
    intentModel: { url: `http://127.0.0.1:${server.address().port}/v1/`, name: "small", key: "k", timeoutMs },
  });

  test("is asked only about what survives rules and probes, and sees no source", async () => {
    reply = "Impact.";
    expect(await ask("who calls placeOrder", {}, withModel())).toMatchObject({ decidedBy: "RULE" });
    expect(seen).toEqual([]);
    expect(await ask("main aftermath", {}, withModel())).toMatchObject({ intent: "IMPACT", decidedBy: "MODEL" });
    expect(seen).toMatchObject([{ url: "/v1/chat/completions", key: "Bearer k" }]);
    expect(JSON.parse(seen[0].body).messages[1].content).toBe("main aftermath");
  });

  test.each([
    ["silent", null, 20],
    ["confused", "I cannot say", 60_000],
  ])("costs only its opinion when it is %s", async (_, content, timeoutMs) => {
    reply = content;
    const answer = await ask("main aftermath", {}, withModel(timeoutMs));
    expect(answer).toMatchObject({ intent: "SEMANTIC", decidedBy: "FALLBACK" });
    expect(answer.codes).toContain("MODEL_UNAVAILABLE");
    expect(answer.slices).not.toEqual([]);
  });
});

describe("sessions", () => {
  test("source is sent once, again when asked afresh or changed, and not again when it only moved", async () => {
    const project = await indexProject(SHOP);
    const show = (more = {}) => ask("show Parser.parse", { session: "s", ...more }, {}, project);
    const file = "src/core/parser.ts";
    const edit = (change) =>
      writeFiles(project.folder, { [file]: change(readFileSync(join(project.folder, file), "utf8")) });

    expect((await show()).text).toContain(PARSE_LINE);
    expect(await show()).toMatchObject({ slices: [], text: expect.stringContaining("3-8 Parser.parse (sent before") });
    expect((await show({ afresh: true })).text).toContain(PARSE_LINE);
    edit((text) => `// moved\n${text}`);
    expect((await show()).text).toContain("4-9 Parser.parse (sent before");
    edit((text) => text.replace("> 1", "> 2"));
    expect((await show()).text).toContain("word.length > 2");

    expect((await ask("what did I change", { session: "s" }, {}, project)).text).toContain("Parser.parse");
    const report = await ask("what have we looked at", { session: "s" }, {}, project);
    expect(report.text).toMatch(
      /^6 requests so far: \d+ tokens sent, [1-9]\d* saved\.\n.*Parser\.parse\nsrc\/core\/parser\.ts/,
    );
    const { session } = await apiOf(project).query('{ session(id: "s") { requests tokensSaved } }');
    expect(session).toEqual({ requests: 7, tokensSaved: Number(/(\d+) saved/.exec(report.text)?.[1]) });
  });

  test('"it" and "this" mean the last subject, and without one the answer says so', async () => {
    expect(await ask("who calls it", { session: "t" })).toMatchObject({ intent: "IMPACT", codes: ["NO_SUBJECT"] });
    await ask("where is placeOrder defined", { session: "t" });

    expect((await ask("who calls it", { session: "t" })).text).toContain("src/main.ts:3");
    expect((await ask("what breaks if I rename this", { session: "t" })).text).toContain("function placeOrder");
    expect((await ask("rename it to submitOrder", { session: "t" })).text).toContain(
      "Rename placeOrder to submitOrder",
    );
    expect(await ask("what breaks if I rename this")).toMatchObject({ intent: "IMPACT", codes: ["NO_SUBJECT"] });
    expect(await ask("what have we looked at")).toMatchObject({ intent: "STATEFUL", codes: ["NO_SESSION"] });
  });

  test("a session and a condensed output belong to their caller", async () => {
    await ask("show Parser.parse", { session: "same" }, { caller: "one" });
    expect((await ask("show Parser.parse", { session: "same" }, { caller: "two" })).text).toContain(PARSE_LINE);

    const as = (caller) => apiOf(shop, { services: { caller } });
    const output = `${"✓ fine\r\n".repeat(100)}${TRACE}`;
    const { condense } = await as("one").query("query ($output: String!) { condense(output: $output) { id text } }", {
      output,
    });
    const original = `{ original(id: "${condense.id}") { text totalLines } }`;
    expect(condense.text).toContain('11\t    if (key === "")');
    expect(await as("one").query(original)).toEqual({ original: { text: output, totalLines: 103 } });
    await expect(as("two").query(original)).rejects.toMatchObject({ code: "NOT_FOUND" });
  });
});

test("an empty request and a useless budget are errors", async () => {
  await expect(ask(" \n")).rejects.toMatchObject({ code: "BAD_INPUT" });
  await expect(ask("main", { budget: 3 })).rejects.toMatchObject({ code: "BAD_INPUT" });
});

test("any request gets an answer within its budget", async () => {
  const words = REQUESTS.flatMap(([request]) => request.split(" "));
  const odd = fc.oneof(
    fc.string({ unit: "binary", minLength: 1 }),
    fc.constantFrom('"', "`", "../..", "/(/", "**", "it", "{a,"),
  );
  const tail = fc.array(fc.oneof(fc.constantFrom(...words), odd), { maxLength: 3 });
  const start = fc.tuple(fc.constantFrom(...REQUESTS), fc.integer({ min: 1, max: 8 }));
  await fc.assert(
    fc.asyncProperty(
      start,
      tail,
      fc.constantFrom(undefined, "IMPACT", "MUTATE", "TEXT", "STATEFUL"),
      async ([[known], kept], rest, intent) => {
        const { text } = await ask([...known.split(" ").slice(0, kept), ...rest].join(" "), { budget: 200, intent });
        expect(text).not.toBe("");
        expect(await countTokens(text)).toBeLessThanOrEqual(200);
      },
    ),
    { seed: 1, numRuns: 120 },
  );
});
