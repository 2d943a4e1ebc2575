import { type TestPlace, type TestRunner, unique } from "@codereach/model";
import { fits } from "../../../profile-parts/test-filters.js";
import { buildHome, jvmTests } from "./jvm-builds.js";

const rootOf = (place: TestPlace): string | undefined => place.holding("settings.gradle", "settings.gradle.kts")[0];

export const gradle: TestRunner = {
  id: "GRADLE",
  description: "Gradle.",
  configuredIn: (place) => place.holding("build.gradle", "build.gradle.kts")[0] ?? rootOf(place),
  home: (place, own = "") =>
    buildHome(place, { root: rootOf(place) ?? own, own, wrapper: "gradlew", program: "gradle" }),
  select(files, { module }) {
    const exact = files.flatMap((file) =>
      jvmTests(file).map(({ type, method }) => (file.isWhole ? type : `${type}.${method}`)),
    );
    const filter = [unique(exact), unique(files.flatMap(jvmTests).map(({ type }) => type))].find(fits) ?? [];
    const task = `${module ? `:${module.replaceAll("/", ":")}` : ""}:test`;
    return [[task, ...filter.flatMap((test) => ["--tests", test])]];
  },
};
