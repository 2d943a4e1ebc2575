import { type SelectedFile, type SymbolRow, type TestRunner, unique } from "@codereach/model";
import { escapeRegExp, fits } from "../../../profile-parts/test-filters.js";

const BUILD = ["--build", "build"];
const CTEST = ["ctest", "--test-dir", "build", "--output-on-failure"];

const testsOf = (files: readonly SelectedFile[]): SymbolRow[] =>
  files.flatMap(({ tests }) => tests.flatMap((it) => it.at(-1) ?? []));

const isGoogleTest = ({ signature }: SymbolRow): boolean =>
  /^(G?TEST(_[FP])?|TYPED_TEST(_P)?) ?\(\w+, ?\w+\)/.test(signature);
const isCatchTest = ({ signature }: SymbolRow): boolean => /^(TEST_CASE|SCENARIO)(_METHOD)? ?\(/.test(signature);

/** A parameterised or typed test gets a prefix and a suffix when it is instantiated. */
const filterOf = ({ qualifiedName, signature }: SymbolRow): string =>
  /^(TEST_P|TYPED)/.test(signature) ? `*${qualifiedName.replace(".", "*.")}*` : qualifiedName;

/**
 * Only a build knows which program holds a test, so CTest starts them all. GoogleTest takes its filter from the
 * environment. Where CMake registers each test by its name, CTest picks them.
 */
export const ctest: TestRunner = {
  id: "CTEST",
  description: "CTest, in a folder `build` that CMake has configured. It runs GoogleTest and Catch2.",
  configuredIn: (place) => place.holding("CMakeLists.txt").at(-1),
  async home(place, directory = "") {
    const registering = await place.mentioning("CMakeLists.txt", /^[ \t]*(gtest|catch)_discover_tests\b/m);
    return { directory, program: ["cmake"], ...(registering !== undefined && { module: "discovered" }) };
  },
  select(files, { module }) {
    const tests = testsOf(files);
    const canPick =
      files.every((file) => file.tests.length > 0) && fits(tests.map(({ qualifiedName }) => qualifiedName));
    const filters = canPick && tests.every(isGoogleTest) ? unique(tests.map(filterOf)) : [];
    const areNamed = tests.every((it) => isCatchTest(it) || (isGoogleTest(it) && filterOf(it) === it.qualifiedName));
    const names = unique(tests.map(({ qualifiedName }) => escapeRegExp(qualifiedName)));
    const picked = module && canPick && areNamed ? ["--no-tests=error", "-R", names.join("|")] : [];
    const environment = filters.length > 0 && picked.length === 0 ? [`GTEST_FILTER=${filters.join(":")}`] : [];
    return [BUILD, ["-E", "env", ...environment, ...CTEST, ...picked]];
  },
};
