import { expect, test } from "vitest";
import { factsOf, shownFacts } from "../../../../../test/support/facts.js";

test("strings, defaults and the environment keep their values", async () => {
  const facts = await shownFacts(`
    //- a.ts
    const BASE = process.env.API ?? import.meta.env.API ?? "a\\tb";
    const { PORT = 80 } = process.env;
    const url = \`\${BASE}/users/\${String(PORT)}\` + ["a", "b"].join("/");
    const options = Object.freeze({ url, "b": [-1, ...url], ...{}, c: BASE ? null : true } as const);
    enum Path { Users = "/users" }
  `);
  expect(facts.filter((line) => line.startsWith("var"))).toMatchInlineSnapshot(`
    [
      "var BASE = (env("API") | env("API") | "a\\tb")",
      "var PORT = (env("PORT") | 80)",
      "var url = (BASE + "/users/" + PORT + ("a" + "/" + "b"))",
      "var options = {"url": url, "b": [-1, ...url], ?: ...{}, "c": (null | true)}",
      "var Path.Users = "/users"",
    ]
  `);
});

test("requests are followed through locals, fields and closures", async () => {
  expect(
    await shownFacts(`
      //- package.json
      { "dependencies": { "axios": "1", "@nestjs/common": "1" } }
      //- a.ts
      import axios, { type AxiosInstance } from "axios";
      import { Controller, Get, Inject, Param } from "@nestjs/common";
      @Controller("users")
      export default class Users extends Array<string> {
        @Inject() name = "n";
        #base: string;
        constructor(@Inject("HTTP") private http: AxiosInstance) {
          super();
          this.#base = "/v1";
        }
        @Get(":id")
        async one(@Param("id") id: string, { page = 1 }) {
          let path = this.#base;
          if (id) path += id;
          await fetch(path, { method: "POST" });
          return this.http.get(page);
        }
      }
      export const load = () => {
        let client;
        setTimeout(() => { client = axios.create(); });
        for (const path of ["/a"]) client.get(path, new Users(client));
      };
    `),
  ).toMatchInlineSnapshot(`
    [
      "@<npm:@nestjs/common:#Controller>("users") class Users(<builtin:ecmascript:#Array>[?])",
      "@<npm:@nestjs/common:#Inject>() var Users.name = "n"",
      "var Users.#base",
      "@<npm:@nestjs/common:#Inject>("HTTP") var Users.http: <npm:axios:#AxiosInstance>",
      "new Users.constructor(@<npm:@nestjs/common:#Inject>("HTTP") http: <npm:axios:#AxiosInstance>)",
      "@<npm:@nestjs/common:#Get>(":id") def Users.one(@<npm:@nestjs/common:#Param>("id") id, ) => self:Users->Users.http.get<npm:axios:#AxiosInstance.get>(($1.page | 1))",
      "def load()",
      "def fn3()",
      "Users.constructor: self:Users->Users.http = $http",
      "Users.constructor: self:Users->Users.#base = "/v1"",
      "Users.constructor: <builtin:ecmascript:#Array>()",
      "Users.one: <builtin:dom:#fetch>(((self:Users->Users.#base + $id) | self:Users->Users.#base), {"method": "POST"})",
      "Users.one: self:Users->Users.http.get<npm:axios:#AxiosInstance.get>(($1.page | 1))",
      "load: <npm:axios:#create>()",
      "load: <builtin:dom:#setTimeout>(fn3)",
      "load: Users(<npm:axios:#create>())",
      "load: <npm:axios:#create>().get(["/a"][*], Users(<npm:axios:#create>()))",
      "export default = Users",
    ]
  `);
});

test("CommonJS modules are loaded and handed out", async () => {
  expect(
    await shownFacts(`
      //- package.json
      { "dependencies": { "express": "1" } }
      //- users.js
      const router = require("express").Router();
      module.exports = router;
      //- app.js
      const express = require("express");
      const users = require("./users");
      const app = express();
      app.use("/a", users, require("./users"), express.json(), require("express")());
      exports.limit = 3;
      exports.start = function () {};
      module.exports = app;
    `),
  ).toMatchInlineSnapshot(`
    [
      "var app = <npm:express:>()",
      "var limit = 3",
      "def start()",
      "app: <npm:express:>()",
      "app.js: <npm:express:#json>()",
      "app.js: <npm:express:>()",
      "app.js: app.use("/a", router, users.js, <npm:express:#json>(), <npm:express:>())",
      "export limit = limit",
      "export start = start",
      "export default = app",
    ]
  `);
});

test("a call in a test belongs to that test, and deep code is no failure", async () => {
  const facts = await factsOf({
    "a.test.ts": `test("gets", async () => {\n  await fetch("/a");\n});\nconst long = ${"'a' + ".repeat(3000)}'b';`,
  });
  expect(facts.calls[0]).toMatchObject({ owner: "app:a.test.ts#gets", within: 0, at: { line: 2, column: 9 } });
  expect(facts.variables).toHaveLength(1);
});

test("a call has the owner and the target of its edge, also in a property and through an exported alias", async () => {
  const facts = await shownFacts(`
    //- lib.js
    exports = module.exports = create;
    function create() {}
    //- index.js
    module.exports = require("./lib");
    //- app.js
    var create = require("./index");
    function options() {
      return { app: create() };
    }
  `);
  expect(facts).toContain("options: create()");
});
