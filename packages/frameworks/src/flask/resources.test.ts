import { expect, test } from "vitest";
import { linksOfKind } from "../../../../test/support/key-links.js";

test("url_for names resources and routes that are added by hand, in code and in templates", async () => {
  const project = `
    //- app.py
    from flask import Blueprint, Flask, url_for
    from flask_restful import Api, Resource
    app = Flask(__name__)
    shop = Blueprint("shop", __name__, url_prefix="/shop")
    class Cart(Resource):
        def put(self, id): return url_for(".index")
    Api(shop, prefix="/v1").add_resource(Cart, "/carts/<int:id>")
    def index(): pass
    shop.route("/")(index)
    app.register_blueprint(shop)
    //- templates/page.html
    <a href="{{ url_for('shop.cart', id=1) }}">Cart</a>
  `;
  expect(await linksOfKind("url-name", project)).toEqual([
    "Cart.put -> GET /shop/",
    "templates/page.html -> PUT /shop/v1/carts/{id}",
  ]);
});

test("a namespace of Flask-RESTX stands before its resources", async () => {
  const project = `
    //- app.py
    from flask import Flask
    from flask_restx import Api, Namespace, Resource
    carts = Namespace("carts")
    @carts.route("/<id>")
    class Cart(Resource):
        def get(self, id): pass
    app = Flask(__name__)
    api = Api(prefix="/api")
    api.add_namespace(carts)
    api.init_app(app)
    def check(): app.test_client().get("/api/carts/1")
  `;
  expect(await linksOfKind("http", project)).toEqual(["check -> GET /api/carts/{id}"]);
});
