import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { memoryTree } from "../../../../test/support/analyse.js";
import { parseProject } from "../../../../test/support/projects.js";
import { LINKED_FAMILIES } from "../registry.js";

/** Projects in which each «a¦b» is a choice, and each file may be absent. */
const TEMPLATES = {
  python: `
    //- pyproject.toml
    project = { name = "app", dependencies = [«¦"extra"»] }
    //- pkg/__init__.py
    «from .base import *¦from .other import Base, make¦from .base import Base as Base, make¦»
    //- pkg/base.py
    «¦__all__ = ["Base"]¦__all__ = ["make", "Base"]»
    from .parts import «Wheel¦Door as Wheel»
    class Base«¦(Wheel)»:
        «def __init__(self): self.part = Wheel()¦part: "Base"¦pass»
        «def __enter__(self): return self.part¦def __enter__(self): return self¦def open(self): ...»
        def again(self): return «self.again() or self.part¦make()»
    def make(): return «Base()¦Wheel()¦make().again()»
    //- pkg/other.py
    class Base:
        def «open¦spin»(self): ...
    make = «Base¦lambda: Base()»
    //- pkg/parts.py
    class Wheel:
        def spin(self): «return Door()¦return self¦print(1)»
    class Door«¦(Wheel)»:
        def «open¦close»(self): ...
    //- extra.py
    def run(): «...¦return 1»
    //- middle.py
    import pkg
    class Car(pkg.Base):
        def open(self): super().open()
    shared = «pkg.make()¦Car()»
    //- app.py
    import extra
    from middle import Car, shared
    extra.run()
    shared.again().spin().open()
    with Car() as car: car.spin()
    //- tests/conftest.py
    from middle import shared
    @fixture(«¦autouse=True¦name="thing"»)
    def «thing¦other»(): return shared
    //- tests/test_app.py
    def test_it(thing): thing.open()
    def test_none(): ...
  `,
  java: `
    //- a/Base.java
    package a;
    public class Base«¦ extends Part» {
      «public Base() {}¦public Base(int n) {}¦»
      «public void put(String s) {}¦public void put(Object o) {}¦»
      public «Part¦Base¦b.Part» next() { «return null;¦return next();» }
      «public static class Inner { public void run() {} }¦»
    }
    //- a/Part.java
    package a;
    public class Part { public void «run¦put»(«¦String s») {} }
    //- b/Part.java
    package «b¦a.sub»;
    public class Part { public void run() {} }
    //- a/Sink.java
    package a;
    «import b.Part;¦»
    public interface Sink { void «put(String s)¦take(Part p)¦take(Base b)»; }
    //- b/Middle.java
    package b;
    import a.«*¦Base»;
    public class Middle extends Base implements a.Sink { public Inner inner; public Part part; }
    //- b/Inner.java
    package b;
    public class Inner { public void run() {} }
    //- c/Leaf.java
    package c;
    public class Leaf extends b.Middle implements a.Sink { Leaf() {} static void each(a.Sink sink) {} }
    //- c/App.java
    package c;
    class App { void f(Leaf leaf) { leaf.next().run(); leaf.inner.run(); leaf.put(""); } }
    //- c/Lambda.java
    package c;
    class Lambda { void f() { Leaf.each(x -> x.run()); } }
    //- k/Box.kt
    «¦@file:JvmName("Boxes")»
    package k
    «¦data »class Box(«val¦var¦private val» «part¦piece»: «a.Part¦b.Part») «¦: a.Base()» {
      «operator fun invoke() = Box()¦operator fun get(n: Int) = b.Part()¦»
      companion object«¦ : b.Middle()» { «@JvmStatic ¦»fun make() = Box(null) }
    }
    fun «Box¦a.Part».edit(block: «Box.()¦(Box)¦a.Part.()» -> Unit) = this
    //- k/Bean.java
    package k;
    public class Bean { public «Box¦a.Part» «getBox¦box»() { return null; } }
    //- k/Shared.kt
    package k
    typealias Crate = «Box¦Bean»
    val shared = «Box.make()¦Bean().box¦Crate()»
    //- k/Uses.kt
    package «k¦other»
    import k.«*¦shared»
    fun f() { shared.edit { run(); part.run() }; shared[0].run(); shared(); val (first) = shared; first.run() }
    //- k/Reads.kt
    package k
    fun g(bean: Bean) = bean.box.inner
    //- k/Caller.java
    package k;
    class Caller { void f() { SharedKt.getShared().getPart().run(); } }
    //- k/Facade.java
    package k;
    class Facade { Boxes boxes; }
  `,
  c: `
    //- include/base.h
    «#include "part.h"¦class Part;¦»
    #define FIELDS «Part *extra;¦Other *extra;¦int extra;»
    «#define run stop¦»
    namespace shop {
    struct Base «¦: Part» {
      «Base(int n = 0);¦Base();¦»
      «virtual¦» void put(«int¦const char*»);
      «Part¦Other»* «operator->¦operator[]¦get»() { return null; }
      «union { Part* inner; };¦union { Other* inner; };¦enum { inner };¦»
    };
    «using Made = Base;¦using Made = Part;¦template <class T> using Made = T;»
    }
    //- include/part.h
    struct Part { void «run¦put»(«¦int»); «Part(int);¦explicit Part(int);¦» };
    struct Other { void run() {} «operator int();¦» };
    «void take(Part);¦» void take(«double¦const char*»);
    «template <class T> struct Box { T item; };¦template <class T> struct Box { Other item; };»
    «template <> struct Box<Part> { Other item; };¦»
    //- include/shared.h
    #include "base.h"
    «using namespace shop;¦using shop::Base;¦namespace store = shop;»
    struct Shared { «FIELDS¦» };
    Base «make¦made»(); Shared* shared(); Other other(); Box<Part> box();
    int count(void);
    //- src/base.cc
    #include "base.h"
    «namespace shop {¦namespace {» void Base::put(«int¦const char*») {} Base::Base(«int¦») {} }
    void Part::run() {}
    void take(«double¦Part») {}
    //- src/count.c
    «static¦» int count(void) { return 0; }
    //- src/win/count.c
    «#include "shared.h"¦»
    int «count¦total»(void) { return 1; }
    //- src/leaf.cc
    #include "shared.h"
    struct Leaf : shop::Base { void put(int) «override¦» {} };
    void f() { shop::Made made(1); }
    //- src/a.cc
    #include "shared.h"
    void a() { make()->run(); make().put(1); }
    //- src/b.cc
    #include "shared.h"
    void b() { shared()->extra->run(); make().inner->run(); }
    //- src/c.cc
    #include "shared.h"
    void c() { take(other()); take(count()); box().item.run(); }
  `,
  csharp: `
    //- App/App.csproj
    <Project><ItemGroup>«<ProjectReference Include="../Core/Core.csproj" />¦»«¦<Using Include="Other" />»</ItemGroup></Project>
    //- Core/Core.csproj
    <Project />
    //- Core/Base.cs
    namespace «Shop¦Shop.Inner»;
    public partial class Base«¦ : Part» {
      «public Base() {}¦public Base(int n) {}¦»
      «public virtual void Put(string s) {}¦public void Put(object o) {}¦»
      public «Part¦Base¦Other.Part» Next() { return null; }
    }
    //- Core/More.cs
    namespace Shop;
    public partial class «Base¦Rest» { public «Part¦Other.Part» «Extra¦Spare» { get; } }
    //- Core/Parts.cs
    namespace Shop { public class Part { public void «Run¦Put»() {} «¦public static implicit operator string(Part p) => "";» } }
    namespace Other { public class Part { public void Run() {} } }
    //- Core/Extensions.cs
    namespace «Shop¦Other»;
    public static class Extensions { public static Part «Wrap¦Run»(this «Base¦Part¦object» it) => null; }
    //- App/Usings.cs
    global using «Shop¦Other¦static Middle»;
    //- App/Middle.cs
    class Middle : «Base¦Part» { public static «Middle¦Part» Make() => null; }
    //- App/Leaf.cs
    class Leaf : Middle { public override void Put(string s) {} }
    //- App/Uses.cs
    class Uses { void F(Leaf leaf) { leaf.Next().Run(); leaf.Extra.Run(); leaf.Put(leaf.Next()); } }
    //- App/Wraps.cs
    class Wraps { void F() { Middle.Make().Wrap().Run(); Make(); } }
  `,
  go: `
    //- go.mod
    module «x.io/app¦x.io/moved»
    //- lib/base.go
    package «lib¦other»
    type Base struct{ «Part¦*Other¦» }
    func Make() «Base¦Part» { «panic(1)¦panic(2)» }
    //- lib/part.go
    package lib
    type Part struct{ «Next *Other¦Next *Part¦» }
    type Other «struct{}¦= Part¦[]Part»
    «func init() {}¦»
    //- lib/methods.go
    «¦//go:build windows»

    package lib
    func (Part) «Run()¦Run(n int)¦Stop()» {}
    //- lib/methods_linux.go
    package lib
    func (Other) «Run¦Stop»() {}
    //- api/api.go
    package api
    type Runner interface{ «Run()¦Stop()¦Run(); Stopper» }
    type Stopper interface{ «Stop()¦» }
    //- car.go
    package app
    import «¦lib »"x.io/app/lib"
    type Car struct{ lib.Base }
    var shared = «lib.Make()¦Car{}¦struct{ lib.Part }{}¦struct{ lib.Other }{}»
    //- van.go
    package app
    type Van struct{ Car }
    //- van_methods.go
    package app
    func (Van) Stop() {}
    //- blank.go
    package app
    import _ "x.io/app/lib"
    //- use.go
    package app
    func f() { shared.Run(); shared.Next.Run() }
  `,
  rust: `
    //- Cargo.toml
    package = { name = "app" }
    dependencies = { «¦extra = "1"» }
    //- src/lib.rs
    «#[macro_use]¦» mod base;
    «mod parts;¦#[path = "other.rs"] mod parts;¦»
    mod prelude;
    mod user;
    «use base::Run;¦»
    //- src/base.rs
    use crate::parts::«Wheel¦Door as Wheel¦*»;
    «#[derive(Default)]¦» pub struct Base(pub «Wheel¦Option<Base>»);
    impl «Base¦Wheel» { pub fn «open¦spin»(&self) -> «Wheel¦Self» { todo!() } }
    «impl std::ops::Deref for Base { type Target = Wheel; }¦impl Iterator for Base { type Item = Wheel; }¦»
    pub trait Run«¦: Sized» { fn «run¦spin»(&self) {} }
    pub enum Event { «Made(Base)¦Made(Wheel)¦Gone» }
    macro_rules! «make¦other» { () => { $crate::parts::Wheel } }
    //- src/parts.rs
    «pub¦» struct Wheel;
    pub «struct Door;¦type Door = Wheel;»
    impl «Wheel¦Door» { pub fn spin(&self) -> «Door¦crate::base::Base» { todo!() } }
    «impl crate::base::Run for Door {}¦impl<T> crate::base::Run for T {}¦»
    //- src/other.rs
    pub struct Wheel { pub «door¦spin»: u8 }
    //- src/prelude.rs
    pub use crate::base::{«Run,¦Run as _,¦» Event::*};
    pub fn shared() -> «crate::base::Base¦Vec<crate::parts::Door>¦extra::Thing» { todo!() }
    //- src/user.rs
    use {«crate::prelude::*¦crate::prelude::{shared, Made}, super::*»};
    fn all(event: crate::base::Event) {
        shared().spin().run();
        shared().0.door;
        for it in shared() { it.spin().open(); }
        if let Made(it) = event { it.open(); }
        make!();
    }
  `,
};

/** Facts depend on a file's text alone, so all analysers share them, and each library table is parsed once. */
const cached = new Map();
const facts = {
  get: async (hashes, reading) =>
    new Map(hashes.flatMap((hash) => (cached.has(reading + hash) ? [[hash, cached.get(reading + hash)]] : []))),
  async put(fresh, reading) {
    for (const [hash, encoded] of fresh) cached.set(reading + hash, encoded);
  },
};

async function analysed(analyser, files, previous?) {
  const tree = memoryTree(files);
  const rows = new Map([...(previous?.rows ?? [])].filter(([path]) => tree.files.has(path)));
  const yielded = [];
  const input = {
    tree,
    previous: previous
      ? { tree: previous.tree, memos: new Map([...previous.rows].map(([path, { memo }]) => [path, memo])) }
      : null,
    dependencies: [],
    facts,
    withFacts: true,
    onProgress() {},
  };
  const unseen = [];
  for await (const { keepsSurface, ...file } of analyser.analyse(input)) {
    rows.set(file.path, file);
    yielded.push(file.path);
    if (keepsSurface) unseen.push(file.path);
  }
  return { tree, rows, yielded, unseen };
}

describe.each(LINKED_FAMILIES.filter(({ profiles }) => !profiles[0].unlinked))("$id", (language) => {
  const template = parseProject(TEMPLATES[language.id]);
  const paths = Object.keys(template);
  const choices = paths.flatMap((path) => [...template[path].matchAll(/«/g)].map(({ index }) => `${path} ${index}`));
  const render = (state: Map<string, number>) =>
    Object.fromEntries(
      paths
        .filter((path) => (state.get(path) ?? 0) % 3 !== 2)
        .map((path) => [
          path,
          template[path].replace(
            /«([^»]*)»/g,
            (_, options, index) => options.split("¦")[(state.get(`${path} ${index}`) ?? 0) % options.split("¦").length],
          ),
        ]),
    );

  test("an update equals a rebuild", async () => {
    const [warm, other] = [await language.createAnalyser(), await language.createAnalyser()];
    const edit = fc.tuple(fc.constantFrom(...choices, ...paths), fc.nat(11));
    const history = fc.array(fc.array(edit, { minLength: 1, maxLength: 2 }), { minLength: 10, maxLength: 10 });
    await fc.assert(
      fc.asyncProperty(history, async (steps) => {
        const state = new Map();
        let previous = await analysed(warm, render(state));
        for (const edits of steps) {
          for (const [key, option] of edits) state.set(key, option);
          previous = await analysed(warm, render(state), previous);
          const rebuilt = await analysed(other, render(state));
          expect(previous.rows).toEqual(rebuilt.rows);
          const ids = new Set([...rebuilt.rows.values()].flatMap(({ symbols }) => symbols.map(({ id }) => id)));
          const edges = [...rebuilt.rows.values()].flatMap((file) => file.edges);
          expect(
            edges.filter(({ from, resolution, to }) => !ids.has(from) || (resolution === "resolved" && !ids.has(to))),
          ).toEqual([]);
        }
      }),
      { seed: 4, numRuns: 12 },
    );
  });

  test("an edit that leaves the surface alone relinks one file, also in a new process", async () => {
    const files = render(new Map());
    const before = await analysed(await language.createAnalyser(), files);
    const path = paths.find((candidate) => /base\./i.test(candidate))!;
    const edited = `\n\n${files[path].replace(/panic\(1\)|return null;/, "f(); $&")}`;
    const after = await analysed(await language.createAnalyser(), { ...files, [path]: edited }, before);
    expect(after.yielded).toEqual([path]);
    expect([before.unseen, after.unseen]).toEqual([[], [path]]);
  });

  test("mutated source gives rows, never a crash", async () => {
    const analyser = await language.createAnalyser();
    const files = render(new Map());
    const cut = fc.tuple(
      fc.constantFrom(...paths.filter(language.claims)),
      fc.nat(300),
      fc.nat(12),
      fc.constantFrom("", "(", "}", '"', ".", "\n", "@", "::", "[", "=", "<"),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(cut, { minLength: 8 }), async (cuts) => {
        const mutated = { ...files };
        for (const [path, at, length, text] of cuts) {
          const start = at % (mutated[path].length + 1);
          mutated[path] = mutated[path].slice(0, start) + text + mutated[path].slice(start + length);
        }
        const { rows } = await analysed(analyser, mutated);
        const symbols = [...rows.values()].flatMap((file) => file.symbols);
        expect(rows.size).toBe(paths.filter(language.claims).length);
        expect([...rows.values()].filter(({ problem }) => problem?.code === "PARSER_LIMIT")).toEqual([]);
        expect(new Set(symbols.map(({ id }) => id)).size).toBe(symbols.length);
      }),
      { seed: 4, numRuns: 15 },
    );
  });
});
