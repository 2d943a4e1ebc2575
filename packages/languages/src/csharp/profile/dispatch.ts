import type { Dispatch } from "@codereach/model";

export const dispatch: Dispatch = {
  hasInterfaceBodies: true,
  superReceiver: /\bbase\s*\.\s*$/,
  implicitNames:
    /^(?:_|this|operator .*|~.*|Deconstruct|Get(?:Async)?Enumerator|GetAwaiter|GetResult|MoveNext(?:Async)?|Current|Dispose(?:Async)?)$/,
  runtimeMethods: /^(?:ToString|Equals|GetHashCode|CompareTo|Dispose(?:Async)?|GetEnumerator)$/,
  mainNames: ["Main"],
};
