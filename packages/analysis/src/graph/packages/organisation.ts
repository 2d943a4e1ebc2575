import { allEcosystems, ecosystemOf } from "@codereach/languages";
import {
  byKeys,
  type Caveat,
  CodereachError,
  type Ecosystem,
  type Graph,
  keyPrefix,
  listSome,
  type NeededPackage,
  unique,
} from "@codereach/model";
import { distance } from "fastest-levenshtein";
import { caveatsOfSupply, unreadFileCaveats } from "../blind-spots.js";
import type { Scope } from "../targets/scope.js";
import { elsewhereCaveats, MAX_EDGES, oncePerSite, truncation, type Uses, usesOf } from "../uses/uses.js";
import { packageKey, suppliesOf, withConsumers, withProviders } from "./providers.js";
import { excludes } from "./versions.js";

/** One repository needs a package that another provides. */
export interface RepositoryDependency {
  from: string;
  to: string;
  package: string;
  range: string | null;
  version: string | null;
  /** The range leaves out the version that is indexed. */
  excluded: boolean;
}

const MAX_CAVEATS = 20;

/** All of them within `within`; with only `repo`, those that lead to it or from it, at any distance. */
export function repositoryDependenciesOf({ graph, repo, results, subject }: Scope): {
  dependencies: RepositoryDependency[];
  caveats: Caveat[];
} {
  const sides =
    repo !== null && results === subject
      ? [withConsumers(graph, [repo]), withProviders(graph, [repo])]
      : [new Set(results.repos)];
  const supplies = suppliesOf(graph)
    .map((supply) => {
      const shown = (to: string): boolean => sides.some((side) => side.has(supply.consumer) && side.has(to));
      return { supply, providers: supply.providers.filter((provider) => shown(provider.repo)) };
    })
    .filter(({ providers }) => providers.length > 0);
  const all = supplies.flatMap(({ supply: { consumer, needed }, providers }) =>
    providers.map(({ repo: to, provided: { name, version } }) => {
      const { ecosystem, range } = needed;
      return { from: consumer, to, package: name, range, version, excluded: excludes(ecosystem, range, version) };
    }),
  );
  const keyOf = (each: RepositoryDependency): string => [each.from, each.to, each.package, each.range].join("\n");
  return {
    dependencies: [...new Map(all.map((each) => [keyOf(each), each])).values()].sort(byKeys(keyOf)),
    caveats: supplies.flatMap(({ supply }) => caveatsOfSupply(supply)).slice(0, MAX_CAVEATS),
  };
}

export interface Requirement extends NeededPackage {
  repo: string;
}

export interface PackageUses extends Uses {
  /** The manifests that ask for the package. */
  requirements: Requirement[];
}

const requirementsIn = (graph: Graph): Requirement[] =>
  graph.view.repositories.flatMap(({ repo, snapshot }) => snapshot.needs.map((needed) => ({ ...needed, repo })));

/** The names that keys may give a package. */
function spellings(ecosystem: Ecosystem, name: string): string[] {
  const rules = ecosystemOf(ecosystem);
  return [name, ...(rules?.importedNames?.(name) ?? []), rules?.canonicalName?.(name) ?? name];
}

/** Who uses a package that is not their own, down to each site. */
export async function packageUsesOf(scope: Scope, name: string, only?: Ecosystem | null): Promise<PackageUses> {
  const ecosystems = only ? [only] : allEcosystems().map(({ id }) => id);
  const keys = new Set(ecosystems.map((ecosystem) => packageKey({ ecosystem, name })));
  const known = requirementsIn(scope.graph);
  const wanted = known.filter((requirement) => keys.has(packageKey(requirement)));
  const prefixes = ecosystems.flatMap((ecosystem) =>
    spellings(ecosystem, name).map((each) => keyPrefix(ecosystem, each)),
  );
  const filter = { limit: MAX_EDGES + 1 };
  const lists = await Promise.all(
    unique(prefixes).map((prefix) => scope.results.reader.edgesToPackage(prefix, filter)),
  );
  const edges = lists.flat();
  if (edges.length === 0 && wanted.length === 0) {
    const names = unique(known.map((requirement) => requirement.name)).sort();
    const near = names.filter((each) => each.includes(name) || distance(each, name.slice(0, 200)) <= 2);
    const advice = near.length > 0 ? `Did you mean ${listSome(near, 5)}?` : "Give its name as a manifest writes it.";
    throw new CodereachError(
      "NOT_FOUND",
      `No manifest requires a package "${name}", and no code imports it. ${advice}`,
    );
  }
  const uses = oncePerSite(
    await usesOf(
      scope.results,
      edges.map((edge) => ({ edge })),
    ),
  );
  const complete = lists.every((list) => list.length <= MAX_EDGES);
  const shown = new Set(scope.results.repos);
  const message = `No use of ${name} was found, though it is required. Code may import it by another name: try that one.`;
  const requirements = wanted.filter(({ repo }) => shown.has(repo));
  const caveats = [
    ...(uses.length === 0 && requirements.length > 0 ? [{ code: "NO_USES", message }] : []),
    ...truncation(complete, uses.length, "use"),
    ...elsewhereCaveats(unique(wanted.flatMap(({ repo }) => (shown.has(repo) ? [] : repo))), "may use it too"),
    ...(await unreadFileCaveats(scope.results, { names: name.match(/[\p{L}\p{N}_$]+/gu)?.slice(-1) })),
  ];
  return { requirements, uses, complete, caveats };
}
