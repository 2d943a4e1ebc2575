import { ecosystemOf } from "@codereach/languages";
import {
  append,
  type Ecosystem,
  type Graph,
  type NeededPackage,
  type ProvidedPackage,
  type Snapshot,
} from "@codereach/model";

/** A package that one repository needs and others of the view provide. */
export interface Supply {
  consumer: string;
  needed: NeededPackage;
  providers: { repo: string; provided: ProvidedPackage }[];
}

/** Equal for all spellings of one package's name. */
export const packageKey = ({ ecosystem, name }: { ecosystem: Ecosystem; name: string }): string =>
  `${ecosystem}:${ecosystemOf(ecosystem)?.canonicalName?.(name) ?? name}`;

/** Where a package's name holds its major version: the key that all its majors share, and this one's version. */
function majorOf({ ecosystem, name }: ProvidedPackage | NeededPackage): { key: string; version: string } | undefined {
  const split = ecosystemOf(ecosystem)?.splitMajor?.(name);
  return split && { key: packageKey({ ecosystem, name: split.name }), version: split.version };
}

/** A snapshot's packages under the keys that join them. */
interface Keyed {
  provides: { provided: ProvidedPackage; key: string; anyMajor?: { key: string; provided: ProvidedPackage } }[];
  needs: { needed: NeededPackage; key: string; anyMajor?: string }[];
}

const keyed = new WeakMap<Snapshot, Keyed>();

function keyedPackages(snapshot: Snapshot): Keyed {
  const remembered = keyed.get(snapshot);
  if (remembered) return remembered;
  const provides = snapshot.provides
    .filter(({ aside }) => !aside)
    .map((provided) => {
      const key = packageKey(provided);
      const major = majorOf(provided);
      if (!major) return { provided, key };
      return { provided, key, anyMajor: { key: major.key, provided: { ...provided, version: major.version } } };
    });
  // What an example asks for counts only where the repository itself does not need that package.
  const ownKeys = new Set(snapshot.needs.filter(({ aside }) => !aside).map(packageKey));
  const needs = snapshot.needs
    .map((needed) => ({ needed, key: packageKey(needed), anyMajor: majorOf(needed)?.key }))
    .filter(({ needed, key }) => !(needed.aside && ownKeys.has(key)));
  keyed.set(snapshot, { provides, needs });
  return { provides, needs };
}

const known = new WeakMap<Graph, Supply[]>();

export function suppliesOf(graph: Graph): Supply[] {
  const remembered = known.get(graph);
  if (remembered) return remembered;
  const offered = new Map<string, Supply["providers"]>();
  const inAnyMajor = new Map<string | undefined, Supply["providers"]>();
  for (const { repo, snapshot } of graph.view.repositories) {
    for (const { provided, key, anyMajor } of keyedPackages(snapshot).provides) {
      append(offered, key, { repo, provided });
      if (anyMajor) append(inAnyMajor, anyMajor.key, { repo, provided: anyMajor.provided });
    }
  }
  const supplies: Supply[] = [];
  for (const { repo: consumer, snapshot } of graph.view.repositories) {
    for (const { needed, key, anyMajor } of keyedPackages(snapshot).needs) {
      const providers = offered.get(key) ?? inAnyMajor.get(anyMajor);
      if (providers?.every(({ repo }) => repo !== consumer)) supplies.push({ consumer, needed, providers });
    }
  }
  known.set(graph, supplies);
  return supplies;
}

function reachable(graph: Graph, repos: Iterable<string>, direction: "consumers" | "providers"): Set<string> {
  const steps = new Map<string, string[]>();
  for (const { consumer, providers } of suppliesOf(graph)) {
    for (const { repo } of providers) {
      if (direction === "consumers") append(steps, repo, consumer);
      else append(steps, consumer, repo);
    }
  }
  const reached = new Set(repos);
  for (const repo of reached) for (const next of steps.get(repo) ?? []) reached.add(next);
  return reached;
}

/** These repositories and all that depend on them, directly or not. */
export const withConsumers = (graph: Graph, repos: Iterable<string>) => reachable(graph, repos, "consumers");

/** These repositories and all that they depend on, directly or not. */
export const withProviders = (graph: Graph, repos: Iterable<string>) => reachable(graph, repos, "providers");
