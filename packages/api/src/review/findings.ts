import type {
  Breakage,
  BreakageKind,
  ChangeKind,
  Reached,
  ReachGroup,
  Risk,
  RiskReason,
  SymbolChange,
  UnanalysedFile,
} from "@codereach/analysis/review/index";
import type { Graph } from "@codereach/model";
import { builder, describedEnum } from "../builder.js";
import { connectionOf, mapPage, type Page, type PageArgs, pageArgs, paginate } from "../connections.js";
import { SiteRef, siteNode } from "../source.js";
import { CertaintyRef, SymbolRef, symbolNode } from "../symbols.js";

export interface Sides {
  base: Graph;
  head: Graph;
}

/** One page of a review's list, each item with the graphs that its fields read. */
export const pageOf = <T>(
  items: readonly T[],
  args: PageArgs,
  { base, head }: Sides,
  isExact = true,
): Page<T & Sides> => mapPage(paginate(items, args, [base, head], isExact), (item) => ({ ...item, base, head }));

export const RiskRef = describedEnum<Risk>("Risk", "How much care a change needs.", {
  NONE: "Only comments, formatting or documents changed.",
  LOW: "Code or settings changed, and no other rule applies.",
  MEDIUM: "It may break something, withdraws public API, reaches far, or changes used code that no test reaches.",
  HIGH: "It breaks something.",
  UNKNOWN: "Code changed that could not be analysed.",
});

export const RiskReasonRef = builder.objectRef<RiskReason>("RiskReason").implement({
  description: "One rule of risk that applies to a change.",
  fields: (t) => ({
    rule: t.exposeString("rule", { description: "The rule's name, for programs to match on." }),
    risk: t.field({ type: RiskRef, description: "The risk that it gives.", resolve: ({ risk }) => risk }),
    message: t.exposeString("message", { description: "Why it applies." }),
  }),
});

const ChangeKindRef = describedEnum<ChangeKind>("ChangeKind", "What happened to a symbol.", {
  ADDED: "It is new.",
  REMOVED: "It is gone.",
  RENAMED: "It has another name.",
  MOVED: "It is in another file or type.",
  SIGNATURE: "Its head changed: parameters, types, modifiers or supertypes.",
  BODY: "Its code changed, or what a name in it refers to.",
});

const SymbolChangeRef = builder.objectRef<SymbolChange & Sides>("SymbolChange").implement({
  description: "How one symbol differs between the base and the head. Comments and formatting are no difference.",
  fields: (t) => ({
    kinds: t.field({ type: [ChangeKindRef], description: "Each way in which it changed.", resolve: (it) => it.kinds }),
    before: t.field({
      type: SymbolRef,
      nullable: true,
      description: "The symbol in the base; null when it was added.",
      resolve: ({ base, before }) => before && symbolNode(base, before),
    }),
    after: t.field({
      type: SymbolRef,
      nullable: true,
      description: "The symbol in the head; null when it was removed.",
      resolve: ({ head, after }) => after && symbolNode(head, after),
    }),
    isPublic: t.exposeBoolean("isPublic", { description: "Whether production code exports it, on either side." }),
    implied: t.exposeBoolean("implied", { description: "Whether it came or went with the symbol that contains it." }),
  }),
});

export const SymbolChangeConnectionRef = connectionOf(SymbolChangeRef);

const BreakageKindRef = describedEnum<BreakageKind>("BreakageKind", "How a use is broken.", {
  UNRESOLVED: "Its name no longer leads anywhere.",
  ARGUMENTS: "Its arguments no longer fit the parameters.",
  IMPLEMENTATION: "A type lacks a member that a supertype requires, or overrides one that is gone.",
  VISIBILITY: "A modifier of what it uses changed, such as to private, read-only or abstract.",
  TYPE: "The type or the number of the values that it uses no longer fits.",
});

const OWNERS = "The owners of its file, from CODEOWNERS.";

const BreakageRef = builder.objectRef<Breakage & Sides>("Breakage").implement({
  description: "A use that the change leaves broken.",
  fields: (t) => ({
    kind: t.field({ type: BreakageKindRef, description: "How it is broken.", resolve: ({ kind }) => kind }),
    site: t.field({
      type: SiteRef,
      description: "Where it is in the head.",
      resolve: ({ head, site }) => siteNode(head, site, site),
    }),
    user: t.field({
      type: SymbolRef,
      description: "The symbol that it lies in.",
      resolve: ({ head, user }) => symbolNode(head, user),
    }),
    cause: t.field({
      type: SymbolChangeRef,
      description: "The change that breaks it.",
      resolve: ({ base, head, cause }) => ({ ...cause, base, head }),
    }),
    reason: t.exposeString("reason", { description: "What is wrong, as a sentence." }),
    certainty: t.field({
      type: CertaintyRef,
      description: "POSSIBLE where it may still work.",
      resolve: (it) => it.certainty,
    }),
    owners: t.exposeStringList("owners", { description: OWNERS }),
  }),
});

export const BreakageConnectionRef = connectionOf(BreakageRef);

const ReachedRef = builder.objectRef<Reached & Sides>("ReachedSymbol").implement({
  description: "A symbol that did not change and depends on one that did.",
  fields: (t) => ({
    symbol: t.field({
      type: SymbolRef,
      description: "The dependent.",
      resolve: (it) => symbolNode(it.head, it.symbol),
    }),
    depth: t.exposeInt("depth", { description: "The length of its path; 1 for a direct use." }),
    certainty: t.field({
      type: CertaintyRef,
      description: "The weakest link on its path.",
      resolve: (it) => it.certainty,
    }),
    path: t.field({
      type: [SymbolRef],
      description: "From the symbol that it uses to the changed one, which is that of the base if it was removed.",
      resolve: async ({ base, head, path }) => {
        const present = await head.symbols(path.slice(-1).map(({ id }) => id));
        return path.map((symbol) => symbolNode(symbol === path.at(-1) && present.size === 0 ? base : head, symbol));
      },
    }),
    site: t.field({
      type: SiteRef,
      description: "Where it uses the first symbol of that path.",
      resolve: ({ head, site }) => siteNode(head, site, site),
    }),
    module: t.exposeString("module", { description: 'The folder of its file; "." at the root.' }),
    owners: t.exposeStringList("owners", { description: OWNERS }),
    isTest: t.exposeBoolean("isTest", { description: "Whether it is test code." }),
  }),
});

export const ReachedConnectionRef = connectionOf(ReachedRef);

const ReachGroupRef = builder.objectRef<ReachGroup & Sides>("ReachGroup").implement({
  description: "The dependents of one module or of one owner.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "The folder or the owner; empty for code that has no owner." }),
    repo: t.exposeString("repo", { nullable: true, description: "The module's repository; null for an owner." }),
    dependents: t.field({
      type: ReachedConnectionRef,
      description: "Nearest first.",
      args: pageArgs,
      resolve: (group, args) => pageOf(group.dependents, args, group),
    }),
  }),
});

export const ReachGroupConnectionRef = connectionOf(ReachGroupRef);

const UnanalysedFileRef = builder.objectRef<UnanalysedFile>("UnanalysedFile").implement({
  description: "A changed file that the review saw nothing of, or not all.",
  fields: (t) => ({
    path: t.exposeString("path", { description: "Relative to the repository's root." }),
    reason: t.exposeString("reason", { description: "Why not." }),
    isCode: t.boolean({
      description: "Whether it is code, which makes the risk UNKNOWN.",
      resolve: (it) => it.nature === "CODE",
    }),
  }),
});

export const UnanalysedFileConnectionRef = connectionOf(UnanalysedFileRef);
