import type { Dispatch } from "@codereach/model";

export const dispatch: Dispatch = {
  implicitInterfaces: "linked",
  implicitNames: /^_$/,
  // The standard library calls these through its own interfaces, which no graph of a repository holds.
  runtimeMethods:
    /^(String|Error|Unwrap|Is|As|Format|ServeHTTP|RoundTrip|Read|ReadFrom|Write|WriteTo|WriteString|WriteHeader|Header|Flush|Hijack|Close|Seek|Open|Len|Less|Swap|Push|Pop|Scan|Value|Deadline|Done|Err|(Unm|M)arshal\w+)$/,
  loadHooks: /^init$/,
  // Naming a type makes a value of it, except behind a `*` and as a method's receiver.
  makesValue: (before) => !/\*(\w+\.)?$|^func\s*\([^()]*$/.test(before.slice(-200)),
};
