import { requireTarget } from "@codereach/analysis/graph/targets/target";
import type { Plan, PlanAction, PlannedSite } from "@codereach/analysis/plan/index";
import type { Graph } from "@codereach/model";
import { builder, describedEnum } from "../builder.js";
import { connectionOf, mapPage, pageArgs, paginate } from "../connections.js";
import { type Result, ResultRef, resultOf, viewCaveats } from "../results.js";
import { openScope, scopeArgs } from "../scope.js";
import { SiteRef, SliceRef, siteNode } from "../source.js";
import { SymbolConnectionRef, SymbolRef, symbolNode } from "../symbols.js";
import { textArgs, textOptionsOf } from "./report.js";
import { AffectedTestConnectionRef, TestCommandRef } from "./tests.js";

const PlanActionRef = describedEnum<PlanAction>("PlanAction", "What is to be done to a symbol.", {
  RENAME: "Give it the name in `to`.",
  DELETE: "Remove it.",
  SIGNATURE: "Change its parameters. With the new ones in `to`, each call is checked against them.",
  VALUE: "Change its value or its body.",
});

const PlannedSiteRef = builder.objectRef<PlannedSite & { graph: Graph }>("PlannedSite").implement({
  description: "A place that a planned change touches.",
  fields: (t) => ({
    site: t.field({
      type: SiteRef,
      description: "Where it is.",
      resolve: ({ graph, site }) => siteNode(graph, site, site),
    }),
    note: t.exposeString("note", { description: "What is there, or what must be done about it." }),
  }),
});

const PlannedSiteConnectionRef = connectionOf(PlannedSiteRef);

const PatchRef = builder.objectRef<Plan["patches"][number]>("RepositoryPatch").implement({
  description: "The part of a rename that lies in one repository.",
  fields: (t) => ({
    repo: t.exposeString("repo", { description: "The repository." }),
    patch: t.exposeString("patch", { description: "For `git apply` at its root." }),
  }),
});

/** `whole` is the view that cursors carry. */
const PlanRef = builder.objectRef<Result & { plan: Plan; whole: Graph }>("Plan").implement({
  description: "A change that is prepared and not applied.",
  interfaces: [ResultRef],
  fields: (t) => {
    const sites = (list: "sites" | "clashes" | "possibleUses" | "mentions", description: string) =>
      t.field({
        type: PlannedSiteConnectionRef,
        description,
        args: pageArgs,
        resolve: ({ plan, whole }, args) =>
          mapPage(paginate(plan[list], args, whole), (it) => ({ ...it, graph: whole })),
      });
    return {
      action: t.field({ type: PlanActionRef, description: "What is planned.", resolve: ({ plan }) => plan.action }),
      target: t.field({
        type: SymbolRef,
        description: "The symbol to change.",
        resolve: ({ plan, whole }) => symbolNode(whole, plan.target),
      }),
      declarations: t.field({
        type: SymbolConnectionRef,
        description: "What must change together: the target, its overrides, constructors and build variants.",
        args: pageArgs,
        resolve: ({ plan, whole }, args) =>
          mapPage(paginate(plan.declarations, args, whole), (it) => symbolNode(whole, it)),
      }),
      source: t.field({
        type: [SliceRef],
        description: "The source to edit; empty for a rename.",
        resolve: ({ plan }) => plan.source,
      }),
      patch: t.string({
        nullable: true,
        description: "For a rename, what `git apply` takes at the root of the target's repository.",
        resolve: ({ plan }) => plan.patches[0]?.patch,
      }),
      otherPatches: t.field({
        type: [PatchRef],
        description: "The same rename in the repositories that use the target.",
        resolve: ({ plan }) => plan.patches.slice(1),
      }),
      sites: sites("sites", "The proven uses; for a rename, every edit of the patches."),
      clashes: sites("clashes", "Why the change may not compile, or may alter what code means."),
      possibleUses: sites("possibleUses", "Code that writes the name and could not be resolved. No patch touches it."),
      mentions: sites("mentions", "The name in strings, comments and documents. No patch touches them."),
      tests: t.field({
        type: AffectedTestConnectionRef,
        description: "The test cases that reach the target, nearest first.",
        args: pageArgs,
        resolve: ({ plan, whole }, args) =>
          mapPage(paginate(plan.tests, args, whole, plan.testsAreExact), (test) => ({ ...test, graph: whole })),
      }),
      testCommands: t.field({
        type: [TestCommandRef],
        description: "How to run those tests.",
        resolve: ({ plan }) => plan.commands,
      }),
      report: t.string({
        description: "The plan as text, without its patches.",
        args: textArgs,
        resolve: async ({ plan, graph, caveats }, args) => {
          const { planText } = await import("@codereach/reports/plan/text");
          return planText({ ...plan, caveats: [...viewCaveats(graph), ...caveats] }, textOptionsOf(args));
        },
      }),
    };
  },
});

builder.queryField("plan", (t) =>
  t.field({
    type: PlanRef,
    description: "Prepares a change to one symbol, and never applies it.",
    args: {
      action: t.arg({ type: PlanActionRef, required: true, description: "What to do." }),
      target: t.arg.string({ required: true, description: "An id, a name, a qualified name or path:line." }),
      to: t.arg.string({ description: "The new name, signature or value." }),
      ...scopeArgs,
    },
    async resolve(_, args, context, info) {
      const scope = await openScope(context, args, info);
      const target = await requireTarget(scope, args.target);
      const graph = scope.graph.within([target.repo, ...scope.reach.repos]);
      const { planChange } = await import("@codereach/analysis/plan/index");
      const plan = await planChange(graph, target, { action: args.action, to: args.to ?? undefined });
      return { ...resultOf(scope, plan.caveats, graph), plan, whole: scope.graph };
    },
  }),
);
