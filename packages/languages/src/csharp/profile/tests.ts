import type { Tests } from "@codereach/model";
import { dotnetTest } from "./runners/dotnet-test.js";

export const tests: Tests = {
  runners: [dotnetTest],
  hooks: /^(Dispose|DisposeAsync|InitializeAsync)$/,
  titleSeparator: ".",
};
