import type { Dispatch } from "@codereach/model";

export const dispatch: Dispatch = {
  hasInterfaceBodies: true,
  superReceiver: /\bsuper\s*(?:\.|::)\s*$/,
  implicitNames: /^(?:_|serialVersionUID|(?:read|write)(?:Object|Resolve|Replace)|toString)$/,
  runtimeMethods: /^(?:toString|valueOf|equals|hashCode)$/,
};
