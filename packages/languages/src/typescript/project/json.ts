export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** The strings of a value that may be one string, a list or anything else. */
export const stringsOf = (value: unknown): string[] => [value].flat().filter((item) => typeof item === "string");

/** What is never closed still matches, and is kept for the parser to refuse; else each later opening would be tried too. */
const COMMENT = /("(?:[^"\\\n]|\\.)*"?|\/\*(?![\s\S]*?\*\/)[\s\S]*)|\/\/[^\r\n]*|\/\*[\s\S]*?\*\//g;
const TRAILING_COMMA = /("(?:[^"\\\n]|\\.)*"?)|,(?=\s*[}\]])/g;
const MAX_NESTING = 100;
/** No path is longer. */
const MAX_STRING = 4096;

/** Without what is too deep or too long to be a setting, so that readers may recurse and walk up paths. */
function prune(value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    if (depth === MAX_NESTING || (typeof inner === "string" && inner.length > MAX_STRING))
      Reflect.set(value, key, null);
    else prune(inner, depth + 1);
  }
}

/** Reads JSON as the compiler does, with comments and trailing commas. Throws a SyntaxError for anything but an object. */
export function parseJsonObject(text: string): JsonObject {
  const blank = (match: string, string?: string): string => string ?? " ".repeat(match.length);
  const plain = text
    .replace(/^\uFEFF/, " ")
    .replace(COMMENT, blank)
    .replace(TRAILING_COMMA, blank);
  const value: unknown = plain.trim() === "" ? {} : JSON.parse(plain);
  if (!isObject(value)) throw new SyntaxError("it does not hold an object");
  prune(value);
  return value;
}
