import type { Files } from "@codereach/model";

export const files: Files = {
  manifests: ["go.mod"],
  otherExtensions: [".mod"],
  docWords: ["godoc"],
  test: /_test\.go$/,
  generated: /^go(?:\.work)?\.sum$/,
  // A `vendor` folder without this list may be the project's own.
  installed: { marker: /^((?:.+\/)?vendor)\/modules\.txt$/s },
};
