import { environmentVariable, type Idioms } from "../../facts/idioms.js";

export const idioms: Idioms = {
  calls: { "builtin:std:#env.var": environmentVariable, "builtin:std:#env.var_os": environmentVariable },
  // Code writes `a_b` for the package `a-b`, and only a manifest tells the two apart.
  stableKey: (key) => key.replace(/^cargo:[^:]+/, (name) => name.replaceAll("_", "-")),
};
