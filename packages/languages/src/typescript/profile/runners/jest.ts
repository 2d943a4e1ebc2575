import type { TestRunner } from "@codereach/model";
import { folderUsing, invocationsOf, packageOf } from "./package-scripts.js";
import { byFullTitle } from "./titles.js";

const ES_MODULES = "--experimental-vm-modules";

export const jest: TestRunner = {
  id: "JEST",
  description: "Jest.",
  modules: /^@jest\/globals$/,
  configuredIn: (place) => folderUsing(place, "jest", /^jest\.config\.\w+$/),
  async home(place, directory = packageOf(place)) {
    const config = await (await import("./configs.js")).configOption(place, directory, "jest");
    const scripts = await invocationsOf(place, directory, "jest");
    const needsFlag = scripts.flat().some((word) => word.includes(ES_MODULES));
    return {
      directory,
      program: [...(needsFlag ? ["env", `NODE_OPTIONS=${ES_MODULES}`] : []), "npx", "jest", ...config],
    };
  },
  select: (files) => byFullTitle(files, "-t").map((selection) => ["--runTestsByPath", ...selection]),
};

export const reactScripts: TestRunner = {
  id: "REACT_SCRIPTS",
  description: "Jest, as react-scripts sets it up.",
  configuredIn: (place) => folderUsing(place, "react-scripts"),
  home: (_, directory = "") => ({ directory, program: ["npx", "react-scripts", "test", "--watchAll=false"] }),
  select: jest.select,
};
