import { expect, test } from "vitest";
import { endpointsOf } from "../../../../test/support/frameworks.js";

test("values pass through promises, the entries of objects and replaced placeholders", async () => {
  const { routes, requests } = await endpointsOf(`
    //- server.js
    const express = require("express");
    const app = express();
    const fish = express.Router().get("/count", count);
    for (const [prefix, router] of Object.entries({ "/fish": fish })) app.use(prefix, router);
    async function makeBirds() { const birds = express.Router(); app.use("/birds", birds); return birds; }
    makeBirds().then((router) => router).then((router) => router.get("/all", count));
    app.use(require("node:path").posix.join("/v1/", "/cats"), express.Router().get("/tame", count));
    function count() {}
    //- main.ts
    import { NestFactory } from "@nestjs/core";
    import { Controller, Get, Module } from "@nestjs/common";
    @Controller("cars") class Cars { @Get() list() {} }
    @Module({ controllers: [Cars] }) class Root {}
    NestFactory.create(Root).then((app) => app.setGlobalPrefix("api"));
    export const one = (id: string) => fetch("/cars/:id/doors".replace(":id", id));
    export const twice = (id: string) => fetch("/:id/:id".replace(":id", id));
  `);
  expect(routes).toEqual([
    "GET /api/cars -> Cars.list",
    "GET /birds/all -> count",
    "GET /fish/count -> count",
    "GET /v1/cats/tame -> count",
  ]);
  expect(requests).toEqual(["one -> GET /cars/{}/doors", "twice -> GET {}"]);
});

test("values pass through urljoin, joined paths, enumerations, dictionaries and pytest's tables", async () => {
  const { routes, requests } = await endpointsOf(`
    //- app.py
    import enum, os, requests
    from urllib.parse import urljoin
    from flask import Blueprint, Flask
    app = Flask(__name__)
    shop = Blueprint("shop", __name__)
    class Paths(str, enum.Enum):
        CARTS = "/carts"
    @shop.get(os.path.join("/dropped", Paths.CARTS.value, "open"))
    def carts(): ...
    def mount():
        for prefix, blueprint in {"/shop": shop}.items():
            app.register_blueprint(blueprint, url_prefix=prefix)
    def absolute(id):
        requests.get(urljoin("http://shop/v1/", "/carts/" + str(id)))
    def relative():
        requests.get(str(urljoin("http://shop/v1/", "carts")))
    //- test_app.py
    import pytest
    from app import app
    @pytest.mark.parametrize("method, url", [("GET", "/a"), pytest.param("PUT", "/b", id="second")])
    def test_rows(method, url):
        app.test_client().open(url, method=method)
    @pytest.mark.parametrize("url", ["/c", "/d"])
    def test_column(url):
        app.test_client().get(url)
    @pytest.mark.parametrize("id", [1, "bad"])
    def test_segment(id):
        app.test_client().get(f"/e/{id}")
  `);
  expect(routes).toEqual(["GET /shop/carts/open -> carts"]);
  expect(requests).toEqual([
    "absolute -> GET /carts/{}",
    "relative -> GET /v1/carts",
    "test_column -> GET /c",
    "test_column -> GET /d",
    "test_rows -> GET /a",
    "test_rows -> PUT /b",
    "test_segment -> GET /e/{}",
  ]);
});

test("Go fills a placeholder through a function", async () => {
  const { requests } = await endpointsOf(`
    //- main.go
    package main
    import ("net/http"; "strings")
    func one(id string) { http.Get(strings.Replace("http://cars/cars/{id}/doors", "{id}", id, 1)) }
  `);
  expect(requests).toEqual([expect.stringMatching(/^one -> GET .*\/cars\/\{\}\/doors$/)]);
});
