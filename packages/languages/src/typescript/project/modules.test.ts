import { expect, test } from "vitest";
import { analyse, checkCalls, memoryTree } from "../../../../../test/support/analyse.js";
import { typescript } from "../index.js";

test("each package resolves by its own aliases, also when another imports it", () =>
  checkCalls(`
    //- config/package.json
    { "name": "@acme/config" }
    //- config/base.json
    { "compilerOptions": { "paths": { "~/*": ["\${configDir}/src/*"] } } }
    //- core/package.json
    { "name": "core", "main": "dist/cjs/index.js", "imports": { "#env": { "default": "./dist/env.js" } } }
    //- core/tsconfig.json
    { "extends": "@acme/config/base.json" }
    //- core/src/index.ts
    export { format } from "~/format";
    export { env } from "#env";
    //- core/src/env.ts
    export function env() {} // def: env
    //- core/src/format.ts
    export function format() {} // def: core
    //- web/tsconfig.json
    { "files": [], "references": [{ "path": "./tsconfig.app.json" }] }
    //- web/tsconfig.app.json
    { "extends": ["../config/base"], "include": ["src"] }
    //- web/src/format.ts
    export function format() {} // def: web
    //- web/src/main.ts
    import { format as own } from "~/format";
    import { format, env } from "core";
    own(); // calls: web
    format(env()); // calls: core, env
  `));

test("a project sees its own globals and augmentations only", () =>
  checkCalls(`
    //- a/tsconfig.json
    {}
    //- a/globals.d.ts
    declare function track(): void; // def: track
    //- a/app.ts
    export interface App {}
    //- a/plugin.ts
    export {};
    declare module "./app" {
      interface App {
        log(): void; // def: log
      }
    }
    //- a/main.ts
    import type { App } from "./app";
    export const run = (app: App) => track(app.log()); // calls: log, track
    //- b/tsconfig.json
    {}
    //- b/main.ts
    export const run = () => track(); // calls: none
  `));

test("a fixture or an example with a package's name is not that package", async () => {
  const { edges } = await analyse(`
    //- test/fixtures/react/package.json
    { "name": "react", "main": "index.js" }
    //- test/fixtures/react/index.js
    export function render() {}
    //- examples/koa/package.json
    { "name": "koa", "main": "index.js", "dependencies": { "koa": "^2" } }
    //- examples/koa/index.js
    export function listen() {}
    //- tsconfig.json
    { "compilerOptions": { "paths": { "app/*": ["src/*"] } } }
    //- main.ts
    import "react";
    import "koa";
    import "app/gone";
  `);
  expect(edges.map(({ resolution, to }) => `${resolution} ${to}`)).toEqual([
    "external npm:koa:",
    "external npm:react:",
    "unresolved app/gone",
  ]);
});

test("broken and circular configs are reported or ignored, and the code is still linked", async () => {
  const project = `
    //- package.json
    [
    //- tsconfig.json
    { "compilerOptions": {
    //- lib/tsconfig.json
    { "extends": "./tsconfig.json", "include": 3, "references": [null], "compilerOptions": { "paths": { "*": 1 } } }
    //- lib/a.ts
    export function a() {} // def: a
    //- main.ts
    import { a } from "./lib/a";
    a(); // calls: a
  `;
  await checkCalls(project);
  const { problems } = await typescript.readPackages(memoryTree(project));
  expect([...problems].map(([path, { code }]) => `${path} ${code}`)).toEqual([
    "package.json BAD_MANIFEST",
    "tsconfig.json BAD_MANIFEST",
  ]);
});

test("a manifest's entries are source files", async () => {
  const manifest = {
    name: "tool",
    version: "1.2.0",
    exports: { ".": { import: "./out/index.js" }, "./rules/*": "./out/rules/*.js", "./package.json": "./package.json" },
    bin: { tool: "out/cli.js" },
    scripts: { seed: "tsx scripts/seed.ts --all && echo done.js" },
    dependencies: { zod: "^4", old: "npm:lodash@3" },
  };
  const sources = ["code/index.ts", "code/cli.ts", "code/inner.ts", "code/rules/a.ts", "scripts/seed.ts"];
  const packages = await typescript.readPackages(
    memoryTree({
      "package.json": JSON.stringify(manifest),
      "tsconfig.json": '{ "compilerOptions": { "outDir": "out" }, "include": ["code/**/*"] }',
      ...Object.fromEntries(sources.map((path) => [path, ""])),
    }),
  );
  const entries = ["code/cli.ts", "code/index.ts", "code/rules/a.ts", "scripts/seed.ts"];
  expect(packages.provides).toEqual([{ ecosystem: "npm", name: "tool", version: "1.2.0", root: "", entries }]);
  expect(packages.needs.map(({ name, range }) => `${name} ${range}`)).toEqual(["lodash 3", "zod ^4"]);
});

test.each(["./compiled/*.js", "./dist/esm/*.js", "./src/*.ts"])("the pattern %s stands for sources", async (target) => {
  const { provides } = await typescript.readPackages(
    memoryTree({
      "package.json": JSON.stringify({ name: "tool", exports: { "./*": target } }),
      "tsconfig.json": '{ "compilerOptions": { "outDir": "compiled", "rootDir": "src" } }',
      "src/a.ts": "",
      "src/deep/b.ts": "",
    }),
  );
  expect(provides[0].entries).toEqual(["src/a.ts", "src/deep/b.ts"]);
});

test("other repositories are linked through re-exports, inheritance and returned types", async () => {
  const dependency = async (repo, project) => {
    const tree = memoryTree(project, repo);
    return { tree, provides: (await typescript.readPackages(tree)).provides };
  };
  const dependencies = [
    await dependency(
      "http",
      `
      //- packages/client/package.json
      { "name": "@acme/http", "types": "dist/index.d.ts" }
      //- packages/client/src/index.ts
      export { Client as Http } from "./client";
      //- packages/client/src/client.ts
      import { Reply } from "reply";
      export class Client {
        constructor(base: string) {}
        get() { return new Reply(); }
      }
    `,
    ),
    await dependency("reply", {
      "package.json": '{ "name": "reply" }',
      "index.js": "export class Reply { json() {} }",
    }),
  ];
  const { edges, yielded } = await analyse(
    `
    //- main.ts
    import { Http, removed } from "@acme/http";
    class Api extends Http {
      get() { return super.get(); }
    }
    new Api("").get().json(removed());
  `,
    { dependencies },
  );
  expect(yielded).toEqual(["main.ts"]);
  expect(
    edges
      .filter(({ resolution }) => resolution !== "resolved")
      .map(({ kind, to }) => `${kind} ${to}`)
      .sort(),
  ).toEqual([
    "CALLS npm:@acme/http:src/client.ts#Client.constructor",
    "CALLS npm:@acme/http:src/client.ts#Client.get",
    "CALLS npm:reply:index.js#Reply.json",
    "CALLS removed",
    "EXTENDS npm:@acme/http:src/client.ts#Client",
    "IMPORTS npm:@acme/http:src/index.ts",
    "OVERRIDES npm:@acme/http:src/client.ts#Client.get",
    "REFERENCES npm:@acme/http:src/client.ts#Client",
    "REFERENCES removed",
  ]);
});
