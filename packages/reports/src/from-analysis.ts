import { type Cycles, type Dependent, type Impact, mainNamesOf, type Tree, type Use } from "@codereach/analysis";
import { type FileRef, fileId, type Graph, type Position } from "@codereach/model";
import { areaFields, cycleFields, dependentFields, impactFields, useFields } from "./answer-fields.js";
import type { ShownImpact } from "./impact.js";
import type { ShownDependent, ShownPage, ShownSite, ShownUse } from "./shown.js";
import type { ShownCycles, ShownTree } from "./structure.js";

/** Cuts the fields of an answer to a page and reads their source, for the gate, which does not go through GraphQL. */

export const firstOf = <Node>(items: readonly Node[], count: number, totalIsExact = true): ShownPage<Node> => ({
  nodes: items.slice(0, count),
  totalCount: items.length,
  totalIsExact,
});

async function siteReader(graph: Graph, files: FileRef[]): Promise<(site: FileRef & Position) => ShownSite> {
  const texts = await graph.texts(files);
  return (site) => ({ text: texts.get(fileId(site.repo, site.path))?.line(site.line) ?? "", ...site });
}

export async function showUses(graph: Graph, page: ShownPage<Use>): Promise<ShownPage<ShownUse>> {
  const read = await siteReader(
    graph,
    page.nodes.map(({ site }) => site),
  );
  const nodes = page.nodes.map((use) => ({ ...useFields(use), site: read(use.site) }));
  return { ...page, nodes };
}

async function showDependents(graph: Graph, dependents: Dependent[], sites: number): Promise<ShownDependent[]> {
  const pages = dependents.map(dependentFields).map((fields) => ({ fields, page: firstOf(fields.sites, sites) }));
  const read = await siteReader(
    graph,
    pages.flatMap(({ page }) => page.nodes),
  );
  return pages.map(({ fields, page }) => ({ ...fields, sites: { ...page, nodes: page.nodes.map(read) } }));
}

export async function showImpact(graph: Graph, impact: Impact, count: number, sites = 3): Promise<ShownImpact> {
  const page = firstOf(impact.dependents, count, impact.complete);
  const nodes = await showDependents(graph, page.nodes, sites);
  const describes = impact.area ? [impact.area] : [];
  return { ...impact, ...impactFields(impact), describes, dependents: { ...page, nodes } };
}

export async function showTree(graph: Graph, { area, entries, caveats }: Tree, count: number): Promise<ShownTree> {
  const page = firstOf(entries, count);
  const names = await mainNamesOf(graph, page.nodes);
  const nodes = page.nodes.map((entry) => ({ ...entry, names: names.get(fileId(entry.repo, entry.path)) ?? [] }));
  return { ...areaFields({ area }), entries: { ...page, nodes }, caveats };
}

export async function showCycles(graph: Graph, { area, cycles, caveats }: Cycles, count: number): Promise<ShownCycles> {
  const page = firstOf(cycles, count);
  const nodes = await Promise.all(
    page.nodes.map(cycleFields).map(async ({ steps, ...fields }) => {
      const shown = await showUses(graph, firstOf(steps, steps.length));
      return { ...fields, steps: shown.nodes };
    }),
  );
  return { ...areaFields({ area }), cycles: { ...page, nodes }, caveats };
}
