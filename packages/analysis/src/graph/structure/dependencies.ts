import {
  BUILTIN,
  byKeys,
  type Caveat,
  type EdgeRow,
  type FileRef,
  type FileRow,
  fileId,
  fileOfEdge,
  packageAt,
  parseKey,
  pathOfId,
  repoOfId,
  type Site,
} from "@codereach/model";
import { checkDepth } from "../impact/impact.js";
import { isShipped } from "../roles.js";
import { type Area, findArea, isAtOrBelow } from "../targets/paths.js";
import type { Scope } from "../targets/scope.js";
import { unreadIn, unresolvedImportCaveats } from "./imports.js";
import { childrenOf } from "./tree.js";

export type Grouping = "FILE" | "FOLDER" | "PACKAGE";

/** The imports from one group of files into another. */
export interface Dependency {
  from: string;
  to: string;
  /** `to` is a package or a repository other than this one. */
  outside: boolean;
  imports: number;
  /** The first of them. */
  site: FileRef & Site;
}

export interface Dependencies {
  area: Area;
  /** The folder that holds most of the code, whose subfolders are the groups. */
  root: string;
  /** By `from`, and the heaviest first. */
  dependencies: Dependency[];
  caveats: Caveat[];
}

export interface DependencyOptions {
  by?: Grouping | null;
  /** How many levels of folders below the area tell groups apart. */
  depth?: number | null;
  tests?: boolean | null;
  outside?: boolean | null;
  /** Counts uses in place of imports, for languages in which one file needs no import to use another. */
  uses?: boolean;
}

const MOST = 0.8;
const USES = { kinds: ["CALLS", "REFERENCES", "EXTENDS", "IMPLEMENTS"], limit: 200_000 } as const;

/** Goes down while one folder, such as `src`, holds most of the files, since a graph of one node says nothing. */
function heartOf(folder: string, files: FileRow[]): string {
  for (const [child, inside] of childrenOf(folder, files)) {
    if (inside.length >= MOST * files.length && child !== inside[0]?.path) return heartOf(child, inside);
  }
  return folder;
}

/** Inside the root, a file's folder cut to `depth` levels; outside it, cut just below where the two part. */
export function folderGroup(root: string, depth: number, path: string): string {
  const above = root ? root.split("/") : [];
  const folders = path.split("/").slice(0, -1);
  const parting = above.findIndex((part, i) => part !== folders[i]);
  return `${folders.slice(0, parting < 0 ? above.length + depth : parting + 1).join("/") || "."}/`;
}

/** The imports that start or end in an area, summed by file, folder or package. */
export async function dependenciesOf(
  scope: Scope,
  path?: string | null,
  options: DependencyOptions = {},
): Promise<Dependencies> {
  const depth = checkDepth(options.depth ?? 1);
  const area = await findArea(scope, path);
  const { graph } = scope;
  const everything = area.path === "" ? area.files : await graph.reader.files(area.repo);
  const wantsTests = options.tests || !area.files.some(({ language, role }) => language && isShipped(role));
  const counts = ({ language, role }: FileRow): boolean => !!language && (wantsTests || isShipped(role));
  const own = area.files.filter(counts);
  const counted = new Set(everything.filter(counts).map((file) => file.path));
  const root = heartOf(area.path, own);
  const { provides } = graph.pin(area.repo).snapshot;

  const groupOf = (file: string): string => {
    if (options.by === "FILE" || file === area.path) return file;
    return options.by === "PACKAGE" ? (packageAt(provides, file)?.name ?? "./") : folderGroup(root, depth, file);
  };
  const destination = ({ resolution, to }: EdgeRow): Pick<Dependency, "to" | "outside"> | undefined => {
    if (resolution === "resolved" && repoOfId(to) === area.repo) return { to: groupOf(pathOfId(to)), outside: false };
    if (resolution === "resolved") {
      const provided = packageAt(graph.pin(repoOfId(to)).snapshot.provides, pathOfId(to));
      return { to: provided?.name ?? repoOfId(to), outside: true };
    }
    const key = resolution === "external" && options.outside ? parseKey(to) : null;
    return key && key.ecosystem !== BUILTIN ? { to: key.package, outside: true } : undefined;
  };

  const filter = options.uses ? USES : ({ kinds: ["IMPORTS"] } as const);
  const ids = area.path === "" ? [] : own.map((file) => fileId(file.repo, file.path));
  const inbound = await graph.within([area.repo]).incoming(ids, filter);
  const edges = [
    ...(await graph.edgesIn(own, filter)),
    ...inbound.filter((edge) => counted.has(edge.path) && !isAtOrBelow(area.path, edge.path)),
  ];

  const sums = new Map<string, Dependency>();
  const seen = new Set<string>();
  for (const edge of edges) {
    const from = groupOf(edge.path);
    const end = destination(edge);
    if (!end || end.to === from) continue;
    const key = `${from}\n${end.to}`;
    for (const site of edge.sites) {
      // One import of a package is an edge to each of its files.
      const place = `${edge.path}:${site.line}:${site.column}\n${end.to}`;
      if (seen.has(place)) continue;
      seen.add(place);
      const sum = sums.get(key) ?? { from, ...end, imports: 0, site: { ...fileOfEdge(edge), ...site } };
      sum.imports++;
      sums.set(key, sum);
    }
  }
  const order = byKeys<Dependency>(
    (each) => each.from,
    (each) => -each.imports,
    (each) => each.to,
  );
  const caveats = [...(sums.size === 0 ? unresolvedImportCaveats(edges) : []), ...(await unreadIn(scope, area))];
  return { area, root, dependencies: [...sums.values()].sort(order), caveats };
}
