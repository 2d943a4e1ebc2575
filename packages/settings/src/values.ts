import { createPrivateKey } from "node:crypto";
import { isAbsolute, resolve } from "node:path";

/** Gives the value, or throws an error whose message ends the sentence "NAME must be …". */
export type Parser<T> = (text: string) => T;

function expected(what: string): never {
  throw new Error(what);
}

export const text: Parser<string> = (value) => value;

export const folder: Parser<string> = (value) => resolve(value);

export const matching =
  (pattern: RegExp, what: string): Parser<string> =>
  (value) =>
    pattern.test(value) ? value : expected(what);

export const oneOf =
  <const T extends string>(...choices: T[]): Parser<T> =>
  (value) =>
    choices.find((choice) => choice === value.toLowerCase()) ?? expected(`one of ${choices.join(", ")}`);

export const yesOrNo: Parser<boolean> = (value) => {
  if (/^(true|1|yes|on)$/i.test(value)) return true;
  return /^(false|0|no|off)$/i.test(value) ? false : expected("true or false");
};

export const whole =
  (least: number, most = Number.MAX_SAFE_INTEGER): Parser<number> =>
  (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    return expected(
      `a whole number${most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${most}`}`,
    );
  };

/** Node's timers overflow a little above this. */
const MOST_SECONDS = 2_000_000;

export const seconds =
  (least: number): Parser<number> =>
  (value) =>
    /^\d+(\.\d{1,3})?$/.test(value) && Number(value) >= least && Number(value) <= MOST_SECONDS
      ? Number(value)
      : expected(`a number of seconds from ${least} to ${MOST_SECONDS}`);

export const url =
  (schemes: string[], { credentials }: { credentials: boolean }): Parser<string> =>
  (value) => {
    const parsed = URL.canParse(value) ? new URL(value) : undefined;
    if (!parsed?.hostname || !schemes.includes(parsed.protocol.slice(0, -1))) {
      return expected(`a URL that starts with ${schemes.map((scheme) => `${scheme}://`).join(" or ")}`);
    }
    if (!credentials && (parsed.username || parsed.password)) return expected("a URL without a user or a password");
    try {
      for (const part of [parsed.username, parsed.password]) decodeURIComponent(part);
      return value;
    } catch {
      return expected("a URL with % written as %25");
    }
  };

/** The explorer works only at the root of its host. */
export const origin: Parser<string> = (value) => {
  const { origin, href } = new URL(url(["http", "https"], { credentials: false })(value));
  return href === `${origin}/` ? origin : expected("an address without a path, such as https://codereach.example.com");
};

/** Files of variables often hold a key on one line, with \n for each break. */
export const privateKey: Parser<string> = (value) => {
  try {
    const key = createPrivateKey(value.replaceAll("\\n", "\n").trim());
    if (key.asymmetricKeyType === "rsa") return key.export({ type: "pkcs8", format: "pem" }).toString();
  } catch {}
  return expected("the text of an RSA private key, from its -----BEGIN line to its -----END line");
};

const NONE = "none";

const listOf =
  (isValid: (item: string) => boolean, what: string): Parser<string[]> =>
  (value) => {
    const items = value === NONE ? [] : value.split(",").flatMap((item) => item.trim() || []);
    return items.every(isValid) ? items : expected(`${what} between commas, or ${NONE}`);
  };

export const folders = listOf(isAbsolute, "absolute paths");

export const hosts = listOf(
  (item) => /^([\w.*-]+|\[[0-9a-f:]+\])(:\d+)?$/i.test(item),
  "hosts such as github.com, *.example.com or git.example.com:8443",
);

/** A comma inside braces belongs to its pattern: `*.{js,ts},docs/**` is two. */
export const globs: Parser<string[]> = (value) => {
  const patterns = [""];
  let depth = 0;
  for (const char of value) {
    if (char === "{") depth++;
    if (char === "}" && --depth < 0) break;
    if (char === "," && depth === 0) patterns.push("");
    else patterns[patterns.length - 1] += char;
  }
  return depth === 0 ? patterns.flatMap((pattern) => pattern.trim() || []) : expected("globs whose braces match");
};
