import { deflateRawSync, inflateRawSync } from "node:zlib";
import { CodereachError, hashOf } from "@codereach/model";

// How text is stored. All of this is part of the stored format.

const UNSENDABLE = /[\p{Cs}\uFFFF]/gu;
const ESCAPED = /\uFFFF([0-9a-f]{4})/g;

/** Bolt sends UTF-8, which has no lone surrogates. They are written as U+FFFF and their code, and so is U+FFFF. */
export const encode = (text: string): string =>
  text.replace(UNSENDABLE, (unit) => `\uFFFF${unit.charCodeAt(0).toString(16)}`);

export const decode = (stored: string): string =>
  stored.includes("\uFFFF")
    ? stored.replace(ESCAPED, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    : stored;

/** An index entry holds 8 kB: room for two such keys, at three bytes a UTF-16 unit. */
export const MAX_KEY = 1000;

/** What the key of a text starts with, and that of every text that it is a prefix of. */
export const keyStart = (text: string): string =>
  encode(text)
    .slice(0, MAX_KEY)
    .replace(/\p{Cs}$/u, "");

/** A text as an index holds it: whole, or else its start and its hash. */
export function keyOf(text: string): string {
  const encoded = encode(text);
  return encoded.length <= MAX_KEY ? encoded : `${keyStart(text)}…${hashOf(encoded)}`;
}

/** Neo4j keeps a string in a chain of small records, so a long one is much cheaper compressed. */
export const compress = (text: string): string => deflateRawSync(encode(text), { level: 4 }).toString("base64");

export function expand(stored: string): string {
  try {
    return decode(inflateRawSync(Buffer.from(stored, "base64")).toString());
  } catch (cause) {
    throw new CodereachError("STORE_DAMAGED", "A text in Neo4j is damaged. Run `codereach doctor`.", { cause });
  }
}
