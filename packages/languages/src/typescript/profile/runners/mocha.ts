import type { TestRunner } from "@codereach/model";
import { folderUsing, invocationsOf, optionsIn, packageOf } from "./package-scripts.js";
import { byFullTitle } from "./titles.js";

/** The options of a package's script without which its tests would not load, pass or end. */
const SET_UP = /^(?:-r|--require|--import|--loader|--file|--config|-u|--ui|-t|--timeout|-n|--node-option|-p)$/;

export const mocha: TestRunner = {
  id: "MOCHA",
  description: "Mocha.",
  modules: /^mocha$/,
  configuredIn: (place) => folderUsing(place, "mocha", /^\.mocharc\./),
  async home(place, directory = packageOf(place)) {
    const [script = []] = await invocationsOf(place, directory, "mocha");
    const start = script.findIndex((word) => word.endsWith("mocha"));
    const program = script[start] === "ts-mocha" ? "ts-mocha" : "mocha";
    // To Mocha itself, `-p` means parallel and takes no value.
    const options = optionsIn(script.slice(start), SET_UP).filter(([name]) => name !== "-p" || program !== "mocha");
    const variables = script.slice(0, start).filter((word) => /^[A-Z_]+=[^$]+$/.test(word));
    const exit = script.filter((word) => word === "--exit");
    const env = variables.length > 0 ? ["env", ...variables] : [];
    return { directory, program: [...env, "npx", program, ...options.flat(), ...exit] };
  },
  selectAll: () => ["--recursive"],
  select: (files) => byFullTitle(files, "--grep"),
};
