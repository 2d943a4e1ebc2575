import { expect, test } from "vitest";
import { factsOf, shownFacts } from "../../../../../test/support/facts.js";

test("strings keep their values", async () => {
  const facts = await shownFacts(`
    //- a.py
    import os
    BASE = "/api"
    ESCAPED = "a\\tb\\u00e9\\d" 'c'
    RAW = r"^\\d+\\n$"
    LONG = """one
    two"""
    F = f"{BASE}/{{x}}/{BASE!r}"
    PERCENT = "%s/%d" % (BASE, 1)
    NAMED = "%(a)s" % {"a": BASE}
    BRACES = BASE.format(1, b=-2)
    JOINED = "/".join([BASE, "x"])
    HOST = os.environ.get("HOST", "db") or os.getenv("B") or os.environ["C"]
    OPTIONS = dict(a=[1, *F], **{"b": None if F else True})
  `);
  expect(facts.filter((line) => line.startsWith("var"))).toMatchInlineSnapshot(`
    [
      "var BASE = "/api"",
      "var ESCAPED = ("a\\tbé\\\\d" + "c")",
      "var RAW = "^\\\\d+\\\\n$"",
      "var LONG = "one\\ntwo"",
      "var F = (BASE + "/{x}/" + ?)",
      "var PERCENT = percent:"%s/%d"(BASE, 1)",
      "var NAMED = percent:"%(a)s"(a=BASE)",
      "var BRACES = braces:BASE(1, b=-2)",
      "var JOINED = (BASE + "/" + "x")",
      "var HOST = (env("HOST", "db") | env("B") | env("C"))",
      "var OPTIONS = {"a": [1, ...F], ?: ...{"b": (null | true)}}",
    ]
  `);
});

test("routes, clients and fixtures are told by their resolved targets", async () => {
  expect(
    await shownFacts(`
      //- requirements.txt
      flask
      //- urls.py
      PREFIX = "/v1"
      //- conftest.py
      import pytest
      @pytest.fixture
      def client(): ...
      //- test_app.py
      import urls
      from flask import Flask as App
      from typing import Annotated
      app = App(__name__)
      app.config["DEBUG"] = True
      app.register(urls, lambda request: request.path)
      @app.route(urls.PREFIX + "/a", methods=["GET"])
      def view(user: Annotated[App, app.get(1)], page=1, *rest) -> "App":
          return page
      async def test_view(client):
          async with client.open() as session:
              await session.get("/a")
    `),
  ).toMatchInlineSnapshot(`
    [
      "var app = <pypi:flask:#Flask>(?__name__)",
      "def fn0(request) => $request.path",
      "@app.route<pypi:flask:#Flask.route>((PREFIX + "/a"), methods=["GET"]) def view(user: <builtin:typing:#Annotated>[<pypi:flask:#Flask>, app.get<pypi:flask:#Flask.get>(1)], page = 1, ...rest): <pypi:flask:#Flask> => $page",
      "def test_view(client <- client())",
      "test_app.py: app.config<pypi:flask:#Flask.config>.DEBUG = true",
      "app: <pypi:flask:#Flask>(?__name__)",
      "test_app.py: app.register<pypi:flask:#Flask.register>(urls.py, fn0)",
      "view: app.get<pypi:flask:#Flask.get>(1)",
      "test_view: $client.open()",
      "test_view: $client.open().get("/a")",
      "test_view: client()",
    ]
  `);
});

test("locals are followed through assignments and branches, and fields to their writes", async () => {
  expect(
    await shownFacts(`
      //- a.py
      class Base: ...
      class Api(Base):
          root: str = "/"
          def __init__(self, host):
              self.host = host
          def url(self, flag):
              path = "/a"
              if flag:
                  path = "/b"
              elif flag is None:
                  path = "/never"
                  raise flag
              path += "/c"
              first, second = self.host, path
              for part in [first]:
                  yield part
              return second
      def make():
          global api
          api = Api("h")
      api = None
      api = make()
    `),
  ).toMatchInlineSnapshot(`
    [
      "class Base()",
      "class Api(Base)",
      "var Api.root: <builtin:builtins:#str> = "/"",
      "var Api.host",
      "var api = null",
      "new Api.__init__(host)",
      "def Api.url(flag) => [self:Api->Api.host][*], (("/a" | "/b") + "/c")",
      "def make()",
      "Api.__init__: self:Api->Api.host = $host",
      "make: api = Api("h")",
      "a.py: api = make()",
      "make: Api("h")",
      "a.py: make()",
    ]
  `);
});

test("a call, its text and its function are placed exactly, with any line ends", async () => {
  const text = 'def f(a):\n    a.get("""/x\ny""")\n';
  const facts = await factsOf({ "a.py": text });
  expect(facts.calls).toMatchObject([
    {
      owner: "app:a.py#f",
      within: 0,
      at: { line: 2, column: 7 },
      span: { start: { line: 2, column: 5 }, end: { line: 3, column: 6 } },
      args: [{ value: "/x\ny", at: { line: 2, column: 14 } }],
    },
  ]);
  expect(await factsOf({ "a.py": text.replaceAll("\n", "\r\n") })).toEqual(facts);
});

test("a value that doubles at each step stays small", async () => {
  const steps = "    a = [a, a]\n    b = '{}{}'.format(b, b)\n".repeat(60);
  const facts = await factsOf({ "a.py": `def f(a, b):\n${steps}    return a, b\n` });
  expect(JSON.stringify(facts).length).toBeLessThan(2_000_000);
  expect(facts.calls).toHaveLength(60);
});
