import { ecosystemOf } from "@codereach/languages";
import {
  append,
  type Ecosystem,
  type Graph,
  groupBy,
  type NeededPackage,
  type ProvidedPackage,
  perObject,
  type Snapshot,
  type View,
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

const keyedPackages = perObject((snapshot: Snapshot): Keyed => {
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
  return { provides, needs };
});

/** The supplies of a view, and those that lead out of each repository and into it. */
const joinedPackages = perObject((pins: View["repositories"]) => {
  const offered = new Map<string, Supply["providers"]>();
  const inAnyMajor = new Map<string | undefined, Supply["providers"]>();
  for (const { repo, snapshot } of pins) {
    for (const { provided, key, anyMajor } of keyedPackages(snapshot).provides) {
      append(offered, key, { repo, provided });
      if (anyMajor) append(inAnyMajor, anyMajor.key, { repo, provided: anyMajor.provided });
    }
  }
  const supplies: Supply[] = [];
  for (const { repo: consumer, snapshot } of pins) {
    for (const { needed, key, anyMajor } of keyedPackages(snapshot).needs) {
      const providers = offered.get(key) ?? inAnyMajor.get(anyMajor);
      if (providers?.every(({ repo }) => repo !== consumer)) supplies.push({ consumer, needed, providers });
    }
  }
  const into = new Map<string, Supply[]>();
  for (const supply of supplies) for (const { repo } of supply.providers) append(into, repo, supply);
  return { supplies, in: into, out: groupBy(supplies, ({ consumer }) => consumer) };
});

export const suppliesOf = ({ view }: Graph): readonly Supply[] => joinedPackages(view.repositories).supplies;

/** The supplies of which a repository is a provider, or the consumer. */
export const suppliesAt = ({ view }: Graph, repo: string, direction: "in" | "out"): readonly Supply[] =>
  joinedPackages(view.repositories)[direction].get(repo) ?? [];

function reachable(graph: Graph, repos: Iterable<string>, direction: "in" | "out"): Set<string> {
  const reached = new Set(repos);
  for (const repo of reached) {
    for (const { consumer, providers } of suppliesAt(graph, repo, direction)) {
      if (direction === "in") reached.add(consumer);
      else for (const provider of providers) reached.add(provider.repo);
    }
  }
  return reached;
}

/** These repositories and all that depend on them, directly or not. */
export const withConsumers = (graph: Graph, repos: Iterable<string>) => reachable(graph, repos, "in");

/** These repositories and all that they depend on, directly or not. */
export const withProviders = (graph: Graph, repos: Iterable<string>) => reachable(graph, repos, "out");
