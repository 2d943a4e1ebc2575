import { expect, test } from "vitest";
import { handlersReached } from "../../../../test/support/handlers.js";

test("inject reaches the routes of nested, shared and autoloaded plug-ins", async () => {
  expect(
    await handlersReached(`
    //- routes/carts/index.ts
    function list() {}
    export default async function (app) { app.get("/", { handler: list }); }
    //- app.ts
    import Fastify from "fastify";
    import autoload from "@fastify/autoload";
    import fp from "fastify-plugin";
    import { join } from "node:path";
    function save() {}
    function ping() {}
    const users = async (app) => { app.route({ method: ["PUT"], url: "/:id", handler: save }); };
    function build() {
      const app = Fastify();
      app
        .register(async (v1) => { v1.register(users, { prefix: "/users" }); }, { prefix: "/v1" })
        .register(fp(async (same) => { same.get("/ping", {}, ping); }), { prefix: "/ignored" });
      app.register(autoload, { dir: join(__dirname, "routes"), options: { prefix: "/api" } });
      return app;
    }
    const saves = () => build().inject({ method: "PUT", url: "/v1/users/1" });
    const pings = () => build().inject("/ping");
    const lists = () => build().inject().get("/api/carts");
  `),
  ).toEqual(["lists -> GET /api/carts -> list", "pings -> GET /ping -> ping", "saves -> PUT /v1/users/{id} -> save"]);
});
