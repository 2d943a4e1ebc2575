import type { PatchedCommit } from "@codereach/analysis/review/changes/sides";
import { DEFAULT_REVIEW_DEPTH, reachByModule, reachByOwner } from "@codereach/analysis/review/reach";
import { CodereachError, Graph } from "@codereach/model";
import { builder } from "../builder.js";
import { mapPage, pageArgs, paginate } from "../connections.js";
import { graphsOfCursors } from "../cursors.js";
import { RepositoryStateRef, ResultRef } from "../results.js";
import { checkoutCaveats, scopeArgs, viewRequestOf } from "../scope.js";
import { SymbolConnectionRef, symbolNode } from "../symbols.js";
import { ApiChangeConnectionRef } from "./api-changes.js";
import { compareSides, type ReviewNode, withAllCaveats } from "./comparison.js";
import {
  BreakageConnectionRef,
  pageOf,
  ReachedConnectionRef,
  ReachGroupConnectionRef,
  RiskReasonRef,
  RiskRef,
  SymbolChangeConnectionRef,
  UnanalysedFileConnectionRef,
} from "./findings.js";
import { ReportFormatRef, textArgs, textOptionsOf, webUrlsOf } from "./report.js";
import { AffectedTestConnectionRef, TestCommandRef } from "./tests.js";

/** Every command loads the schema, and few review. */
const analysis = () => import("@codereach/analysis/review/index");

export const ReviewRef = builder.objectRef<ReviewNode>("Review").implement({
  description: "What a change breaks, what it reaches, and which tests to run.",
  interfaces: [ResultRef],
  fields: (t) => ({
    base: t.field({
      type: RepositoryStateRef,
      description: "The state before.",
      resolve: (it) => it.base.pin(it.review.repo),
    }),
    head: t.field({
      type: RepositoryStateRef,
      description: "The state after.",
      resolve: (it) => it.head.pin(it.review.repo),
    }),
    risk: t.field({ type: RiskRef, description: "That of the first reason.", resolve: ({ review }) => review.risk }),
    reasons: t.field({
      type: [RiskReasonRef],
      description: "The rules that apply, gravest first.",
      resolve: ({ review }) => review.reasons,
    }),
    changes: t.field({
      type: SymbolChangeConnectionRef,
      description: "The symbols that changed, in source order.",
      args: pageArgs,
      resolve: (it, args) => pageOf(it.review.changes, args, it),
    }),
    apiChanges: t.field({
      type: ApiChangeConnectionRef,
      description: "The endpoints and the parts of contracts that went, changed or came, in that order.",
      args: pageArgs,
      resolve: (it, args) => pageOf(it.review.apiChanges, args, it),
    }),
    notAnalysed: t.field({
      type: UnanalysedFileConnectionRef,
      description: "Changed files that are not code, or that could not be read.",
      args: pageArgs,
      resolve: (it, args) => pageOf(it.review.notAnalysed, args, it),
    }),
    broken: t.field({
      type: BreakageConnectionRef,
      description: "Uses that the change leaves broken, proven ones first.",
      args: pageArgs,
      resolve: (it, args) => pageOf(it.review.broken, args, it),
    }),
    reach: t.field({
      type: ReachedConnectionRef,
      description: "What depends on the change, nearest first.",
      args: pageArgs,
      resolve: (it, args) => pageOf(it.review.reach, args, it, it.review.reachIsExact),
    }),
    modules: t.field({
      type: ReachGroupConnectionRef,
      description: "The reach by folder, largest first.",
      args: pageArgs,
      resolve: (it, args) => pageOf(reachByModule(it.review.reach), args, it, it.review.reachIsExact),
    }),
    owners: t.field({
      type: ReachGroupConnectionRef,
      description: "The reach by CODEOWNERS owner, largest first.",
      args: pageArgs,
      resolve: (it, args) => pageOf(reachByOwner(it.review.reach), args, it, it.review.reachIsExact),
    }),
    tests: t.field({
      type: AffectedTestConnectionRef,
      description: "The test cases that reach the change, nearest first.",
      args: pageArgs,
      resolve: (it, args) =>
        mapPage(pageOf(it.review.tests, args, it, it.review.testsAreExact), (test) => ({ ...test, graph: it.head })),
    }),
    testCommands: t.field({
      type: [TestCommandRef],
      description: "How to run those tests.",
      resolve: ({ review }) => review.commands,
    }),
    untested: t.field({
      type: SymbolConnectionRef,
      description: "Changed production code that no test reaches.",
      args: pageArgs,
      resolve: ({ review, base, head }, args) =>
        mapPage(paginate(review.untested, args, [base, head]), (symbol) => symbolNode(head, symbol)),
    }),
    report: t.string({
      description: "The whole review, written out.",
      args: {
        format: t.arg({ type: ReportFormatRef, defaultValue: "TEXT", description: "What to write." }),
        webUrl: t.arg.string({
          description: "Where the repository is browsed, for permalinks; by default the URL it is indexed from.",
        }),
        ...textArgs,
      },
      async resolve(it, args, { services }) {
        const reports = await import("@codereach/reports/review/index");
        const review = withAllCaveats(it);
        if (args.format === "SARIF") return reports.reviewSarif(review);
        if (args.format === "TEXT" || !args.format) return reports.reviewText(review, textOptionsOf(args));
        const urls = await webUrlsOf(services.store, review, args.webUrl);
        return args.format === "HTML"
          ? reports.reviewHtml(review, urls)
          : reports.reviewMarkdown(review, urls, services.publicUrl);
      },
    }),
  }),
});

const PatchedCommitRef = builder.inputRef<PatchedCommit>("PatchedCommit").implement({
  description: "A state that the gateway can rebuild.",
  fields: (t) => ({
    rev: t.string({ required: true, description: "A branch, tag or commit that the gateway can get." }),
    patch: t.string({ description: "A unified diff on top of it." }),
  }),
});

const ReviewSidesRef = builder.inputType("ReviewSides", {
  description: "Two states to compare as they are, with no merge base.",
  fields: (t) => ({
    base: t.field({ type: PatchedCommitRef, required: true, description: "The state before." }),
    head: t.field({ type: PatchedCommitRef, required: true, description: "The state after." }),
  }),
});

builder.queryField("review", (t) =>
  t.field({
    type: ReviewRef,
    description:
      "What a change does: from base to head, or to base with diff applied, or with neither to the working tree.",
    args: {
      repo: t.arg.string({ required: true, description: "The repository that changes." }),
      base: t.arg.string({
        description:
          "Compared from its merge base with the head. With `head`, by default the default branch; else HEAD.",
      }),
      head: t.arg.string({ description: "A branch, tag, commit or pull request ref; by default the working tree." }),
      diff: t.arg.string({ description: "A unified diff, applied to `base` itself, in place of a head." }),
      staged: t.arg.boolean({ description: "Reviews what is staged, in place of the working tree." }),
      between: t.arg({ type: ReviewSidesRef, description: "Both sides, for commits that were never pushed." }),
      within: scopeArgs.within,
      depth: t.arg.int({
        defaultValue: DEFAULT_REVIEW_DEPTH,
        description: "How many steps of dependents to follow, from 1 to 100.",
      }),
    },
    async resolve(_, args, context, info) {
      const { repo, within, depth } = args;
      const { store, views } = context.services;
      const open = async (): Promise<Graph[]> => {
        const sides = await (await analysis()).reviewViews(views, {
          ...args,
          own: viewRequestOf(context, { repo }).revision,
        });
        return [new Graph(store, sides.base), new Graph(store, sides.head)];
      };
      const [base, head] = (await graphsOfCursors(context, info)) ?? (await open());
      if (!base || !head)
        throw new CodereachError("BAD_INPUT", "This cursor is not from a review. Ask from the first page.");
      const compared = await compareSides(base, head, { repo, within, depth, check: views.check });
      return { ...compared, caveats: [...checkoutCaveats(context, { repo, rev: args.head }), ...compared.caveats] };
    },
  }),
);
