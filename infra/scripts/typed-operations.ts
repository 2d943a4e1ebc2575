import { readdirSync, readFileSync } from "node:fs";
import { codegen } from "@graphql-codegen/core";
import * as typescriptOperations from "@graphql-codegen/typescript-operations";
import {
  buildSchema,
  concatAST,
  type DocumentNode,
  getOperationAST,
  parse,
  print,
  Source,
  separateOperations,
  stripIgnoredCharacters,
  validate,
} from "graphql";

const DOCUMENTS = new URL("../../packages/operations/src/documents/", import.meta.url);
export const GENERATED = new URL("../generated.ts", DOCUMENTS);

const HEADER = `// \`npm run schema\` writes this file from the schema and documents/*.graphql. Edit those instead.
// biome-ignore-all format: The file is generated.
import type { Operation } from "./operation.js";
`;

const CONFIG: typescriptOperations.TypeScriptDocumentsPluginConfig = {
  scalars: { ID: "string" },
  strictScalars: true,
  arrayInputCoercion: false,
  mergeFragmentTypes: true,
  disableDescriptions: true,
};

export const readDocuments = (): DocumentNode =>
  concatAST(
    readdirSync(DOCUMENTS)
      .filter((name) => name.endsWith(".graphql"))
      .sort()
      .map((name) => parse(new Source(readFileSync(new URL(name, DOCUMENTS), "utf8"), name))),
  );

/** One operation with the fragments that it uses, as a string that carries its types. */
function constantOf(name: string, document: DocumentNode): string {
  const kind = getOperationAST(document)?.operation.replace(/^./, (first) => first.toUpperCase());
  const text = JSON.stringify(stripIgnoredCharacters(print(document)));
  return `export const ${name}Document: Operation<${name}${kind}, ${name}${kind}Variables> = ${text};\n`;
}

/** The TypeScript module for the documents. It throws if one of them does not fit the schema. */
export async function typedOperations(printedSchema: string, document = readDocuments()): Promise<string> {
  const errors = validate(buildSchema(printedSchema), document);
  if (errors.length > 0) throw new Error(`An operation does not fit the schema.\n\n${errors.join("\n\n")}`);
  const types = await codegen({
    filename: GENERATED.pathname,
    schema: parse(printedSchema),
    documents: [{ document }],
    config: CONFIG,
    plugins: [{ operations: {} }],
    pluginMap: { operations: typescriptOperations },
  });
  const constants = Object.entries(separateOperations(document)).map(([name, each]) => constantOf(name, each));
  return [HEADER, types, ...constants].join("\n");
}
