import { append, type Ecosystem, type Graph, type NeededPackage, type ProvidedPackage } from "@codereach/model";

/** A package that one repository needs and others of the view provide. */
export interface Supply {
  consumer: string;
  needed: NeededPackage;
  providers: { repo: string; provided: ProvidedPackage }[];
}

/** Python treats `-`, `_` and `.` alike in a distribution's name, and ignores case. */
export const packageKey = ({ ecosystem, name }: { ecosystem: Ecosystem; name: string }): string =>
  `${ecosystem}:${ecosystem === "pypi" ? name.toLowerCase().replace(/[-_.]+/g, "-") : name}`;

/** From version 2 on, a Go module's path ends in its major version. */
const GO_MAJOR = /(?:\/v([2-9]|[1-9]\d+)|(?<=^gopkg\.in\/.+)\.v(\d+))$/;

const known = new WeakMap<Graph, Supply[]>();

export function suppliesOf(graph: Graph): Supply[] {
  const remembered = known.get(graph);
  if (remembered) return remembered;
  const offered = new Map<string, Supply["providers"]>();
  const anyMajor = new Map<string, Supply["providers"]>();
  for (const { repo, snapshot } of graph.view.repositories) {
    for (const provided of snapshot.provides) {
      if (provided.aside) continue;
      append(offered, packageKey(provided), { repo, provided });
      if (provided.ecosystem !== "go") continue;
      const [, inPath, inName] = GO_MAJOR.exec(provided.name) ?? [];
      const version = `v${inPath ?? inName ?? 1}`;
      append(anyMajor, provided.name.replace(GO_MAJOR, ""), { repo, provided: { ...provided, version } });
    }
  }
  const supplies = graph.view.repositories.flatMap(({ repo: consumer, snapshot }) =>
    snapshot.needs.flatMap((needed) => {
      const providers =
        offered.get(packageKey(needed)) ??
        (needed.ecosystem === "go" ? anyMajor.get(needed.name.replace(GO_MAJOR, "")) : null) ??
        [];
      const atHome = providers.some(({ repo }) => repo === consumer);
      return providers.length === 0 || atHome ? [] : { consumer, needed, providers };
    }),
  );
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
