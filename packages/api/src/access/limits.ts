import { CodereachError, type Store } from "@codereach/model";
import { type DocumentNode, type ExecutionArgs, GraphQLError, parse, type Source } from "graphql";
import type { Context } from "../context.js";
import { overriding } from "./overriding.js";
import { type QuerySize, sizeOf } from "./query-size.js";

export interface Limits extends QuerySize {
  seconds: number;
}

declare module "../context.js" {
  interface Services {
    /** Of each operation. There are none for a caller who runs the process. */
    limits?: Limits;
  }
}

/** Validation takes time that grows with the square of this. */
const MAX_TOKENS = 2000;

const refusal = (error: CodereachError): GraphQLError =>
  new GraphQLError(error.message, { originalError: error, extensions: { code: error.code } });

export function parseQuery(query: string | Source): DocumentNode {
  try {
    return parse(query, { maxTokens: MAX_TOKENS });
  } catch (error) {
    if (!(error instanceof GraphQLError && error.message.includes(`${MAX_TOKENS} tokens`))) throw error;
    const message = `The query has more than ${MAX_TOKENS} names, values and marks. Split it, or pass long lists as variables.`;
    throw refusal(new CodereachError("LIMIT_EXCEEDED", message));
  }
}

const EXCESSES: [keyof QuerySize, (found: number, most: number) => string][] = [
  [
    "depth",
    (found, most) =>
      `The query is ${found} levels deep, and the limit is ${most}. Nest less, or raise CODEREACH_MAX_QUERY_DEPTH`,
  ],
  [
    "aliases",
    (found, most) =>
      `The query has ${found} aliases, and the limit is ${most}. Split it, or raise CODEREACH_MAX_QUERY_ALIASES`,
  ],
  [
    "cost",
    (found, most) =>
      `The query costs ${found}, and the limit is ${most}. Pages within pages multiply, so lower \`first\`, ask fewer questions at once, or raise CODEREACH_MAX_QUERY_COST`,
  ],
];

/** Why an operation is too large to run, if it is. */
export function excessOf(args: ExecutionArgs, limits: QuerySize): GraphQLError | undefined {
  const size = sizeOf(args);
  const [measure, describe] = EXCESSES.find(([each]) => size[each] > limits[each]) ?? [];
  if (!measure || !describe) return undefined;
  return refusal(new CodereachError("LIMIT_EXCEEDED", `${describe(size[measure], limits[measure])} on the gateway.`));
}

/** An embedded store never yields to a timer, and work that has lost the race must stop too: so each read asks. */
function checking(store: Store, check: () => void): Store {
  return overriding(store, {
    read: (pins) =>
      new Proxy(store.read(pins), {
        get:
          (reader, name) =>
          async (...args: unknown[]) => {
            check();
            return Reflect.get(reader, name).apply(reader, args);
          },
      }),
    async contents(hashes) {
      check();
      return store.contents(hashes);
    },
  });
}

/** Executes a validated operation within its caller's limits. */
export async function executeWithinLimits<Args extends ExecutionArgs, Result>(
  execute: (args: Args) => Result | Promise<Result>,
  args: Args,
): Promise<Result | { data?: undefined; errors: GraphQLError[] }> {
  const { services, request } = args.contextValue as Context;
  const { limits } = services;
  if (!limits) return execute(args);
  const excess = excessOf(args, limits);
  if (excess) return { errors: [excess] };

  const late = (): CodereachError =>
    new CodereachError(
      "TIMEOUT",
      `The request took more than ${limits.seconds} s. Ask for less, or raise CODEREACH_REQUEST_TIMEOUT_SECONDS on the gateway.`,
    );
  const deadline = performance.now() + limits.seconds * 1000;
  const store = checking(services.store, () => {
    if (performance.now() > deadline) throw late();
  });
  let timer: NodeJS.Timeout | undefined;
  const expiry = new Promise<{ errors: GraphQLError[] }>((resolve) => {
    timer = setTimeout(() => resolve({ errors: [refusal(late())] }), limits.seconds * 1000);
  });
  try {
    const contextValue: Context = { services: { ...services, store }, request };
    return await Promise.race([execute({ ...args, contextValue }), expiry]);
  } finally {
    clearTimeout(timer);
  }
}
