import { folderOf, pathBelow, pathIn, type TestRunner } from "@codereach/model";
import { stringsAt } from "../../../profile-parts/script-text.js";
import { packageOf } from "./package-scripts.js";
import { byTitle } from "./titles.js";

const CONFIG = /^playwright\.config\.\w+$/;

export const playwright: TestRunner = {
  id: "PLAYWRIGHT",
  description: "Playwright Test.",
  modules: /^@?playwright\/test$/,
  // Its tests often take `test` from a file of fixtures, so lying in its folder of tests counts as much as an import.
  async configuredIn(place) {
    const [config] = place.above(CONFIG);
    if (!config || !/^import\b[^;]*\btest\b[^;]*\bfrom\b|\btest\b.*= *require\(/m.test(await place.read(place.path))) {
      return undefined;
    }
    const [written = ""] = stringsAt(await place.read(config), "testDir");
    const folder = pathIn(folderOf(config), written);
    return pathBelow(folder, place.path) ? folder : undefined;
  },
  async home(place) {
    const directory = place.holding(CONFIG)[0] ?? packageOf(place);
    const config = await (await import("./configs.js")).configOption(place, directory, "playwright");
    return { directory, program: ["npx", "playwright", "test", ...config] };
  },
  // It reads a path as a regular expression, and puts a test's tags after its title. A dot matches itself too.
  select: (files) =>
    byTitle(
      files.map((file) => ({ ...file, path: file.path.replace(/[\\^$*+?()[\]{}|]|^-/g, "\\$&") })),
      (paths, titles) => [...paths, "--grep", ` ${titles}( @|$)`],
    ),
};
