import type { Demand, SymbolRow, TypeRules, WrittenUse } from "@codereach/model";
import { contextOf } from "../../profile-parts/call-context.js";
import { syntax } from "./syntax.js";

const PRIMITIVE = /^(byte|short|int|long|float|double|char|boolean)$/;
/** Each widens to those after it. */
const NUMBERS = ["byte", "short", "int", "long", "float", "double"];

function resultsOf({ contract }: SymbolRow): string[] {
  const type = (contract?.result ?? "").replace(/throws.*/, "");
  return /^(<.*>)?void$/.test(type) ? [] : [type];
}

/** The call is a whole operand of a logical operator, or the whole of a condition. */
const isCondition = (before: string, after: string): boolean =>
  (/![ \t]*$/.test(before) && !after.startsWith("[")) ||
  (/(\b(if|while)\s*\(|&&|\|\|)\s*$/.test(before) && /^\s*[),;?]/.test(after)) ||
  (/([(,]|&&|\|\||[\w\s]=|\breturn)\s*$/.test(before) && /^\s*(&&|\|\||\?)/.test(after));

function demandOn(call: WrittenUse, user: SymbolRow): Demand | null {
  const context = contextOf(call, syntax);
  if (!context) return null;
  const { before, after, start, argument } = context;
  const member = /^\s*\.\s*(\w+)/.exec(after)?.[1];
  if (member) return { count: 1, member };
  // A lambda may or may not give a value, and the head of a loop holds statements.
  if (/->\s*$/.test(before) || /\bfor\s*\([^:]*$/.test(before.slice(before.lastIndexOf("\n") + 1))) return null;
  if (isCondition(before, after)) return { count: 1, type: "boolean" };
  if (argument) return { count: 1, argument: { ...argument, isSole: false } };
  if (!after.startsWith(";")) return /^\s*([-+*%<>=!&|?]|instanceof\b)/.test(after) ? { count: 1 } : null;
  const above = call.lines.text.slice(call.lines.offsetOf(user.startLine), start);
  if (/\breturn$/.test(before)) {
    const isOwn = user.kind === "METHOD" && !/->|\bnew\b[^;]*\)\s*\{/.test(above);
    return { count: 1, type: isOwn ? resultsOf(user)[0] : undefined };
  }
  const [, type, name] =
    /(?:^|[;{}\n])\s*(?:(?:final|static|private|public|protected)\s+)*(?:(\w+)\s+)?(\w+)\s*=$/.exec(before) ?? [];
  if (name) return { count: 1, type: type ?? typeOfVariable(name, above, user) };
  return /[-+*=&|]$/.test(before) ? { count: 1 } : null;
}

function typeOfVariable(name: string, text: string, { kind }: SymbolRow): string | undefined {
  if (kind !== "METHOD" && kind !== "CONSTRUCTOR") return undefined;
  if (new RegExp(`\\b${name}\\b[\\w, ]*\\)?\\s*->`).test(text)) return undefined;
  const found = [...text.matchAll(new RegExp(`([\\w.]+|[>\\]]) +${name}\\s*[=;,:)]`, "g"))];
  const written = new Set(
    found.map(([, type = ""]) => type).filter((type) => !/^(return|throw|case|else|yield|assert)$/.test(type)),
  );
  return written.size === 1 ? [...written][0] : undefined;
}

export const types: TypeRules = {
  resultsOf,
  demandOn,
  typeOfVariable,
  memberless: PRIMITIVE,
  needsConversion: (given, wanted) => NUMBERS.includes(wanted) && NUMBERS.indexOf(given) > NUMBERS.indexOf(wanted),
  rootType: "Object",
  standardKey: (type) => `builtin:java.lang:#${type}`,
};
