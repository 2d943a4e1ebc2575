import { pathArgument, type SelectedFile, type TestRunner, unique } from "@codereach/model";
import { fits, wholeFiles } from "../../../profile-parts/test-filters.js";

/** The files that may hold pytest's settings, in its order of preference. */
export const PYTEST_CONFIGS = ["pytest.toml", "pytest.ini", ".pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg"];

/** In an argument these start a parameter's id or a test's name, and nothing escapes them. */
const SYNTAX = /\[|::/;

/** An argument that starts with `@` would name a file of further arguments. */
const plainPath = (path: string): string => pathArgument(path).replace(/^@/, "./@");

/** Runs a file whose path cannot be written, by the folder above the odd part and the file's name as a keyword. */
function byKeyword({ path }: SelectedFile): string[] {
  const parts = path.split("/");
  const firstOdd = parts.findIndex((part) => SYNTAX.test(part));
  const name = parts.at(-1) ?? "";
  return [plainPath(parts.slice(0, firstOdd).join("/") || "."), ...(/^\w[\w.[\]-]*$/.test(name) ? ["-k", name] : [])];
}

export const pytest: TestRunner = {
  id: "PYTEST",
  description: "pytest.",
  // It needs no configuration, but it cannot run a stub.
  configuredIn: (place) =>
    place.path.endsWith(".py") ? (place.holding(...PYTEST_CONFIGS, "setup.py")[0] ?? "") : undefined,
  home: (_, directory = "") => ({ directory, program: ["pytest"] }),
  select(files) {
    const plain = files.filter(({ path }) => !SYNTAX.test(path)).map((it) => ({ ...it, path: plainPath(it.path) }));
    const ids = plain.flatMap(({ path, tests, isWhole }) =>
      isWhole ? path : tests.map((titles) => [path, ...titles.map(({ name }) => name)].join("::")),
    );
    const odd = files.filter(({ path }) => SYNTAX.test(path)).map(byKeyword);
    return [...(ids.length > 0 && fits(ids) ? [unique(ids)] : wholeFiles(plain)), ...odd];
  },
};
