import type { SymbolRow } from "@codereach/model";
import { closeOf, splitList } from "../broken/bracketed-list.js";

const JAVA_MODIFIERS =
  /@[\w.]+(\([^)]*\))?|\b(public|protected|private|static|final|abstract|default|synchronized|native)\b/g;

/** Go's results without their names, so that `(n int, err error)` is `int,error`. */
function goTypesOf(results: string): string {
  const items = (results.startsWith("(") && splitList(results, 0)) || [results];
  const isNamed = results.startsWith("(") && items.some((item) => /^(?!chan\b|func\b)\w+\s+\S/.test(item));
  const types = isNamed ? items.map((item) => item.replace(/^\w+\s*/, "")) : items;
  // In `a, b int`, the type is that of the next name.
  return types
    .map((_, index) => types.slice(index).find(Boolean))
    .join()
    .replace(/interface\s*\{\s*\}/g, "any");
}

/** What a function declares that it gives and, in Java, throws, without spaces; empty when it declares nothing. */
export function resultOf({ signature, name, path, overloads }: SymbolRow): string {
  const nameAt = new RegExp(`(?<![\\w$@.])${name.replace(/[^\w]/g, ".")}\\s*[(<[?]`).exec(signature)?.index;
  const close = nameAt === undefined ? null : closeOf(signature, signature.indexOf("(", nameAt));
  if (close === null || overloads.length === 0) return "";
  const lead = path.endsWith(".java") ? signature.slice(0, nameAt).replace(JAVA_MODIFIERS, "") : "";
  const tail = signature.slice(close + 1).trim();
  return (lead + (path.endsWith(".go") ? goTypesOf(tail) : tail)).replace(/[\s"']+/g, "");
}

/** Whether callers get something else back. A result that is only now written down may be what it always was. */
export function givesOtherResult(before: SymbolRow, after: SymbolRow): boolean {
  if (before.modifiers.includes("async") !== after.modifiers.includes("async")) return true;
  const [was, is] = [resultOf(before), resultOf(after)];
  return was !== is && was !== "" && (is !== "" || after.path.endsWith(".go"));
}
