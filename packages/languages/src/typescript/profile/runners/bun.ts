import type { TestRunner } from "@codereach/model";
import { folderUsing, packageOf } from "./package-scripts.js";
import { byFullTitle } from "./titles.js";

export const bun: TestRunner = {
  id: "BUN",
  description: "Bun's own runner.",
  modules: /^bun:test$/,
  configuredIn: (place) => folderUsing(place, "bun", /^bunfig\.toml$/),
  home: (place, directory = packageOf(place)) => ({ directory, program: ["bun", "test"] }),
  // Without the dot, an argument is a filter on the files that Bun finds by itself.
  select: (files) =>
    byFullTitle(
      files.map((file) => ({ ...file, path: `./${file.path}` })),
      "-t",
    ),
};
