// The browser in which pages are tested.
import { existsSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { cached, cachePath, messageOf, run } from "../services/cache.mjs";
import { librariesIn, unpackDebian } from "../services/debian.mjs";
import { launcherIn, onPath, writeLauncher } from "./programs.mjs";

const CACHE = "chromium-debian";
const ADVICE = "Install Chromium or Chrome (Debian: chromium), and put it on PATH or name its program in CHROME_BIN.";

// A machine without a browser often has no fonts either, and Chromium cannot draw text without one.
const FONTS = `<fontconfig>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>
`;

function candidate() {
  const found = process.env.CHROME_BIN || onPath("chromium", "chromium-browser", "google-chrome");
  return found ?? launcherIn(cachePath(CACHE), "chromium");
}

/** The browser that CHROME_BIN names, or else the one on PATH, or else the one that was fetched. */
export function findChromium() {
  const program = candidate();
  if (existsSync(program)) return program;
  throw new Error(
    process.env.CHROME_BIN ? `CHROME_BIN is ${program}, but there is no such file.` : `No browser was found. ${ADVICE}`,
  );
}

/** @param {string} folder */
async function fetchInto(folder) {
  await unpackDebian("Chromium", ["chromium", "chromium-common", "fonts-dejavu-core"], folder);
  writeFileSync(join(folder, "fonts.conf"), FONTS);
  // PulseAudio's client looks for its private library at the absolute path where it would be installed.
  const libraries = librariesIn(folder).flatMap((each) => [each, join(each, "pulseaudio")]);
  const paths = libraries.filter((each) => existsSync(each)).map((each) => `$root/${relative(folder, each)}`);
  const launcher = writeLauncher(folder, "chromium", [
    `export LD_LIBRARY_PATH="${paths.join(":")}" FONTCONFIG_FILE="$root/fonts.conf"`,
    'exec "$root/usr/lib/chromium/chromium" "$@"',
  ]);
  await run(launcher, ["--version"]);
}

export async function provideChromium() {
  if (process.env.CHROME_BIN || existsSync(candidate())) return;
  await cached(CACHE, fetchInto).catch((error) => {
    throw new Error(`Chromium could not be found or fetched. ${ADVICE}\n- ${messageOf(error)}`);
  });
}
