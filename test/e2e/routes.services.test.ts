import { openNeo4jStore } from "@codereach/store-neo4j";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { apiOf } from "../support/api.js";
import { type Indexed, indexProject, install } from "../support/indexed.js";
import { git } from "../support/projects.js";
import { edit, reviewEdits } from "../support/review.js";
import { neo4jOptions } from "../support/servers.js";

const SHOP = `
  //- pyproject.toml
  [project]
  name = "shop"
  dependencies = ["flask"]
  //- shop/__init__.py
  from flask import Flask
  from shop.views import orders, list_orders

  def create_app():
      app = Flask(__name__)
      app.register_blueprint(orders, url_prefix="/orders")
      app.add_url_rule("/history", view_func=list_orders)
      return app
  //- shop/prices.py
  def total(order_id):
      return order_id * 2
  //- shop/views.py
  from flask import Blueprint
  from shop.prices import total

  orders = Blueprint("orders", __name__)

  @orders.get("/<int:order_id>")
  def show_order(order_id):
      return {"total": total(order_id)}

  def list_orders():
      return []
  //- tests/test_orders.py
  from shop import create_app

  def test_show():
      assert create_app().test_client().get("/orders/404").json
      assert create_app().test_client().get("/none").status_code == 404

  def test_missing():
      assert create_app().test_client().get("/orders/0").status_code == 404

  def test_history():
      assert create_app().test_client().get("/history").json == []
  //- web/orders.ts
  export const loadOrder = (id: number) => fetch(\`/orders/\${id}\`);
  export const render = () => loadOrder(1);
  export const loadForeign = () => fetch("https://api.example.com/orders/1");
  export const loadSaved = () => fetch(localStorage.url);
`;

const ADMIN = `
  //- src/client.ts
  export const named = (id: string) => fetch("http://shop:5000/orders/" + id);
  export const guessed = (id: string) => fetch(\`\${process.env.API}/orders/\${id}\`);
`;

describe.each([
  ["SQLite", async () => undefined],
  ["Neo4j", async () => openNeo4jStore(neo4jOptions())],
])("Flask routes on %s", (_, openStore) => {
  let store: Awaited<ReturnType<typeof openStore>>;
  let shop: Indexed;
  const query = (text: string) => apiOf(shop).query(text);
  beforeAll(async () => {
    store = await openStore();
    shop = await indexProject(SHOP, { name: "shop", into: install({}, store) });
    await indexProject(ADMIN, { name: "admin", into: shop });
  });
  afterAll(() => store?.close());

  async function reviewAfter(...edits: [path: string, from: string, to: string][]) {
    onTestFinished(() => void git(shop.folder, "checkout", "--", "."));
    for (const change of edits) edit(shop.folder, ...change);
    const { broken, tests, risk, reasons, caveats } = await reviewEdits(shop);
    return {
      risk,
      rules: reasons.map(({ rule }) => rule),
      caveats: caveats.map(({ code }) => code),
      broken: broken.map(({ user, certainty }) => `${user.name} ${certainty}`),
      tests: tests.map(({ name }) => name),
    };
  }

  async function impact(target: string, more = "") {
    const answer = await query(`{ impact(target: "${target}" ${more}) {
      dependents { nodes { symbol { name } depth certainty } } caveats { code message } describes { repo } } }`);
    const { dependents, ...rest } = answer.impact;
    return { ...rest, found: dependents.nodes.map((it) => `${it.depth} ${it.symbol.name} ${it.certainty}`).sort() };
  }

  test("export endpoints gives whole paths and the places of handlers", async () => {
    const { text } = (await query("{ export(kind: ENDPOINTS) { text } }")).export;
    expect(text.trim().split("\n").map(JSON.parse)).toEqual([
      { kind: "HTTP", method: "GET", path: "/history", file: "shop/views.py", line: 10, endLine: 11 },
      { kind: "HTTP", method: "GET", path: "/orders/{order_id}", file: "shop/views.py", line: 7, endLine: 8 },
    ]);
  });

  test("impact runs from a function through its route into other languages and repositories", async () => {
    const { found, caveats, describes } = await impact("total");
    expect(found).toEqual([
      "1 show_order RESOLVED",
      "2 GET /orders/{order_id} RESOLVED",
      "2 guessed CONVENTION",
      "2 loadOrder CONVENTION",
      "2 named CONVENTION",
      "2 test_missing CONVENTION",
      "2 test_show CONVENTION",
      "3 render CONVENTION",
    ]);
    expect(caveats).toEqual([{ code: "UNKNOWN_KEYS", message: expect.stringContaining("web/orders.ts:4") }]);
    expect(describes).toEqual([{ repo: "shop" }, { repo: "admin" }]);
  });

  test.each(["GET /orders/{id}", "/orders/7", "http://localhost:5000/orders/7?full=1"])(
    "%s is a target",
    async (target) => {
      const { found } = await impact(target, 'within: ["admin"]');
      expect(found).toEqual(["1 guessed CONVENTION", "1 named CONVENTION"]);
    },
  );

  test("callers, call paths and unused know of routes", async () => {
    const { callers, callPath, unused } = await query(`{
      callers(target: "show_order") { uses { nodes { from { name } } } caveats { code } }
      callPath(from: "render", to: "total") { steps { to { name } } }
      unused(path: "shop", exported: true) { symbols { nodes { name } } } }`);
    expect(callers.uses.nodes.map(({ from }) => from.name)).toEqual(["loadOrder", "test_show", "test_missing"]);
    expect(callers.caveats).toEqual([{ code: "UNKNOWN_KEYS" }, { code: "OTHER_REPOSITORIES" }]);
    expect(callPath.steps.map(({ to }) => to.name)).toEqual([
      "loadOrder",
      "GET /orders/{order_id}",
      "show_order",
      "total",
    ]);
    expect(unused.symbols.nodes).toEqual([]);
  });

  test("tests are selected through the routes that they request, and not through the factory", async () => {
    const { tests } = await reviewAfter(["shop/views.py", "return []", "return [1]"]);
    expect(tests).toEqual(["test_history"]);
  });

  test("a changed prefix breaks the requests that remain", async () => {
    const { broken, risk, caveats } = await reviewAfter(["shop/__init__.py", '"/orders"', '"/purchases"']);
    expect(broken).toEqual(["test_show CONVENTION", "loadOrder CONVENTION", "named CONVENTION", "guessed POSSIBLE"]);
    expect(risk).toBe("HIGH");
    expect(caveats).toEqual(["UNKNOWN_KEYS"]);
  });

  test("a renamed parameter withdraws no API", async () => {
    const { broken, rules } = await reviewAfter(["shop/views.py", "<int:order_id>", "<int:key>"]);
    expect([broken, rules]).toEqual([[], ["code-changed"]]);
  });

  test("a request that no route answers is an unknown target", async () => {
    const { caveats } = await impact("POST /orders/7");
    expect(caveats).toEqual([{ code: "UNKNOWN_SYMBOL", message: expect.stringContaining("No route answers") }]);
  });

  test("a repaired client breaks nothing", async () => {
    const { broken } = await reviewAfter(
      ["shop/__init__.py", "/history", "/past"],
      ["tests/test_orders.py", "/history", "/past"],
    );
    expect(broken).toEqual([]);
  });
});
