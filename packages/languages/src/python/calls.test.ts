import { test } from "vitest";
import { checkCalls } from "../../../../test/support/analyse.js";

const PARTS = `
    //- parts.py
    class A:
        def run(self): ... # def: a
    class B:
        def run(self): ... # def: b
    def helper(): ... # def: helper`;

test("every way of binding a name makes it local to its function", () =>
  checkCalls(`${PARTS}
    //- app.py
    from parts import A, helper
    def with_target(x):
        while x:
            helper() # calls: none
            with x as helper: pass
    def nested_unpacking(x):
        while x:
            helper() # calls: none
            _, (one, *helper) = x
    def chained(x):
        while x:
            helper() # calls: none
            one = helper = x
    def walrus(x):
        if any((helper := item) for item in x):
            helper() # calls: none
    def caught():
        try: pass
        except Exception as helper: helper() # calls: none
    def captured(x):
        match x:
            case {"k": helper}: helper() # calls: none
    def rest(x):
        match x:
            case [*helper]: helper() # calls: none
    def lambdas():
        a = lambda *helper: helper() # calls: none
        b = lambda helper=helper: 1
        [helper() for helper in b] # calls: none
        helper() # calls: helper
  `));

test("a later definition replaces an earlier one, unless it is conditional", () =>
  checkCalls(`${PARTS}
    //- more.py
    def helper(): ... # def: more
    //- shadowed.py
    from parts import helper
    def helper(): ... # def: own
    def use(): helper() # calls: own
    //- twice.py
    from parts import helper
    from more import helper
    helper() # calls: more
    //- wrapped.py
    from parts import helper
    helper() # calls: helper
    def helper(): ... # def: wrapper
    helper() # calls: wrapper
    //- either.py
    try:
        from parts import helper
    except ImportError:
        from more import helper
    helper() # calls: helper, more
    //- app.py
    from shadowed import helper
    helper() # calls: own
    class C:
        def m(self): ...
        def m(self): ... # def: m
    def use(c: C): c.m() # calls: m
  `));

test("a variable of a script has the value last assigned to it", () =>
  checkCalls(`${PARTS}
    //- app.py
    from parts import A, B
    x = A()
    x.run() # calls: a
    x = B()
    x.run() # calls: b
    for y in [A()]:
        y.run() # calls: a
    for y in [B()]:
        y.run() # calls: b
  `));

test("private names belong to their class", () =>
  checkCalls(`
    //- app.py
    class Base:
        def __step(self): ... # def: base
        def go(self, other: "Child"):
            other.__step() # calls: base
    class Child(Base):
        def __step(self): ... # def: child
        def go(self):
            self.__step() # calls: child
    class Other(Base):
        def go(self):
            self.__step() # calls: none
  `));

test("a library base that comes first hides the members of later ones", () =>
  checkCalls(`
    //- app.py
    import threading, collections
    class Mixin:
        def start(self): ... # def: start
        def get(self): ... # def: get
        def extra(self): ... # def: extra
        def keys(self): ...
    class Job(threading.Thread, Mixin): pass
    class Job2(Mixin, threading.Thread): pass
    class D(dict, Mixin): pass
    def g(job: Job): job.start() # calls: none
    def f(d: D, j: Job2):
        d.get() # calls: none
        d.extra() # calls: extra
        j.start() # calls: start
  `));

test("tests of a type narrow it, in loops and in later cases too", () =>
  checkCalls(`${PARTS}
    //- app.py
    from parts import A, B
    def f(x: A | B, y: A | B, z: A | B, w):
        if type(x) is A:
            x.run() # calls: a
        while not isinstance(y, B):
            y.run() # calls: a
        y.run() # calls: b
        match z:
            case A(): pass
            case _: z.run() # calls: b
    def g(xs: list[A | B]):
        for x in xs:
            if not isinstance(x, A): continue
            x.run() # calls: a
    def h(x: A | B):
        if isinstance(x, A): return
        x.run() # calls: b
    def i(x: A | B):
        match x:
            case A() | int(): x.run() # calls: a
  `));

test("types come from annotations, typed dictionaries and the standard library", () =>
  checkCalls(`${PARTS}
    //- app.py
    import asyncio, functools, heapq, random, collections, queue, contextlib, typing as t
    from concurrent.futures import ThreadPoolExecutor, Future
    from typing import TypedDict, Optional, Annotated, Callable, Iterator, AsyncIterator, Type, ClassVar
    from parts import A, B, helper
    class Row(TypedDict):
        a: A
        b: B
    async def fetch() -> A: ...
    async def other() -> B: ...
    async def f(row: Row, items: list[A], pool: ThreadPoolExecutor, future: Future[B], counts: collections.Counter[A], q: queue.PriorityQueue[A]):
        row["a"].run() # calls: a
        row.get("b").run() # calls: b
        one, two = await asyncio.gather(fetch(), other())
        two.run() # calls: b
        for each in await asyncio.gather(*[fetch() for _ in items]):
            each.run() # calls: a
        random.choice(items).run() # calls: a
        heapq.heappop(items).run() # calls: a
        future.result().run() # calls: b
        task = pool.submit(A)
        task.result().run() # calls: a
        for key in counts: key.run() # calls: a
        q.get().run() # calls: a
        items[-1].run() # calls: a
        pair = (A(), B())
        pair[-1].run() # calls: b
        first, *middle, last = (A(), A(), B())
        last.run() # calls: b
    def g(a: "t.Optional[A]", b: Annotated[B, "x"], c: Type[A], d: "list[tuple[A, B]]", e: Optional["Callable[[], B]"]):
        a.run() # calls: a
        b.run() # calls: b
        made = c()
        made.run() # calls: a
        for k, v in dict(d).items(): v.run() # calls: b
        for i, (k, v) in enumerate(d): k.run() # calls: a
        e().run() # calls: b
  `));

test("decorators keep a signature, and add the members of what they return", () =>
  checkCalls(`${PARTS}
    //- app.py
    import functools, contextlib
    from dataclasses import dataclass, field
    from typing import Callable
    from parts import A, B
    class Task:
        def delay(self): ... # def: delay
    def task(f) -> Task: ... # def: task
    def retry(times): # def: retry
        def wrap(f):
            @functools.wraps(f)
            def inner(*a): return f(*a)
            return inner
        return wrap
    @task # calls: task
    def send(): ... # def: send
    @retry(3) # calls: retry
    def make() -> A: ... # def: make
    send.delay() # calls: delay
    make().run() # calls: make, a
    class C:
        @functools.cached_property
        def a(self): return A()
        def _b(self) -> B: ...
        b = property(_b)
        @classmethod
        def new(cls): return cls() # def: new
        @staticmethod
        def s(self): self.new() # calls: none
        @contextlib.asynccontextmanager
        async def open(self): yield B()
        def __enter__(self): return self
        alias = _b
    class D(C):
        def only(self): ... # def: only
    async def f(c: C, d: D):
        c.a.run() # calls: a
        c.b.run() # calls: b
        D.new().only() # calls: new, only
        async with c.open() as b: b.run() # refs: none
        b.run() # calls: b
        with d as e, (d) as g: e.only() # calls: only
        with (d as h, c as i): h.only() # calls: only
    @dataclass
    class P:
        items: list[A] = field(default_factory=list)
        def go(self): self.items[0].run() # calls: a
  `));

test("packages are found under any source root", () =>
  checkCalls(`
    //- lib/ns/one/tool.py
    def work(): ... # def: work
    //- pyproject.toml
    [tool.setuptools.packages.find]
    where = ["lib"]
    //- services/api/src/shop/__init__.py
    from . import cart as cart
    from .cart import *
    from .pay import pay
    from . import pay as payment
    //- services/api/src/shop/cart.py
    from . import more
    __all__ = ["add"] + more.__all__
    from .more import *
    def add(): ... # def: add
    //- services/api/src/shop/more.py
    __all__ = ("extra",)
    def extra(): ... # def: extra
    //- services/api/src/shop/pay.py
    def pay(): ... # def: pay
    //- services/api/src/shop/json.py
    def dumps(): ...
    //- services/api/src/shop/use.py
    import json
    json.dumps() # calls: none
    //- tools/run.py
    import ns.one.tool, shop.cart as c
    from shop import *
    from ns.one import tool as t
    import shop
    ns.one.tool.work() # calls: work
    t.work() # calls: work
    c.add() # calls: add
    add() # calls: add
    extra() # calls: extra
    shop.pay() # calls: pay
    def lazy():
        import shop.more
        shop.more.extra() # calls: extra
    //- backend/src/acme/billing/tax.py
    def rate(): ... # def: rate
    //- backend/tests/test_tax.py
    from acme.billing.tax import rate
    rate() # calls: rate
    //- other/use.py
    from acme.billing.tax import rate
    rate() # calls: rate
  `));

test("attributes and globals have what any function assigns to them", () =>
  checkCalls(`${PARTS}
    //- app.py
    from parts import A, B
    current = None
    def init():
        global current
        current = A()
    def use(): current.run() # calls: a
    class Base:
        def __init__(self, a: A | None = None):
            self.a = a or A()
            self.x, self.y = A(), B()
            self.late = None
        def setup(self): self.late = B()
    class Child(Base):
        class Inner:
            def go(self): ... # def: go
        def m(this):
            this.a.run() # calls: a
            this.y.run() # calls: b
            this.late.run() # calls: b
            inner = this.Inner()
            inner.go() # calls: go
            def nested(self): self.m() # calls: none
            def rebinds(this): this.z = A()
            this.z.run() # calls: none
    def reassigned(x: A, f):
        x = f()
        y = A()
        y = f()
        y.run() # calls: none
  `));

test("the nearest fixture types a parameter", () =>
  checkCalls(`${PARTS}
    //- conftest.py
    import pytest
    from parts import A, B
    @pytest.fixture
    def thing(): return A() # def: outer
    @pytest.fixture()
    def factory():
        def make(): return B() # def: make
        return make
    //- tests/conftest.py
    import pytest, pytest_asyncio
    from parts import B
    @pytest.fixture
    def thing(thing): # def: inner
        thing.run() # calls: a
        yield B()
    @pytest_asyncio.fixture
    async def slow(): yield B()
    //- tests/test_x.py
    import pytest
    from parts import A
    def test_a(thing, factory, slow):
        thing.run() # calls: b
        factory().run() # calls: b
    def helper(thing): thing.run() # calls: none
    @pytest.mark.parametrize(argnames="thing", argvalues=[1])
    def test_b(thing): thing.run() # calls: none
    class Base:
        @pytest.fixture
        def own(self): return A()
    class TestC(Base):
        def test_c(self, own): own.run() # calls: a
  `));

test("await and for use a class's own special methods", () =>
  checkCalls(`${PARTS}
    //- app.py
    from typing import Generator
    from parts import A, B
    class Pending:
        def __await__(self) -> Generator[None, None, A]: ...
    class Row:
        def __getitem__(self, index) -> B: ...
    async def f(pending: Pending, row: Row):
        (await pending).run() # calls: a
        for cell in row: cell.run() # calls: b
  `));

test("a star import replaces what was defined before it, or adds to it inside a branch", () =>
  checkCalls(`${PARTS}
    //- fast.py
    def encode(): ... # def: fast
    def _own(): ...
    def later(): ...
    worker = None
    //- app.py
    from parts import A
    def encode(): ... # def: slow
    def _own(): ... # def: own
    worker = None
    encode() # calls: slow
    from fast import *
    def later(): ... # def: later
    worker = A()
    def main():
        encode() # calls: fast
        _own() # calls: own
        later() # calls: later
        worker.run() # calls: a
    //- optional.py
    def encode(): ... # def: fallback
    try:
        from fast import *
    except ImportError:
        pass
    def main():
        encode() # calls: fallback, fast
    //- ping.py
    def ping(): ... # def: ping
    from pong import *
    ping() # calls: ping
    //- pong.py
    from ping import *
    ping() # calls: ping
  `));

test("an __all__ that is extended or concatenated holds the names of its parts and no others", () =>
  checkCalls(`${PARTS}
    //- base.py
    __all__ = ["one", "_two"]
    def one(): ... # def: one
    def _two(): ... # def: two
    //- extended.py
    import base
    from base import *
    __all__ = []
    __all__.extend(base.__all__)
    __all__.append("three")
    def three(): ... # def: three
    def helper(): ...
    //- joined.py
    from base import *
    from base import __all__ as inherited
    __all__ = ["four"] + inherited
    __all__ += [*inherited, "five"]
    def four(): ... # def: four
    def five(): ... # def: five
    def helper(): ...
    //- computed.py
    __all__ = []
    __all__.extend(name for name in dir())
    def six(): ... # def: six
    //- first.py
    from parts import *
    from extended import *
    one(), _two(), three(), helper() # calls: one, two, three, helper
    //- second.py
    from parts import *
    from joined import *
    one(), _two(), four(), five(), helper() # calls: one, two, four, five, helper
    from computed import *
    six() # calls: six
  `));

test("a fixture, and the decorator that makes one, may be imported under another name", () =>
  checkCalls(`${PARTS}
    //- shared.py
    from pytest import fixture as provide
    from parts import A, B
    @provide
    def first(): return A()
    @provide(scope="module")
    def second(): yield B()
    //- conftest.py
    from shared import first, second as other
    //- test_app.py
    def test_both(first, other):
        first.run() # calls: a
        other.run() # calls: b
  `));
