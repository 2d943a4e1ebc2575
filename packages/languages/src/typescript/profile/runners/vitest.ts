import type { TestRunner } from "@codereach/model";
import { folderUsing, packageOf } from "./package-scripts.js";
import { byFullTitle } from "./titles.js";

export const vitest: TestRunner = {
  id: "VITEST",
  description: "Vitest.",
  modules: /^vitest(\/|$)/,
  async configuredIn(place) {
    const [own, named, inVite] = await Promise.all([
      place.holding(/^vitest\.config\.\w+$/)[0],
      folderUsing(place, "vitest", /^vitest\.config\.\w+$/),
      place.mentioning(/^vite\.config\.\w+$/, /\btest\s*:|vitest/),
    ]);
    // Packages of a workspace list the runner too, but a config file above them may be what sets it up.
    const [configured] = [own, inVite].filter((it) => it !== undefined).sort((a, b) => b.length - a.length);
    return configured ?? named;
  },
  async home(place, directory = packageOf(place)) {
    const config = await (await import("./configs.js")).configOption(place, directory, "vitest");
    return { directory, program: ["npx", "vitest", "run", ...config] };
  },
  select: (files) => byFullTitle(files, "-t"),
};
