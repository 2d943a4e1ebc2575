import { type Style, styleOf } from "@codereach/reports/style";

export function hasColour(stream: { isTTY?: boolean }, env: NodeJS.ProcessEnv = process.env): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== "0" && env.FORCE_COLOR !== "false";
  return stream.isTTY === true && env.TERM !== "dumb";
}

export const styleFor = (stream: { isTTY?: boolean }): Style => styleOf(hasColour(stream));

/** Control characters other than tabs and line ends, and the marks that reorder a line. */
const UNSAFE = /(?![\t\n]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Writes what a terminal would obey as an escape, which is valid inside a JSON string too. */
export const harmless = (text: string): string =>
  text.replace(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);

function harmlessData(value: unknown): unknown {
  if (typeof value === "string") return harmless(value);
  if (Array.isArray(value)) return value.map(harmlessData);
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, harmlessData(member)]));
}

const toTerminal = (): boolean => process.stdout.isTTY === true || hasColour(process.stdout);

/** Data from an index, fit to be rendered to stdout. A pipe gets it exactly as it is. */
export const forStdout = <Data>(data: Data): Data => (toTerminal() ? (harmlessData(data) as Data) : data);

/** Writes to stdout, ending the last line, and waits for a slow reader. */
export function print(text: string): Promise<void> {
  if (text === "") return Promise.resolve();
  return new Promise((resolve) => process.stdout.write(text.endsWith("\n") ? text : `${text}\n`, () => resolve()));
}

export const printJson = (data: unknown): Promise<void> => print(harmless(JSON.stringify(data, null, 2)));

/** Writes one message to stderr. */
export function tell(message: string): void {
  process.stderr.write(`${harmless(message)}\n`);
}
