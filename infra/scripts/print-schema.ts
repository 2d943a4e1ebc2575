// Writes the printed schema and the typed operations. Tests keep both equal to the schema that is served.
import { writeFileSync } from "node:fs";
import { schema } from "@codereach/api";
import { lexicographicSortSchema, printSchema } from "graphql";
import { GENERATED, typedOperations } from "./typed-operations.js";

const printed = `${printSchema(lexicographicSortSchema(schema))}\n`;
writeFileSync(new URL("../../docs/schema.graphql", import.meta.url), printed);
writeFileSync(GENERATED, await typedOperations(printed));
