import { append, folderOf, groupBy, type KeyDetail, type ProvidedPackage, unique } from "@codereach/model";
import type { ComposeEntry } from "./compose.js";
import type { Files } from "./framework.js";
import type { Container } from "./kubernetes.js";

export const COMPOSE_FILE = /(?:^|\/)(?:docker-)?compose(?:[.-][^/]+)?\.ya?ml$/;
export const MANIFEST_FILE = /(?:k8s|kube|kustomize|manifest|deploy).*\.ya?ml$/i;
export const IMAGE_RECIPE = /(?:^|\/)(?:Dockerfile|Containerfile)(?:\.[^/]+)?$/;
/** A URL or an address whose host is a bare name, as that of a container is, or a name inside a cluster. */
const ADDRESS =
  /^(?:([a-z][a-z\d+]*):\/\/)?([a-z][\w-]*)(?:\.[\w-]+\.svc(?:\.cluster\.local)?)?(:\d+)?(?:\/[^\s$]*)?$/i;

/** A deployable unit: a folder with a manifest, an image's recipe or an entry in a Compose file. */
export interface Service extends Pick<KeyDetail, "serviceAliases"> {
  name: string;
  /** The address of a service that Compose or Kubernetes sets a variable to. */
  addressIn(variable: string): string | undefined;
}

const withoutSources = (folder: string): string => folder.replace(/(?:^|\/)src$/, "");
const lastPart = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** A main file comes before those that override it. The parser is loaded only where there is such a file. */
async function readCompose({ paths, read }: Files): Promise<ComposeEntry[]> {
  const files = [...paths.keys()].filter((path) => COMPOSE_FILE.test(path)).sort((a, b) => a.length - b.length);
  if (files.length === 0) return [];
  const [texts, { parseCompose }] = await Promise.all([read(files), import("./compose.js")]);
  return files.flatMap((file) => parseCompose(file, texts.get(file) ?? ""));
}

/** The entries that each folder is built or published as. */
function entriesByFolder(entries: readonly ComposeEntry[], roots: ReadonlySet<string>, sources: ReadonlySet<string>) {
  const byName = groupBy([...roots], lastPart);
  const byFolder = new Map<string, ComposeEntry[]>();
  for (const [name, same] of groupBy(entries, (entry) => entry.name)) {
    const built = same.flatMap(({ folders }) => folders).find((folder) => sources.has(folder));
    const [named, rival] = byName.get(same.find(({ image }) => image)?.image ?? name) ?? [];
    const folder = built ?? (rival === undefined ? named : undefined);
    for (const entry of folder === undefined ? [] : same) append(byFolder, withoutSources(folder ?? ""), entry);
  }
  return byFolder;
}

/** Gives the containers that may set a variable. A manifest is parsed only when a variable in it is asked for. */
async function readManifests({ paths, read }: Files): Promise<(variable: string) => Container[]> {
  const files = [...paths.keys()].filter((path) => MANIFEST_FILE.test(path) && paths.get(path) !== "TEST").sort();
  const texts = await read(files);
  const manifests = files.flatMap((file) => texts.get(file) ?? []).filter((text) => text.includes("containers:"));
  if (manifests.length === 0) return () => [];
  const { parseManifests } = await import("./kubernetes.js");
  const parsed: Container[][] = [];
  return (variable) =>
    manifests.flatMap((text, index) => {
      if (!text.includes(variable)) return [];
      parsed[index] ??= parseManifests(text);
      return parsed[index];
    });
}

function isAddress(value: string, hosts: ReadonlySet<string>): boolean {
  const [, scheme, host = "", port] = ADDRESS.exec(value) ?? [];
  return hosts.has(host) || (host !== "localhost" && (scheme ?? port) !== undefined);
}

/** The folders that hold code, at any depth. One that holds only a recipe is not where a service lives. */
function foldersWithCode(paths: Files["paths"]): Set<string> {
  const folders = new Set([""]);
  for (const [path, role] of paths)
    for (let at = folderOf(path); role === "PRODUCTION" && !folders.has(at); at = folderOf(at)) folders.add(at);
  return folders;
}

/** Finds the service of a path: the nearest one around it, or else the repository. Compose's name for it comes first. */
export async function serviceFinder(
  files: Files,
  provides: readonly ProvidedPackage[],
): Promise<(path: string) => Service> {
  const { repo, paths, needs } = files;
  const markers = [
    ...needs.map(({ manifest }) => manifest),
    ...[...paths.keys()].filter((it) => IMAGE_RECIPE.test(it)),
  ];
  const marked = new Set([...provides.map(({ root }) => root), ...markers.map(folderOf)].map(withoutSources));
  const [entries, containersWith] = await Promise.all([readCompose(files), readManifests(files)]);
  const composed = entriesByFolder(entries, marked, foldersWithCode(paths));
  const roots = unique(["", ...marked, ...composed.keys()]);
  const hosts = new Set(entries.flatMap(({ name, aliases }) => [name, ...aliases]));

  const shortName = (root: string): string => {
    const names = root ? (composed.get(root) ?? []).map(({ name }) => name) : [];
    const own = lastPart(root || repo);
    return unique(names).length === 1 ? (names[0] ?? own) : own;
  };
  const namesakes = groupBy(roots, shortName);
  const serviceAt = (root: string): Service => {
    const own = composed.get(root) ?? [];
    const name = root && namesakes.get(shortName(root))?.length !== 1 ? root : shortName(root);
    const others = [lastPart(root || repo), ...own.flatMap((entry) => [entry.name, ...entry.aliases])];
    const aliases = unique(others).filter((alias) => alias !== name);
    // Of several values the first counts, which is that of the main Compose file.
    const addressIn = (variable: string): string | undefined =>
      [...own, ...containersWith(variable).filter(({ names }) => names.some((it) => others.includes(it)))]
        .flatMap(({ environment }) => environment.get(variable) ?? [])
        .find((value) => isAddress(value, hosts));
    return { name, serviceAliases: aliases.length > 0 ? aliases : undefined, addressIn };
  };
  const services = new Map(roots.map((root) => [root, serviceAt(root)]));
  const around = (folder: string): Service => services.get(folder) ?? around(folderOf(folder));
  return (path) => around(folderOf(path));
}
