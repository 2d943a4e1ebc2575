// Remembers which lock file and which Node the dependencies were installed for.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const stampFile = new URL("../../node_modules/.codereach-installed", import.meta.url);

// Native modules are built for one Node ABI, so another Node needs another install.
const stamp = () =>
  createHash("sha256")
    .update(readFileSync(new URL("../../package-lock.json", import.meta.url)))
    .update(process.versions.modules)
    .digest("hex");

export const wasInstalled = () => existsSync(stampFile);
export const isCurrent = () => wasInstalled() && readFileSync(stampFile, "utf8") === stamp();
export const markCurrent = () => writeFileSync(stampFile, stamp());
