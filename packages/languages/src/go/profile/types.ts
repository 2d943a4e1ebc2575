import {
  closeOf,
  type Demand,
  type HeldValue,
  offsetOf,
  type SymbolRow,
  splitList,
  type TypeRules,
  type WrittenUse,
} from "@codereach/model";
import { contextOf } from "../../profile-parts/call-context.js";
import { syntax } from "./syntax.js";

const BASIC = /^(u?int(8|16|32|64)?|float(32|64)|string|bool)$/;

const listOf = (text: string): string[] => splitList(`(${text})`, 0) ?? [];
const resultsOf = ({ contract }: SymbolRow): string[] => listOf(contract?.result ?? "");

/** Null within a function literal, which has results of its own. */
function resultsAt({ lines }: WrittenUse, offset: number, user: SymbolRow): string[] | null {
  const above = lines.text.slice(lines.offsetOf(user.nameLine), offset);
  return above.match(/\bfunc\b/g)?.length === 1 && ["FUNCTION", "METHOD"].includes(user.kind) ? resultsOf(user) : null;
}

/** Reads `Value{…}`, `&Value{…}`, `new(Value)` or `(*Value)(nil)`, after `var name Type =` or `return`. */
export function heldAs(use: WrittenUse, user: SymbolRow): HeldValue | null {
  const { site, lines } = use;
  const holder = /^\s*(?:return\s|(?:var\s+)?(?!var\b)\w+\s+([\w.]+)\s*=)\s*(&|\(\*|new\()?(?:\w+\.)?$/;
  const found = holder.exec(lines.line(site.line).slice(0, site.column - 1));
  const end = offsetOf(lines, site) + site.name.length;
  const close = lines.text[end] === "{" ? closeOf(lines.text, end, syntax) : lines.text[end] === ")" ? end : null;
  if (!found || close === null || !/^(\(nil\))?[ \t]*([\r\n]|\/\/|$)/.test(lines.text.slice(close + 1, close + 80)))
    return null;
  const [, declared, pointer] = found;
  const type = declared ?? resultsAt(use, end, user)?.join();
  return type ? { type, line: declared ? site.line : user.nameLine, isPointer: pointer !== undefined } : null;
}

function demandOn(call: WrittenUse, user: SymbolRow): Demand | null {
  const context = contextOf(call, syntax);
  if (!context) return null;
  const { before, after, start, argument } = context;
  const member = /^\.\s*(\w+)/.exec(after)?.[1];
  if (member) return { count: 1, member };
  if (argument) return { count: 1, argument };
  const line = before.slice(before.lastIndexOf("\n") + 1);
  if (/\b(if|for)$/.test(line) && after.startsWith("{")) return { count: 1, type: "bool" };
  const compared = /^(?:[=!]=|[<>]=?)\s*("[^"]*"|[\w.]+)\s*(?:[{);,\r\n]|&&|\|\|)/.exec(after)?.[1];
  if (compared && /(\b(if|for|return)|[(,;]|&&|\|\||[:\s]=)$/.test(line)) return { count: 1, compared };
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
  return { count: names.length, type: names.length === 1 ? /^\s*var\s+\w+\s+(\S+)\s*=$/.exec(line)?.[1] : undefined };
}

function typeOfVariable(name: string, text: string, { overloads }: SymbolRow): string | undefined {
  const body = text.slice(text.indexOf("{"));
  const declared = new RegExp(
    `\\b${name}\\b[\\w, ]*:=|\\bvar\\s[\\w, ]*\\b${name}\\b|\\bfunc\\s*\\(.*\\b${name}\\b|\\bvar\\s*\\(`,
    "g",
  );
  const declarations = body.match(declared)?.length ?? 0;
  const parameter = overloads[0]?.find((it) => it.name === name);
  if (parameter) return declarations === 0 && !parameter.rest ? parameter.type : undefined;
  if (declarations !== 1) return undefined;
  const value = new RegExp(`^\\s*${name} := (.*)`, "m").exec(body)?.[1]?.trim() ?? "";
  if (/^"[^"]*"$/.test(value)) return "string";
  return /^\d+$/.test(value) ? "int" : new RegExp(`\\bvar ${name} (\\*?\\w+)\\s`).exec(body)?.[1];
}

export const types: TypeRules = {
  resultsOf,
  demandOn,
  typeOfVariable,
  memberless: BASIC,
  builtinInterface: /^error$/,
  distinctType: /^\s*(?:type\s+)?\w+\s+(?:func\b|map\[|chan\b|\[\d*\]|(?:string|bool|u?int\d*|float\d+)\b)/,
  needsConversion: (given, wanted) => given !== wanted && BASIC.test(given) && BASIC.test(wanted),
};
