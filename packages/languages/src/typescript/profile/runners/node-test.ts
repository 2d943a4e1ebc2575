import { isTestCase, pathArgument, type SelectedFile, type TestRunner } from "@codereach/model";
import { invocationsOf, optionsIn, packageOf } from "./package-scripts.js";
import { byTitle } from "./titles.js";

/** Node 20 runs a subtest only when its parent's name matches too, and a match of the parent runs them all. */
const hasSubtest = ({ tests }: SelectedFile): boolean => tests.some((titles) => titles.slice(0, -1).some(isTestCase));

/** Later releases of Node read the paths after `--test` as globs, and earlier ones know no escape. */
const looksLikeGlob = ({ path }: SelectedFile): boolean => /[*?[\]{}()]/.test(path);

export const nodeTest: TestRunner = {
  id: "NODE_TEST",
  description: "Node's own runner, node:test.",
  modules: /^node:test$/,
  async home(place) {
    const directory = packageOf(place);
    const [script = []] = await invocationsOf(place, directory, "node");
    const scripted = optionsIn(script, /^(?:-r|--require|--import|--loader)$/).flat();
    const hasLoader =
      /\.[cm]?tsx?$/.test(place.path) && (await place.mentioning("package.json", /"tsx"\s*:/)) !== undefined;
    const loader = hasLoader && !scripted.some((word) => word.startsWith("tsx")) ? ["--import", "tsx"] : [];
    return { directory, program: ["node", ...loader, ...scripted] };
  },
  selectAll: () => ["--test"],
  select: (files) => [
    ...byTitle(
      files.flatMap((file) => (looksLikeGlob(file) ? [] : { ...file, isWhole: file.isWhole || hasSubtest(file) })),
      (paths, titles) => [`--test-name-pattern=^${titles}$`, ...paths],
    ).map((selection) => ["--test", ...selection]),
    // A file that is started as a program runs its tests too.
    ...files.filter(looksLikeGlob).map(({ path }) => [pathArgument(path)]),
  ],
};
