import { setFlagsFromString } from "node:v8";

/**
 * Readies V8 for indexing. Node 20 has no middle tier, and optimises a function in full as soon as it is warm.
 * A job warms thousands, and compiling them then costs more than it saves, so they must be hotter first.
 */
export function setV8Flags(): void {
  const major = Number.parseInt(process.versions.v8, 10);
  if (major === 11) setFlagsFromString("--interrupt-budget=500000 --no-turbo-inlining");
}
