// npm runs this after an install in a clone, and before it packs or links one or installs it from a git URL.
import { existsSync } from "node:fs";
import { markCurrent } from "./installed.mjs";

const { npm_command: command, npm_config_global: global, _PACOTE_NO_PREPARE_: gitUrl } = process.env;
const hasBundler = existsSync(new URL("../../node_modules/esbuild", import.meta.url));
const isInstallHere = (command === "ci" || command === "install") && global !== "true";

if (gitUrl && global === "true") {
  // npm would link the global command to a temporary clone, and then delete the clone.
  console.error("npm cannot install this globally from git. Run `npm pack URL`, then `npm install -g ./TARBALL`.");
  process.exit(1);
} else if (!isInstallHere) {
  await import("./setup.mjs");
} else if (hasBundler) {
  markCurrent();
  await import("./build.mjs");
} else {
  console.error("Nothing was built, since the development dependencies are not installed.");
}
