import type { TestRunner } from "@codereach/model";
import { byTitle } from "./titles.js";

const CONFIG_EXTENSIONS = ["ts", "mts", "cts", "js", "mjs", "cjs", "json"];

/** A runner that is set up in `NAME.config.*` or named in package.json, and that picks tests with `-t`. */
export const jestLike = (name: string, ...flags: string[]): Pick<TestRunner, "configuredIn" | "home" | "select"> => ({
  configuredIn: (place) =>
    place.holding(...CONFIG_EXTENSIONS.map((extension) => `${name}.config.${extension}`))[0] ??
    place.mentioning("package.json", new RegExp(`"${name}[" ]`)),
  home: (place, configured) => ({
    directory: configured ?? place.holding("package.json")[0] ?? "",
    program: ["npx", name, ...flags],
  }),
  select: (files) => byTitle(files, (paths, titles) => [...paths, "-t", `(^| )${titles}$`]),
});
