import { expect, test } from "vitest";
import { endpointsOf } from "../../../../test/support/frameworks.js";

test("decorators, rules and view classes are routes, and a namesake is none", async () => {
  const { routes } = await endpointsOf(`
    //- app.py
    import flask
    from flask.views import MethodView, View
    from cache import store

    app = flask.Flask(__name__)

    @app.route("/")
    @app.route("/users/<int:id>", methods=["GET", "put"])
    def show(id=None): pass

    @app.post("/files/<path:name>")
    def upload(name): pass

    @store.get("/not-a-route")
    def cached(): pass

    def health(): pass
    app.add_url_rule("/health", "health", health)
    app.add_url_rule("/alias", endpoint="health")

    class Base(MethodView):
        def get(self): pass
    class Items(Base):
        def delete(self): pass
    app.add_url_rule("/items", view_func=Items.as_view("items"))

    class Page(View):
        methods = ["POST"]
        def dispatch_request(self): pass
    app.add_url_rule("/page", view_func=Page.as_view("page"))
  `);
  expect(routes).toEqual([
    "DELETE /items -> Items.delete",
    "GET / -> show",
    "GET /health -> health",
    "GET /items -> Base.get",
    "GET /users/{id} -> show",
    "POST /files/{name} -> upload",
    "POST /page -> Page.dispatch_request",
    "PUT /users/{id} -> show",
  ]);
});

test("prefixes are composed through nested blueprints, a second mount, constants and a factory", async () => {
  const { routes } = await endpointsOf(`
    //- config.py
    import os
    VERSION = 2
    API = os.environ.get("API", "/api") + "/v%d" % VERSION
    ROOT = os.environ.get("ROOT")
    //- orders.py
    from flask import Blueprint
    orders = Blueprint("orders", __name__, url_prefix="/orders")
    lines = Blueprint("lines", __name__, url_prefix="/<order>/lines/")
    orders.register_blueprint(lines)

    @orders.get("")
    def index(): pass
    @lines.get("/<n>")
    def line(order, n): pass
    //- app.py
    from flask import Flask
    import config
    from orders import orders

    def register(target):
        target.register_blueprint(orders, url_prefix=f"{config.ROOT}{config.API}/orders")

    def create_app():
        app = Flask(__name__)
        register(app)
        app.register_blueprint(orders, name="old")
        return app
  `);
  expect(routes).toEqual([
    "GET /api/v2/orders -> index",
    "GET /api/v2/orders/{order}/lines/{n} -> line",
    "GET /orders -> index",
    "GET /orders/{order}/lines/{n} -> line",
  ]);
});

test("a function that makes a blueprint or adds a rule gives each caller its own routes", async () => {
  const { routes } = await endpointsOf(`
    //- app.py
    from flask import Blueprint, Flask
    app = Flask(__name__)

    def cats(): pass
    def dogs(): pass

    def listing(name, view):
        bp = Blueprint(name, __name__, url_prefix="/" + name)
        bp.add_url_rule("/all", view_func=view)
        return bp

    app.register_blueprint(listing("cats", cats))
    app.register_blueprint(listing("dogs", dogs))

    def add(path, view):
        app.add_url_rule("/pets" + path, view_func=view)
    add("/cat", cats)
    add("/dog", dogs)

    for old in ["/a", "/b"]:
        app.add_url_rule(old, view_func=cats)
  `);
  expect(routes).toEqual([
    "GET /a -> cats",
    "GET /b -> cats",
    "GET /cats/all -> cats",
    "GET /dogs/all -> dogs",
    "GET /pets/cat -> cats",
    "GET /pets/dog -> dogs",
  ]);
});

test("the test client is followed through fixtures, fields and helpers", async () => {
  const { requests } = await endpointsOf(`
    //- shop.py
    from flask import Flask
    def create_app():
        return Flask(__name__)
    //- conftest.py
    import pytest
    from shop import create_app

    @pytest.fixture
    def app():
        yield create_app()

    @pytest.fixture
    def client(app):
        with app.test_client() as client:
            yield client

    class Auth:
        def __init__(self, client):
            self._client = client
        def login(self):
            return self._client.post("/login")

    @pytest.fixture
    def auth(client):
        return Auth(client)
    //- test_shop.py
    import unittest
    from shop import create_app

    def api(client, path, **options):
        return client.open("/api" + path, **options)

    def test_direct(client, order):
        client.get(f"/orders/{order.id}?full=1")
        {"a": 1}.get("/no-request")

    def test_helper(client):
        api(client, "/cart", method="DELETE")

    class TestShop(unittest.TestCase):
        def setUp(self):
            self.client = create_app().test_client()
        def test_field(self):
            self.client.put("/stock")
  `);
  expect(requests).toEqual([
    "Auth.login -> POST /login",
    "TestShop.test_field -> PUT /stock",
    "test_direct -> GET /orders/{}",
    "test_helper -> DELETE /api/cart",
  ]);
});

test("cycles and constants that double end in holes", async () => {
  const doubling = Array.from({ length: 60 }, (_, n) => `P${n + 1} = P${n} + P${n}`);
  const { routes } = await endpointsOf({
    "app.py": [
      "from flask import Blueprint, Flask",
      'app, P0 = Flask(__name__), "/x"',
      ...doubling,
      "def again(path): return again(path + '/more')",
      'a = Blueprint("a", __name__)',
      'b = Blueprint("b", __name__)',
      'a.register_blueprint(b, url_prefix="/b")',
      'b.register_blueprint(a, url_prefix="/a")',
      "app.register_blueprint(a)",
      '@b.get("/leaf")',
      '@app.get(again("/"))',
      "@app.get(P60)",
      "def view(): pass",
    ].join("\n"),
  });
  expect(routes).toEqual(["GET /b/leaf -> view"]);
});
