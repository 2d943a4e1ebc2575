import {
  type CallPath,
  calleesOf,
  callersOf,
  callPathOf,
  type Resolved,
  referencesOf,
  type Use,
  type Uses,
  withConsumers,
  withProviders,
} from "@codereach/analysis";
import type { Graph } from "@codereach/model";
import { type UseFields, useFields } from "@codereach/reports/answer-fields";
import { usesChart } from "@codereach/reports/charts";
import type { GraphQLResolveInfo } from "graphql";
import { builder, describedEnum } from "../builder.js";
import { connectionOf, mapPage, type PageArgs, pageArgs, paginate } from "../connections.js";
import { ResultRef } from "../results.js";
import { openScope, scopeArgs } from "../scope.js";
import { readTextsAhead, SiteRef, siteNode } from "../source.js";
import { CertaintyRef, FileRoleRef, SymbolRef, symbolNode } from "../symbols.js";
import { ABOUT_TARGET, type Answered, answered, MERMAID, TARGET_FORMS, targetArgs } from "./lookup.js";

export const EdgeKindRef = describedEnum("EdgeKind", "How one symbol uses another.", {
  CALLS: "Calls or constructs it.",
  REFERENCES: "Names it as a type, a value or an import.",
  IMPORTS: "Imports its file.",
  EXTENDS: "Extends it.",
  IMPLEMENTS: "Implements it.",
  OVERRIDES: "Overrides or implements that member.",
  CONTAINS: "Declares it in its own body.",
});

export const UseRef = builder.objectRef<UseFields & { graph: Graph }>("Use").implement({
  description: "One place where one symbol uses another.",
  fields: (t) => ({
    kind: t.field({ type: EdgeKindRef, description: "How.", resolve: (use) => use.kind }),
    certainty: t.field({ type: CertaintyRef, description: "How sure it is.", resolve: (use) => use.certainty }),
    site: t.field({ type: SiteRef, description: "Where.", resolve: ({ graph, site }) => siteNode(graph, site, site) }),
    role: t.field({ type: FileRoleRef, description: "What the site's file is for.", resolve: (use) => use.role }),
    name: t.exposeString("name", { description: "The name or the module specifier as written." }),
    from: t.field({
      type: SymbolRef,
      description: "The symbol that holds the site.",
      resolve: ({ graph, from }) => symbolNode(graph, from),
    }),
    to: t.field({
      type: SymbolRef,
      nullable: true,
      description: "What it uses; null when that is outside the index or could not be resolved.",
      resolve: ({ graph, to }) => to && symbolNode(graph, to),
    }),
    package: t.exposeString("package", {
      nullable: true,
      description: "The package outside the index that it points into, if any.",
    }),
  }),
});

export const UseConnectionRef = connectionOf(UseRef);
export const USE_ORDER = "Proven before possible, production before tests, then by position.";

export const useNodes = (graph: Graph, uses: readonly Use[]) => uses.map((use) => ({ graph, ...useFields(use) }));

export async function pageOfUses(
  { uses, complete, whole }: Answered<Uses>,
  args: PageArgs,
  _: unknown,
  info: GraphQLResolveInfo,
) {
  const page = paginate(uses, args, whole, complete);
  await readTextsAhead(
    whole,
    page.nodes.map(({ site }) => site),
    info,
  );
  return mapPage(page, (use) => ({ graph: whole, ...useFields(use) }));
}

const UseListRef = builder.objectRef<Answered<Resolved & Uses> & { incoming: boolean }>("UseList").implement({
  description: "The uses of a symbol, or by it.",
  interfaces: ABOUT_TARGET,
  fields: (t) => ({
    uses: t.field({ type: UseConnectionRef, description: USE_ORDER, args: pageArgs, resolve: pageOfUses }),
    mermaid: t.string({ description: MERMAID, resolve: (list) => usesChart(list.uses, list.target, list.incoming) }),
  }),
});

const CallPathRef = builder.objectRef<Answered<CallPath>>("CallPath").implement({
  description: "How one symbol reaches another.",
  interfaces: [ResultRef],
  fields: (t) => ({
    from: t.field({
      type: SymbolRef,
      nullable: true,
      description: "The start; null when its text is ambiguous or unknown.",
      resolve: ({ whole, from }) => from && symbolNode(whole, from),
    }),
    to: t.field({
      type: SymbolRef,
      nullable: true,
      description: "The end; null when its text is ambiguous or unknown.",
      resolve: ({ whole, to }) => to && symbolNode(whole, to),
    }),
    candidates: t.field({
      type: [SymbolRef],
      description: "What the first end that is null could mean.",
      resolve: ({ whole, candidates }) => candidates.map((row) => symbolNode(whole, row)),
    }),
    steps: t.field({
      type: [UseRef],
      description: "From the first call to the last. Empty, with a caveat NO_PATH, when there is none.",
      resolve: ({ whole, steps }) => useNodes(whole, steps),
    }),
    mermaid: t.string({ description: MERMAID, resolve: ({ steps, to }) => usesChart(steps, steps.at(-1)?.to ?? to) }),
  }),
});

builder.queryFields((t) => ({
  callers: t.field({
    type: UseListRef,
    description: "The calls that reach a symbol: directly, through what it overrides, or possibly by its name.",
    args: targetArgs,
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      return { ...answered(scope, await callersOf(scope, args.target)), incoming: true };
    },
  }),
  callees: t.field({
    type: UseListRef,
    description: "The calls in a symbol and in everything that it declares.",
    args: {
      ...targetArgs,
      outside: t.arg.boolean({ description: "Lists the calls that leave the index or could not be resolved too." }),
    },
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      const found = await calleesOf(scope, args.target, args.outside ?? false);
      return { ...answered(scope, found, scope.reach, withProviders), incoming: false };
    },
  }),
  references: t.field({
    type: UseListRef,
    description: "Every use of a symbol: calls, imports, types, values, subtypes and overrides.",
    args: targetArgs,
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      return { ...answered(scope, await referencesOf(scope, args.target)), incoming: true };
    },
  }),
  callPath: t.field({
    type: CallPathRef,
    description: "The shortest chain of calls between two symbols; failing that, one with functions passed as values.",
    args: {
      from: t.arg.string({ required: true, description: `The caller. ${TARGET_FORMS}` }),
      to: t.arg.string({ required: true, description: `What it should reach. ${TARGET_FORMS}` }),
      ...scopeArgs,
    },
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      const found = await callPathOf(scope, args.from, args.to);
      // Dispatch may lead from a library back into what uses it.
      const linked: typeof withProviders = (graph, repos) => withConsumers(graph, withProviders(graph, repos));
      return answered(scope, { ...found, target: found.from }, scope.reach, linked);
    },
  }),
}));
