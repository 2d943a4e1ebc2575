import { CodereachError } from "@codereach/model";
import { type DocumentNode, type ExecutionArgs, GraphQLError, parse, type Source } from "graphql";
import type { Context } from "../context.js";
import { type Meter, meterFields } from "./metering.js";
import { pacedStore, timeSlices } from "./pacing.js";
import { type QuerySize, sizeOf } from "./query-size.js";

export interface Limits extends QuerySize {
  seconds: number;
  /** Of the answer. */
  bytes: number;
}

declare module "../context.js" {
  interface Services {
    /** Of each operation. There are none for a caller who runs the process. */
    limits?: Limits;
  }
  interface RequestDetails {
    /** Aborted when the client no longer waits for the answer. */
    left?: AbortSignal;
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

const late = ({ seconds }: Limits): CodereachError =>
  new CodereachError(
    "TIMEOUT",
    `The request took more than ${seconds} s. Ask for less, or raise CODEREACH_REQUEST_TIMEOUT_SECONDS on the gateway.`,
  );

const tooLarge = ({ bytes }: Limits): CodereachError =>
  new CodereachError(
    "LIMIT_EXCEEDED",
    `The answer is larger than the limit of ${bytes} bytes. Lower \`first\`, select less source, or raise CODEREACH_MAX_ANSWER_BYTES on the gateway.`,
  );

/** Made once, because nobody sees it and nearly every request ends with it. */
const UNWANTED = new CodereachError("UNAVAILABLE", "The request has ended.");
const UNWANTED_REFUSAL = refusal(UNWANTED);

/** Holds one operation to its time and its size. */
class LimitingMeter implements Meter {
  readonly #limits: Limits;
  readonly #deadline: number;
  readonly #onStop: (reason: CodereachError) => void;
  readonly #turnAt = timeSlices();
  #room: number;
  #reason: CodereachError | undefined;
  #controller: AbortController | undefined;

  constructor(limits: Limits, onStop: (reason: CodereachError) => void) {
    this.#limits = limits;
    this.#deadline = performance.now() + limits.seconds * 1000;
    this.#onStop = onStop;
    this.#room = limits.bytes;
  }

  get isStopped(): boolean {
    return this.#reason !== undefined;
  }

  /** Few requests need a signal, and Node takes long to make and abort one. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.#reason) this.#controller.abort(this.#reason);
    return this.#controller.signal;
  }

  stop(reason: CodereachError): void {
    if (this.#reason) return;
    this.#reason = reason;
    this.#onStop(reason);
    this.#controller?.abort(reason);
  }

  /** Looks at the clock too, because a timer cannot fire while the request works. */
  turn(): Promise<void> | undefined {
    const now = performance.now();
    if (now > this.#deadline) this.stop(late(this.#limits));
    if (this.#reason) throw this.#reason;
    return this.#turnAt(now);
  }

  add(bytes: number): void {
    this.#room -= bytes;
    if (this.#room < 0 && !this.#reason) this.stop(tooLarge(this.#limits));
  }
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

  meterFields(args.schema);
  let refuse: (result: { errors: GraphQLError[] }) => void;
  const stopped = new Promise<{ errors: GraphQLError[] }>((resolve) => {
    refuse = resolve;
  });
  const timer = setTimeout(() => meter.stop(late(limits)), limits.seconds * 1000);
  const meter = new LimitingMeter(limits, (reason) => {
    clearTimeout(timer);
    refuse({ errors: [reason === UNWANTED ? UNWANTED_REFUSAL : refusal(reason)] });
  });
  const end = (): void => meter.stop(UNWANTED);
  if (request.left?.aborted) end();
  request.left?.addEventListener("abort", end);
  try {
    const store = pacedStore(services.store, meter);
    const contextValue: Context = { services: { ...services, store }, request, meter };
    return await Promise.race([stopped, execute({ ...args, contextValue })]);
  } finally {
    request.left?.removeEventListener("abort", end);
    end();
  }
}
