import { beforeAll, expect, test } from "vitest";
import { indexProject } from "../../../../../test/support/indexed.js";
import { edit, reviewEdits } from "../../../../../test/support/review.js";
import { impactOf } from "../impact/impact.js";
import { cyclesOf } from "../structure/cycles.js";
import { dependenciesOf } from "../structure/dependencies.js";
import { type Scope, scopeOf } from "../targets/scope.js";
import { callersOf, referencesOf } from "./callers.js";
import { unusedOf } from "./unused.js";

let app: Awaited<ReturnType<typeof indexProject>>;
let scope: Scope;
beforeAll(async () => {
  app = await indexProject(`
    //- shop.py
    import odd
    from .nowhere import thing
    def by_string(): pass
    def by_setting(): pass
    def by_other_language(): pass
    def total(): pass
    def save(): pass
    def really_dead():
        """really_dead does nothing."""
    @odd.hook
    def hooked(): pass
    class Job(odd.Base):
        def perform(self): pass
    //- hooks.py
    import odd
    @odd.hook
    def on_start(): pass
    //- rings.py
    def ping(): pong()
    def pong(): ping()
    def even(): uneven()
    def uneven(): even()
    even()
    //- run.py
    odd.load("shop.by_string")
    # really_dead is old.
    print("could not save the file", "really_dead is gone", "btn-save", "/save/")
    //- settings.ini
    handler = shop:by_setting
    //- page.mustache
    <p>Please save your work.</p>
    <b>{{ cart total }}</b>
    //- Bridge.scala
    py.by_other_language()
    //- README.md
    Call really_dead().
  `);
  scope = scopeOf(app.graph, { repo: "app" });
});

const said = ({ caveats }, ...codes: string[]) =>
  caveats.flatMap(({ code, message }) => (codes.includes(code) ? message : [])).join(" ");

test.each([
  ["by_string", "run.py:1"],
  ["by_setting", "settings.ini:1"],
  ["by_other_language", "Bridge.scala:1"],
  ["total", "page.mustache:2"],
  ["hooked", "hooked has a decorator or an annotation (shop.py:10)"],
  ["perform", "Job inherits from Base (shop.py:12)"],
])("no use of %s is found, and the answers say why that is no proof", async (name, reason) => {
  for (const ask of [impactOf, callersOf, referencesOf]) {
    expect(said(await ask(scope, name), "MENTIONED", "CALLED_FROM_OUTSIDE")).toContain(reason);
  }
});

test.each(["save", "really_dead"])("sentences, paths, comments and documents are no uses of %s", async (name) => {
  expect((await referencesOf(scope, name)).caveats).toEqual([]);
});

test("unused leaves out what is mentioned, and says where", async () => {
  const unused = await unusedOf(scope, null, true);
  expect(unused.symbols.map(({ name }) => name)).toEqual(["ping", "pong", "save", "really_dead", "Job"]);
  expect(said(unused, "MENTIONED")).toMatch(/by_setting at settings.ini:1; by_string at run.py:1; total at page/);
  expect(said(await unusedOf(scope, "hooks.py", true), "CALLED_FROM_OUTSIDE")).toContain("hooks.py:2");
});

test("functions that use only each other are unused, unless something else uses one of them", async () => {
  const unused = await unusedOf(scope, "rings.py", true);
  expect(unused.symbols.map(({ name }) => name)).toEqual(["ping", "pong"]);
  expect(said(unused, "UNUSED_TOGETHER")).toContain("ping with pong");
});

test("no cycle and no dependency is a proof only if every import was seen", async () => {
  for (const answer of [await cyclesOf(scope), await dependenciesOf(scope)]) {
    expect(said(answer, "UNRESOLVED_IMPORTS")).toContain("shop.py:2");
    expect(said(answer, "UNLINKED_LANGUAGE")).toContain("Bridge.scala");
  }
});

test("a review says where a removed or an untested name is still written", async () => {
  edit(app.folder, "shop.py", "def by_setting()", "def renamed()");
  edit(app.folder, "shop.py", "def total(): pass", "def total(): return 1");
  const review = await reviewEdits(app);
  expect(review.broken).toEqual([]);
  expect(said(review, "MENTIONED")).toContain("by_setting at settings.ini:1; total at page.mustache:2");
});
