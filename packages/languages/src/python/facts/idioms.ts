import { environmentVariable, firstArgument, type Idiom, type Idioms, joined } from "../../facts/idioms.js";

const format: Idiom = ({ receiver: template, args, named }) =>
  template && { kind: "format", style: "braces", template, args, ...(named && { named }) };

const join: Idiom = ({ receiver, args }) => joined(args[0], receiver);

export const idioms: Idioms = {
  environment: { key: "builtin:os:#environ" },
  methods: { format, join },
  calls: {
    "builtin:os:#getenv": environmentVariable,
    "builtin:os:#environ.get": environmentVariable,
    "builtin:os:#environ.setdefault": environmentVariable,
    "builtin:builtins:#str.format": format,
    "builtin:builtins:#str.join": join,
    "builtin:builtins:#str": firstArgument,
    "builtin:builtins:#list": firstArgument,
    "builtin:builtins:#tuple": firstArgument,
    "builtin:builtins:#set": firstArgument,
    "builtin:builtins:#frozenset": firstArgument,
    "builtin:typing:#cast": ({ args }) => args[1],
  },
};
