import { createHash } from "node:crypto";

/** 128 bits of SHA-256, in base64url. Names content and rows. */
export const hashOf = (data: string | Uint8Array): string =>
  createHash("sha256").update(data).digest().subarray(0, 16).toString("base64url");

/** 66 bits: enough to tell two versions of one declaration apart, and small enough to keep on every symbol. */
export const shortHashOf = (data: string): string => hashOf(data).slice(0, 11);
