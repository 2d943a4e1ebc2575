import { type Impact, impactOf, MAX_DEPENDENTS } from "@codereach/analysis";
import type { Graph } from "@codereach/model";
import {
  type DependentFields,
  dependentFields,
  type ImpactFields,
  impactFields,
} from "@codereach/reports/answer-fields";
import { impactChart } from "@codereach/reports/charts";
import { builder } from "../builder.js";
import { connectionOf, mapPage, pageArgs, paginate } from "../connections.js";
import { openScope } from "../scope.js";
import { readTextsAhead, SiteConnectionRef, siteNode } from "../source.js";
import { CertaintyRef, FileRoleRef, SymbolRef, symbolNode } from "../symbols.js";
import { ABOUT_TARGET, type Answered, answered, MERMAID, targetArgs } from "./lookup.js";
import { EdgeKindRef } from "./uses.js";

const DependentRef = builder.objectRef<DependentFields & { graph: Graph }>("Dependent").implement({
  description: "A symbol that depends on the target, with its best path: the most certain, and then the shortest.",
  fields: (t) => ({
    symbol: t.field({ type: SymbolRef, description: "The dependent.", resolve: (d) => symbolNode(d.graph, d.symbol) }),
    role: t.field({ type: FileRoleRef, description: "What its file is for.", resolve: ({ role }) => role }),
    depth: t.exposeInt("depth", { description: "The length of its best path; 1 for a direct use." }),
    certainty: t.field({
      type: CertaintyRef,
      description: "The weakest link on the best path to the target.",
      resolve: ({ certainty }) => certainty,
    }),
    link: t.field({ type: EdgeKindRef, description: "How it uses the next symbol.", resolve: ({ link }) => link }),
    path: t.field({
      type: [SymbolRef],
      description: "The rest of its best path: from the next symbol to the target.",
      resolve: ({ graph, path }) => path.map((row) => symbolNode(graph, row)),
    }),
    sites: t.field({
      type: SiteConnectionRef,
      description: "Where this symbol uses the next one on that path.",
      args: pageArgs,
      resolve: ({ graph, sites }, args) => mapPage(paginate(sites, args, graph), (site) => siteNode(graph, site, site)),
    }),
  }),
});

const DependentConnectionRef = connectionOf(DependentRef);

const ImpactSummaryRef = builder.objectRef<ImpactFields["summary"]>("ImpactSummary").implement({
  description: "Counts over the dependents of all pages.",
  fields: (t) => ({
    files: t.exposeInt("files", { description: "The files that hold them." }),
    sites: t.exposeInt("sites", { description: "Their sites." }),
    tests: t.exposeInt("tests", { description: "Those of them that lie in test files." }),
  }),
});

export const ImpactRef = builder.objectRef<Answered<Impact> & ImpactFields>("Impact").implement({
  description: "What depends on a symbol, a file or a folder.",
  interfaces: ABOUT_TARGET,
  fields: (t) => ({
    folder: t.exposeString("folder", {
      nullable: true,
      description: "When the text means a folder or a package, its path. `target` is then null.",
    }),
    dependents: t.field({
      type: DependentConnectionRef,
      description: `Proven before possible, production before tests, then nearest first. At most ${MAX_DEPENDENTS}.`,
      args: pageArgs,
      async resolve({ dependents, complete, whole }, args, _, info) {
        const page = paginate(dependents, args, whole, complete);
        await readTextsAhead(
          whole,
          page.nodes.map(({ symbol }) => symbol),
          info,
        );
        return mapPage(page, (dependent) => ({ graph: whole, ...dependentFields(dependent) }));
      },
    }),
    summary: t.field({
      type: ImpactSummaryRef,
      description: "How far it spreads.",
      resolve: ({ summary }) => summary,
    }),
    mermaid: t.string({
      description: MERMAID,
      resolve: ({ target, area, dependents }) => (target || area ? impactChart(target, dependents) : ""),
    }),
  }),
});

builder.queryField("impact", (t) =>
  t.field({
    type: ImpactRef,
    description: "What depends on a target or a folder, through calls, references, inheritance and dispatch.",
    args: {
      ...targetArgs,
      depth: t.arg.int({ defaultValue: 3, description: "How many steps to follow, from 1 to 100." }),
    },
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      const found = await impactOf(scope, args.target, args.depth ?? 3);
      return { ...answered(scope, found, scope.reach), ...impactFields(found) };
    },
  }),
);
