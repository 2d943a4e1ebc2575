import type { Operation } from "@codereach/operations";
import { parse, subscribe } from "graphql";
import type { Context } from "../context.js";
import { errorOfResponse, presentError } from "../errors.js";
import type { Variables } from "../execute.js";
import { schema } from "../schema.js";

/** Runs a subscription in this process. Yields each event's data, and throws the first error as a CodereachError. */
export async function* runSubscription<Data, Given extends Variables>(
  context: Context,
  query: Operation<Data, Given>,
  variables?: NoInfer<Given>,
): AsyncGenerator<Data> {
  const started = await subscribe({ schema, document: parse(query), contextValue: context, variableValues: variables });
  for await (const { data, errors } of Symbol.asyncIterator in started ? started : [started]) {
    if (errors?.[0]) throw errorOfResponse(presentError(errors[0], true).toJSON());
    yield data as Data;
  }
}
