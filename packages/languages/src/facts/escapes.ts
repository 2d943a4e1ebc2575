const SIMPLE: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  "\\": "\\",
  "'": "'",
  '"': '"',
  "\n": "",
};

/** A string's value does not depend on the line ends of its file. */
export const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Reads the escapes that come from C, and a language's own. One that it does not know keeps its backslash. */
export function unescaped(text: string, own: Readonly<Record<string, string>> = {}): string {
  if (!text.includes("\\")) return text;
  return text.replace(
    /\\(?:(x\p{AHex}{2}|u\p{AHex}{4}|U\p{AHex}{8})|([0-7]{1,3})|(.))/gsu,
    (whole, hex, octal, sign) => {
      if (sign) return own[sign] ?? SIMPLE[sign] ?? whole;
      const code = hex ? Number.parseInt(hex.slice(1), 16) : Number.parseInt(octal, 8);
      return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
    },
  );
}
