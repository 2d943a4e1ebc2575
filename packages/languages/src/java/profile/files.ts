import type { Files } from "@codereach/model";

export const files: Files = {
  manifests: ["pom.xml", "build.gradle", "build.gradle.kts"],
  otherExtensions: [".gradle", ".kts"],
  docWords: ["javadoc"],
  // Under src/main, a class such as `LoadTest` is the product.
  test: /^(?!(?:.*\/)?src\/main\/).*[a-z0-9](?:Tests?|IT)\.java$/s,
  packageFolders: /(?<=^|\/)(?:src\/main|com|org|net|io)\//,
  // Gradle has source sets such as src/integrationTest, and Maven has src/it.
  testSources: /(?:^|\/)src\/(?:\w+Test|it)\//,
};
