import { pathArgument, type TestRunner } from "@codereach/model";
import { fits, wholeFiles } from "../../../profile-parts/test-filters.js";

const CONFIGS = ["pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg", "setup.py"];

export const pytest: TestRunner = {
  id: "PYTEST",
  description: "pytest.",
  // It needs no configuration, but it cannot run a stub.
  configuredIn: (place) => (place.path.endsWith(".py") ? (place.holding(...CONFIGS)[0] ?? "") : undefined),
  home: (_, directory = "") => ({ directory, program: ["pytest"] }),
  select(files) {
    const ids = files.flatMap(({ path, tests, isWhole }) => {
      const file = pathArgument(path);
      return isWhole ? file : tests.map((titles) => [file, ...titles.map(({ name }) => name)].join("::"));
    });
    return fits(ids) ? [ids] : wholeFiles(files);
  },
};
