import { environmentVariable, firstArgument, type Idioms, joined, percentFormat } from "../../facts/idioms.js";

export const idioms: Idioms = {
  calls: {
    "builtin:fmt:#Sprintf": percentFormat,
    "builtin:fmt:#Sprint": firstArgument,
    "builtin:strconv:#Itoa": firstArgument,
    "builtin:strings:#Join": ({ args }) => joined(args[0], args[1]),
    "builtin:os:#Getenv": environmentVariable,
    "builtin:os:#LookupEnv": environmentVariable,
    "builtin:flag:#String": ({ args }) => args[1],
    "builtin:cmp:#Or": ({ args }) => ({ kind: "either", options: args }),
  },
};
