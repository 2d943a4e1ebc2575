import {
  membersOf,
  type OutlineEntry,
  outlineOf,
  type Resolved,
  resolveTarget,
  type Scope,
  type Unused,
  unusedOf,
} from "@codereach/analysis";
import type { Graph } from "@codereach/model";
import type { GraphQLResolveInfo } from "graphql";
import { builder } from "../builder.js";
import { connectionOf, mapPage, pageArgs, paginate } from "../connections.js";
import type { Context } from "../context.js";
import { batched } from "../loaders.js";
import { ResultRef } from "../results.js";
import { holdsPreview, openScope, type ScopeArgs } from "../scope.js";
import { SymbolConnectionRef, SymbolRef, symbolNode } from "../symbols.js";
import { ABOUT_TARGET, type Answered, answered, areaArgs, targetArgs } from "./lookup.js";

const loadMembers = batched(async (graph: Graph, ids) => membersOf(graph, [...(await graph.symbols(ids)).values()]));

builder.objectField(SymbolRef, "members", (t) =>
  t.field({
    type: SymbolConnectionRef,
    description: "What it declares directly, in source order.",
    args: pageArgs,
    resolve: async ({ graph, id }, args) =>
      mapPage(paginate((await loadMembers(graph, id)) ?? [], args, graph), (row) => symbolNode(graph, row)),
  }),
);

const SymbolLookupRef = builder.objectRef<Answered<Resolved>>("SymbolLookup").implement({
  description: "The symbol that a text means.",
  interfaces: ABOUT_TARGET,
});

const OutlineEntryRef = builder.objectRef<OutlineEntry & { graph: Graph }>("OutlineEntry").implement({
  description: "One declaration of an outline.",
  fields: (t) => ({
    symbol: t.field({
      type: SymbolRef,
      description: "The declaration.",
      resolve: (e) => symbolNode(e.graph, e.symbol),
    }),
    depth: t.exposeInt("depth", { description: "1 for what the target holds directly." }),
  }),
});
const OutlineEntryConnectionRef = connectionOf(OutlineEntryRef);

const OutlineRef = builder.objectRef<Answered<Resolved & { entries: OutlineEntry[] }>>("Outline").implement({
  description: "What a file or a symbol declares.",
  interfaces: ABOUT_TARGET,
  fields: (t) => ({
    entries: t.field({
      type: OutlineEntryConnectionRef,
      description: "In source order.",
      args: pageArgs,
      resolve: ({ entries, whole }, args) =>
        mapPage(paginate(entries, args, whole), (entry) => ({ ...entry, graph: whole })),
    }),
  }),
});

const UnusedRef = builder.objectRef<Answered<Unused>>("Unused").implement({
  description: "Code that nothing uses.",
  interfaces: [ResultRef],
  fields: (t) => ({
    symbols: t.field({
      type: SymbolConnectionRef,
      description: "By position. Of an unused class, only the class is listed.",
      args: pageArgs,
      resolve: ({ symbols, complete, whole }, args) =>
        mapPage(paginate(symbols, args, whole, complete), (row) => symbolNode(whole, row)),
    }),
  }),
});

/** A preview lacks what frameworks declare, such as routes, so only the whole index can say that a target is unknown. */
const lookingUp =
  <Found extends Resolved>(find: (scope: Scope, target: string) => Promise<Found>) =>
  async (_: unknown, args: ScopeArgs & { target: string }, context: Context, info: GraphQLResolveInfo) => {
    const scope = await openScope(context, args, info);
    const found = await find(scope, args.target);
    if (!found.caveats.some(({ code }) => code === "UNKNOWN_SYMBOL") || !holdsPreview(scope))
      return answered(scope, found);
    const linked = await openScope(context, args, info, false);
    return answered(linked, await find(linked, args.target));
  };

builder.queryFields((t) => ({
  symbol: t.field({
    type: SymbolLookupRef,
    description: "Finds one symbol, with its exact source. Namesakes are never merged.",
    args: targetArgs,
    resolve: lookingUp(resolveTarget),
  }),
  outline: t.field({
    type: OutlineRef,
    description: "The declarations in a file or in a symbol.",
    args: targetArgs,
    resolve: lookingUp(outlineOf),
  }),
  unused: t.field({
    type: UnusedRef,
    description: "Production symbols that nothing in any visible repository uses, entry points and overrides aside.",
    args: {
      ...areaArgs,
      exported: t.arg.boolean({ description: "Lists exports too, though code that is not indexed may use them." }),
    },
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      return answered(scope, await unusedOf(scope, args.path, args.exported ?? false));
    },
  }),
}));
