import type { Dispatch } from "@codereach/model";

export const dispatch: Dispatch = {
  superReceiver: /\bsuper(?:\([^()]*\))?\s*\.\s*$/,
  implicitNames: /^(?:_|__\w+__)$/,
  runtimeMethods: /^__\w+__$/,
};
