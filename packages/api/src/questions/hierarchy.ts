import {
  implementationsOf,
  type Relative,
  type Relatives,
  type Resolved,
  subtypesOf,
  supertypesOf,
  withProviders,
} from "@codereach/analysis";
import type { Graph } from "@codereach/model";
import { hierarchyChart } from "@codereach/reports/charts";
import { builder } from "../builder.js";
import { connectionOf, mapPage, pageArgs, paginate } from "../connections.js";
import { openScope } from "../scope.js";
import { SymbolRef, symbolNode } from "../symbols.js";
import { ABOUT_TARGET, type Answered, answered, MERMAID, targetArgs } from "./lookup.js";
import { EdgeKindRef } from "./uses.js";

const RelativeRef = builder.objectRef<Relative & { graph: Graph }>("Relative").implement({
  description: "A supertype or a subtype; for a member, what it overrides or what overrides it.",
  fields: (t) => ({
    symbol: t.field({
      type: SymbolRef,
      nullable: true,
      description: "Null when it is outside the index or could not be resolved.",
      resolve: ({ graph, symbol }) => symbol && symbolNode(graph, symbol),
    }),
    name: t.exposeString("name", { description: "Its qualified name, or as much of it as is known." }),
    depth: t.exposeInt("depth", { description: "1 for a direct one." }),
    kind: t.field({ type: EdgeKindRef, description: "How it is tied to `via`.", resolve: ({ kind }) => kind }),
    via: t.field({
      type: SymbolRef,
      description: "Its neighbour on the way to the target, or the target itself.",
      resolve: ({ graph, via }) => symbolNode(graph, via),
    }),
  }),
});
const RelativeConnectionRef = connectionOf(RelativeRef);

const HierarchyRef = builder.objectRef<Answered<Resolved & Relatives> & { upward: boolean }>("Hierarchy").implement({
  description: "The types or members above or below a symbol.",
  interfaces: ABOUT_TARGET,
  fields: (t) => ({
    relatives: t.field({
      type: RelativeConnectionRef,
      description: "Production before tests, then nearest first.",
      args: pageArgs,
      resolve: ({ relatives, complete, whole }, args) =>
        mapPage(paginate(relatives, args, whole, complete), (relative) => ({ ...relative, graph: whole })),
    }),
    mermaid: t.string({
      description: MERMAID,
      resolve: ({ target, relatives, upward }) => (target ? hierarchyChart(target, relatives, upward) : ""),
    }),
  }),
});

const QUESTIONS = [
  ["supertypes", supertypesOf, "What a type extends or implements, or what a member overrides, at any distance."],
  ["subtypes", subtypesOf, "What extends or implements a type, or what overrides a member, at any distance."],
  ["implementations", implementationsOf, "As `subtypes`, without interfaces and methods that have no body."],
] as const;

for (const [name, ask, description] of QUESTIONS) {
  builder.queryField(name, (t) =>
    t.field({
      type: HierarchyRef,
      description,
      args: targetArgs,
      resolve: async (_, args, context, info) => {
        const scope = await openScope(context, args, info);
        const found = await ask(scope, args.target);
        const upward = name === "supertypes";
        return { ...(upward ? answered(scope, found, scope.reach, withProviders) : answered(scope, found)), upward };
      },
    }),
  );
}
