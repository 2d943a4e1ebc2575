import { getIntrospectionQuery, parse } from "graphql";
import { expect, test } from "vitest";
import { apiOf } from "../../../../test/support/api.js";
import { indexProject } from "../../../../test/support/indexed.js";
import { EXAMPLE_OPERATIONS } from "../examples.js";
import { schema } from "../schema.js";
import { overriding } from "./overriding.js";
import { sizeOf } from "./query-size.js";

const size = (query, variableValues = {}) => sizeOf({ schema, document: parse(query), variableValues });

test("pages within pages multiply, through variables, their defaults and fragments", () => {
  const query = `query ($outer: Int, $inner: Int = 20) { impact(target: "a") { ...Dependents } }
    fragment Dependents on Impact { dependents(first: $outer) { nodes { sites(first: $inner) { nodes { at: line } } } } }`;
  expect(size(query, { outer: 1000 })).toEqual({ depth: 6, aliases: 1, cost: 10_001 + 21_000 });
  expect(size(query).cost).toBe(10_001 + 2100);
  expect(size(query, { outer: -5 }).cost).toBe(10_001 + 21);
});

test("fragments that double at each step are measured without being expanded", () => {
  const steps = Array.from({ length: 50 }, (_, n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`);
  expect(size(`{ ...F0 } ${steps.join(" ")} fragment F50 on Query { a: __typename }`).aliases).toBe(2 ** 50);
});

test("introspection and the examples are well within the default limits", () => {
  for (const query of [getIntrospectionQuery(), ...EXAMPLE_OPERATIONS.map((it) => it.query)]) {
    const { depth, aliases, cost } = size(query);
    expect([depth <= 20, aliases <= 50, cost < 100_000], query).toEqual([true, true, true]);
  }
});

test("an operation ends at its time limit, whether it waits or works", async () => {
  const app = await indexProject({ "a.md": "word\n" });
  const limits = { depth: 20, aliases: 50, cost: 1e6, bytes: 1e6, seconds: 0.001 };
  const query = `{ grep(pattern: "word") { text } }`;
  const waiting = { ...app.views, ensureView: () => new Promise<never>(() => {}) };
  const working = {
    ...app.views,
    async ensureView() {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      return app.graph.view;
    },
  };
  for (const views of [waiting, working]) {
    await expect(apiOf(app, { services: { limits, views } }).query(query)).rejects.toMatchObject({ code: "TIMEOUT" });
  }
});

const LIMITS = { depth: 20, aliases: 50, cost: 2e6, bytes: 1e6, seconds: 600 };

test("an answer is refused once it outgrows its limit, whether by source or by many small fields", async () => {
  const methods = Array.from({ length: 40 }, (_, n) => `    def m${n}(self): return "${"x".repeat(100)}"\n`);
  const app = await indexProject({ "a.py": `class Big:\n${methods.join("")}` });
  const ask = (leaf, bytes) =>
    apiOf(app, { services: { limits: { ...LIMITS, bytes } } }).execute(
      `{ symbol(target: "Big") { target { members { nodes { parent { members { nodes { ${leaf} } } } } } } } }`,
    );
  const refused = { errors: [{ extensions: { code: "LIMIT_EXCEEDED" } }] };
  expect(await ask("parent { source { text } }", 1e6)).toMatchObject(refused);
  const whole = await ask("name", 1e6);
  expect(whole).toEqual(
    await apiOf(app).execute(
      `{ symbol(target: "Big") { target { members { nodes { parent { members { nodes { name } } } } } } } }`,
    ),
  );
  expect(await ask("name", JSON.stringify(whole).length / 2)).toMatchObject(refused);
});

test("a slow pattern lets timers run and stops when its client leaves, on many lines or on one", async () => {
  let seed = 1;
  function letter() {
    seed = (seed * 48271) % 2147483647;
    return String.fromCharCode(97 + (seed % 26));
  }
  const letters = (length) => Array.from({ length }, letter).join("");
  const app = await indexProject({
    "many.md": Array.from({ length: 2000 }, () => letters(400)).join("\n"),
    "one.md": letters(1e6),
    "found.md": `${letters(3000)}123456`,
  });
  const query = `query ($path: String!) {
    grep(pattern: "[a-z].{80}[a-m]?.{80}[0-9]{6}", regex: true, paths: [$path]) { hits { nodes { line } } } }`;
  for (const path of ["many.md", "one.md"]) {
    const client = new AbortController();
    const store = overriding(app.store, {
      contents: (hashes) => app.store.contents(hashes).finally(() => setTimeout(() => client.abort())),
    });
    const request = { left: client.signal };
    const asking = apiOf(app, { services: { limits: LIMITS, store }, request }).query(query, { path });
    await expect(asking).rejects.toThrow("The request has ended.");
  }
  const { grep } = await apiOf(app, { services: { limits: LIMITS } }).query(query, { path: "found.md" });
  expect(grep.hits.nodes).toEqual([{ line: 1 }]);
});
