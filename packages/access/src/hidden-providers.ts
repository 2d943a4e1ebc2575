import { isAside } from "@codereach/indexer/files/roles";
import { profileOf } from "@codereach/languages";
import {
  type Ecosystem,
  EdgeCollector,
  type EdgeRow,
  formatKey,
  keyPrefix,
  parseKey,
  type Repository,
  type Snapshot,
} from "@codereach/model";

export type MaySee = (repo: string) => boolean;

const idOf = ({ ecosystem, name }: { ecosystem: Ecosystem; name: string }): string => keyPrefix(ecosystem, name);

/** The packages whose source the caller may see. Of two providers, the first by name is the one that is linked. */
export function openPackages(repositories: readonly Repository[], maySee: MaySee): Set<string> {
  const providers = new Map<string, string>();
  for (const { name, current } of repositories.toReversed()) {
    for (const provided of current?.provides ?? [])
      if (!isAside(`${provided.root}/`)) providers.set(idOf(provided), name);
  }
  return new Set([...providers].flatMap(([id, repo]) => (maySee(repo) ? id : [])));
}

export const neededPackages = (snapshots: readonly (Snapshot | null)[]): Set<string> =>
  new Set(snapshots.flatMap((snapshot) => snapshot?.needs.map(idOf) ?? []));

/** Whether an edge was linked against the source of a package that the caller may not see. */
export function leadsIntoHidden({ resolution, to }: EdgeRow, open: ReadonlySet<string>): boolean {
  const key = resolution === "external" ? parseKey(to) : null;
  return Boolean(key?.path && !open.has(keyPrefix(key.ecosystem, key.package)));
}

/**
 * The key of such an edge holds the provider's path and declarations. This keeps only what the using repository
 * writes itself: the name at each site, and the package if one of its manifests asks for it.
 */
export function asWritten({ kind, from, to, sites, path }: EdgeRow, needed: ReadonlySet<string>): EdgeRow[] {
  const key = parseKey(to);
  // In some languages a method implements an interface without naming it.
  if (kind === "OVERRIDES" && profileOf(path)?.dispatch?.implicitInterfaces === "linked") return [];
  const edges = new EdgeCollector(path);
  for (const site of sites) {
    if (site.form === "implicit") continue;
    if (key && needed.has(keyPrefix(key.ecosystem, key.package))) {
      const segments = kind === "IMPORTS" ? [] : [{ name: site.name }];
      edges.add(kind, from, "external", formatKey({ ...key, path: "", segments }), site);
    } else edges.add(kind, from, "unresolved", site.name, site);
  }
  return edges.edges();
}
