import type { Arguments, Term } from "@codereach/model";

/** A call of something in a language's own library. `receiver` is what a method was reached through. */
export interface LibraryCall extends Arguments {
  receiver?: Term;
}

/** Undefined when the arguments are not of a form that the idiom covers. */
export type Idiom = (call: LibraryCall) => Term | undefined;

/** What a language's own library does to values, so that frameworks need not know it. */
export interface Idioms {
  /** By external key, what a call gives. */
  calls: Readonly<Record<string, Idiom>>;
  /** By name, the methods of a text or a list that is written in place, whose type the language may not look up. */
  methods?: Readonly<Record<string, Idiom>>;
  /** Rewrites a key whose package is only a guess, so that a name has one key whatever the manifests say. */
  stableKey?(key: string): string;
  /** The object whose items are the variables of the environment. With `byName`, its members are those too. */
  environment?: { key: string; byName?: true };
}

export const firstArgument: Idiom = ({ args }) => (args.length === 1 ? args[0] : undefined);

export const itsReceiver: Idiom = ({ receiver, args }) => (args.length === 0 ? receiver : undefined);

export const listOfArguments: Idiom = ({ args }) => ({ kind: "list", items: args });

export const percentFormat: Idiom = ({ args: [template, ...args] }) =>
  template && { kind: "format", style: "percent", template, args };

export const environmentVariable: Idiom = ({ args: [name, given], named }) => {
  const fallback = given ?? named?.default;
  return name && { kind: "environment", name, ...(fallback && { fallback }) };
};

export function joined(list: Term | undefined, separator: Term | undefined): Term | undefined {
  if (list?.kind !== "list" || !separator || list.items.some(({ kind }) => kind === "spread")) return undefined;
  return { kind: "concat", parts: list.items.flatMap((item, index) => (index > 0 ? [separator, item] : [item])) };
}
