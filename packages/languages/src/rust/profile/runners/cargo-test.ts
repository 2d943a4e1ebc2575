import { type SelectedFile, type TestRunner, unique } from "@codereach/model";
import { fits } from "../../../profile-parts/test-filters.js";

/**
 * A filter matches any part of a test's path. The modules above its file are left out, since `#[path]` and the choice
 * of a crate's root decide them, and the filter is right without them.
 */
const filtersOf = ({ tests }: SelectedFile): string[] =>
  tests.map((titles) => titles.at(-1)?.qualifiedName.replaceAll(".", "::") ?? "");

export const cargoTest: TestRunner = {
  id: "CARGO_TEST",
  description: "cargo test.",
  configuredIn: (place) => place.holding("Cargo.toml")[0] ?? "",
  home: (_, directory = "") => ({ directory, program: ["cargo", "test"] }),
  select(files) {
    const filters = unique(files.flatMap(filtersOf));
    // A file that shows no test may still hold some that a macro writes.
    const canPick = fits(filters) && files.every(({ tests }) => tests.length > 0);
    return [canPick ? ["--", ...filters] : []];
  },
};
