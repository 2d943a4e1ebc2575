import type { Dispatch } from "@codereach/model";

export const dispatch: Dispatch = {
  implicitInterfaces: "unlinked",
  superReceiver: /\bsuper\s*\.\s*$/,
  // The browser calls a handler such as `window.onload`.
  implicitNames:
    /^(?:_|__\w+__|\[.*\]|toJSON|toString|on(?:(?:before)?(?:un)?load|error|message|connect|fetch|install|activate|open|close|resize|scroll|click|submit|popstate|[a-z]*change|key(?:up|down|press)|mouse[a-z]+))$/,
  // Collection libraries call `equals` and `hashCode`.
  runtimeMethods: /^(?:__\w+__|toString|toJSON|valueOf|then|equals|hashCode|\[.*\])$/,
};
