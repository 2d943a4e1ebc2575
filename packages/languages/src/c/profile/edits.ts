import { type EditRules, type Parameter, splitList } from "@codereach/model";

function parameterOf(item: string): Parameter {
  const [written = "", initial] = item.split(/\s*=\s*/);
  const [, type, name = ""] = /^(.*[\s*&.])(\w+)$/s.exec(written) ?? [];
  return {
    name,
    type: (type ?? written).trim(),
    ...(initial !== undefined && { optional: true }),
    ...(item.includes("...") && { rest: "positional" }),
  };
}

export const edits: EditRules = {
  readParameters: (signature, open) =>
    splitList(signature, open, true)
      ?.filter((item) => item !== "void")
      .map(parameterOf) ?? null,
  // Only `#if` lets one file declare the same thing twice. Variants in other files are joined by their prototype.
  variants: {
    areAlike: (symbol, other) =>
      symbol.id.replace(/~\d+$/, "") === other.id.replace(/~\d+$/, "") && symbol.signatureHash === other.signatureHash,
  },
};
