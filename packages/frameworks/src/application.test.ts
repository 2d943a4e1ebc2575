import { impactOf } from "@codereach/analysis/graph/impact/impact";
import { scopeOf } from "@codereach/analysis/graph/targets/scope";
import { beforeAll, expect, test } from "vitest";
import { type Indexed, indexProject } from "../../../test/support/indexed.js";
import { git } from "../../../test/support/projects.js";
import { brokenLines, edit, reviewEdits } from "../../../test/support/review.js";

const SHOP = `
  //- shop/__init__.py
  from flask import Flask
  from .carts import carts

  PREFIX = "/api"

  def create_app():
      app = Flask(__name__)
      app.register_blueprint(carts, url_prefix=PREFIX + "/carts")
      return app
  //- shop/carts.py
  from flask import Blueprint
  carts = Blueprint("carts", __name__)

  def total(id):
      return 0

  @carts.get("/<int:id>")
  def show(id):
      return {"total": total(id)}

  @carts.post("/")
  def create():
      return {}
  //- tests/conftest.py
  import pytest
  from shop import create_app

  @pytest.fixture
  def client():
      return create_app().test_client()
  //- tests/test_carts.py
  def test_show(client):
      client.get("/api/carts/1")

  def test_create(client):
      client.post("/api/carts/")
  //- web/carts.ts
  const get = (path: string) => fetch("/api" + path);
  export const loadCart = (id: number) => get(\`/carts/\${id}\`);
  export const newCart = () => fetch("/api/carts/", { method: "POST" });
`;

let shop: Indexed;
beforeAll(async () => {
  shop = await indexProject(SHOP);
});

async function reviewAfter(path: string, from: string, to: string) {
  git(shop.folder, "checkout", ".");
  edit(shop.folder, path, from, to);
  return reviewEdits(shop);
}

test("impact leads from a function through its route to the page and the test that request it", async () => {
  const { dependents } = await impactOf(scopeOf(shop.graph), "total");
  expect(dependents.map(({ symbol, certainty }) => `${symbol.name} ${certainty}`).sort()).toEqual([
    "GET /api/carts/{id} RESOLVED",
    "loadCart CONVENTION",
    "show RESOLVED",
    "test_show CONVENTION",
  ]);
});

test("a moved route breaks the requests for it alone", async () => {
  const review = await reviewAfter("shop/carts.py", '"/<int:id>"', '"/by-id/<int:id>"');
  expect(brokenLines(review)).toEqual(["tests/test_carts.py:2", "web/carts.ts:2"]);
});

test("a changed constant in a mount breaks every request below it", async () => {
  const review = await reviewAfter("shop/__init__.py", '"/api"', '"/v2"');
  expect(brokenLines(review)).toEqual([
    "tests/test_carts.py:2",
    "tests/test_carts.py:5",
    "web/carts.ts:2",
    "web/carts.ts:3",
  ]);
});
