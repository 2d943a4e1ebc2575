import { CodereachError, type Parameter, type SymbolRow } from "@codereach/model";
import { splitList } from "../review/broken/bracketed-list.js";
import { type Dialect, dialectOf } from "./names.js";

/** Reads a new signature, whole or only its parameter list, in the language of the symbol that is to get it. */
export function parseParameters(signature: string, target: SymbolRow): Parameter[] {
  const dialect = dialectOf(target.path);
  const named = new RegExp(`(?<![\\w$])${target.name.replace(/[^\p{L}\p{N}_]/gu, ".")}\\s*[(<[=]`, "u").exec(signature);
  const open = signature.indexOf("(", named?.index ?? 0);
  const items = open < 0 ? null : splitList(signature, open, dialect !== "go");
  if (!items) {
    throw new CodereachError(
      "BAD_INPUT",
      `${JSON.stringify(signature)} has no list of parameters. Write the new signature with its brackets, such as ${target.name}(a, b).`,
    );
  }
  if (dialect === "python") return pythonParameters(items, target);
  return items.filter((item) => !/^this\s*:/.test(item)).map((item) => parameterOf(item, dialect));
}

function parameterOf(item: string, dialect: Dialect): Parameter {
  const rest = (dialect === "script" ? item.startsWith("...") : item.includes("...")) && {
    rest: "positional" as const,
  };
  if (dialect === "java")
    return { name: /[\w$]+$/.exec(item)?.[0] ?? "", type: /(\S+)\s+\S+$/.exec(item)?.[1], ...rest };
  if (dialect === "go") return { name: /^\w+/.exec(item)?.[0] ?? "", type: /^\w+\s+(.+)/.exec(item)?.[1], ...rest };
  const [, name = "", question, type] =
    /^(?:\.\.\.|(?:public|private|protected|readonly)\s+)*([\w$]*)(\?)?\s*(?::\s*([^=]+))?/.exec(item) ?? [];
  const outsideBrackets = item.replace(/\{.*\}|\[.*\]|<.*>/gs, "");
  const optional = (question || /=(?!>)/.test(outsideBrackets)) && { optional: true as const };
  return { name, type: type?.trim(), ...optional, ...rest };
}

function pythonParameters(items: string[], target: SymbolRow): Parameter[] {
  const parameters: Parameter[] = [];
  let onlyByName = false;
  for (const [index, item] of items.entries()) {
    const [, stars = "", name = "", type] = /^(\*{0,2})(\w*)\s*(?::\s*([^=]+))?/.exec(item) ?? [];
    if (item === "/") for (const earlier of parameters) earlier.only = "position";
    const isReceiver = index === 0 && target.kind !== "FUNCTION" && ["self", "cls"].includes(name);
    if (name && !isReceiver) {
      parameters.push({
        name,
        type: type?.trim(),
        ...(stars && { rest: stars === "*" ? "positional" : "named" }),
        ...(item.includes("=") && { optional: true }),
        ...(onlyByName && !stars && { only: "name" }),
      });
    }
    onlyByName ||= stars === "*";
  }
  return parameters;
}
