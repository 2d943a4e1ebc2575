import { expect, test } from "vitest";
import { analyse, checkCalls, memoryTree } from "../../../../test/support/analyse.js";
import { python } from "./index.js";

const JOBS = `
    //- jobs.py
    class Job:
        def run(self): ... # def: run
    class Task:
        def run(self): ... # def: task`;

test("annotations may be quoted, optional, united, generic or aliased", () =>
  checkCalls(`${JOBS}
    //- a.py
    import copy
    import typing as t
    from collections.abc import Callable, Mapping
    from jobs import Job, Task
    T = t.TypeVar("T")
    B = t.TypeVar("B", bound="Job")
    Either = t.Union[Job, "Task"]
    type Many = list[Job]
    class Box(t.Generic[T]):
        def __init__(self, item: T): # def: init
            self.item = item
    def first[E](items: list[E]) -> E: ... # def: first
    def f(a: "Job | None", b: Either, c: Mapping[str, "list[Job]"], d: Many, e: B, g: Callable[[], Task], h: tuple[Job, Task]):
        a.run() # calls: run
        b.run() # calls: run, task
        c["k"][0].run() # calls: run
        first(d).run() # calls: first, run
        e.run() # calls: run
        g().run() # calls: task
        _, second = h
        copy.copy(second).run() # calls: task
        Box(a).item.run() # calls: init, run
        t.cast("Task", a).run() # calls: task
        sorted(d, key=lambda job: job.run()) # calls: run
  `));

test("types flow through returns, properties, with, for, await and isinstance", () =>
  checkCalls(`${JOBS}
    //- a.py
    from contextlib import contextmanager
    from jobs import Job, Task
    class Pool:
        def __enter__(self):
            return self
        def __iter__(self):
            yield Task()
        @property
        def job(self):
            return Job()
        async def take(self) -> Job: ... # def: take
    @contextmanager
    def opened():
        yield Job()
    async def f(value, either: Job | Task):
        with Pool() as pool, opened() as job:
            pool.job.run() # calls: run
            job.run() # calls: run
        for task in pool:
            task.run() # calls: task
        (await pool.take()).run() # calls: take, run
        [x.run() for x in value if isinstance(x, Task)] # calls: task
        if isinstance(either, Job):
            return either.run() # calls: run
        either.run() # calls: task
        match value:
            case Job():
                value.run() # calls: run
        value.run() # calls: none
        job = Task()
        job.run() # calls: task
  `));

test("named tuples unpack by position, and an override inherits its parameters' types", () =>
  checkCalls(`${JOBS}
    //- a.py
    from typing import NamedTuple
    from jobs import Job, Task
    class Pair(NamedTuple):
        job: Job
        task: Task
    class Base:
        def take(self, pair: Pair): ...
    class Heir(Base):
        def take(self, pair):
            job, _ = pair
            job.run() # calls: run
            pair[1].run() # calls: task
  `));

test("a name that a function assigns anywhere is local everywhere in it", () =>
  checkCalls(`
    //- a.py
    def step(): ... # def: step
    def f(items):
        for item in items:
            if item: step() # calls: none
            step = item
    def g():
        def inner(): ... # def: inner
        def rebind():
            nonlocal inner
            global step
            inner(); step() # calls: inner, step
            inner = step = None
  `));

test("star imports obey __all__, and re-exports and namespace packages lead to the definition", () =>
  checkCalls(`
    //- lib/ns/pkg/__init__.py
    from .core import *
    from .core import hidden as shown
    //- lib/ns/pkg/core.py
    __all__ = ["listed"] # refs: listed
    def listed(): ... # def: listed
    def hidden(): ... # def: hidden
    //- lib/app.py
    from ns.pkg import *
    import ns.pkg
    listed() # calls: listed
    hidden() # calls: none
    ns.pkg.shown() # calls: hidden
    def f(listed):
        listed() # calls: none
  `));

test("fixtures are typed dependencies of their tests", () =>
  checkCalls(`${JOBS}
    //- tests/conftest.py
    import pytest
    from jobs import Job, Task
    @pytest.fixture
    def job(): # def: outer
        yield Job()
    @pytest.fixture(name="task")
    def make_task(): # def: make
        return Task()
    @pytest.fixture(autouse=True)
    def reset(): ... # def: reset
    //- tests/unit/test_a.py
    import pytest
    @pytest.fixture
    def job(job): # def: inner; refs: outer
        return job
    def test_both(job, task): # refs: inner, make, reset
        job.run() # calls: run
        task.run() # calls: task
    @pytest.mark.parametrize("job", [1])
    def test_given(job): # refs: reset
        job.run() # calls: none
  `));

test("overloads and accessors are one symbol, with parameters as callers see them", async () => {
  const { symbols, edges } = await analyse(`
    //- a.py
    from typing import overload
    class A:
        def __init__(self, a, /, b=1, *rest, c: "int", **more):
            """Makes one."""
            self.count = 0
        @overload
        def get(self, key: int): ...
        @overload
        def get(self, key: str, default): ...
        def get(self, key, default=None): ...
        @property
        def size(self): ...
        @size.setter
        def size(self, value): ...
    A.get(A(1, c=2, *[]), 1)
  `);
  expect(symbols.slice(1).map(({ id, kind }) => `${id.split("#")[1]} ${kind}`)).toEqual([
    "A CLASS",
    "A.__init__ CONSTRUCTOR",
    "A.count FIELD",
    "A.get METHOD",
    "A.size METHOD",
  ]);
  const [, , init, , get, size] = symbols;
  expect(init.doc).toBe("Makes one.");
  expect(init.overloads).toEqual([
    [
      { name: "a", only: "position" },
      { name: "b", optional: true },
      { name: "rest", rest: "positional" },
      { name: "c", type: '"int"', only: "name" },
      { name: "more", rest: "named" },
    ],
  ]);
  expect(get).toMatchObject({ startLine: 6, nameLine: 10, otherNames: [{ line: 7 }, { line: 9 }] });
  expect(get.overloads.map((list) => list.length)).toEqual([1, 2]);
  expect(size).toMatchObject({
    modifiers: ["accessor"],
    endLine: 14,
    otherNames: [{ line: 13, column: 6 }, { line: 14 }],
  });
  const argsOf = (symbol) => edges.find(({ kind, to }) => kind === "CALLS" && to === symbol.id)!.sites[0].args;
  expect(argsOf(init)).toEqual({ count: 1, named: ["c"], spread: true });
  expect(argsOf(get)).toEqual({ count: 1 });
});

test("a setter apart from its getter is reached by writing", () =>
  checkCalls(`
    //- a.py
    class A:
        @property
        def size(self): ... # def: get
        def grow(self):
            self.size = 1 # refs: get, set
            return self.size # refs: get
        @size.setter
        def size(self, value): ... # def: set
  `));

test("every name that one statement assigns changes with its value", async () => {
  const hashes = async (value) =>
    (await analyse({ "a.py": `a = b = ${value}\nc, d = ${value}\n` })).symbols.slice(1).map(({ bodyHash }) => bodyHash);
  const [before, after] = [await hashes("f()"), await hashes("g()")];
  expect(before.map((hash, index) => hash !== after[index])).toEqual([true, true, true, true]);
});

test("sites say how a name is written", async () => {
  const { edges } = await analyse(`${JOBS}
    //- a.py
    from typing import TYPE_CHECKING
    if TYPE_CHECKING:
        from jobs import Job
    __all__ = ["Job"]
    def f(a: Job, b: "list[Job]"):
        import jobs
  `);
  const sites = (kind) =>
    edges
      .filter((edge) => edge.kind === kind && edge.resolution === "resolved")
      .flatMap((edge) => edge.sites.map(({ line, column, form }) => `${line}:${column} ${form}`))
      .sort();
  expect(sites("REFERENCES")).toEqual(["3:22 import", "4:13 export", "5:10 type", "5:24 string"]);
  expect(sites("IMPORTS")).toEqual(["3:10 type", "6:12 lazy"]);
});

test("manifests give normalised names, ranges and scripts", async () => {
  const { provides, needs, problems } = await python.readPackages(
    memoryTree({
      "a/pyproject.toml": `[project]\nname = "My_Lib"\nversion = "1.0"\ndependencies = ["Werkzeug[x] >=3.1, <4; python_version > '3'"]\nscripts = { go = "lib.cli:main" }`,
      "a/src/lib/cli.py": "",
      "b/setup.cfg": "[metadata]\nname = b.tools\n[options]\ninstall_requires =\n    click>=8\n    six\n",
      "c/setup.py": 'NAME = "sea"\nsetup(name=NAME, version="2", install_requires=["attrs[tests]==1", "rich"])',
      "d/pyproject.toml": "[project",
      "requirements-dev.txt":
        "-r base.txt\n# note\npytest==8.0 \\\n  --hash=sha256:0\n-e git+ssh://host/x#egg=Own_Tool\n./local\n",
    }),
  );
  expect(provides.map(({ name, version, entries }) => [name, version, ...entries])).toEqual([
    ["my-lib", "1.0", "a/src/lib/cli.py"],
    ["b-tools", null],
    ["sea", "2"],
  ]);
  expect(needs.map(({ name, range }) => name + (range ?? ""))).toEqual([
    "werkzeug>=3.1, <4",
    "click>=8",
    "six",
    "attrs==1",
    "rich",
    "pytest==8.0",
    "own-tool",
  ]);
  expect([...problems.keys()]).toEqual(["d/pyproject.toml"]);
});
