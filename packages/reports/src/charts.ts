import type {
  Cycle,
  Dependency,
  Dependent,
  Relative,
  RepositoryDependency,
  Service,
  ServiceLink,
  Use,
} from "@codereach/analysis";
import type { SymbolRow } from "@codereach/model";
import { type ChartEdge, type ChartNode, flowchart } from "./mermaid.js";
import { serviceLabel } from "./services.js";

const nodeOf = ({ id, qualifiedName }: SymbolRow): ChartNode => ({ key: id, label: qualifiedName });
const named = (name: string): ChartNode => ({ key: name, label: name });

/** Nearest first, so that what a cut leaves out is the rim. */
export function impactChart(target: SymbolRow | null, dependents: readonly Dependent[]): string {
  const edges = dependents
    .toSorted((a, b) => a.depth - b.depth)
    .map(({ symbol, next, seed, certainty }) => ({
      from: nodeOf(symbol),
      to: nodeOf(next?.symbol ?? seed),
      uncertain: certainty !== "RESOLVED",
    }));
  return flowchart(edges, { focus: target ? nodeOf(target) : undefined });
}

/** Each pair of symbols once. With `into`, every use is drawn as reaching that symbol. */
function edgesOfUses(uses: readonly Use[], into?: SymbolRow): ChartEdge[] {
  const edges = new Map<string, ChartEdge>();
  for (const { from, to, site, certainty } of uses) {
    const target = into ?? to;
    const end = target ? nodeOf(target) : named(site.name);
    const key = `${from.id}\n${end.key}`;
    if (!edges.has(key)) edges.set(key, { from: nodeOf(from), to: end, uncertain: certainty !== "RESOLVED" });
  }
  return [...edges.values()];
}

export const usesChart = (uses: readonly Use[], focus?: SymbolRow | null, incoming = false): string =>
  flowchart(edgesOfUses(uses, (incoming && focus) || undefined), { focus: focus ? nodeOf(focus) : undefined });

export function hierarchyChart(target: SymbolRow, relatives: readonly Relative[], upward: boolean): string {
  const edges = relatives.map(({ symbol, name, via, kind }) => {
    const [near, far] = [nodeOf(via), symbol ? nodeOf(symbol) : named(name)];
    return { from: upward ? near : far, to: upward ? far : near, label: kind.toLowerCase() };
  });
  return flowchart(edges, { focus: nodeOf(target), direction: "BT" });
}

export const dependenciesChart = (dependencies: readonly Dependency[]): string =>
  flowchart(
    dependencies
      .toSorted((a, b) => b.imports - a.imports)
      .map(({ from, to, imports, outside }) => ({
        from: named(from),
        to: named(to),
        label: `${imports}`,
        uncertain: outside,
      })),
  );

export const cyclesChart = (cycles: readonly Cycle[]): string => usesChart(cycles.flatMap(({ steps }) => steps));

export const repositoriesChart = (dependencies: readonly RepositoryDependency[]): string =>
  flowchart(
    dependencies.map((each) => ({
      from: named(each.from),
      to: named(each.to),
      label: each.package,
      uncertain: each.excluded,
    })),
  );

export function servicesChart(links: readonly ServiceLink[], home: string): string {
  const node = (it: Service): ChartNode => ({ key: `${it.repo}\n${it.name}`, label: serviceLabel(it, home) });
  return flowchart(
    links.map(({ from, to, kind, endpoints, certainty }) => ({
      from: node(from),
      to: node(to),
      label: endpoints.length === 1 ? endpoints[0] : `${kind}, ${endpoints.length} endpoints`,
      uncertain: certainty === "POSSIBLE",
    })),
  );
}
