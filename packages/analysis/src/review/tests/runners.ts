import { type FileRef, fileId, folderOf, pathBelow } from "@codereach/model";
import type { TestRunner } from "../result.js";
import type { Rows } from "../rows.js";

export interface RunnerHome {
  runner: TestRunner;
  /** The folder to run it in. */
  directory: string;
  /** The Maven or Gradle module below that folder; empty for the folder itself. */
  module: string;
  /** The program, with what comes before the arguments that select tests. */
  program: string[];
}

const RUNNER_MODULES: [RegExp, TestRunner][] = [
  [/^vitest(\/|$)/, "VITEST"],
  [/^@jest\/globals$/, "JEST"],
  [/^node:test$/, "NODE_TEST"],
];
/** Tests that these run look like the others, and would fail under a runner that the manifest names. */
const OTHER_RUNNERS = /^(bun:test|@playwright\/test|ava|tap|tape|uvu|mocha)$|^(jsr:)?@std\//;

/** A folder and those above it, innermost first, down to the root. */
function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === "" ? [""] : [folder, ...foldersAbove(folder)];
}

const join = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name);

/** How the tests of one file are run, from its imports and the manifests above it; undefined when nothing tells. */
export async function runnerOf(rows: Rows, file: FileRef, paths: ReadonlySet<string>): Promise<RunnerHome | undefined> {
  const folders = foldersAbove(file.path);
  const holding = (...names: string[]): string[] =>
    folders.filter((folder) => names.some((name) => paths.has(join(folder, name))));
  const home = (runner: TestRunner, directory: string | undefined, ...program: string[]): RunnerHome => ({
    runner,
    directory: directory ?? "",
    module: "",
    program,
  });

  if (file.path.endsWith(".go")) return home("GO_TEST", holding("go.mod")[0], "go", "test");
  if (file.path.endsWith(".py")) {
    return home("PYTEST", holding("pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg", "setup.py")[0], "pytest");
  }
  if (file.path.endsWith(".java")) {
    const [poms, builds] = [holding("pom.xml"), holding("build.gradle", "build.gradle.kts")];
    const settings = holding("settings.gradle", "settings.gradle.kts")[0];
    const isMaven = poms[0] !== undefined && poms[0].length >= (builds[0]?.length ?? 0);
    const directory = isMaven ? poms.at(-1) : (settings ?? builds[0]);
    if (directory === undefined) return undefined;
    const [wrapper, plain] = isMaven ? ["mvnw", "mvn"] : ["gradlew", "gradle"];
    const program = paths.has(join(directory, wrapper)) ? `./${wrapper}` : plain;
    const own = (isMaven ? poms[0] : builds[0]) ?? directory;
    const module = own === directory ? "" : (pathBelow(directory, own) ?? "");
    return { ...home(isMaven ? "MAVEN" : "GRADLE", directory, program), module };
  }

  const imports = await rows.graph.edgesIn([file], { kinds: ["IMPORTS"] });
  const modules = imports.flatMap((edge) => edge.sites.map((site) => site.name));
  const imported = RUNNER_MODULES.find(([pattern]) => modules.some((name) => pattern.test(name)))?.[1];
  if (!imported && modules.some((name) => OTHER_RUNNERS.test(name))) return undefined;
  const manifests = holding("package.json").map((folder) => ({ repo: file.repo, path: join(folder, "package.json") }));
  const texts = await rows.graph.texts(manifests);
  const naming = (pattern: RegExp): string | undefined => {
    const manifest = manifests.find(({ repo, path }) => pattern.test(texts.get(fileId(repo, path))?.text ?? ""));
    return manifest && folderOf(manifest.path);
  };
  const configured = (name: string): string | undefined =>
    holding(...["ts", "mts", "cts", "js", "mjs", "cjs", "json"].map((extension) => `${name}.config.${extension}`))[0];
  const vitest = configured("vitest") ?? naming(/"vitest[" ]/);
  const jest = configured("jest") ?? naming(/"jest[" ]/);
  const nearest = holding("package.json")[0];
  const runner =
    imported ??
    (vitest !== undefined && vitest.length >= (jest?.length ?? 0) ? "VITEST" : jest === undefined ? undefined : "JEST");
  if (runner === "VITEST") return home(runner, vitest ?? nearest, "npx", "vitest", "run");
  if (runner === "JEST") return home(runner, jest ?? nearest, "npx", "jest", "--runTestsByPath");
  const loader = /\.[cm]?tsx?$/.test(file.path) && naming(/"tsx"\s*:/) !== undefined ? ["--import", "tsx"] : [];
  return runner && home(runner, nearest, "node", ...loader, "--test");
}
