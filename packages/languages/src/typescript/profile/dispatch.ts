import type { Dispatch } from "@codereach/model";

export const dispatch: Dispatch = {
  implicitInterfaces: "unlinked",
  superReceiver: /\bsuper\s*\.\s*$/,
  implicitNames: /^(?:_|__\w+__|\[.*\]|toJSON|toString)$/,
  // Collection libraries call `equals` and `hashCode`.
  runtimeMethods: /^(?:__\w+__|toString|toJSON|valueOf|then|equals|hashCode|\[.*\])$/,
};
