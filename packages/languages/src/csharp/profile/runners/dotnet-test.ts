import { type SelectedFile, type TestRunner, unique } from "@codereach/model";
import { fits } from "../../../profile-parts/test-filters.js";

/**
 * A part of each test's full name. xUnit, NUnit and MSTest agree on `Class.Method`, but not on what follows it, and an
 * inherited test has the name of the class that inherits it.
 */
function filtersOf({ tests, isWhole }: SelectedFile, byClass: boolean): string[] {
  return tests.map((titles) => {
    const [type, method] = [titles.at(-2), titles.at(-1)?.name];
    if (!type || type.modifiers.includes("abstract")) return `.${method}`;
    return isWhole || byClass ? type.name : `${type.name}.${method}`;
  });
}

export const dotnetTest: TestRunner = {
  id: "DOTNET",
  description: "dotnet test, with xUnit, NUnit or MSTest.",
  configuredIn: (place) => place.holding(/\.csproj$/)[0],
  home: (_, directory = "") => ({ directory, program: ["dotnet", "test"] }),
  select(files) {
    const filters = [false, true].map((byClass) =>
      unique(files.flatMap((file) => filtersOf(file, byClass))).map((part) => `FullyQualifiedName~${part}`),
    );
    const filter = filters.find(fits) ?? [];
    return [filter.length > 0 ? ["--filter", filter.join("|")] : []];
  },
};
