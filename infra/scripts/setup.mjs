// Installs the dependencies unless they match the lock file, then builds. It needs nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { isCurrent, markCurrent } from "./installed.mjs";

if (!isCurrent()) {
  console.error("Installing dependencies.");
  // No dependency needs its install script. `npm link` and `npm pack --dry-run` hand their own flags down.
  const { status } = spawnSync("npm ci --ignore-scripts --include=dev --global=false --dry-run=false", {
    cwd: fileURLToPath(new URL("../..", import.meta.url)),
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
  markCurrent();
}

await import("./build.mjs");
