import { CodereachError, type Parameter, type SymbolRow } from "@codereach/model";
import { editRulesOf } from "../review/language-rules.js";

/** Reads a new signature, whole or only its parameter list, in the language of the symbol that is to get it. */
export function parseParameters(signature: string, target: SymbolRow): Parameter[] {
  const { readParameters } = editRulesOf(target.path);
  if (!readParameters) {
    throw new CodereachError(
      "BAD_INPUT",
      `A signature cannot be read in the language of ${target.path}. Leave the new one out, and every use is listed.`,
    );
  }
  const named = new RegExp(`(?<![\\w$])${target.name.replace(/[^\p{L}\p{N}_]/gu, ".")}\\s*[(<[=]`, "u").exec(signature);
  const open = signature.indexOf("(", named?.index ?? 0);
  const parameters = open < 0 ? null : readParameters(signature, open, target);
  if (!parameters) {
    throw new CodereachError(
      "BAD_INPUT",
      `${JSON.stringify(signature)} has no list of parameters. Write the new signature with its brackets, such as ${target.name}(a, b).`,
    );
  }
  return parameters;
}
