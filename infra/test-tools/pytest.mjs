// pytest, whose real output the tests read.
import { delimiter, dirname, join } from "node:path";
import { cached, messageOf, run } from "../services/cache.mjs";
import { launcherIn, onPath, writeLauncher } from "./programs.mjs";

/** @param {string} folder */
async function fetchInto(folder) {
  await run("python3", ["-m", "pip", "--version"]);
  console.error("Fetching pytest from PyPI (once).");
  await run("python3", ["-m", "pip", "install", "--quiet", "--target", join(folder, "packages"), "pytest"]);
  const launcher = writeLauncher(folder, "pytest", [
    'PYTHONPATH="$root/packages" exec python3 "$root/packages/bin/pytest" "$@"',
  ]);
  await run(launcher, ["--version"]);
}

/** Puts pytest on this process's PATH, unless it is there. */
export async function providePytest() {
  if (onPath("pytest")) return;
  const folder = await cached("pytest", fetchInto).catch((error) => {
    throw new Error(
      `pytest could not be found or fetched. Install it (Debian: python3-pytest).\n- ${messageOf(error)}`,
    );
  });
  process.env.PATH = `${process.env.PATH}${delimiter}${dirname(launcherIn(folder, "pytest"))}`;
}
