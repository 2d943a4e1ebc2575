import type { ts } from "../compiler/compiler.js";
import { type AutoImports, autoImportsOf, type NuxtSide, nuxtSideOf } from "../components/nuxt.js";
import { configOf, manifestOf } from "./layout.js";
import type { Config } from "./tsconfig.js";
import { compareUnits, type Unit, type Workspace } from "./workspace.js";

/** What a project's files see without importing it. */
export interface Environment {
  options: ts.CompilerOptions;
  ambient: Unit[];
  autoImports: AutoImports | undefined;
  /** Equal for environments with the same options and the same ambient files, whatever is in those. */
  description: string;
}

/** Files that one checker can serve. */
export interface Group {
  environment: Environment;
  units: Unit[];
}

interface Project {
  config: Config | undefined;
  side: NuxtSide | undefined;
  units: Unit[];
}

/** Finding an environment parses files, so projects wait for their like only while those trees are still cached. */
const WAITING_FILES = 1000;

/** Each of the repository's files, once. Projects with equal environments share a checker, and the types in it. */
export async function* groupsOf(workspace: Workspace): AsyncGenerator<Group> {
  const declarations = workspace.units.filter(({ path }) => /\.d\.[cm]?ts$/.test(path));
  const waiting = new Map<string, Group>();
  let files = 0;
  for (const project of projectsOf(workspace)) {
    const environment = await environmentOf(workspace, project, declarations);
    const units = (waiting.get(environment.description)?.units ?? []).concat(project.units);
    waiting.set(environment.description, { environment, units });
    files += project.units.length;
    if (files < WAITING_FILES) continue;
    yield* waiting.values();
    waiting.clear();
    files = 0;
  }
  yield* waiting.values();
}

/** One for each config, and one for the files of each package that has none. */
function projectsOf({ own: { layout }, units }: Workspace): Project[] {
  const projects = new Map<string, Project>();
  for (const unit of units) {
    const config = configOf(layout, unit.path);
    const side = nuxtSideOf(layout, unit.path);
    const name = JSON.stringify([config?.path ?? manifestOf(layout, unit.path)?.path, side]);
    const project = projects.get(name) ?? { config, side, units: [] };
    projects.set(name, project);
    project.units.push(unit);
  }
  return [...projects.values()];
}

async function environmentOf(
  workspace: Workspace,
  { config, side, units }: Project,
  declarations: readonly Unit[],
): Promise<Environment> {
  // A config may include declarations that lie in another project's folder.
  const included = declarations.filter(({ path }) => config?.includes(path));
  const autoImports = side && (await autoImportsOf(workspace, side));
  const offered = new Set(autoImports?.units);
  const scope = await workspace.closureOf([...units, ...included, ...offered]);
  const flag = (name: string): boolean => (config?.options[name] ?? config?.options.strict) !== false;
  const options = {
    strictNullChecks: flag("strictNullChecks"),
    strictFunctionTypes: flag("strictFunctionTypes"),
    experimentalDecorators: config?.options.experimentalDecorators === true,
  };
  const ambient = scope.filter((unit) => workspace.factsOf(unit).ambient || offered.has(unit)).sort(compareUnits);
  const description = JSON.stringify([options, ambient.map(({ fileName }) => fileName), autoImports?.text]);
  return { options, ambient, autoImports, description };
}
