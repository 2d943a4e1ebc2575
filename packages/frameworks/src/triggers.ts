import type { Call } from "./folding/call.js";
import type { Program } from "./folding/program.js";
import type { Trigger } from "./framework.js";

/** The calls and annotations that a rule is about. */
export const triggered = (program: Program, { call, decorator }: Trigger): Call[] => [
  ...(call ? program.calls(call) : []),
  ...(decorator ? program.annotations(decorator) : []),
];
