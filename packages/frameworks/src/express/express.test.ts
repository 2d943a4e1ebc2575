import { expect, test } from "vitest";
import { handlersReached } from "../../../../test/support/handlers.js";

test("test clients reach handlers through CommonJS mounts, loops, wrappers and functions", async () => {
  expect(
    await handlersReached(`
    //- handlers.js
    const guarded = (run) => (req, res, next) => run(req, res).catch(next);
    function show() {}
    const remove = guarded(async () => {});
    module.exports = { show, remove, guarded };
    //- users.js
    const { show, remove, guarded } = require("./handlers");
    const router = require("express").Router();
    router.route("/:id").get(auth, [guarded(show)]).delete(remove);
    module.exports = router;
    //- status.js
    module.exports = function (app) { app.get("/status", function status() {}); };
    //- app.js
    const express = require("express");
    const app = (module.exports = express());
    [{ path: "/users", router: require("./users") }].forEach(({ path, router }) => app.use("/v1" + path, auth, router));
    require("./status")(app);
    app.get("env");
    //- app.test.js
    const request = require("supertest");
    const chai = require("chai");
    chai.use(require("chai-http"));
    const app = require("./app");
    function reads() { request(app).get("/v1/users/1"); }
    function removes() { chai.request(app).del("/v1/users/1"); }
    function asks() { request.agent(require("http").createServer(app)).get("/status"); }
  `),
  ).toEqual([
    "asks -> GET /status -> default.status",
    "reads -> GET /v1/users/{id} -> show",
    "removes -> DELETE /v1/users/{id} -> remove",
  ]);
});
