import type { Profile } from "@codereach/model";
import { canonicalName } from "../build/cmake.js";
import { edits } from "./edits.js";
import { files } from "./files.js";
import { output } from "./output.js";
import { ctest } from "./runners/ctest.js";
import { syntax } from "./syntax.js";

/** A `.h` file has the profile of C whichever language it is in, so both have the same parts. */
const shared: Omit<Profile, "id" | "name" | "extensions"> = {
  syntax,
  files,
  edits,
  dispatch: {
    mainNames: ["wmain", "WinMain", "wWinMain"],
    superReceiver: /\w(?:<[^<>]*>)?\s*::\s*$/,
    implicitNames: /^(?:operator\b|~)/,
    runtimeMethods: /^(?:operator\b|~|c?begin$|c?end$|what$|lock$|unlock$)/,
  },
  ecosystem: { id: "cmake", description: "CMake projects and packages.", canonicalName },
  tests: { runners: [ctest], hooks: /^(?:SetUp|TearDown)(?:TestSuite|TestCase)?$/, titleSeparator: "." },
  binding: { selfNames: ["this"], implicitReceiver: true },
  review: {
    checksUses: () => true,
    mayLoseValidUses: true,
    implementations: { match: "types", implicitlyAbstract: true },
    overrideMark: /\)[\w\s&]*\boverride\b/,
  },
};

export const cProfile: Profile = { id: "c", name: "C", extensions: [".c", ".h"], ...shared, output };

export const cppProfile: Profile = {
  id: "cpp",
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++", ".hpp", ".hh", ".hxx", ".h", ".inl", ".ipp", ".tcc"],
  ...shared,
};
