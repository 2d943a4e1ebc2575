import { expect, test } from "vitest";
import { brokenLines, markedLines, reviewOf } from "../../../../../test/support/review.js";

test("a case in a table that expects a 404 is not broken, and a lost name does not deny its route", async () => {
  const { review, head, close } = await reviewOf(`
    //- app.py
    from flask import Blueprint, Flask, url_for
    app = Flask(__name__)
    -| @app.get("/old")
    -| def old(): ...
    -| @app.get("/kept", endpoint="before")
    +| @app.get("/kept", endpoint="after")
    def kept(): ...
    shop = Blueprint("shop", __name__)
    -| @shop.get("/cart")
    -| def cart(): ...
    @shop.get("/go")
    def go():
        url_for("before") # broken
        url_for(".cart") # broken
    app.register_blueprint(shop)
    //- test_app.py
    import pytest
    from app import app
    @pytest.mark.parametrize("url, status", [
        ("/kept", 200),
        ("/old",
         404),
    ])
    def test_gone(url, status):
        assert app.test_client().get(url).status_code == status
    @pytest.mark.parametrize("url, status", [
        ("/old", 200),
        ("/other", 404),
    ])
    def test_there(url, status):
        assert app.test_client().get(url).status_code == status # broken
  `);
  await close();
  expect(brokenLines(review)).toEqual(markedLines(head, "broken"));
  expect(review.broken.map(({ reason }) => reason)).toContain("No route is named before any more.");
});
