import { type Context, createContext, presentError, schema } from "@codereach/api";
import { excessOf, executeWithinLimits, parseQuery } from "@codereach/api/access/limits";
import type { Settings } from "@codereach/settings";
import { GraphQLError } from "graphql";
import { createYoga, isAsyncIterable, type Plugin } from "graphql-yoga";
import { checkoutOf } from "./checkout-extension.js";
import { departureOf } from "./departure.js";
import { parserCaches, validateEachShapeOnce } from "./documents.js";
import type { Exchange, Route } from "./routes.js";

type ServerContext = { exchange: Exchange };

/** Gives every error its stable code, and keeps the cause of an unexpected one for the log. */
function present(error: unknown, { log, logged }: Exchange): GraphQLError {
  const shown = presentError(error);
  if (shown.extensions.http?.status === 413) shown.extensions.code = "LIMIT_EXCEEDED";
  logged.errorCode ??= shown.extensions.code;
  if (shown.extensions.code === "INTERNAL") {
    log.error({ err: (error instanceof GraphQLError && error.originalError) || error }, "unexpected error");
  }
  return shown;
}

async function* presentStream<Result extends { errors?: readonly unknown[] }>(
  results: AsyncIterable<Result>,
  exchange: Exchange,
) {
  try {
    for await (const result of results) {
      await exchange.confirmCaller();
      yield presentResult(result, exchange);
    }
  } catch (error) {
    yield { errors: [present(error, exchange)] };
  }
}

const presentResult = <Result extends { errors?: readonly unknown[] }>(result: Result, exchange: Exchange) =>
  result.errors ? { ...result, errors: result.errors.map((error) => present(error, exchange)) } : result;

const limits: Plugin<Context> = {
  onParse: ({ setParseFn }) => setParseFn(parseQuery),
  onExecute: ({ executeFn, setExecuteFn }) => setExecuteFn((args) => executeWithinLimits(executeFn, args)),
  onSubscribe({ args, setResultAndStopExecution }) {
    const { limits } = args.contextValue.services;
    const excess = limits && excessOf(args, limits);
    if (excess) setResultAndStopExecution({ errors: [excess] });
  },
};

export function graphqlRoute(settings: Settings): Route {
  const [caches, validation] = [parserCaches(), validateEachShapeOnce()];
  const yogaWith = (maxRequestBodySize: number | false) =>
    createYoga<ServerContext>({
      schema,
      cors: false,
      graphiql: false,
      landingPage: false,
      multipart: false,
      logging: false,
      maskedErrors: false,
      maxRequestBodySize,
      parserAndValidationCache: caches,
      context: ({ exchange, params }) => {
        exchange.logged.operation = params.operationName?.slice(0, 100);
        return createContext(exchange.services, {
          checkout: checkoutOf(params.extensions?.checkout),
          signal: exchange.signal,
          left: departureOf(exchange.response),
        });
      },
      plugins: [
        limits,
        validation,
        {
          onResultProcess({ result, setResult, serverContext: { exchange } }) {
            if (isAsyncIterable(result)) setResult(presentStream(result, exchange) as typeof result);
            else if (!Array.isArray(result)) setResult(presentResult(result, exchange) as typeof result);
          },
        } satisfies Plugin<object, ServerContext>,
      ],
    });

  // A declared length has been checked, and Node reads no further. Only a body without one must be counted as it comes.
  const [declared, counted] = [yogaWith(false), yogaWith(settings.maxBodyBytes)];
  return {
    path: "/graphql",
    async handle(exchange) {
      const yoga = exchange.request.headers["content-length"] ? declared : counted;
      await yoga.handle(exchange.request, exchange.response, { exchange });
    },
  };
}
