/**
 * The text of a GraphQL operation, typed with its result and its variables. It is a plain string when the program
 * runs, so a client in Node or in a browser needs no GraphQL library to send it.
 */
export type Operation<Data, Variables> = string & { readonly types?: (variables: Variables) => Data };

export type AnyVariables = Record<string, unknown>;

/** Runs a query or a mutation. Returns its data, and throws its first error. */
export type Request = <Data, Variables extends AnyVariables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  /** Aborted once nobody waits for the answer. */
  signal?: AbortSignal,
) => Promise<Data>;

/** Runs a subscription. Yields the data of each event, and throws the first error. */
export type Subscribe = <Data, Variables extends AnyVariables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
) => AsyncIterable<Data>;

/** A parameter that is intersected with this type is refused unless the operation has each of these variables. */
export type Declares<Variables, Names> = [Names] extends [keyof Variables]
  ? unknown
  : { missingVariable: Exclude<Names, keyof Variables> };
