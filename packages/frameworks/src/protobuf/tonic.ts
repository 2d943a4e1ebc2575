import type { CallFact, Term } from "@codereach/model";

/*
 * How tonic's generated code is named. It is seldom committed, so most of these names resolve to nothing.
 * For the service `Cart` it writes `cart_client::CartClient`, and the trait `cart_server::Cart`.
 */

/** Matches the id or the key of something in one of those two modules. */
export const TONIC_MODULE = /(?:\.rs#|^cargo:[^#]*#)(?:.*\.)?\w+_(?:client|server)\./;

export const isRust = (path: string): boolean => path.endsWith(".rs");

/** The type that a call such as `CartClient::connect(…)` is made through. */
export function connectedType({ callee }: CallFact): Term | undefined {
  const constructors = /(?:^|\.)(?:connect|new|with_interceptor|with_origin)$/;
  if (callee.kind === "member") return constructors.test(callee.name) ? callee.of : undefined;
  if (callee.kind === "symbol") return constructors.test(callee.id) ? callee.of : undefined;
  const isOne = callee.kind === "outside" && callee.key.startsWith("cargo:") && constructors.test(callee.key);
  return isOne ? { kind: "outside", key: callee.key.replace(constructors, "") } : undefined;
}

/** The message in a `Request<T>`, a `Response<T>` or a `Streaming<T>`. */
export const envelopedType = (term: Term | undefined): Term | undefined =>
  term?.kind === "outside" && term.key.startsWith("cargo:tonic:") ? term.typeArguments?.[0] : undefined;
