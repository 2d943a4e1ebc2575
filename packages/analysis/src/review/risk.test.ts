import { expect, test } from "vitest";
import { type Indexed, indexProject } from "../../../../test/support/indexed.js";
import { git, writeFiles } from "../../../../test/support/projects.js";
import { edit, reviewEdits } from "../../../../test/support/review.js";
import { parseCodeowners } from "./owners.js";

/** The risk and the rules above Low, after some edits to a clean checkout. */
async function verdict(app: Indexed, files: Record<string, string | null>, ...edits: [string, string, string][]) {
  git(app.folder, "checkout", "-q", ".");
  git(app.folder, "clean", "-qfd");
  writeFiles(app.folder, files);
  for (const each of edits) edit(app.folder, ...each);
  const { risk, reasons } = await reviewEdits(app);
  return [risk, ...reasons.filter((reason) => reason.risk !== "LOW").map(({ rule }) => rule)].join(" ");
}

test("migrations and contracts raise the risk, and scripts hide no verdict", async () => {
  const app = await indexProject(`
    //- deploy.sh
    echo one
    //- api/cart.proto
    syntax = "proto3";
    message Item { string name = 1; }
    //- api/openapi.yaml
    openapi: 3.0.0
    paths: { /items: { get: {} } }
    components: { schemas: { Item: { type: string } } }
  `);
  const migration = (text: string) => verdict(app, { "db/migrations/002_next.sql": text });
  expect(await migration("ALTER TABLE orders DROP COLUMN note;")).toBe("MEDIUM destructive-migration");
  expect(await migration("CREATE TABLE a (id int);\n-- +goose Down\nDROP TABLE a;")).toBe("MEDIUM migration");
  expect(await verdict(app, {}, ["api/cart.proto", "= 1", "= 2"])).toBe("MEDIUM contract");
  expect(await verdict(app, {}, ["api/openapi.yaml", "string", "integer"])).toBe("MEDIUM contract");
  expect(await verdict(app, { "deploy.sh": "echo two", "report.sql": "SELECT 1;" })).toBe("LOW");
  expect(await verdict(app, { "deploy.sh": "echo two", "main.rb": "puts 1" })).toBe("UNKNOWN not-analysed");
});

test("an export matters where others can use it, and an untested change where it is widely used", async () => {
  const users = [1, 2, 3, 4, 5].map((n) => `def user${n}(): return shared() + tested()`).join("\n    ");
  const app = await indexProject(`
    //- lib/pyproject.toml
    [project]
    name = "money"
    //- lib/money/__init__.py
    def spare(): return "public"
    //- lib/money/coins.py
    class Coin:
        def value(self): return 1
    class Cent(Coin):
        def value(self): return 100
    //- lib/money/_own.py
    def spare(): return "own"
    //- app.py
    def spare(): return "unpublished"
    def shared(): return 10
    def tested(): return 20
    def rare(): return 30
    def only(): return rare()
    ${users}
    //- test_app.py
    from app import tested
    def test_it(): tested()
  `);
  expect(await verdict(app, { "lib/money/__init__.py": "" })).toBe("MEDIUM public-api");
  expect(await verdict(app, {}, ["app.py", "10", "11"])).toBe("MEDIUM untested");
  const harmless = await verdict(
    app,
    { "lib/money/_own.py": "" },
    ["app.py", 'def spare(): return "unpublished"', ""],
    ["lib/money/coins.py", "def value(self): return 100", "pass"],
    ["app.py", "20", "21"],
    ["app.py", "30", "31"],
  );
  expect(harmless).toBe("LOW");
});

test("a module of an application is not published, until another repository depends on it", async () => {
  const core = "<groupId>shop</groupId><artifactId>core</artifactId><version>1</version>";
  const app = await indexProject(`
    //- pom.xml
    <project><parent><artifactId>spring-boot-starter-parent</artifactId></parent><artifactId>all</artifactId></project>
    //- core/pom.xml
    <project>${core}</project>
    //- core/src/main/java/Cart.java
    public class Cart { public void spare() {} }
  `);
  const removal = () => verdict(app, {}, ["core/src/main/java/Cart.java", "public void spare() {}", ""]);
  expect(await removal()).toBe("LOW");
  const pom = `<project><artifactId>till</artifactId><dependencies><dependency>${core}</dependency></dependencies></project>`;
  await indexProject({ "pom.xml": pom }, { name: "till", into: app });
  expect(await removal()).toBe("MEDIUM public-api");
});

test("a route that is withdrawn raises the risk, also by a prefix, and a new one does not", async () => {
  const app = await indexProject(`
    //- requirements.txt
    flask
    //- views.py
    from flask import Blueprint
    orders = Blueprint("orders", __name__)
    @orders.get("/open")
    def open_orders(): return []
    //- app.py
    from flask import Flask
    from views import orders
    app = Flask(__name__)
    app.register_blueprint(orders, url_prefix="/orders")
  `);
  expect(await verdict(app, {}, ["views.py", "/open", "/new"])).toBe("MEDIUM route");
  expect(await verdict(app, {}, ["app.py", "/orders", "/purchases"])).toBe("MEDIUM route");
  expect(await verdict(app, {}, ["views.py", "@orders", '@orders.get("/all")\n@orders'])).toBe("LOW");
});

test("each of GitLab's sections names its own owners", () => {
  const ownersOf = parseCodeowners("* @all\n[Docs][2] @writers\n*.md\n/api.md @api\n!/notes.md\n^[Back end]\n*.go @go");
  expect(["a.md", "api.md", "notes.md", "a.go"].map(ownersOf)).toEqual([
    ["@all", "@writers"],
    ["@all", "@api"],
    ["@all"],
    ["@all", "@go"],
  ]);
});

test("a declaration that is removed in an outlined language is never called broken", async () => {
  const app = await indexProject({ "a.rb": "def a; end\ndef b\n  a\nend\n", "a.sh": "a() { :; }\na\n" });
  expect(await verdict(app, { "a.sh": "a\n" })).toBe("LOW");
  expect(await verdict(app, { "a.rb": "def b\n  a\nend\n" })).toBe("UNKNOWN not-analysed");
});

test("a function whose only test has a broken call is not called untested", async () => {
  const app = await indexProject({
    "lib.py": "def total(): return 1\n",
    "test_lib.py": "import lib\ndef test_total(): lib.total()\n",
  });
  edit(app.folder, "lib.py", "total", "subtotal");
  const { broken, untested } = await reviewEdits(app);
  expect([broken.length, untested]).toEqual([1, []]);
});
