import type { Term } from "@codereach/model";
import { type Idiom, type Idioms, itsReceiver, joined, listOfArguments, percentFormat } from "../../facts/idioms.js";
import { idioms as java } from "../../java/facts/idioms.js";
import { stableKey } from "./imports.js";

const format: Idiom = ({ receiver, args }) => receiver && percentFormat({ args: [receiver, ...args] });

const keepsReceiver: Idiom = ({ receiver }) => receiver;

const mapOf: Idiom = ({ args }) => {
  const pairs = args.flatMap((pair): Term[][] => (pair.kind === "list" && pair.items.length === 2 ? [pair.items] : []));
  const entries = pairs.map(([key, value]) => ({ key: key as Term, value: value as Term }));
  return pairs.length === args.length ? { kind: "record", entries } : undefined;
};

const CALLS: Record<string, Idiom> = {
  format,
  listOf: listOfArguments,
  setOf: listOfArguments,
  arrayOf: listOfArguments,
  mapOf,
  to: ({ receiver, args }) => receiver && { kind: "list", items: [receiver, ...args] },
  plus: ({ receiver, args }) => receiver && { kind: "concat", parts: [receiver, ...args] },
  joinToString: ({ receiver, args }) => (args.length === 1 ? joined(receiver, args[0]) : undefined),
  apply: keepsReceiver,
  also: keepsReceiver,
  orEmpty: itsReceiver,
};

export const idioms: Idioms = {
  stableKey,
  methods: { format },
  calls: {
    ...java.calls,
    ...Object.fromEntries(Object.entries(CALLS).map(([name, idiom]) => [`builtin:kotlin:#${name}`, idiom])),
  },
};
