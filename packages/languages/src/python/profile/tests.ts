import type { Tests } from "@codereach/model";
import { pytest } from "./runners/pytest.js";

export const tests: Tests = {
  runners: [pytest],
  startedFiles: /(^|\/)test_[^/]*\.py$|_test\.py$/,
  hooks: /^(setUp|tearDown|setup_|teardown_|asyncSetUp|asyncTearDown)/,
  folderSetUp: /^conftest\.py$/,
  titleSeparator: ".",
  isMixin: (name, bases) => !name.startsWith("Test") && ![name, ...bases].some((each) => each.includes("TestCase")),
};
