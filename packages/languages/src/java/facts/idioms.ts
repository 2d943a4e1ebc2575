import type { Term } from "@codereach/model";
import {
  environmentVariable,
  firstArgument,
  type Idiom,
  type Idioms,
  itsReceiver,
  joined,
  listOfArguments,
  percentFormat,
} from "../../facts/idioms.js";
import { stableKey } from "./imports.js";

const formatted: Idiom = ({ receiver, args }) => receiver && percentFormat({ args: [receiver, ...args] });

const concat: Idiom = ({ receiver, args }) => receiver && { kind: "concat", parts: [receiver, ...args] };

const isLocale = (term: Term | undefined): boolean => term?.kind === "outside" && term.key.includes("#Locale.");

const mapOfPairs: Idiom = ({ args }) => ({
  kind: "record",
  entries: args.flatMap((value, index) => (index % 2 === 1 ? { key: args[index - 1] as Term, value } : [])),
});

export const idioms: Idioms = {
  stableKey,
  methods: { formatted, concat },
  calls: {
    "builtin:java.lang:#String.format": ({ args }) => percentFormat({ args: args.slice(Number(isLocale(args[0]))) }),
    "builtin:java.lang:#String.formatted": formatted,
    "builtin:java.lang:#String.concat": concat,
    "builtin:java.lang:#String.valueOf": firstArgument,
    "builtin:java.lang:#String.toString": itsReceiver,
    // A lone second argument may be a collection.
    "builtin:java.lang:#String.join": ({ args: [separator, ...items] }) =>
      joined(items.length === 1 ? items[0] : { kind: "list", items }, separator),
    "builtin:java.lang:#System.getenv": environmentVariable,
    "builtin:java.text:#MessageFormat.format": ({ args: [template, ...args] }) =>
      template && { kind: "format", style: "braces", template, args },
    "builtin:java.net:#URI.create": firstArgument,
    "builtin:java.net:#URI": firstArgument,
    "builtin:java.util:#List.of": listOfArguments,
    "builtin:java.util:#Set.of": listOfArguments,
    "builtin:java.util:#Arrays.asList": listOfArguments,
    "builtin:java.util:#Collections.singletonList": listOfArguments,
    "builtin:java.util:#Map.of": mapOfPairs,
  },
};
