import { expect, test } from "vitest";
import { handlersReached } from "../../../../test/support/handlers.js";

test("prefixes of nested and mounted routers are composed", async () => {
  expect(
    await handlersReached(`
    //- app.ts
    import Koa from "koa";
    import Router from "@koa/router";
    import mount from "koa-mount";
    import request from "supertest";
    function show() {}
    const pets = new Router({ prefix: "/pets" }).get("pet", "/:id", show);
    const api = new Router();
    api.prefix("/v1");
    api.use("/shop", pets.routes(), pets.allowedMethods());
    const app = new Koa().use(mount("/api", api.routes()));
    const reads = () => request(app.callback()).get("/api/v1/shop/pets/3");
  `),
  ).toEqual(["reads -> GET /api/v1/shop/pets/{id} -> show"]);
});
