import { expect, test } from "vitest";
import { brokenLines, markedLines, reviewOf } from "../../../../../test/support/review.js";

/** `broken` marks the lines that are proven broken. No other line may be. */
async function checkBroken(project: string) {
  const { review, head } = await reviewOf(project);
  expect(brokenLines(review)).toEqual(markedLines(head, "broken"));
  return review;
}

test("what a decorator, a hook, an assignment or a guard may make work is not proven broken", () =>
  checkBroken(`
    //- lib.py
    from wrappers import with_db
    +| @with_db
    -| def load(key): return key
    +| def load(db, key): return key
    class Forwarding:
    -|     def close(self): return 1
    +|     def __getattr__(self, name): return getattr(self.inner, name)
    class Filled:
        def __init__(self, values):
            for key in values: setattr(self, key, 1)
    -|         self.size = 2
    class Plain:
        kept = 1
    -|     assigned = 2
    -|     guarded = 3
    -|     lost = 4
    class Mixin:
    -|     def hook(self): return 5
        def run(self): return self.hook()
    class Mixed(Mixin):
        def hook(self): return 6
    //- lazy.py
    -| def offered(): return 7
    +| def __getattr__(name): return name
    //- util.py
    -| def slugify(): return 8
    //- use.py
    from lib import load, Forwarding, Filled, Plain
    from lazy import offered
    -| from util import slugify
    +| from textlib import slugify
    def prepare(thing): thing.assigned = 1
    def use(plain: Plain):
        load(1)
        slugify()
        Forwarding().close()
        print(Filled([]).size, plain.assigned)
        if hasattr(plain, "guarded"):
            print(plain.guarded)
        return plain.lost # broken
  `));

test("a name is still imported from a library that no manifest shows", () =>
  checkBroken(`
    //- Feed.java
    -| import java.util.Optional;
    +| import unknown.base.Optional;
    class Feed { Optional<String> first() { return new Optional<>(); } }
  `));

test("a member under a standard type is broken unless that type has it", () =>
  checkBroken(`
    //- bag.py
    import unittest
    class Case(unittest.TestCase):
        kept = 1
    -|     def helper(self): return 1
    -|     def doCleanups(self): return 2
    //- use.py
    from bag import Case
    def use(case: Case):
        case.helper() # broken
        case.doCleanups()
    //- Names.java
    class Names extends java.util.ArrayList<String> {
    -|   void shout() { size(); }
    -|   public void trimToSize() {}
    }
    //- Use.java
    class Use { void use(Names names) {
      names.shout(); // broken
      names.trimToSize();
    } }
    //- go.mod
    module example.com/demo
    //- box.go
    package demo
    import "sync"
    type Box struct{ sync.Mutex }
    -| func (b *Box) Open() { b.Lock() }
    -| func (b *Box) TryLock() bool { return true }
    //- use.go
    package demo
    func use(b *Box) {
      b.Open() // broken
      b.TryLock()
    }
  `));

test("results, arguments and fields are compared where the text shows their types", () =>
  checkBroken(`
    //- go.mod
    module example.com/demo
    //- lib.go
    package demo
    -| func Load() int { return 1 }
    +| func Load() (int, error) { return 1, nil }
    -| func Find(id int) {}
    +| func Find(id int64) {}
    -| func Label() Handler { return nil }
    +| func Label() string { return "" }
    type Handler func()
    type Text = string
    func chain(all ...Handler) {}
    func show(text Text) {}
    func pair(int, error) {}
    type Point struct {
      X int
    +|   Y int
    }
    //- use.go
    package demo
    func use(small int, large int64) int {
      n := Load() // broken
      Load()
      defer Load()
    +|   a, err := Load()
    +|   pair(Load())
      chain(Load()) // broken
      chain(nil, Label()) // broken
    +|   show(Label())
      if Label() != 2 {} // broken
    +|   if Label() != "" {}
      Find(small) // broken
    +|   Find(large)
      Find(1)
      _ = Point{1} // broken
      _ = Point{X: 1}
      _ = []Point{{X: 1}}
      return Load() // broken
    }
    //- Lib.java
    class Lib {
    -|   static int count() { return 1; }
    +|   static void count() {}
    -|   static String name() { return ""; }
    +|   static int name() { return 2; }
    -|   static boolean ready() { return true; }
    +|   static int ready() { return 3; }
    }
    //- Use.java
    class Use { void use() {
      int count = Lib.count(); // broken
      Lib.count();
      Runnable later = () -> Lib.count();
      String name = Lib.name(); // broken
      Object any = Lib.name();
      Lib.name().trim(); // broken
      boolean none = any != null && !Lib.ready(); // broken
      boolean same = any != null && Lib.ready() == Lib.ready();
    } }
    //- lib.py
    class Money:
    -|     @staticmethod
    -|     def parse(text): return 1
    +|     def parse(self, text): return 1
    Money.parse("1") # broken
    Money().parse("1")
  `));

test("a changed result is followed into variables, fields and well-known libraries", () =>
  checkBroken(`
    //- go.mod
    module example.com/demo
    require github.com/stretchr/testify v1.9.0
    //- lib.go
    package demo
    -| func Count() uint16 { return 1 }
    +| func Count() string { return "" }
    -| func Check() error { return nil }
    +| func Check() string { return "" }
    type Engine struct {
      most uint16
      extra any
    }
    var n uint16
    func take(uint16) {}
    //- use.go
    package demo
    import ("errors"; "github.com/stretchr/testify/require")
    func grow(engine *Engine) {
      if n := Count(); n > engine.most { // broken
        engine.most = n // broken
        engine.extra = n
      }
      take(n)
      engine.most = Count() // broken
    }
    func shadow() {
      n := Count()
      _ = func(n uint16) { take(n) }
    }
    func cases(kind int) {
      switch kind {
      case 1:
        n := Count()
        take(n) // broken
      default:
        take(n)
      }
    }
    func check(t require.TestingT) {
      err := Check()
      require.NoError(t, err) // broken
      require.NotNil(t, err)
      errors.Unwrap(Check()) // broken
    }
  `));

test("a lambda or a value that no longer fits its interface is broken", () =>
  checkBroken(`
    //- Rule.java
    interface Rule {
      boolean holds(int n);
    +|   String name();
    }
    //- Filter.java
    interface Filter {
      boolean keeps(int n);
    +|   default String name() { return ""; }
    }
    //- Use.java
    class Use {
      Rule positive = n -> n > 0; // broken
      Filter even = n -> n % 2 == 0;
      void add(int rank, Rule rule) {}
      void use() {
        add(1, (n) -> true); // broken
        add(2, positive);
      }
    }
    //- go.mod
    module example.com/demo
    //- box.go
    package demo
    type Sized interface{ Size() int }
    type Box struct{}
    -| func (b Box) Size() int { return 1 }
    +| func (b *Box) Size() int { return 1 }
    -| func (b *Box) Close() error { return nil }
    func (b *Box) String() string { return "" }
    //- use.go
    package demo
    import ("fmt"; "io")
    var _ Sized = Box{} // broken
    var _ Sized = &Box{}
    var (
      _ io.Closer = (*Box)(nil) // broken
      _ fmt.Stringer = new(Box)
    )
    func open() io.Closer {
      return &Box{} // broken
    }
    func unwrap(closer io.Closer, other any) {
      _ = closer.(*Box) // broken
      _ = other.(*Box)
    }
  `));

test("a deleted file, alias or subpath breaks its imports", () =>
  checkBroken(`
    //- tsconfig.json
    -| { "compilerOptions": { "paths": { "@core/*": ["./core/*"] } } }
    +| { "compilerOptions": { "paths": { "@base/*": ["./core/*"] } } }
    //- package.json
    { "name": "root", "workspaces": ["kit"] }
    //- kit/package.json
    -| { "name": "kit", "exports": { "./a": "./a.ts", "./b": "./b.ts" } }
    +| { "name": "kit", "exports": { "./a": "./a.ts" } }
    //- kit/a.ts
    export const a = 1;
    //- kit/b.ts
    export const b = 2;
    //- core/c.ts
    export const c = 3;
    //- box.css
    -| .box {}
    //- built.json
    -| {}
    //- .gitignore
    +| built.json
    //- app.ts
    import "kit/a";
    import "kit/b"; // broken
    import "@core/c"; // broken
    import "./box.css"; // broken
    import "./built.json";
    // import "./box.css";
  `));

test("a name that a test patches must exist", () =>
  checkBroken(`
    //- shop/__init__.py
    VERSION = 1
    //- shop/mail.py
    -| import smtplib
    -| def deliver(): return 1
    class Queue:
        size = 1
    -|     def flush(self): return 2
    //- tests/test_mail.py
    from unittest.mock import patch
    from shop import mail
    from shop.mail import Queue
    def test_mail():
        patch("shop.mail.deliver") # broken
        patch("shop.mail.deliver", create=True)
        patch("other.mail.deliver")
        patch("shop.mail.smtplib.SMTP") # broken
        patch.object(mail, "deliver") # broken
        patch.object(Queue, "flush") # broken
        patch.object(Queue, "size")
    //- mail.js
    export const kept = 1;
    -| export function deliver() { return 3; }
    //- mail.test.js
    import * as mail from "./mail.js";
    vi.spyOn(mail, "deliver"); // broken
    vi.spyOn(console, "deliver");
  `));

test("the checker's new errors are broken uses, and its old ones are not", async () => {
  const review = await checkBroken(`
    //- lib.ts
    import type { Remote } from "not-installed";
    -| export function total(): number { return 1; }
    +| export function total(): string { return "1"; }
    -| export const limits = { low: 1, high: 2 };
    +| export const limits = { low: 1 };
    -| export interface Options { retries: number }
    +| export interface Options extends Remote {}
    //- middle.ts
    import { total } from "./lib";
    export const inferred = () => total();
    //- app.ts
    import { limits, type Options, total } from "./lib";
    const sum: number = total(); // broken
    const wrongBefore: boolean = total();
    console.log(total());
    limits.high; // broken
    //- far.ts
    import { inferred } from "./middle";
    inferred().toFixed(); // broken
    //- options.ts
    import type { Options } from "./lib";
    export const retriesOf = (options: Options) => options.retries;
  `);
  expect(review.caveats.map(({ code }) => code)).not.toContain("TYPES_NOT_CHECKED");
});
