import {
  closeOf,
  type Demand,
  type HeldValue,
  offsetOf,
  type SymbolRow,
  splitList,
  type TypeRules,
  type VariableDemand,
  type WrittenUse,
} from "@codereach/model";
import { type CallContext, contextAround, contextOf } from "../../profile-parts/call-context.js";
import { syntax } from "./syntax.js";
import { declarationsOf, usesOfNewVariable } from "./variable-uses.js";

const BASIC = /^(u?int(8|16|32|64)?|float(32|64)|string|bool)$/;

const listOf = (text: string): string[] => splitList(`(${text})`, 0) ?? [];
const fieldIn = (text: string): string | undefined => /^\w+(?:\.\w+)*\.(\w+)$/.exec(text)?.[1];
const resultsOf = ({ contract }: SymbolRow): string[] => listOf(contract?.result ?? "");

/** Null within a function literal, which has results of its own. */
function resultsAt({ lines }: WrittenUse, offset: number, user: SymbolRow): string[] | null {
  const above = lines.text.slice(lines.offsetOf(user.nameLine), offset);
  return above.match(/\bfunc\b/g)?.length === 1 && ["FUNCTION", "METHOD"].includes(user.kind) ? resultsOf(user) : null;
}

/** Reads `parameter.(Value)` or `parameter.(*Value)`, which compile only if the value fits the parameter's type. */
function assertedFrom({ site, lines }: WrittenUse, user: SymbolRow): HeldValue | null {
  const end = offsetOf(lines, site) + site.name.length;
  const above = lines.text.slice(lines.offsetOf(user.startLine), end);
  const [, name, pointer] = /(?<![\w.])(\w+)\.\((\*)?(?:\w+\.)?\w+$/.exec(above.slice(-200)) ?? [];
  const type = name && lines.text[end] === ")" && typeOfVariable(name, above, user);
  return type ? { type, line: user.nameLine, isPointer: pointer !== undefined } : null;
}

/** Reads `Value{…}`, `&Value{…}`, `new(Value)` or `(*Value)(nil)`, after `var name Type =` or `return`. */
export function heldAs(use: WrittenUse, user: SymbolRow): HeldValue | null {
  const { site, lines } = use;
  const holder = /^\s*(?:return\s|(?:var\s+)?(?!var\b)\w+\s+([\w.]+)\s*=)\s*(&|\(\*|new\()?(?:\w+\.)?$/;
  const found = holder.exec(lines.line(site.line).slice(0, site.column - 1));
  const end = offsetOf(lines, site) + site.name.length;
  const close = lines.text[end] === "{" ? closeOf(lines.text, end, syntax) : lines.text[end] === ")" ? end : null;
  if (!found) return assertedFrom(use, user);
  if (close === null || !/^(\(nil\))?[ \t]*([\r\n]|\/\/|$)/.test(lines.text.slice(close + 1, close + 80))) return null;
  const [, declared, pointer] = found;
  const type = declared ?? resultsAt(use, end, user)?.join();
  return type ? { type, line: declared ? site.line : user.nameLine, isPointer: pointer !== undefined } : null;
}

function demandOn(call: WrittenUse, user: SymbolRow): Demand | null {
  const context = contextOf(call, syntax);
  return context && demandIn(context, call, user);
}

function demandIn({ before, after, start, argument }: CallContext, call: WrittenUse, user: SymbolRow): Demand | null {
  const member = /^\.\s*(\w+)/.exec(after)?.[1];
  if (member) return { count: 1, member };
  if (argument) return { count: 1, argument };
  const line = before.slice(before.lastIndexOf("\n") + 1);
  if (/\b(if|for)$/.test(line) && after.startsWith("{")) return { count: 1, type: "bool" };
  const compared = /^(?:[=!]=|[<>]=?)\s*("[^"]*"|[\w.]+)\s*(?:[{);,\r\n]|&&|\|\|)/.exec(after)?.[1];
  if (compared && /(\b(if|for|return)|[(,;]|&&|\|\||[:\s]=)$/.test(line))
    return { count: 1, compared, field: fieldIn(compared) };
  if (!/^([\r\n;}]|\/[/*]|$)/.test(after)) return { count: 1 };
  if (/(^\s*|[;{]|\b(defer|go|if|switch)|\b(case\b.*|default):)$/.test(line)) return null;
  if (/\breturn$/.test(line)) {
    const results = resultsAt(call, start, user);
    return results && { count: results.length, type: results.length === 1 ? results[0] : undefined };
  }
  const targets = /(?:^|[;{]|\b(?:if|for|switch|var)\b)\s*([^;{=]*?[^-+*/%&|^<>!=:\s])\s*:?=$/.exec(line)?.[1];
  if (targets === undefined) return { count: 1 };
  const names = listOf(targets);
  // The list may have begun on the line above.
  if (/,\s*$/.test(before.slice(0, -line.length))) return null;
  if (names.length !== 1) return { count: names.length };
  return { count: 1, type: /^\s*var\s+\w+\s+(\S+)\s*=$/.exec(line)?.[1], field: fieldIn(targets) };
}

function demandsOnVariables(call: WrittenUse, user: SymbolRow): VariableDemand[] {
  const { lines } = call;
  const context = contextOf(call, syntax);
  if (!context || !/^([\r\n;]|\/[/*])/.test(context.after)) return [];
  const names = /(?:\n|\b(?:if|for|switch)\s)[ \t]*(\w+(?:, *\w+)*) *:=$/.exec(context.before)?.[1] ?? "";
  return listOf(names).flatMap((name, index) =>
    usesOfNewVariable(name, lines, [context.start, context.end], user).flatMap((offset) => {
      const demand = demandIn(contextAround(lines.text, offset, offset + name.length, syntax), call, user);
      return demand?.count === 1 && name !== "_" ? { at: { ...lines.positionAt(offset), name }, index, demand } : [];
    }),
  );
}

function typeOfVariable(name: string, text: string, { overloads }: SymbolRow): string | undefined {
  const body = text.slice(text.indexOf("{"));
  const declarations = body.match(declarationsOf(name))?.length ?? 0;
  const parameter = overloads[0]?.find((it) => it.name === name);
  if (parameter) return declarations === 0 && !parameter.rest ? parameter.type : undefined;
  if (declarations !== 1) return undefined;
  const value = new RegExp(`^\\s*${name} := (.*)`, "m").exec(body)?.[1]?.trim() ?? "";
  if (/^"[^"]*"$/.test(value)) return "string";
  return /^\d+$/.test(value) ? "int" : new RegExp(`\\bvar ${name} (\\*?\\w+)\\s`).exec(body)?.[1];
}

/** The functions from outside that most results are handed to: those for errors, and the assertions of tests. */
const OUTSIDE_PARAMETERS = [
  { key: /^builtin:errors:#(?:Is|As|Unwrap)$/, index: 0, type: "error" },
  {
    key: /\/stretchr\/testify:#(?:assert|require)\.(?:(?:No|Equal)?Error|(?:Not)?Error(?:Is|As)|ErrorContains)f?$/,
    index: 1,
    type: "error",
  },
  { key: /\/stretchr\/testify:#(?:assert|require)\.(?:True|False)f?$/, index: 1, type: "bool" },
];

export const types: TypeRules = {
  resultsOf,
  demandOn,
  demandsOnVariables,
  typeOfField: ({ nameLine, nameColumn }, lines) =>
    /^\w+(?:, *\w+)*\s+(\*?\w+)\s*(?:$|[`;}]|\/\/)/.exec(lines.line(nameLine).slice(nameColumn - 1))?.[1],
  outsideParameter: (key, index) => OUTSIDE_PARAMETERS.find((it) => it.index === index && it.key.test(key))?.type,
  typeOfVariable,
  memberless: BASIC,
  builtinInterface: /^error$/,
  distinctType: /^\s*(?:type\s+)?\w+\s+(?:func\b|map\[|chan\b|\[\d*\]|(?:string|bool|u?int\d*|float\d+)\b)/,
  needsConversion: (given, wanted) => given !== wanted && BASIC.test(given) && BASIC.test(wanted),
};
