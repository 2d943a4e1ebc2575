// Installs the dependencies unless they match the lock file, then builds. It needs nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { isCurrent, markCurrent } from "./installed.mjs";

if (!isCurrent()) {
  console.error("Installing dependencies. Native modules may take a few minutes to compile.");
  // `npm link` and `npm pack --dry-run` hand their own flags down.
  const { status } = spawnSync("npm ci --include=dev --global=false --dry-run=false", {
    cwd: fileURLToPath(new URL("../..", import.meta.url)),
    shell: true,
    stdio: ["ignore", 2, 2],
    env: { JOBS: "max", ...process.env },
  });
  if (status !== 0) {
    console.error("The install failed. Where no prebuilt binary fits, it needs Python 3, make and a C++20 compiler.");
    process.exit(status ?? 1);
  }
  markCurrent();
}

await import("./build.mjs");
