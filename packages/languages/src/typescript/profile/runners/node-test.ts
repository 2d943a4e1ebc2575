import { isTestCase, type SelectedFile, type TestRunner } from "@codereach/model";
import { byTitle } from "./titles.js";

/** Node 20 runs a subtest only when its parent's name matches too, and a match of the parent runs them all. */
const hasSubtest = ({ tests }: SelectedFile): boolean => tests.some((titles) => titles.slice(0, -1).some(isTestCase));

export const nodeTest: TestRunner = {
  id: "NODE_TEST",
  description: "Node's own runner, node:test.",
  modules: /^node:test$/,
  async home(place) {
    const hasLoader =
      /\.[cm]?tsx?$/.test(place.path) && (await place.mentioning("package.json", /"tsx"\s*:/)) !== undefined;
    const loader = hasLoader ? ["--import", "tsx"] : [];
    return { directory: place.holding("package.json")[0] ?? "", program: ["node", ...loader, "--test"] };
  },
  select: (files) =>
    byTitle(
      files.map((file) => ({ ...file, isWhole: file.isWhole || hasSubtest(file) })),
      (paths, titles) => [`--test-name-pattern=^${titles}$`, ...paths],
    ),
};
