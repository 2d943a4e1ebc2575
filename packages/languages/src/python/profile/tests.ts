import type { Tests } from "@codereach/model";
import { runners } from "./runners/index.js";

export const tests: Tests = {
  runners,
  startedFiles: /(^|\/)test_[^/]*\.py$|_test\.py$/,
  hooks: /^(setUp|tearDown|setup_|teardown_|asyncSetUp|asyncTearDown|pytest_)/,
  folderSetUp: /^conftest\.py$/,
  titleSeparator: ".",
  isMixin: (name, bases) => !name.startsWith("Test") && ![name, ...bases].some((each) => each.includes("TestCase")),
  hasConfiguredNames: true,
  hasDuckTyping: true,
  structuralBase: /^Protocol$/,
};
