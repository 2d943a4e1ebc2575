export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** The strings of a value that may be one string, a list or anything else. */
export const stringsOf = (value: unknown): string[] => [value].flat().filter((item) => typeof item === "string");

const COMMENT = /("(?:[^"\\\n]|\\.)*")|\/\/[^\r\n]*|\/\*[\s\S]*?\*\//g;
const TRAILING_COMMA = /("(?:[^"\\\n]|\\.)*")|,(?=\s*[}\]])/g;

/** Reads JSON as the compiler does, with comments and trailing commas. Throws a SyntaxError for anything but an object. */
export function parseJsonObject(text: string): JsonObject {
  const blank = (match: string, string?: string): string => string ?? " ".repeat(match.length);
  const plain = text
    .replace(/^\uFEFF/, " ")
    .replace(COMMENT, blank)
    .replace(TRAILING_COMMA, blank);
  const value: unknown = plain.trim() === "" ? {} : JSON.parse(plain);
  if (!isObject(value)) throw new SyntaxError("it does not hold an object");
  return value;
}
