import { expect, test } from "vitest";
import { endpointsOf } from "../../../../test/support/frameworks.js";

test("requests, httpx, aiohttp and locust send their URLs", async () => {
  const { requests } = await endpointsOf(`
    //- clients.py
    import aiohttp, httpx, requests
    from locust import HttpUser, task
    class Api:
        def __init__(self):
            self.session = requests.Session()
        def send(self, method, path):
            return self.session.request(method, "http://carts" + path)
        def empty(self, id):
            self.send("DELETE", f"/carts/{id}")
    def plain():
        requests.get("http://carts/carts")
    def based():
        httpx.Client(base_url="http://carts/v1").put("carts/1")
    async def awaited():
        async with aiohttp.ClientSession("http://carts") as session:
            await session.post("/carts")
    def browse(user):
        user.client.get("/products")
    class Shopper(HttpUser):
        @task
        def buy(self):
            self.client.post("/checkout")
  `);
  expect(requests).toEqual([
    "Api.empty -> DELETE /carts/{}",
    "Shopper.buy -> POST /checkout",
    "awaited -> POST /carts",
    "based -> PUT /v1/carts/1",
    "browse -> GET /products",
    "plain -> GET /carts",
  ]);
});

test("fields that are set from each other without end are a hole, and the index finishes", async () => {
  const { requests } = await endpointsOf(`
    //- clients.py
    import requests
    class Node:
        def __init__(self):
            self.id = ${Array(8).fill("Node().id").join(" or ")}
    def tangled():
        requests.get(f"http://carts/carts/{Node().id}")
  `);
  expect(requests).toEqual([expect.stringContaining("/carts/{}")]);
});

test("a call that is costly in each of its many callers keeps its holes, and other calls are still followed", async () => {
  const calling = (name: string) => Array(16).fill(`${name}(path)`).join("; ");
  const { requests } = await endpointsOf(`
    //- clients.py
    import requests
    class Node:
        def __init__(self):
            self.id = ${Array(8).fill("Node().id").join(" or ")}
    def send(path): requests.get(f"http://carts/carts{path}/{Node().id}")
    def second(path): ${calling("send")}
    def third(path): ${calling("second")}
    def fourth(path="/old"): ${calling("third")}
    def plain(path): requests.get(f"http://carts{path}")
    def stock(): plain("/stock")
  `);
  expect(requests).toEqual([
    expect.stringMatching(/^send .*\/carts\{\}\/\{\}/),
    expect.stringMatching(/^stock .*\/stock/),
  ]);
});

test("an unpacked name holds the item at its own position", async () => {
  const { requests } = await endpointsOf(`
    //- clients.py
    import requests
    def paths(old): return ("/v1/carts", "/v1/stock") if old else ("/v2/carts", "/v2/stock")
    def stock(old):
        carts, stock = paths(old)
        requests.get("http://shop" + stock)
  `);
  expect(requests).toEqual(["stock -> GET /v1/stock", "stock -> GET /v2/stock"]);
});
