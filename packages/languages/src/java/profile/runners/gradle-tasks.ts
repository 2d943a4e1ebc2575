import { folderOf, pathBelow, pathIn, type TestPlace } from "@codereach/model";
import { stringsIn, withoutComments } from "../../../profile-parts/script-text.js";

const SCRIPT = /^(?!settings\.).*\.gradle(?:\.kts)?$/;

const projectPath = (written: string): string => (written.startsWith(":") ? written : `:${written}`);

/** The folder of each project that the settings include by a literal name, from the build's root. */
function projectsIn(settings: string): Map<string, string> {
  const included = [...settings.matchAll(/\binclude\b\s*\(?((?:\s*["'][^"'\n]*["']\s*,?)+)/g)];
  const paths = included.flatMap(([, names = ""]) => stringsIn(names).map(projectPath));
  const folders = new Map(paths.map((path) => [path, path.slice(1).replaceAll(":", "/")]));
  const assignments = /[pP]roject\(\s*["']([^"'\n]+)["']\s*\)[?!]*\.(projectDir|name)\s*=([^\n;]*)/g;
  for (const [, written = "", property, value = ""] of settings.matchAll(assignments)) {
    const path = projectPath(written);
    const text = stringsIn(value).join("/");
    if (property === "projectDir") folders.set(path, pathIn("", text.replace(/^\$(?:\{[^}]*\}|[\w.]+)\/?/, "")));
    else {
      folders.set(path.slice(0, path.lastIndexOf(":") + 1) + text, folders.get(path) ?? text);
      folders.delete(path);
    }
  }
  return folders;
}

/** The path of the project that holds a test, which is empty for the root project. */
function projectOf(place: TestPlace, root: string, settings: string): string {
  const projects = [...projectsIn(settings)];
  const test = pathBelow(root, place.path) ?? "";
  const script = place.above(SCRIPT).find((path) => pathBelow(root, folderOf(path)));
  const scripted = pathBelow(root, folderOf(script ?? "")) ?? "";
  const [listed] = projects
    .filter(([, folder]) => folder.length >= scripted.length && pathBelow(folder, test))
    .sort(([, a], [, b]) => b.length - a.length);
  if (listed) return listed[0];
  // Settings that place their projects in a loop usually name each after its folder or its build script.
  const folder = scripted || (/^(.*?)\/src\//.exec(test)?.[1] ?? "");
  const names = [folder, script?.replace(/\.gradle(?:\.kts)?$/, "")].flatMap((path) => path?.split("/").at(-1) || []);
  const named = projects.find(([path]) => names.some((name) => path.endsWith(`:${name}`) || path.endsWith(`-${name}`)));
  return named?.[0] ?? (scripted && projectPath(scripted.replaceAll("/", ":")));
}

/** The task that runs a source set. `scripts` are those of the project and of the projects above it, innermost first. */
function taskOf(sourceSet: string, scripts: string[]): string {
  if (/^\s*android\s*\{|com\.android\.(?:application|library)|plugins\.android/m.test(scripts[0] ?? "")) {
    if (sourceSet.startsWith("androidTest")) return "connectedAndroidTest";
    // With flavours only the variants have tasks, so the first flavour stands for all.
    const [, flavour = ""] = /productFlavors\s*\{\s*(?:(?:create|register)\(["'])?(\w+)/.exec(scripts[0] ?? "") ?? [];
    const variant = sourceSet.replace(/^test/, "") || flavour.replace(/^./, (first) => first.toUpperCase());
    return `test${variant}${/(?:Debug|Release)$/.test(variant) ? "" : "Debug"}UnitTest`;
  }
  if (sourceSet === "test" || sourceSet === "main") return "test";
  const text = scripts.join("\n");
  const declaration =
    /\btask\s+(\w+)\s*\(|\b(?:register|create|task)(?:<Test>)?\(\s*["'](\w+)|\bval\s+(\w+)\s+by\s+tasks/g;
  const tasks = [...text.matchAll(declaration)];
  const runsSet = new RegExp(`testClassesDirs?\\b.*\\b${sourceSet}\\b`);
  const task = tasks.find(({ index }, at) => runsSet.test(text.slice(index, tasks[at + 1]?.index)));
  if (task) return task[1] ?? task[2] ?? task[3] ?? sourceSet;
  const isPartOfTests = new RegExp(`\\btest\\b[\\s.{]*java[\\s.{]*srcDirs?\\b.*src/${sourceSet}/`).test(text);
  return isPartOfTests ? "test" : sourceSet;
}

/** The full path of the task that runs a test file, as far as the text of the scripts tells. */
export async function testTaskOf(place: TestPlace, root: string): Promise<string> {
  const read = async (path: string): Promise<string> => withoutComments(await place.read(path));
  const [settings = ""] = place.above("settings.gradle", "settings.gradle.kts");
  const scripts = await Promise.all(place.above(SCRIPT).map(read));
  const [, sourceSet = "test"] = /(?:^|\/)src\/([\w-]+)\/(?:java|kotlin|groovy)\//.exec(place.path) ?? [];
  return `${projectOf(place, root, await read(settings))}:${taskOf(sourceSet, scripts)}`;
}
