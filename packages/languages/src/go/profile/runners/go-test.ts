import { folderOf, groupBy, type TestRunner, unique } from "@codereach/model";
import { fits, namesPattern } from "../../../profile-parts/test-filters.js";

export const goTest: TestRunner = {
  id: "GO_TEST",
  description: "go test.",
  configuredIn: (place) => place.holding("go.mod")[0] ?? "",
  home: (_, directory = "") => ({ directory, program: ["go", "test"] }),
  select: (files) =>
    [...groupBy(files, ({ path }) => folderOf(path))].map(([folder, inPackage]) => {
      const tests = inPackage.flatMap((file) => file.tests.flatMap((titles) => titles[0] ?? []));
      const names = unique(tests.map(({ name }) => name));
      // The methods of a suite run under a function of another name.
      const canPick = fits(names) && tests.every((test) => test.kind === "TEST" && test.qualifiedName === test.name);
      return [folder ? `./${folder}` : ".", ...(canPick ? ["-run", `^${namesPattern(names)}$`] : [])];
    }),
};
