import { openNeo4jStore } from "@codereach/store-neo4j";
import { expect, onTestFinished, test } from "vitest";
import { publish, unit } from "../contract/rows.js";
import { cypher } from "../support/cypher.js";
import { neo4jOptions } from "../support/servers.js";

test("a value in Neo4j that cannot be decoded names the remedy, and is mended by writing it again", async () => {
  const options = neo4jOptions();
  const store = openNeo4jStore(options);
  onTestFinished(() => store.close());
  const pin = await publish(store, [unit("a.ts")]);
  await cypher("MATCH (f:CodeFile) WHERE f.graph STARTS WITH $prefix SET f.row = substring(f.row, 1)", {
    prefix: `${options.namespace}/`,
  });

  await expect(store.read([pin]).files("app")).rejects.toMatchObject({
    code: "STORE_DAMAGED",
    message: expect.stringContaining("codereach index --rebuild"),
  });
  expect(await store.read([await publish(store, [unit("a.ts")])]).files("app")).toMatchObject([{ path: "a.ts" }]);
});
