import { OVERVIEW_TOPICS, USUAL_OVERVIEW_ITEMS } from "@codereach/analysis";
import type {
  Author,
  Hotspot,
  Hotspots,
  Overview,
  OverviewItem,
  OverviewSection,
  Owner,
  Ownership,
  Past,
} from "@codereach/analysis/orientation/index";
import { Graph } from "@codereach/model";
import { builder, describedEnum } from "../builder.js";
import { connectionOf, pageArgs, paginate } from "../connections.js";
import type { Context } from "../context.js";
import { type Result, ResultRef, resultOf } from "../results.js";
import { openScope, type ScopeArgs, scopeArgs, viewRequestOf } from "../scope.js";
import { SymbolRef, symbolNode } from "../symbols.js";
import { ABOUT_AREA, type Answered, answered, areaArgs } from "./lookup.js";

const orientation = () => import("@codereach/analysis/orientation/index");

function pastOf(context: Context, args: ScopeArgs): Past {
  const { store, views } = context.services;
  return { views, open: (view) => new Graph(store, view), revision: viewRequestOf(context, args).revision };
}

const OverviewTopicRef = describedEnum("OverviewTopic", "What a section of an overview is about.", OVERVIEW_TOPICS);

const OverviewItemRef = builder.objectRef<OverviewItem>("OverviewItem").implement({
  description: "One line of an overview.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "What it is, for people." }),
    detail: t.exposeString("detail", { description: "More about it, for people; it may be empty." }),
    path: t.exposeString("path", { description: "The file that shows it, or a folder with a closing slash." }),
    line: t.exposeInt("line", { nullable: true, description: "Null for a whole file or a folder." }),
  }),
});

const OverviewSectionRef = builder.objectRef<OverviewSection>("OverviewSection").implement({
  description: "One topic of an overview.",
  fields: (t) => ({
    topic: t.expose("topic", { type: OverviewTopicRef, description: "Stable, for programs to match on." }),
    title: t.exposeString("title", { description: "The same, for people." }),
    items: t.expose("items", { type: [OverviewItemRef], description: "At most `limit`, the most telling first." }),
    totalCount: t.exposeInt("totalCount", { description: "How many there are in all." }),
  }),
});

const OverviewRef = builder.objectRef<Omit<Overview, "caveats"> & Result>("Overview").implement({
  description: "What a newcomer to a repository asks first.",
  interfaces: [ResultRef],
  fields: (t) => ({
    repo: t.exposeString("repo", { description: "The repository." }),
    sections: t.expose("sections", { type: [OverviewSectionRef], description: "Those without items are left out." }),
  }),
});

const OwnerRef = builder.objectRef<Owner>("CodeOwner").implement({
  description: "Someone whom CODEOWNERS names.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "A user, a team or an email address." }),
    files: t.exposeInt("files", { description: "How many of the files in question they own." }),
  }),
});

const AuthorRef = builder.objectRef<Author>("Author").implement({
  description: "Someone who made some of the latest commits.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "As git records it." }),
    commits: t.exposeInt("commits", { description: "How many of those commits they made." }),
    lastChange: t.exposeString("lastChange", { description: "The date of their latest one, in ISO 8601." }),
  }),
});

const OwnerConnectionRef = connectionOf(OwnerRef);
const AuthorConnectionRef = connectionOf(AuthorRef);

const OwnershipRef = builder.objectRef<Answered<Ownership>>("Ownership").implement({
  description: "Who answers for some code, and who changed it lately.",
  interfaces: ABOUT_AREA,
  fields: (t) => ({
    symbol: t.field({
      type: SymbolRef,
      nullable: true,
      description: "Null for a file or a folder.",
      resolve: ({ whole, symbol }) => symbol && symbolNode(whole, symbol),
    }),
    owners: t.field({
      type: OwnerConnectionRef,
      description: "By CODEOWNERS, the one with the most files first.",
      args: pageArgs,
      resolve: ({ owners, whole }, args) => paginate(owners, args, whole),
    }),
    authors: t.field({
      type: AuthorConnectionRef,
      description: "Of its latest 100 commits, the most active lately first. For a symbol, only its lines count.",
      args: pageArgs,
      resolve: ({ authors, whole }, args) => paginate(authors, args, whole),
    }),
  }),
});

const HotspotRef = builder.objectRef<Hotspot>("Hotspot").implement({
  description: "A production file, with the figures that make changing it risky.",
  fields: (t) => ({
    path: t.exposeString("path", { description: "From the repository's root." }),
    commits: t.exposeInt("commits", { description: "How many of the commits that were read changed it." }),
    dependents: t.exposeInt("dependents", { description: "The symbols of other files that use it, tests aside." }),
    functions: t.exposeInt("functions", { description: "How many functions and methods it has." }),
    untested: t.exposeInt("untested", { description: "How many of those no test reaches." }),
  }),
});
const HotspotConnectionRef = connectionOf(HotspotRef);

const HotspotListRef = builder.objectRef<Answered<Hotspots>>("HotspotList").implement({
  description: "The files that change often, that much depends on and that tests do not reach.",
  interfaces: ABOUT_AREA,
  fields: (t) => ({
    commitsRead: t.exposeInt("commitsRead", { description: "How many of the latest commits were counted." }),
    hotspots: t.field({
      type: HotspotConnectionRef,
      description: "The riskiest first.",
      args: pageArgs,
      resolve: ({ hotspots, whole }, args) => paginate(hotspots, args, whole),
    }),
  }),
});

builder.queryFields((t) => ({
  overview: t.field({
    type: OverviewRef,
    description: "What a repository is, what it is made of, where to start reading and how to run its tests.",
    args: {
      limit: t.arg.int({
        description: `The most lines for each topic, from 1 to 100. By default ${USUAL_OVERVIEW_ITEMS}.`,
      }),
      ...scopeArgs,
    },
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      const found = await (await orientation()).overviewOf(scope, args.limit ?? USUAL_OVERVIEW_ITEMS);
      return { ...found, ...resultOf(scope, found.caveats, scope.graph.within([found.repo])) };
    },
  }),
  owners: t.field({
    type: OwnershipRef,
    description: "The code owners of a file, a folder or a symbol, and who changed it lately.",
    args: { target: t.arg.string({ required: true, description: "A path, or a symbol." }), ...scopeArgs },
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      return answered(scope, await (await orientation()).ownershipOf(pastOf(context, args), scope, args.target));
    },
  }),
  hotspots: t.field({
    type: HotspotListRef,
    description: "The code that changes often, has many dependents and lacks tests.",
    args: areaArgs,
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      return answered(scope, await (await orientation()).hotspotsOf(pastOf(context, args), scope, args.path));
    },
  }),
}));
