// Installs the dependencies unless they match the lock file, then builds. It needs nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const stampFile = join(root, "node_modules", ".codereach-installed");

// Native modules are built for one Node ABI, so another Node needs another install.
const stamp = createHash("sha256")
  .update(readFileSync(join(root, "package-lock.json")))
  .update(process.versions.modules)
  .digest("hex");

if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
  console.error("Installing dependencies. Native modules may take a few minutes to compile.");
  const { status } = spawnSync("npm ci --include=dev", {
    cwd: root,
    shell: true,
    stdio: ["ignore", 2, 2],
    env: { JOBS: "max", ...process.env },
  });
  if (status !== 0) {
    console.error("The install failed. Where no prebuilt binary fits, it needs Python 3, make and a C++20 compiler.");
    process.exit(status ?? 1);
  }
  writeFileSync(stampFile, stamp);
}

await import("./build.mjs");
