import { beforeAll, expect, test } from "vitest";
import { indexProject } from "../../../../test/support/indexed.js";
import { impactOf } from "./impact/impact.js";
import { outlineOf } from "./structure/outline.js";
import { type Scope, scopeOf } from "./targets/scope.js";
import { unusedOf } from "./uses/unused.js";

let scope: Scope;
beforeAll(async () => {
  const { graph } = await indexProject(`
    //- go.mod
    module example.com/web
    //- engine.go
    package web
    type Engine struct{}
    func New() *Engine { return &Engine{} }
    //- a_run.go
    package web
    func (e *Engine) Run() {}
    //- serve.go
    package web
    func Serve() { New().Run() }
    //- shop.py
    class Base:
        def __init__(self): pass
        def save(self): pass
    class Plain(Base): pass
    class Loud(Base):
        def save(self): super().save()
    class Quiet(Base):
        def save(self): pass
    def make(): return Plain()
    def store(item: Base): item.save()
    def guess(thing): thing.Run(); thing.save()
    import werkzeug
    class Request(werkzeug.Request):
        def _load(self): pass
    def _forgotten(): pass
  `);
  scope = scopeOf(graph, { repo: "app" });
});

const impact = async (target) =>
  (await impactOf(scope, target, 1)).dependents.map(({ symbol, certainty }) => `${symbol.qualifiedName} ${certainty}`);

test("a Go type holds the methods that other files declare, and no Python name can mean them", async () => {
  expect(await impact("Engine")).toEqual(["New RESOLVED", "Serve RESOLVED"]);
  expect((await outlineOf(scope, "Engine")).entries).toMatchObject([{ symbol: { path: "a_run.go" }, depth: 1 }]);
});

test("an inherited Python constructor reaches whoever constructs the subclass", async () => {
  expect(await impact("Base.__init__")).toContain("make RESOLVED");
});

test("super() in Python lands in no sibling", async () => {
  expect(await impact("Quiet.save")).toEqual(["store DISPATCH", "guess POSSIBLE"]);
});

test("an underscore does not stop a method from overriding a library's", async () => {
  expect((await unusedOf(scope)).symbols.map(({ name }) => name)).toEqual(["_forgotten"]);
});
