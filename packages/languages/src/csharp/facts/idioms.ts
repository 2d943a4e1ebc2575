import { environmentVariable, firstArgument, type Idioms, itsReceiver, joined } from "../../facts/idioms.js";

export const idioms: Idioms = {
  methods: { ToString: itsReceiver },
  calls: {
    "builtin:System:#String.Format": ({ args: [template, ...args] }) =>
      template && { kind: "format", style: "braces", template, args },
    "builtin:System:#String.Concat": ({ args }) => ({ kind: "concat", parts: args }),
    // A lone second argument may be a collection.
    "builtin:System:#String.Join": ({ args: [separator, ...items] }) =>
      joined(items.length === 1 ? items[0] : { kind: "list", items }, separator),
    "builtin:System:#Environment.GetEnvironmentVariable": ({ args }) => environmentVariable({ args: args.slice(0, 1) }),
    "builtin:System:#Uri.EscapeDataString": firstArgument,
    "builtin:System:#Uri": ({ args: [first, second] }) => {
      const isKind = second?.kind === "outside" && second.key.includes("#UriKind.");
      return first && (!second || isKind ? first : { kind: "concat", parts: [first, second] });
    },
  },
};
