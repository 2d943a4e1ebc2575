// Debian's packages, unpacked without installing them, which needs no root and starts no system service.
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { run } from "./cache.mjs";

/**
 * Unpacks some packages into a folder, with those of their dependencies that the system lacks.
 * @param {string} label
 * @param {string[]} packages
 * @param {string} folder
 */
export async function unpackDebian(label, packages, folder) {
  await run("apt-get", ["--version"]);
  console.error(`Fetching Debian's ${label} packages (once).`);
  const apt = join(folder, "apt");
  for (const part of ["lists", "archives"]) mkdirSync(join(apt, part, "partial"), { recursive: true });
  const settings = [`Dir::State::Lists=${apt}/lists`, `Dir::Cache=${apt}`, "Debug::NoLocking=1"];
  const options = ["-qq", ...settings.flatMap((setting) => ["-o", setting])];
  await run("apt-get", [...options, "update"]);
  const download = ["install", "-y", "--download-only", "--reinstall", "--no-install-recommends"];
  await run("apt-get", [...options, ...download, ...packages]);
  for (const name of readdirSync(join(apt, "archives")).filter((file) => file.endsWith(".deb"))) {
    await run("dpkg-deb", ["--extract", join(apt, "archives", name), folder]);
  }
  rmSync(apt, { recursive: true });
}

/**
 * The folders of shared libraries among unpacked packages.
 * @param {string} folder
 */
export function librariesIn(folder) {
  const roots = ["usr/lib", "lib"].map((part) => join(folder, part)).filter((root) => existsSync(root));
  return roots.flatMap((root) => readdirSync(root).map((name) => join(root, name)));
}
