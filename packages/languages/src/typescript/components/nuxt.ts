import { folderOf, pathBelow } from "@codereach/model";
import { boundSymbol, ts } from "../compiler/compiler.js";
import { foldersAbove, joinPath } from "../paths.js";
import { dependenciesOf, type Layout, manifestOf } from "../project/layout.js";
import type { Link } from "../project/modules.js";
import type { Unit, Workspace } from "../project/workspace.js";
import { isIdentifier, pascalCase } from "./dialect.js";
import { GLOBAL_COMPONENTS } from "./vue.js";

/** The names that Nuxt imports for a project's files, as the declarations that its build would generate. */
export interface AutoImports {
  text: string;
  /** Where each specifier of the text leads. */
  links: Map<string, Link>;
  units: Unit[];
}

/** An application's code and its server's see different names. */
export interface NuxtSide {
  root: string;
  isServer: boolean;
}

const OF_PACKAGES = {
  vue: `ref shallowRef computed reactive readonly unref toRef toRefs toValue watch watchEffect inject provide nextTick
    onMounted onUnmounted onBeforeMount onBeforeUnmount defineComponent defineAsyncComponent useTemplateRef`,
  nuxt: `useFetch useLazyFetch useAsyncData useLazyAsyncData useState useRoute useRouter useHead useSeoMeta useCookie
    useNuxtApp useRuntimeConfig useAppConfig navigateTo createError definePageMeta defineNuxtPlugin
    defineNuxtRouteMiddleware`,
};

const CONFIGS = ["nuxt.config.ts", "nuxt.config.js", "nuxt.config.mjs"];

export function nuxtSideOf(layout: Layout, path: string): NuxtSide | undefined {
  const manifest = manifestOf(layout, path);
  for (const root of foldersAbove(path)) {
    const isPackage = root === manifest?.root;
    const hasConfig = CONFIGS.some((name) => layout.files.has(joinPath(root, name)));
    // A layer is part of the application around it.
    const isLayer = !isPackage && /(?:^|\/)layers$/.test(folderOf(root));
    if ((hasConfig && !isLayer) || (isPackage && dependenciesOf(manifest).has("nuxt")))
      return { root, isServer: /^(?:layers\/[^/]+\/)?(?:src\/)?server\//.test(pathBelow(root, path) ?? "") };
    if (isPackage) break;
  }
  return undefined;
}

const MODULE = String.raw`[^/]+(?<!\.d|\.test|\.spec)\.[cm]?[jt]sx?$`;
const SOURCES = "^(?:layers/[^/]+/)?(?:(?:app|src)/)?";
const APP_MODULES = new RegExp(`${SOURCES}(?:composables|utils|stores|shared/(?:utils|types))/${MODULE}`);
const SERVER_MODULES = new RegExp(`${SOURCES}(?:server/utils(?:/.+)?|shared/(?:utils|types))/${MODULE}`);
const COMPONENT = /(?:\.(?:client|server|global))*\.(?:vue|[jt]sx)$/;
const COMPONENTS = new RegExp(`${SOURCES}components/(?:(?:global|islands)/)?(.+)`);

const wordsOf = (name: string): string[] => pascalCase(name).split(/(?<=[^A-Z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/);

/** The folders come first, as far as the file's name does not repeat them: base/BaseButton and base/Button are one tag. */
function tagOf(stem: string): string {
  const parts = stem
    .replace(/\/index$/i, "")
    .split("/")
    .filter((part) => !/^\(.*\)$/.test(part));
  const own = wordsOf(parts.pop() ?? "");
  const folders = parts.flatMap(wordsOf);
  const repeated = folders.findIndex((_, from) => folders.slice(from).every((word, at) => word === own[at]));
  return [...(repeated < 0 ? folders : folders.slice(0, repeated)), ...own].join("");
}

/** A folder of the configuration, as a path from the application's sources. */
const fromSources = (written: string): string => written.replace(/^(?:~~?|@@?|\.)\/|\/$/g, "");

/** A plain folder offers the files directly in it, and a glob those in any folder below its fixed start. */
function isImported(path: string, written: string): boolean {
  const [folder = "", glob] = fromSources(written).split(/\/?\*/, 2);
  const rest = pathBelow(folder, path);
  return rest !== null && new RegExp(`^${glob === undefined ? "" : "(?:.+/)?"}${MODULE}`).test(rest);
}

/** Modules with those that they pass on whole, by `export *`. */
async function withReExported(workspace: Workspace, modules: readonly Unit[]): Promise<Unit[]> {
  const reached = new Set(modules);
  for (const unit of reached) {
    await workspace.scan([unit]);
    for (const node of (await workspace.sourcesOf([unit])).get(unit)?.file.statements ?? []) {
      const from = ts.isExportDeclaration(node) && !node.exportClause ? node.moduleSpecifier : undefined;
      const link = from && ts.isStringLiteral(from) && workspace.linksOf(unit).get(from.text);
      for (const other of link ? workspace.unitsAt(unit, link) : []) reached.add(other);
    }
  }
  return [...reached];
}

export async function autoImportsOf(workspace: Workspace, { root, isServer }: NuxtSide): Promise<AutoImports> {
  const { srcDir = root, imports: dirs = [], components: homes = [] } = workspace.own.aliases.folders.get(root) ?? {};
  const below = ({ path }: Unit): string => pathBelow(srcDir, path) ?? pathBelow(root, path) ?? "";
  const inSources = (unit: Unit): string => below(unit).replace(new RegExp(SOURCES), "");
  const tagFor = (unit: Unit): string | undefined => {
    for (const { path, prefix, namedByPath } of homes) {
      const rest = pathBelow(fromSources(path), inSources(unit))?.replace(COMPONENT, "");
      if (rest) return tagOf(joinPath(prefix, namedByPath ? rest : rest.replace(/^.*\/(?!index$)/, "")));
    }
    const usual = COMPONENTS.exec(below(unit))?.[1];
    return usual && tagOf(usual.replace(COMPONENT, ""));
  };
  const isModule = (unit: Unit): boolean =>
    isServer
      ? SERVER_MODULES.test(below(unit))
      : APP_MODULES.test(below(unit)) || dirs.some((folder) => isImported(inSources(unit), folder));
  // Of two with one name, the later wins, so the application's own come after those of its layers.
  const all = workspace.units.toSorted((a, b) => +below(b).startsWith("layers/") - +below(a).startsWith("layers/"));
  const modules = await withReExported(workspace, all.filter(isModule));
  const components = isServer ? [] : all.filter((unit) => COMPONENT.test(unit.path) && tagFor(unit));
  const links = new Map<string, Link>();
  const [globals, tags] = [new Map<string, string>(), new Map<string, string>()];
  const offer = (names: Map<string, string>, name: string, exported: string, specifier: string): void => {
    if (isIdentifier(name)) names.set(name, `export { ${exported} as ${name} } from ${JSON.stringify(specifier)};`);
  };

  for (const [name, exported] of isServer ? [] : Object.entries(OF_PACKAGES)) {
    links.set(name, { kind: "outside", key: { ecosystem: "npm", package: name, path: "", segments: [] } });
    for (const each of exported.split(/\s+/)) offer(globals, each, each, name);
  }
  const sources = await workspace.sourcesOf(modules);
  for (const unit of modules) {
    const file = sources.get(unit)?.file;
    const stem = pascalCase(unit.path.replace(/^.*\/|\.\w+$/g, "")).replace(/^./, (first) => first.toLowerCase());
    for (const { name } of (file && boundSymbol(file)?.exports?.values()) ?? []) {
      if (name !== "__export") offer(globals, name === "default" ? stem : name, name, unit.fileName);
    }
  }
  for (const unit of components) {
    const tag = tagFor(unit) ?? "";
    for (const name of [tag, `Lazy${tag}`]) offer(tags, name, "default", unit.fileName);
  }
  const units = [...modules, ...components];
  for (const { repo, path, fileName } of units) links.set(fileName, { kind: "file", repo, path });
  const namespace = `export namespace ${GLOBAL_COMPONENTS} { ${[...tags.values()].join("\n")} }`;
  // The compiler resolves no module that only a global block names.
  const imports = [...links.keys()].map((specifier) => `import ${JSON.stringify(specifier)};`).join("\n");
  return {
    text: `${imports}\nexport {};\ndeclare global { ${[...globals.values(), namespace].join("\n")} }`,
    links,
    units,
  };
}
