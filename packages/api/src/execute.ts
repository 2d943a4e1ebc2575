import type { Operation } from "@codereach/operations";
import { type DocumentNode, execute, type FormattedExecutionResult, parse, validate } from "graphql";
import { LRUCache } from "lru-cache";
import { executeWithinLimits, parseQuery } from "./access/limits.js";
import type { Context } from "./context.js";
import { errorOfResponse, presentError } from "./errors.js";
import { schema } from "./schema.js";

export type Variables = Record<string, unknown>;

const validated = new LRUCache<string, DocumentNode>({
  max: 100,
  maxSize: 2 ** 22,
  sizeCalculation: (_, query) => query.length,
});

/** Runs an operation in this process, and answers as a gateway would. */
export async function executeOperation(
  context: Context,
  query: string,
  variables: Variables = {},
): Promise<FormattedExecutionResult> {
  const present = (errors: readonly unknown[]) => errors.map((error) => presentError(error, true).toJSON());
  let document = validated.get(query);
  if (!document) {
    try {
      document = context.services.limits ? parseQuery(query) : parse(query);
    } catch (error) {
      return { errors: present([error]) };
    }
    const errors = validate(schema, document);
    if (errors.length > 0) return { errors: present(errors) };
    validated.set(query, document);
  }
  const args = { schema, document, contextValue: context, variableValues: variables };
  const { data, errors } = await executeWithinLimits(execute, args);
  return errors ? { data, errors: present(errors) } : { data };
}

/** As `executeOperation`, but returns the data and throws the first error as a CodereachError. */
export async function runOperation<Data, Given extends Variables = Variables>(
  context: Context,
  query: Operation<Data, Given>,
  variables?: NoInfer<Given>,
): Promise<Data> {
  const { data, errors } = await executeOperation(context, query, variables);
  if (errors?.[0]) throw errorOfResponse(errors[0]);
  return data as Data;
}
