import { expect, test } from "vitest";
import { endpointsOf } from "../../../../test/support/frameworks.js";

test("routers take their prefixes from settings, and test clients reach them", async () => {
  expect(
    await endpointsOf(`
      //- app.py
      from fastapi import APIRouter, FastAPI
      class Settings:
          API: str = "/api/v1"
      settings = Settings()
      items = APIRouter(prefix="/items")
      @items.get("/{id}")
      def read(id): pass
      def create(): pass
      items.post("/")(create)
      app = FastAPI()
      app.include_router(items, prefix=settings.API)
      //- test_app.py
      from fastapi.testclient import TestClient
      from httpx import ASGITransport, AsyncClient
      from app import app, settings
      def test_read():
          TestClient(app).get(f"{settings.API}/items/1")
      async def test_create():
          async with AsyncClient(transport=ASGITransport(app=app), base_url="http://example.com/api/v1") as client:
              await client.post("/items/")
    `),
  ).toEqual({
    routes: ["GET /api/v1/items/{id} -> read", "POST /api/v1/items/ -> create"],
    requests: ["test_create -> POST /api/v1/items/", "test_read -> GET /api/v1/items/1"],
  });
});

test("Starlette's lists of routes are composed through mounts", async () => {
  const { routes } = await endpointsOf(`
    //- app.py
    from starlette.applications import Starlette
    from starlette.endpoints import HTTPEndpoint
    from starlette.routing import Mount, Route
    def home(request): pass
    class User(HTTPEndpoint):
        def put(self, request): pass
    app = Starlette(routes=[Route("/", home), Mount("/users", routes=[Route("/{id:int}", User)])])
  `);
  expect(routes).toEqual(["GET / -> home", "PUT /users/{id} -> User.put"]);
});
