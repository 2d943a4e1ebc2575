import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cypherRows } from "../support/cypher.js";
import { Product } from "../support/product.js";
import { commit, newRepo } from "../support/projects.js";
import { sharedServers } from "../support/servers.js";

const SHOP = `
  //- package.json
  { "name": "shop", "dependencies": { "zod": "^4.0.0" } }
  //- src/money.ts
  export function round(n: number) { return n; }
  //- src/cart.ts
  import type { Order } from "./checkout";
  import { round } from "./money";
  export function total(order: Order) { return round(order.price); }
  export function tax(order: Order) { return round(order.price / 5); }
  //- src/checkout.ts
  import { object } from "zod";
  import { total } from "./cart";
  export interface Order { price: number }
  export function checkout(order: Order) { object({}); return total(order); }
`;

test("the queries of docs/neo4j.md answer for the latest commit", async () => {
  const { CODEREACH_REDIS_URL: _, ...env } = sharedServers();
  const namespace = env.CODEREACH_NAMESPACE;
  const product = new Product(env);
  const shop = newRepo(SHOP, "shop");
  commit(shop, { "src/old.ts": 'import { round } from "./money";\nexport const gone = () => round(1);\n' });
  await product.cli(["index", shop]);
  commit(shop, { "src/old.ts": null });
  await product.cli(["index", shop]);

  const page = readFileSync(new URL("../../docs/neo4j.md", import.meta.url), "utf8");
  const queries = [...page.matchAll(/```cypher\n(.*?)```/gs)].map(([, text]) =>
    text.replaceAll("'default", `'${namespace}`),
  );

  expect(await Promise.all(queries.map((query) => cypherRows(query)))).toEqual([
    [
      { caller: "total", path: "src/cart.ts", line: 3 },
      { caller: "tax", path: "src/cart.ts", line: 4 },
    ],
    [{ chain: ["checkout", "total", "round"] }],
    [
      { symbol: "shop:src/money.ts#round", callers: 2 },
      { symbol: "shop:src/cart.ts#total", callers: 1 },
    ],
    [{ one: "shop:src/cart.ts", other: "shop:src/checkout.ts" }],
    [{ graph: `${namespace}/shop`, name: "object", callers: 1 }],
  ]);
});
