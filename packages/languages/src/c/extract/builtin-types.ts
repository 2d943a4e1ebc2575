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
