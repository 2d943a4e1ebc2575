// Vitest runs this before any test. What cannot be had is named at once, and only the tests that need it fail.
import { messageOf } from "../services/cache.mjs";
import { provideChromium } from "./chromium.mjs";
import { onPath } from "./programs.mjs";
import { providePytest } from "./pytest.mjs";

/** The programs that are never fetched, each with Debian's package. */
const REQUIRED = { git: "git", go: "golang-go", javac: "openjdk-17-jdk-headless", python3: "python3", ps: "procps" };

export async function setup() {
  for (const [program, debian] of Object.entries(REQUIRED)) {
    if (!onPath(program))
      console.error(`Some tests run ${program}, which is not on PATH. Install it (Debian: ${debian}).`);
  }
  for (const provide of [provideChromium, providePytest]) {
    await provide().catch((error) => console.error(messageOf(error)));
  }
}
