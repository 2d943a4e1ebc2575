import { type EditRules, type Parameter, splitList } from "@codereach/model";
import { exportedNames, keys, usesAsParameter } from "./keys.js";

function parameterOf(item: string): Parameter {
  const [, name = "", question, type] =
    /^(?:\.\.\.|(?:public|private|protected|readonly)\s+)*([\w$]*)(\?)?\s*(?::\s*([^=]+))?/.exec(item) ?? [];
  const outsideBrackets = item.replace(/\{.*\}|\[.*\]|<.*>/gs, "");
  return {
    name,
    type: type?.trim(),
    ...((question || /=(?!>)/.test(outsideBrackets)) && { optional: true }),
    ...(item.startsWith("...") && { rest: "positional" }),
  };
}

const hyphenated = (name: string): string => name.replace(/\B(?=[A-Z])/g, "-").toLowerCase();

export const edits: EditRules = {
  readParameters: (signature, open) =>
    splitList(signature, open, true)
      ?.filter((item) => !/^this\s*:/.test(item))
      .map(parameterOf) ?? null,
  afterMemberKey: /^(:(?!=)|\()/,
  bareKeys: true,
  // Markup writes tags, props and directives with hyphens.
  spellings: ({ name: old }, name) => (hyphenated(old).includes("-") ? [hyphenated(name)] : []),
  keys,
  exportedNames,
  usesAsParameter,
};
