import { type EditRules, type Parameter, splitList } from "@codereach/model";
import { accessorNames } from "../../java/profile/accessors.js";

function parameterOf(item: string): Parameter {
  const [, name = "", type, fallback] = /([\p{L}\p{N}_]+)`?\s*(?::\s*([^=]+?)\s*(=.*)?)?$/su.exec(item) ?? [];
  return { name, type, ...(/\bvararg\s/.test(item) ? { rest: "positional" } : fallback && { optional: true }) };
}

export const edits: EditRules = {
  readParameters: (signature, open) => splitList(signature, open, true)?.map(parameterOf) ?? null,
  spellings: ({ kind }, name) => (kind === "FIELD" || kind === "VARIABLE" ? Object.values(accessorNames(name)) : []),
  afterMemberKey: /^\s*=(?!=)/,
  bareKeys: true,
};
