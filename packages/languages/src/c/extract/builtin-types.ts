import type { Expr } from "../../linker/facts.js";
import type { Walk } from "./context.js";

/** Overloads are told apart as on a 64-bit Unix. */
const SAME_AS = new Map(
  Object.entries({
    _Bool: "bool",
    nullptr_t: "nullptr",
    va_list: "va_list",
    size_t: "unsigned long",
    ssize_t: "long",
    ptrdiff_t: "long",
    intptr_t: "long",
    uintptr_t: "unsigned long",
    int8_t: "signed char",
    int16_t: "short",
    int32_t: "int",
    int64_t: "long",
    uint8_t: "unsigned char",
    uint16_t: "unsigned short",
    uint32_t: "unsigned int",
    uint64_t: "unsigned long",
  }),
);

/** The built-in type that a standard typedef stands for. */
export const builtinNamed = (name: string): string | undefined => SAME_AS.get(name);

/** One spelling for all those of a type such as `long unsigned int`. */
export function sizedName(words: readonly string[]): string {
  const size = words.filter((word) => /^(short|long|char|double)$/.test(word)).join(" ") || "int";
  if (words.includes("unsigned")) return `unsigned ${size}`;
  return size === "char" && words.includes("signed") ? "signed char" : size;
}

export function literalOf({ b }: Walk, text: string): Expr {
  if (text.endsWith('"')) return b.constant("native", /^[LuU]/.test(text) ? "wide string" : "string");
  if (text === "0") return b.constant("native", "0");
  const isHex = /^-?0x/i.test(text);
  if (text.includes(".") || (!isHex && /e/i.test(text)))
    return b.constant("native", /f$/i.test(text) ? "float" : "double");
  const suffix = /[ul]*$/i.exec(text)?.[0].toLowerCase() ?? "";
  const size = suffix.includes("ll") ? "long long" : suffix.includes("l") ? "long" : "int";
  return b.constant("native", suffix.includes("u") ? `unsigned ${size}` : size);
}
