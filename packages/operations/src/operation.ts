/**
 * The text of a GraphQL operation, typed with its result and its variables. It is a plain string when the program
 * runs, so a client in Node or in a browser needs no GraphQL library to send it.
 */
export type Operation<Data, Variables> = string & { readonly types?: (variables: Variables) => Data };

/** Runs a query or a mutation. Returns its data, and throws its first error. */
export type Request = <Data, Variables extends object>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Data>;

/** Runs a subscription. Yields the data of each event, and throws the first error. */
export type Subscribe = <Data, Variables extends object>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
) => AsyncIterable<Data>;
