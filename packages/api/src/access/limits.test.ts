import { getIntrospectionQuery, parse } from "graphql";
import { expect, test } from "vitest";
import { apiOf } from "../../../../test/support/api.js";
import { indexProject } from "../../../../test/support/indexed.js";
import { EXAMPLE_OPERATIONS } from "../examples.js";
import { schema } from "../schema.js";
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
  const limits = { depth: 20, aliases: 50, cost: 1e6, seconds: 0.001 };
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
