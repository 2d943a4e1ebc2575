import { Graph } from "@codereach/model";
import { EndpointsDocument, ServicesDocument } from "@codereach/operations";
import { renderEndpoints, renderServices } from "@codereach/reports/services";
import { beforeAll, expect, test } from "vitest";
import { apiOf } from "../../../../test/support/api.js";
import { type Indexed, indexProject } from "../../../../test/support/indexed.js";
import { writeFiles } from "../../../../test/support/projects.js";

const APP = `from flask import Flask
app = Flask(__name__)
@app.get("/invoices/<id>")
def show(id): pass
@app.post("/refunds")
def refund(): pass
`;
const WEB = `export const load = (id: string) => fetch(\`http://billing/invoices/\${id}\`);
export const lost = () => fetch("http://billing/receipts");
export const foreign = () => fetch("https://api.example.com/refunds", { method: "POST" });
export const vague = () => fetch(location.hash);
`;

let billing: Indexed;
beforeAll(async () => {
  const test = `from app import app\ndef test_show():\n    app.test_client().get("/invoices/1")\n`;
  billing = await indexProject({ "app.py": APP, "test_app.py": test }, { name: "billing" });
  await indexProject({ "main.ts": WEB }, { name: "web", into: billing });
});

const lists = (list: string) => ({ links: false, unmatched: false, uncalled: false, [list]: true });
const services = async (list: string, more = {}, api = apiOf(billing)) =>
  renderServices((await api.query(ServicesDocument, { ...lists(list), ...more })).services);

test("endpoints come with their handlers, their callers in any repository, and their tests", async () => {
  const { endpoints } = await apiOf(billing).query(EndpointsDocument);
  expect(renderEndpoints(endpoints).split("\n").slice(0, 7)).toEqual([
    "2 endpoints",
    "",
    "billing",
    "GET /invoices/{id}  show  app.py:4",
    "  called at main.ts:1 (web)",
    "  tested at test_app.py:3",
    "POST /refunds  refund  app.py:6",
  ]);
  expect(endpoints.caveats).toMatchObject([{ code: "UNKNOWN_KEYS" }]);
});

test.each([
  [{ method: "post" }, ["/refunds"]],
  [{ match: "get /INV" }, ["/invoices/{id}"]],
  [{ match: "s/{ID" }, ["/invoices/{id}"]],
  [{ kind: "grpc" }, []],
  [{ service: "web" }, []],
  [{ service: "billing", first: 1 }, ["/invoices/{id}"]],
])("endpoints are filtered by %j", async (filter, paths) => {
  const { endpoints } = await apiOf(billing).query(EndpointsDocument, filter);
  expect(endpoints.endpoints.nodes.map(({ path }: { path: string }) => path)).toEqual(paths);
});

test("services says who calls whom, what matches nothing and what nothing calls", async () => {
  expect(await services("links")).toContain(
    "2 services, with 1 link between them\n\nweb\n  → billing  HTTP  GET /invoices/{id}",
  );
  expect(await services("unmatched", { within: ["*"] })).toMatch(
    /^No endpoint matches 1 request\nGET \/receipts\n {2}main.ts:2 \(web\)/,
  );
  expect(await services("uncalled")).toMatch(/calls 1 endpoint.*\n\nbilling\nPOST \/refunds/);
  expect((await apiOf(billing).query("{ services { mermaid } }")).services.mermaid).toContain('n0 -->|"GET /invoices/');
});

test("a repository outside the view leaves no trace", async () => {
  const { view } = new Graph(billing.store, await billing.views.ensureView({})).within(["billing"]);
  const api = apiOf({ ...billing, views: { ...billing.views, ensureView: async () => view } });
  const answers = [await api.query(EndpointsDocument), await api.query(ServicesDocument, lists("links"))];
  expect(JSON.stringify(answers)).not.toMatch(/web|main\.ts|UNKNOWN_KEYS/);
});

test.each([
  ["list the POST endpoints", /^1 endpoint\n\nbilling\nPOST \/refunds/],
  ["which services call which?", /→ billing {2}HTTP/],
  ["which services depend on billing", /→ billing {2}HTTP/],
  ["which services does billing call", /^1 service, with 0 links/],
  ["what handles GET /invoices/7", /^1 endpoint\n\nbilling\nGET \/invoices\/\{id\} {2}show/],
  ["which endpoints are never called", /POST \/refunds/],
  ["who calls GET /invoices/{id}", /^route GET \/invoices\/\{id\}.*test_app.py:3/s],
  ["what breaks if I remove GET /invoices/7", /^route GET \/invoices\/\{id\}.*main.ts:1/s],
])("ask answers %j", async (request, text) => {
  const { ask } = await apiOf(billing).query("query($request: String!) { ask(request: $request) { text } }", {
    request,
  });
  expect(ask.text).toMatch(text);
});

test("a review lists the changes to the API in every format, and names a moved route as its users do", async () => {
  const edited = APP.replace("/invoices/<id>", "/bills/<id>").replace(
    /@app.post.*/s,
    '@app.put("/notes")\ndef note(a):\n    return a\n',
  );
  writeFiles(billing.folder, { "app.py": edited });
  const { review } = await apiOf(billing).query(`{ review(repo: "billing") {
    apiChanges { nodes { change name formerName } } tests { nodes { reason } }
    text: report markdown: report(format: MARKDOWN) html: report(format: HTML) sarif: report(format: SARIF) } }`);
  expect(review.apiChanges.nodes).toEqual([
    { change: "REMOVED", name: "POST /refunds", formerName: null },
    { change: "CHANGED", name: "GET /bills/{id}", formerName: "GET /invoices/{id}" },
    { change: "ADDED", name: "PUT /notes", formerName: null },
  ]);
  expect(review.text).toContain("changed  GET /invoices/{id} → GET /bills/{id}  billing  app.py:3");
  expect(review.text).toContain("load → GET /invoices/{id}");
  expect(review.tests.nodes).toEqual([{ reason: "It uses GET /invoices/{id}." }]);
  for (const format of ["markdown", "html"]) expect(review[format]).toMatch(/API.*removed.*POST \/refunds/s);
  expect(review.sarif).toContain("removed POST /refunds (billing)");
});

test("a renamed parameter is no change to the API", async () => {
  writeFiles(billing.folder, { "app.py": APP.replace("<id>", "<key>").replace("(id)", "(key)") });
  const { review } = await apiOf(billing).query('{ review(repo: "billing") { apiChanges { totalCount } } }');
  expect(review.apiChanges.totalCount).toBe(0);
});

test("an RPC that no indexed code serves still has its callers", async () => {
  const shop = await indexProject(`
    //- shop.proto
    syntax = "proto3";
    package shop;
    message Item {}
    service Cart { rpc Add(Item) returns (Item); }
    //- client.py
    import grpc
    import shop_pb2_grpc
    def add(channel):
        shop_pb2_grpc.CartStub(channel).Add(None)
  `);
  const { callers } = await apiOf(shop).query(
    '{ callers(target: "shop.Cart/Add") { uses { nodes { from { name } } } } }',
  );
  expect(callers.uses.nodes).toEqual([{ from: { name: "add" } }]);
});

test("a route whose path is not known is counted, unless a test registers it", async () => {
  const vague = `${APP}app.add_url_rule(compute(), view_func=show)\n`;
  const project = await indexProject({ "app.py": vague, "test_app.py": vague });
  const { endpoints } = await apiOf(project).query(EndpointsDocument);
  expect(renderEndpoints(endpoints)).toMatch(/^2 endpoints/);
  expect(endpoints.caveats).toEqual([
    {
      code: "UNKNOWN_KEYS",
      message: "The path of 1 route could not be worked out, so the list lacks what is registered at app.py:7.",
    },
  ]);
});
