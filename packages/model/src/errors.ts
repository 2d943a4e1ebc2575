/** Every error code that a caller can meet, with whose fault it is. Codes are public and never renamed. */
const FAULTS = {
  BAD_INPUT: "caller",
  BAD_SETTINGS: "caller",
  UNKNOWN_REPOSITORY: "caller",
  UNKNOWN_SYMBOL: "caller",
  AMBIGUOUS_SYMBOL: "caller",
  UNKNOWN_PATH: "caller",
  UNKNOWN_REVISION: "caller",
  UNKNOWN_JOB: "caller",
  NOT_FOUND: "caller",
  NOT_INDEXED: "caller",
  NAME_TAKEN: "caller",
  BAD_PATCH: "caller",
  BAD_SOURCE: "caller",
  CURSOR_EXPIRED: "caller",
  LIMIT_EXCEEDED: "caller",
  UNAUTHENTICATED: "caller",
  FORBIDDEN: "caller",
  RATE_LIMITED: "caller",
  /** A server did not answer; the same request may work later. */
  UNAVAILABLE: "passing",
  TIMEOUT: "passing",
  /** A newer writer took over the repository. */
  FENCED: "passing",
  GIT_FAILED: "lasting",
  INDEX_FAILED: "lasting",
  STORE_FORMAT: "lasting",
  STORE_DAMAGED: "lasting",
  STORE_FULL: "lasting",
  INTERNAL: "lasting",
} as const;

export type ErrorCode = keyof typeof FAULTS;
export type Fault = (typeof FAULTS)[ErrorCode];

/** An expected failure. Its message names the thing, the cause and the next step, and is safe to show. */
export class CodereachError extends Error {
  override readonly name = "CodereachError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export const isErrorCode = (code: unknown): code is ErrorCode =>
  typeof code === "string" && Object.hasOwn(FAULTS, code);

export const faultOf = (code: ErrorCode): Fault => FAULTS[code];

export const hasCode = (error: unknown, ...codes: ErrorCode[]): error is CodereachError =>
  error instanceof CodereachError && codes.includes(error.code);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** An error as it crosses a thread, a process or a queue. */
export interface ErrorData {
  code: ErrorCode;
  message: string;
}

export const toErrorData = (error: unknown): ErrorData => ({
  code: error instanceof CodereachError ? error.code : "INTERNAL",
  message: messageOf(error),
});

/** A gateway of a later release may send a code that this one does not know. */
export const fromErrorData = ({ code, message }: { code?: unknown; message: string }): CodereachError =>
  new CodereachError(isErrorCode(code) ? code : "INTERNAL", message);

/** The own methods of a plain object, each throwing what `explain` makes of its failure. */
export function withFailures<Methods extends object>(methods: Methods, explain: (error: unknown) => unknown): Methods {
  const fail = (error: unknown): never => {
    throw explain(error);
  };
  const wrapped = (method: unknown): unknown =>
    typeof method !== "function"
      ? method
      : (...args: unknown[]): unknown => {
          try {
            const result: unknown = method.apply(methods, args);
            return result instanceof Promise ? result.catch(fail) : result;
          } catch (error) {
            return fail(error);
          }
        };
  return Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, wrapped(method)])) as Methods;
}

/** The code that Node or a driver gave an error, or empty. */
export const codeOf = (error: unknown): string => (error instanceof Error && "code" in error ? String(error.code) : "");
