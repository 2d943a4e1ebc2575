import { folderOf, groupBy, type TestRunner, unique } from "@codereach/model";
import { fits, namesPattern } from "../../../profile-parts/test-filters.js";

/** The toolchain sets these itself, from the platform and its own version. */
const AUTOMATIC_TAG =
  /^(aix|android|darwin|dragonfly|freebsd|hurd|illumos|ios|js|linux|netbsd|openbsd|plan9|solaris|wasip1|windows|zos|unix|386|amd64|arm|arm64|loong64|mips\w*|ppc64\w*|riscv64|s390x|wasm|cgo|gc|gccgo|race|msan|asan|ignore|\w+\..*)$/;

/** The tags that a file's build constraint asks for. Without them the file is not compiled, and its tests do not run. */
function buildTags(text: string): string[] {
  const header = text.slice(0, Math.max(text.search(/^package\s/m), 0));
  const constraints = [...header.matchAll(/^\/\/(?:go:build| ?\+build)[ \t](.*)/gm)].map(([, written = ""]) => written);
  const wanted = constraints.join(" ").replace(/!\s*(?:\([^()]*\)|[\w.]+)/g, "");
  return unique(wanted.match(/[\w.]+/g) ?? []).filter((tag) => !AUTOMATIC_TAG.test(tag));
}

export const goTest: TestRunner = {
  id: "GO_TEST",
  description: "go test.",
  configuredIn: (place) => place.holding("go.mod")[0] ?? "",
  async home(place, directory = "") {
    const tags = buildTags(await place.read(place.path));
    return { directory, program: ["go", "test", ...(tags.length > 0 ? ["-tags", tags.join(",")] : [])] };
  },
  selectAll: () => ["./..."],
  select: (files) =>
    [...groupBy(files, ({ path }) => folderOf(path))].map(([folder, inPackage]) => {
      const tests = inPackage.flatMap((file) => file.tests.flatMap((titles) => titles[0] ?? []));
      const names = unique(tests.map(({ name }) => name));
      // The methods of a suite run under a function of another name.
      const canPick = fits(names) && tests.every((test) => test.kind === "TEST" && test.qualifiedName === test.name);
      const picks = canPick && !inPackage.every(({ inWholeFolder }) => inWholeFolder);
      return [folder ? `./${folder}` : ".", ...(picks ? ["-run", `^${namesPattern(names)}$`] : [])];
    }),
};
