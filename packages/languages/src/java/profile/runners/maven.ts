import { groupBy, pathArgument, pathBelow, pathIn, type TestPlace, type TestRunner, unique } from "@codereach/model";
import { fits } from "../../../profile-parts/test-filters.js";
import { jvmTests, launcherIn } from "./jvm-builds.js";

const PROFILE = /<profile>(?:(?!<\/?profile>)[\s\S])*<\/profile>/g;

/** The modules that a POM lists, each with the profile that must be active for it. */
function modulesOf(pom: string): { folder: string; profiles: string[] }[] {
  const text = pom.replace(/<!--[\s\S]*?(?:-->|$)/g, "");
  const listed = (part: string, profiles: string[]) =>
    [...part.matchAll(/<(?:module|subproject)>([^<]+)</g)].map(([, name = ""]) => ({
      folder: name.trim().replace(/\/[^/]+\.xml$/, ""),
      profiles,
    }));
  return [
    ...listed(text.replace(PROFILE, ""), []),
    ...(text.match(PROFILE) ?? []).flatMap((part) => listed(part, /<id>\s*([^<\s]+)/.exec(part)?.slice(1) ?? [])),
  ];
}

/** The profiles under which the reactor of `from` holds the module `to`; undefined when it never does. */
async function profilesToReach(
  place: TestPlace,
  from: string,
  to: string,
  seen: Set<string>,
): Promise<string[] | undefined> {
  if (from === to) return [];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const { folder, profiles } of modulesOf(await place.read(pathIn(from, "pom.xml")))) {
    const further = await profilesToReach(place, pathIn(from, folder), to, seen);
    if (further) return unique([...profiles, ...further]);
  }
  return undefined;
}

const goalIn = (module: string | undefined): string[] =>
  module ? ["test", "-pl", pathArgument(module), "-am", "-Dsurefire.failIfNoSpecifiedTests=false"] : ["test"];

export const maven: TestRunner = {
  id: "MAVEN",
  description: "Maven, with Surefire.",
  configuredIn: (place) => place.holding("pom.xml")[0],
  async home(place, own = "") {
    for (const root of place.holding("pom.xml").reverse()) {
      const profiles = await profilesToReach(place, root, own, new Set());
      if (!profiles) continue;
      const program = [launcherIn(place, root, "mvnw", "mvn"), ...profiles.map((id) => `-P${id}`)];
      return { directory: root, module: root === own ? "" : (pathBelow(root, own) ?? ""), program };
    }
    return { directory: own, program: ["mvn"] };
  },
  selectAll: ({ module }) => goalIn(module),
  select(files, { module }) {
    const types = groupBy(files.flatMap(jvmTests), ({ type }) => type);
    const whole = new Set(
      files.filter((file) => file.isWhole).flatMap((file) => jvmTests(file).map(({ type }) => type)),
    );
    const exact = [...types].map(([type, tests]) =>
      whole.has(type) ? type : `${type}#${unique(tests.map(({ method }) => method)).join("+")}`,
    );
    const filter = [exact, [...types.keys()]].find(fits);
    return [[...goalIn(module), ...(filter ? [`-Dtest=${filter.join(",")}`] : [])]];
  },
};
