import { pathBelow } from "@codereach/model";
import { foldersAbove, isSourcePath, joinPath, matchPattern } from "../paths.js";
import { isObject, stringsOf } from "./json.js";
import { type Layout, type Manifest, manifestOf } from "./layout.js";

const PLAIN = [".ts", ".tsx", ".d.ts", ".js", ".jsx"];
const ESM = [".mts", ".d.mts", ".mjs"];
const COMMONJS = [".cts", ".d.cts", ".cjs"];
const ANY = [...PLAIN, ...ESM, ...COMMONJS, ".vue"];
const EXTENSION = /(?:\.d)?\.([cm]?)[tj]sx?$/;

const firstOf = <T>(candidates: Iterable<T>, find: (candidate: T) => string | undefined): string | undefined => {
  for (const candidate of candidates) {
    const found = find(candidate);
    if (found !== undefined) return found;
  }
  return undefined;
};

const withExtension = (layout: Layout, stem: string, extensions: readonly string[]): string | undefined =>
  firstOf(extensions, (extension) => (layout.files.has(stem + extension) ? stem + extension : undefined));

const indexIn = (layout: Layout, folder: string): string | undefined =>
  withExtension(layout, joinPath(folder, "index"), ANY);

/** As for the compiler, `a.js` names `a.ts` first, and an extension may be left out. */
function fileAt(layout: Layout, path: string): string | undefined {
  if (/\.(?:[cm]?tsx?|vue|svelte|astro)$/.test(path) && layout.files.has(path)) return path;
  const written = EXTENSION.exec(path);
  const family = written?.[1] === "m" ? ESM : written?.[1] === "c" ? COMMONJS : PLAIN;
  return (written && withExtension(layout, path.slice(0, written.index), family)) ?? withExtension(layout, path, ANY);
}

/** The source file that a path stands for: a file, a folder's entry, or the source of a file that a build would write. */
export function sourceAt(layout: Layout, path: string, folderOnly = false): string | undefined {
  const manifest = layout.manifests.get(path);
  return (
    (folderOnly ? undefined : fileAt(layout, path)) ??
    (manifest && mainOf(layout, manifest)) ??
    indexIn(layout, path) ??
    sourceOfBuilt(layout, path)
  );
}

const BUILD_FOLDER = /^(?:dist|lib|build|out|esm?|cjs|mjs|umd|commonjs|types|typings|dts)(?:[-.]?[\w]*)?(?:\/|$)/;
const FIRST_BUILD_FOLDER = /^(?:dist(?:-\w+)?|lib|build|out|esm?|cjs|types|typings)(?:\/|$)/;
const FORMAT_SUFFIX = /\.(?:esm?|cjs|umd|module|modern|min)$/;
const SOURCE_FOLDERS = ["src", "source", "lib", ""];

function sourceOfBuilt(layout: Layout, path: string): string | undefined {
  const stem = path.replace(EXTENSION, "").replace(FORMAT_SUFFIX, "");
  const below = (folders: readonly string[], rest: string): string | undefined =>
    firstOf(
      folders,
      (folder) => withExtension(layout, joinPath(folder, rest), ANY) ?? indexIn(layout, joinPath(folder, rest)),
    );

  const configs = [...foldersAbove(path)].flatMap((folder) => layout.configsAt.get(folder) ?? []);
  const configured = firstOf(configs, ({ outDirs, sourceDirs }) =>
    firstOf(outDirs, (outDir) => {
      const rest = stem === outDir ? "" : pathBelow(outDir, stem);
      return rest === null ? undefined : below(sourceDirs, rest);
    }),
  );
  if (configured) return configured;

  // A bundler's settings are code, which is never run, so only the usual folder names are left to go by.
  const root = manifestOf(layout, path)?.root;
  let rest = root === undefined ? null : pathBelow(root, stem);
  if (root === undefined || rest === null || !FIRST_BUILD_FOLDER.test(rest)) return undefined;
  const folders = SOURCE_FOLDERS.map((folder) => joinPath(root, folder));
  while (BUILD_FOLDER.test(rest)) {
    rest = rest.replace(BUILD_FOLDER, "");
    const found = below(folders, rest);
    if (found || !rest.includes("/")) return found;
  }
  return undefined;
}

const MAIN_FIELDS = ["types", "typings", "source", "module", "main"];

/** Unlike `sourceAt`, it follows no manifest, so that one which points at its own folder cannot loop. */
export function targetIn(layout: Layout, { root }: Manifest, target: string): string | undefined {
  const path = joinPath(root, target);
  return fileAt(layout, path) ?? indexIn(layout, path) ?? sourceOfBuilt(layout, path);
}

export const mainFields = ({ json }: Manifest): string[] => MAIN_FIELDS.flatMap((field) => stringsOf(json[field]));

function mainOf(layout: Layout, manifest: Manifest): string | undefined {
  const targets = mainFields(manifest);
  const isBuilt = targets.length > 0 || manifest.json.exports !== undefined;
  return firstOf([...targets, "index", ...(isBuilt ? ["src/index"] : [])], (target) =>
    targetIn(layout, manifest, target),
  );
}

const USUAL_CONDITIONS = new Set(["source", "types", "import", "module", "require", "node", "default"]);

/** The paths under a value of `exports` or `imports`; those for special platforms come last. */
export function conditionalTargets(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(conditionalTargets);
  if (!isObject(value)) return stringsOf(value);
  const entries = Object.entries(value);
  return [
    ...entries.filter(([condition]) => USUAL_CONDITIONS.has(condition)),
    ...entries.filter(([condition]) => !USUAL_CONDITIONS.has(condition)),
  ].flatMap(([, nested]) => conditionalTargets(nested));
}

export function mappedTargets(map: unknown, key: string): string[] {
  const hasKeys = isObject(map) && Object.keys(map).some((name) => /^[.#]/.test(name));
  const match = matchPattern(hasKeys ? map : { ".": map }, key);
  return match ? conditionalTargets(match.value).map((target) => target.replaceAll("*", () => match.star)) : [];
}

/** The source file that `package/subpath` stands for. */
export function sourceInPackage(layout: Layout, manifest: Manifest, subpath: string): string | undefined {
  const exported = mappedTargets(manifest.json.exports, subpath ? `./${subpath}` : ".");
  return (
    firstOf(exported, (target) => targetIn(layout, manifest, target)) ??
    (subpath
      ? firstOf([subpath, `src/${subpath}`], (rest) => sourceAt(layout, joinPath(manifest.root, rest)))
      : mainOf(layout, manifest))
  );
}

/** The source files that a target with a `*` can stand for. */
export function sourcesMatching(layout: Layout, manifest: Manifest, target: string): string[] {
  const suffix = target.slice(target.lastIndexOf("*") + 1).replace(EXTENSION, "");
  const folder = keptFolderOf(layout, manifest, target);
  return [...layout.files].filter((path) => {
    const stem = isSourcePath(path) ? pathBelow(manifest.root, path)?.replace(EXTENSION, "") : undefined;
    if (!stem?.endsWith(suffix)) return false;
    const parts = stem.slice(0, stem.length - suffix.length).split("/");
    return parts.some(
      (_, start) =>
        (folder === undefined || parts[start - 1] === folder) &&
        targetIn(
          layout,
          manifest,
          target.replaceAll("*", () => parts.slice(start).join("/")),
        ) === path,
    );
  });
}

/** The folder just before a target's `*`, if its sources must lie in one of that name too. */
function keptFolderOf(layout: Layout, { root }: Manifest, target: string): string | undefined {
  const [, written, name] = /^((?:[^*]*\/)?([\w-]+))\/\*/.exec(target) ?? [];
  if (written === undefined || name === undefined || BUILD_FOLDER.test(name)) return undefined;
  const folder = joinPath(root, written);
  const isOutput = [...layout.configs.values()].some(({ outDirs }) =>
    outDirs.some((outDir) => outDir === folder || pathBelow(folder, outDir) !== null),
  );
  return isOutput || folder === root ? undefined : name;
}
