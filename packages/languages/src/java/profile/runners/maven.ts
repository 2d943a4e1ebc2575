import { groupBy, pathArgument, type TestRunner, unique } from "@codereach/model";
import { fits } from "../../../profile-parts/test-filters.js";
import { buildHome, jvmTests } from "./jvm-builds.js";

export const maven: TestRunner = {
  id: "MAVEN",
  description: "Maven, with Surefire.",
  configuredIn: (place) => place.holding("pom.xml")[0],
  home: (place, own = "") =>
    buildHome(place, { root: place.holding("pom.xml").at(-1) ?? own, own, wrapper: "mvnw", program: "mvn" }),
  select(files, { module }) {
    const types = groupBy(files.flatMap(jvmTests), ({ type }) => type);
    const whole = new Set(
      files.filter((file) => file.isWhole).flatMap((file) => jvmTests(file).map(({ type }) => type)),
    );
    const exact = [...types].map(([type, tests]) =>
      whole.has(type) ? type : `${type}#${unique(tests.map(({ method }) => method)).join("+")}`,
    );
    const filter = [exact, [...types.keys()]].find(fits);
    const inModule = module ? ["-pl", pathArgument(module), "-am", "-Dsurefire.failIfNoSpecifiedTests=false"] : [];
    return [["test", ...inModule, ...(filter ? [`-Dtest=${filter.join(",")}`] : [])]];
  },
};
