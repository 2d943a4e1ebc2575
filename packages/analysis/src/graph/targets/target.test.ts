import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { indexProject } from "../../../../../test/support/indexed.js";
import { type Scope, scopeOf } from "./scope.js";
import { requireTarget, resolveTarget } from "./target.js";

let scope: Scope;
beforeAll(async () => {
  const { graph } = await indexProject(`
    //- src/context.ts
    export class Context {
      json() {}
      #secret() {}
    }
    export class Request extends Context { text() {} }
    export function compose() {
      return 1;
    }
    //- src/a/save.ts
    export function save() {}
    //- src/b/save.ts
    export function save() {}
    save();
    //- src/context.test.ts
    function compose() {}
    describe("Context", () => { test("reads v1.2 (fast)", () => {}); });
    //- go.mod
    module example.com/web
    //- engine.go
    package web
    type Engine struct{}
    type Validator interface{ Engine() any }
    //- run.go
    package web
    func (e *Engine) Run() {}
    //- src/main/java/org/shop/Parser.java
    package org.shop;
    public class Parser {
      public Parser() {}
      public Parser(int depth) {}
      public void parse(String text) {}
      public void parse(java.util.Map<String, Integer> counts, String... more) {}
    }
    //- notes.md
    Notes
  `);
  scope = scopeOf(graph, { repo: "app" });
});

test.each([
  ["Context", "src/context.ts#Context"],
  ["Context.json", "src/context.ts#Context.json"],
  [" `Context#json()` ", "src/context.ts#Context.json"],
  ["context.Context.json", "src/context.ts#Context.json"],
  ["Context.prototype.json", "src/context.ts#Context.json"],
  ["Request.json", "src/context.ts#Context.json"],
  ["Context.#secret", "src/context.ts#Context.#secret"],
  ["Context#secret", "src/context.ts#Context.#secret"],
  ["a.save", "src/a/save.ts#save"],
  ["src/b/save.ts#save", "src/b/save.ts#save"],
  ["app:src/b/save.ts#save", "src/b/save.ts#save"],
  ["app:src/context.ts:2", "src/context.ts#Context.json"],
  ["src/context.ts:7", "src/context.ts#compose"],
  ["src/context.ts:5", "src/context.ts#Request"],
  ["src/context.ts:5:41", "src/context.ts#Request.text"],
  ["context.ts#L6", "src/context.ts#compose"],
  ["src/b/save.ts:2", "src/b/save.ts"],
  ["./src/context.ts", "src/context.ts"],
  ["b/save.ts", "src/b/save.ts"],
  ["C:\\code\\app\\src\\context.ts:2", "src/context.ts#Context.json"],
  ["reads v1.2 (fast)", "src/context.test.ts#Context.reads v1%2E2 %28fast%29"],
  ["Context > reads v1.2 (fast)", "src/context.test.ts#Context.reads v1%2E2 %28fast%29"],
  ["src/context", "src/context.ts"],
  ["org.shop.Parser", "src/main/java/org/shop/Parser.java#Parser"],
  ["new Parser(int)", "src/main/java/org/shop/Parser.java#Parser.Parser(int)"],
  ["parse(String)", "src/main/java/org/shop/Parser.java#Parser.parse(String)"],
  ["org.shop.Parser#parse(final java.lang.String text)", "src/main/java/org/shop/Parser.java#Parser.parse(String)"],
  ["(*Engine).Run", "run.go#Engine.Run"],
  ["web.Engine.Run", "run.go#Engine.Run"],
])("%s means %s", async (text, id) => {
  expect((await resolveTarget(scope, text)).target?.id).toBe(`app:${id}`);
});

test("overloads are namesakes, told apart by their parameter types however those are written", async () => {
  expect((await resolveTarget(scope, "Parser.parse")).candidates).toHaveLength(2);
  for (const text of ["parse(Map<String, Integer> counts, String... more)", "parse(Map,String[])"]) {
    expect((await requireTarget(scope, text)).startLine).toBe(6);
  }
});

test("a path is tried below the caller's folder first", async () => {
  expect((await requireTarget({ ...scope, folder: "src/a" }, "save.ts:1")).id).toBe("app:src/a/save.ts#save");
});

test("namesakes are never merged, and the most used comes first", async () => {
  expect(await resolveTarget(scope, "save")).toMatchObject({
    target: null,
    candidates: [{ path: "src/b/save.ts" }, { path: "src/a/save.ts" }],
    caveats: [{ code: "AMBIGUOUS_SYMBOL" }],
  });
  await expect(requireTarget(scope, "save")).rejects.toThrow("app:src/b/save.ts#save, app:src/a/save.ts#save");
});

test.each([
  ["compose", "src/context.ts", "src/context.test.ts:1"],
  ["Engine", "engine.go", "Validator.Engine"],
])("%s is taken from %s, with a word of %s", async (text, path, other) => {
  expect(await resolveTarget(scope, text)).toMatchObject({
    target: { path },
    caveats: [{ code: "NAMESAKES", message: expect.stringContaining(other) }],
  });
});

test.each([
  ["Context.jsno", "Context.json", "is called"],
  ["Contxet.json", "Context.json", "is called"],
  ["kompose", "compose", "is called"],
  ["COMPOSE", "compose", "is called"],
  ["src/contxt.ts", "src/context.ts", "No source file"],
  ["src/a", "src/a/save.ts", "is a folder"],
  ["src/context.ts:99", undefined, "lines 1 to 8"],
  ["notes.md", undefined, "not source"],
  ["zzzzzzzz", undefined, "is called"],
])("%s is unknown, and nearest to %s", async (text, nearest, reason) => {
  const { target, candidates, caveats } = await resolveTarget(scope, text);
  expect([target, candidates[0]?.qualifiedName]).toEqual([null, nearest]);
  expect(caveats[0]).toEqual({ code: "UNKNOWN_SYMBOL", message: expect.stringContaining(reason) });
});

test("any text gets a target, a reason or a clear error", async () => {
  const pieces = fc.constantFrom(
    ..."app src context.ts Context json . .. / \\ : :: # ( ) < > * % ' 1 0 \0 \ud800 🎉".split(" "),
    " ",
  );
  await fc.assert(
    fc.asyncProperty(fc.array(pieces, { maxLength: 7 }), async (parts) => {
      const text = parts.join("");
      if (text.trim() === "") return void (await expect(resolveTarget(scope, text)).rejects.toThrow("is empty"));
      const { target, caveats } = await resolveTarget(scope, text);
      expect(target ?? caveats[0]).toBeTruthy();
    }),
    { seed: 2, numRuns: 300 },
  );
});
