// Writes the printed schema, which a test keeps equal to the one that is served.
import { writeFileSync } from "node:fs";
import { schema } from "@codereach/api";
import { lexicographicSortSchema, printSchema } from "graphql";

writeFileSync(
  new URL("../../docs/schema.graphql", import.meta.url),
  `${printSchema(lexicographicSortSchema(schema))}\n`,
);
