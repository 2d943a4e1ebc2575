import { append, folderOf, groupBy, type KeyDetail, type ProvidedPackage, unique } from "@codereach/model";
import type { ComposeEntry } from "./compose.js";
import type { Files } from "./framework.js";

const COMPOSE_FILE = /(?:^|\/)(?:docker-)?compose(?:[.-][^/]+)?\.ya?ml$/;
const IMAGE_RECIPE = /(?:^|\/)(?:Dockerfile|Containerfile)(?:\.[^/]+)?$/;
/** A URL or an address whose host is a bare name, as that of a container is. */
const ADDRESS = /^(?:([a-z][a-z\d+]*):\/\/)?([a-z][\w-]*)(:\d+)?(?:\/[^\s$]*)?$/i;

/** A deployable unit: a folder with a manifest, an image's recipe or an entry in a Compose file. */
export interface Service extends Pick<KeyDetail, "serviceAliases"> {
  name: string;
  /** The variables that Compose sets to the address of a service. */
  addresses: ReadonlyMap<string, string>;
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

function addressesIn(entries: readonly ComposeEntry[], hosts: ReadonlySet<string>): Map<string, string> {
  const isAddress = (value: string): boolean => {
    const [, scheme, host = "", port] = ADDRESS.exec(value) ?? [];
    return hosts.has(host) || (host !== "localhost" && (scheme ?? port) !== undefined);
  };
  // Of several values the first stays, which is that of the main file.
  const variables = entries.toReversed().flatMap(({ environment }) => [...environment]);
  return new Map(variables.filter(([, value]) => isAddress(value)));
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
  const entries = await readCompose(files);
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
    return { name, serviceAliases: aliases.length > 0 ? aliases : undefined, addresses: addressesIn(own, hosts) };
  };
  const services = new Map(roots.map((root) => [root, serviceAt(root)]));
  const around = (folder: string): Service => services.get(folder) ?? around(folderOf(folder));
  return (path) => around(folderOf(path));
}
