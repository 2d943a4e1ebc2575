import crypto from "node:crypto";

/** 128 bits of SHA-256, in base64url. Names content and rows. */
export const hashOf = (data: string | Uint8Array): string =>
  crypto.createHash("sha256").update(data).digest().subarray(0, 16).toString("base64url");

/** One call that makes no object, from Node 20.12 on. */
const sha256: (data: string) => string = crypto.hash ? (data) => crypto.hash("sha256", data, "base64url") : hashOf;

/** 66 bits: enough to tell two versions of one declaration apart, and small enough to keep on every symbol. */
export const shortHashOf = (data: string): string => sha256(data).slice(0, 11);
