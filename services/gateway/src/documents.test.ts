import { createSchema, createYoga } from "graphql-yoga";
import { expect, test } from "vitest";
import { parserCaches, validateEachShapeOnce } from "./documents.js";

test("a query that differs from a valid one in more than its strings is validated", async () => {
  const yoga = createYoga({
    schema: createSchema({
      typeDefs: "type Query { echo(text: String): String }",
      resolvers: { Query: { echo: (_, { text }) => text } },
    }),
    parserAndValidationCache: parserCaches(),
    plugins: [validateEachShapeOnce()],
  });
  const ask = async (query: string) =>
    (await yoga.fetch(`http://gateway/graphql?query=${encodeURIComponent(query)}`)).json();

  expect(await ask('{ echo(text: "a") echo(text: "a") }')).toEqual({ data: { echo: "a" } });
  expect(await ask('{ echo(text: "b") echo(text: "b") }')).toEqual({ data: { echo: "b" } });
  for (const query of ['{ echo(text: "a") echo(text: "b") }', "{ echo(text: 0) echo(text: 0) }"]) {
    expect(await ask(query)).toEqual({ errors: expect.any(Array) });
  }
});
