import type { Files } from "@codereach/model";

export const files: Files = {
  manifests: ["Directory.Build.props", "Directory.Packages.props", "global.json"],
  otherExtensions: [".csproj", ".sln", ".slnx", ".props", ".targets"],
  searchTypes: { csharp: [".cs"] },
  docWords: ["xmldoc"],
  test: /[a-z0-9]Tests\.cs$/,
  // A project of tests is named after the one that it tests, as `Shop.UnitTests` is.
  testSources: /(?:^|\/)(?:[^/]*\.)?(?:[A-Z][A-Za-z\d]*)?Tests\/|\.(?:Test|Specs|tests)\//,
  generated: /\.(?:g|g\.i|[dD]esigner|generated)\.cs$/,
  installed: { marker: /^((?:.+\/)?obj)\/project\.assets\.json$/s },
};
