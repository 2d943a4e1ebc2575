// Remembers which lock file the dependencies were installed from.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const stampFile = new URL("../../node_modules/.codereach-installed", import.meta.url);

const stamp = () =>
  createHash("sha256")
    .update(readFileSync(new URL("../../package-lock.json", import.meta.url)))
    .digest("hex");

export const isCurrent = () => existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp();
export const markCurrent = () => writeFileSync(stampFile, stamp());
