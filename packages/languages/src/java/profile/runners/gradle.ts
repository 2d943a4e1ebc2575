import { type TestPlace, type TestRunner, unique } from "@codereach/model";
import { fits } from "../../../profile-parts/test-filters.js";
import { jvmTests, launcherIn } from "./jvm-builds.js";

const rootOf = (place: TestPlace): string | undefined => place.holding("settings.gradle", "settings.gradle.kts")[0];

export const gradle: TestRunner = {
  id: "GRADLE",
  description: "Gradle.",
  configuredIn: (place) => place.holding("build.gradle", "build.gradle.kts")[0] ?? rootOf(place),
  async home(place, own = "") {
    const root = rootOf(place) ?? own;
    const module = await (await import("./gradle-tasks.js")).testTaskOf(place, root);
    return { directory: root, module, program: [launcherIn(place, root, "gradlew", "gradle")] };
  },
  selectAll: ({ module = "test" }) => [module],
  select(files, { module: task = "test" }) {
    const types = unique(files.flatMap(jvmTests).map(({ type }) => type));
    // Tests on a device are picked by the instrumentation, since their task has no `--tests`.
    if (task.endsWith("AndroidTest")) {
      return [
        [task, ...(fits(types) ? [`-Pandroid.testInstrumentationRunnerArguments.class=${types.join(",")}`] : [])],
      ];
    }
    const exact = files.flatMap((file) =>
      jvmTests(file).map(({ type, method }) => (file.isWhole ? type : `${type}.${method}`)),
    );
    const filter = [unique(exact), types].find(fits) ?? [];
    return [[task, ...filter.flatMap((test) => ["--tests", test])]];
  },
};
