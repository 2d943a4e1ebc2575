import { expect, test, vi } from "vitest";
import { at, keyStore, request, route } from "../../../../test/support/keys.js";
import { Graph } from "../graph.js";
import { candidatesFor } from "./candidates.js";
import type { KeyLink } from "./join.js";
import { probesOf } from "./kind.js";
import { grpcKey } from "./members.js";
import { namedKey, templateKey, topicKey } from "./named.js";
import type { KeyRow } from "./rows.js";

const shown = (links: KeyLink[]) =>
  links.map(({ provider, certainty }) => `${provider.from}${certainty === "POSSIBLE" ? "?" : ""}`).sort();

/** The providers of a use, with `?` after a possible one. Asking from the providers' side must give the same. */
async function joined(use: KeyRow, ...providers: KeyRow[]): Promise<string[]> {
  const { keys } = await keyStore().publish([use, ...providers]);
  const links = shown(await keys.outgoing([use.from]));
  const incoming = await keys.incoming(providers.map(({ from }) => from));
  expect(shown(incoming.filter((link) => link.use.from === use.from))).toEqual(links);
  return links;
}

const ROUTES = {
  root: "GET /",
  list: "GET /users",
  create: "POST /users",
  me: "GET /users/me",
  one: "GET /users/{id:integer}",
  orders: "GET /users/{id}/orders",
  cancel: "POST /orders/{id}/cancel",
  ship: "POST /orders/{id}/ship",
  file: "GET /files/{path*}",
  raw: "GET /files/{path*}/raw",
  report: "GET /reports/{name}.csv",
  pages: "ANY /pages/{page?}",
};

test.each([
  ["GET /", ["root"]],
  ["GET /users?page=2#top", ["list"]],
  ["GET /users{}", ["list"]],
  ["HEAD /users", ["list"]],
  ["DELETE /users", []],
  ["? /users", ["create?", "list?"]],
  ["GET /users/", []],
  ["GET /users/me", ["me"]],
  ["GET /users/7", ["one"]],
  ["GET /users/seven", []],
  ["GET /users/{}", ["me?", "one"]],
  ["GET {}/users/{}/orders", ["orders"]],
  ["GET http://{}:{}/users/7/orders", ["orders"]],
  ["GET users/7", ["one"]],
  ["POST /orders/{}/{}", ["cancel?", "ship?"]],
  ["GET /files/a/b.txt", ["file"]],
  ["GET /files/a/b/raw", ["raw"]],
  ["GET /reports/may.csv", ["report"]],
  ["GET /reports/{}.csv", ["report"]],
  ["GET /reports/may.pdf", []],
  ["PUT /pages", ["pages"]],
  ["GET /pages/2", ["pages"]],
  ["GET {}", []],
])("in one application, %s reaches %j", async (text, expected) => {
  const routes = Object.entries(ROUTES).map(([name, written]) => route(`a:${name}`, written));
  expect(await joined(request("a:client", text, { isTestClient: true }), ...routes)).toEqual(
    expected.map((name) => `a:${name}`),
  );
});

test("the framework's precedence picks among routes", async () => {
  const routes = (precedence: "order" | "specificity") => [
    route("a:any", "GET /users/{id}", { precedence, order: 1 }),
    route("a:me", "GET /users/me", { precedence, order: 2 }),
  ];
  expect(await joined(request("a:client", "GET /users/me"), ...routes("order"))).toEqual(["a:any"]);
  expect(await joined(request("a:client", "GET /users/me"), ...routes("specificity"))).toEqual(["a:me"]);
});

test("a lenient route takes either slash, unless another has the request's own", async () => {
  const lenient = route("a:lenient", "GET /users/", { lenientSlash: true });
  expect(await joined(request("a:client", "GET /users"), lenient)).toEqual(["a:lenient"]);
  expect(await joined(request("a:client", "GET /users"), lenient, route("a:own", "GET /users"))).toEqual(["a:own"]);
});

test("a request is joined only when one provider stands out", async () => {
  const health = [
    route("a:one", "GET /health", { application: "one" }),
    route("a:two", "GET /health", { application: "two", service: "cart" }),
    route("billing:api", "GET /health"),
  ];
  const from = (text: string, more = {}) => joined(request("a:client", text, more), ...health);
  expect(await from("GET /health", { application: "one" })).toEqual(["a:one"]);
  expect(await from("GET /health", { application: "other" })).toEqual([]);
  expect(await from("GET http://cart:8080/health")).toEqual(["a:two"]);
  expect(await from("GET http://billing.default.svc/health")).toEqual(["billing:api"]);
  expect(await from("GET /health")).toEqual(["a:one?", "a:two?", "billing:api?"]);
  expect(await joined(request("a:client", "GET /api/health"), route("b:api", "GET /api/health"))).toEqual(["b:api?"]);
});

test("the only provider of a telling path is joined, unless the host is foreign or it is a test's", async () => {
  const providers = [
    route("b:api", "GET /invoices"),
    route("c:all", "GET /{path*}"),
    route("c:tests/app", "GET /invoices"),
  ];
  expect(await joined(request("a:client", "GET http://localhost:3/invoices"), ...providers)).toEqual(["b:api"]);
  expect(await joined(request("a:client", "GET https://api.example.com/invoices"), ...providers)).toEqual([]);
  expect(await joined(request("a:client", "GET https://{}.example.com/invoices"), ...providers)).toEqual([]);
});

test("a catch-all route counts only for a request to its service, or before a route beside it", async () => {
  const all = route("c:all", "GET /{path*}", { precedence: "order", order: 1 });
  const from = (text: string, ...others: KeyRow[]) => joined(request("a:client", text), all, ...others);
  expect(await from("GET http://c/invoices", route("b:api", "GET /invoices"))).toEqual(["c:all"]);
  expect(await from("GET /invoices", route("c:api", "GET /invoices", { precedence: "order", order: 2 }))).toEqual([]);
  expect(await from("GET /invoices", route("b:api", "GET /invoices", { generated: true }))).toEqual(["b:api"]);
});

test("a request that its own service answers is matched against no other service's routes", async () => {
  const routes = ["b", "c", "d"].map((repo) => route(`${repo}:api`, "GET /invoices"));
  const candidates = (text: string) => {
    const use = request("a:client", text);
    const found = probesOf(use).map((term) => routes.filter(({ terms }) => terms.includes(term)));
    return candidatesFor(use, found, () => true).map(({ from }) => from);
  };
  expect(candidates("GET http://c/invoices")).toEqual(["c:api"]);
  expect(candidates("GET http://e/invoices")).toEqual(["b:api", "c:api", "d:api"]);
});

test("narrowing a view changes no link, and a hidden repository is no rival", async () => {
  const { store, publish } = keyStore();
  const graph = await publish([
    request("a:client", "GET /invoices"),
    route("b:api", "GET /invoices"),
    route("c:api", "GET /invoices"),
  ]);
  expect(shown(await graph.within(["a", "b"]).keys.incoming(["b:api"]))).toEqual(["b:api?"]);
  const visible = new Graph(store, graph.within(["a", "b"]).view);
  expect(shown(await visible.keys.outgoing(["a:client"]))).toEqual(["b:api"]);
});

test("a named kind has its own scope and number of providers", async () => {
  const both = (key: typeof topicKey) =>
    joined(key("use", "x", at("a:user")), key("serve", "x", at("a:own")), key("serve", "x", at("b:other")));
  expect(await both(topicKey)).toEqual(["a:own", "b:other"]);
  expect(await both(templateKey)).toEqual(["a:own"]);
  expect(await both(namedKey("toy", { scope: "view", joins: "one" }))).toEqual(["a:own?", "b:other?"]);
});

test("copies of a contract are one declaration, which generated code does not outvote", async () => {
  const rpc = (role: KeyRow["role"], id: string, detail = {}) => grpcKey(role, "shop.Cart/Add", at(id), detail);
  const stubs = [rpc("declare", "b:stub", { generated: true }), rpc("serve", "b:base", { generated: true })];
  const written = [rpc("declare", "a:copy"), rpc("declare", "b:contract"), rpc("serve", "b:server")];
  expect(await joined(rpc("use", "a:client"), ...written, ...stubs)).toEqual(["a:copy", "b:contract", "b:server"]);
  const { keys } = await keyStore().publish(written);
  expect((await keys.incoming(["b:contract"])).map(({ use }) => use.from)).toEqual(["b:server"]);
});

test("a request reads only the routes that share its literal segments", async () => {
  const routes = Array.from({ length: 500 }, (_, index) => route("b:api", `GET /api/v1/things${index}/{id}`));
  const graph = await keyStore().publish([request("a:client", "GET /api/v1/things7/{}"), ...routes]);
  const search = vi.spyOn(graph.reader, "keysWithTerms");
  expect((await graph.keys.outgoing(["a:client"])).map(({ provider }) => provider.name)).toEqual([
    "GET /api/v1/things7/{}",
  ]);
  expect(search.mock.settledResults.flatMap(({ value }) => value)).toHaveLength(1);
});

test("a view without keys asks its store for none", async () => {
  const graph = await keyStore().publish([], ["a:notes"]);
  const spies = (["keysFrom", "keysIn", "keysWithTerms"] as const).map((name) => vi.spyOn(graph.reader, name));
  expect([await graph.keys.incoming(["a:notes"]), await graph.keys.outgoing(["a:notes"])]).toEqual([[], []]);
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});
