import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GENERATED, typedOperations } from "../infra/scripts/typed-operations.js";

const schema = readFileSync(new URL("../docs/schema.graphql", import.meta.url), "utf8");

test("the typed operations are current; `npm run schema` writes them", async () => {
  expect(readFileSync(GENERATED, "utf8")).toBe(await typedOperations(schema));
});

test("a field that leaves the schema is reported with the document that selects it", async () => {
  await expect(typedOperations(schema.replace("  folder: String\n", "  renamed: String\n"))).rejects.toThrow(
    /Cannot query field "folder" on type "Impact".*impact\.graphql:\d+/s,
  );
});
