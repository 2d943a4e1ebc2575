import { type EditRules, type Parameter, splitList } from "@codereach/model";

function parameterOf(item: string): Parameter {
  const [, name = "", type, fallback] = /([\p{L}\p{N}_]+)`?\s*(?::\s*([^=]+?)\s*(=.*)?)?$/su.exec(item) ?? [];
  return { name, type, ...(/\bvararg\s/.test(item) ? { rest: "positional" } : fallback && { optional: true }) };
}

export const edits: EditRules = {
  readParameters: (signature, open) => splitList(signature, open, true)?.map(parameterOf) ?? null,
  afterMemberKey: /^\s*=(?!=)/,
  bareKeys: true,
};
