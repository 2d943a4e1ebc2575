import { afterAll, expect, test } from "vitest";
import { endpointsOf } from "../../../../test/support/frameworks.js";
import { members } from "../folding/names.js";
import type { Framework } from "../framework.js";
import { argument, calledName, fromMaker, receiver, result } from "../readers.js";
import { registerFramework } from "../registry.js";
import { pathSyntax } from "./paths.js";
import { HTTP_METHODS } from "./routing.js";

const tiny: Framework = {
  packages: ["npm:tiny"],
  returns: { createApp: "App", "App.group": "App", "App.get": receiver },
  callbacks: [{ call: "App.group", function: argument(1) }],
  routing: {
    syntax: pathSyntax(/:(\w+)/g, ([, name = ""]) => ({ name })),
    precedence: "order",
    routers: [{ type: "App", isApplication: true }],
    routes: [{ call: members("App", HTTP_METHODS), path: argument(0), methods: calledName, handler: argument(-1) }],
    mounts: [{ call: "App.group", router: result, prefix: argument(0) }],
  },
  requests: [
    { call: "client.get", method: calledName, url: argument(0), application: fromMaker(receiver, argument(0)) },
  ],
};
afterAll(
  registerFramework({ id: "tiny", version: 1, languages: ["typescript"], mentions: /"tiny"/, load: async () => tiny }),
);

test("a few declarations give groups, callbacks, chains, passed routers and a test client", async () => {
  const found = await endpointsOf(`
    //- package.json
    { "name": "app", "dependencies": { "tiny": "1" } }
    //- app.ts
    import { type App, client, createApp } from "tiny";
    function show() {}
    function users(router: App) {
      router.group("/users").get("/:id", show).post("/", () => {});
    }
    const app = createApp();
    users(app.group("/v1"));
    app.group("/v2", (v2) => {
      users(v2);
      v2.group("/admin", (admin) => admin.delete("/cache", show));
    });
    export const check = () => client(app).get("/v1/users/1");
  `);
  expect(found).toEqual({
    routes: [
      "DELETE /v2/admin/cache -> show",
      "GET /v1/users/{id} -> show",
      "GET /v2/users/{id} -> show",
      "POST /v1/users/ -> line 4",
      "POST /v2/users/ -> line 4",
    ],
    requests: ["check -> GET /v1/users/1"],
  });
});
