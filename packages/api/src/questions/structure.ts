import {
  type Cycles,
  cyclesOf,
  type Dependencies,
  type Dependency,
  dependenciesOf,
  type Grouping,
  mainNamesOf,
  type Tree,
  type TreeEntry,
  treeOf,
} from "@codereach/analysis";
import { fileId, type Graph } from "@codereach/model";
import { type CycleFields, cycleFields, MAX_CYCLE_PATHS } from "@codereach/reports/answer-fields";
import { cyclesChart, dependenciesChart } from "@codereach/reports/charts";
import { builder, describedEnum } from "../builder.js";
import { connectionOf, mapPage, type PageArgs, pageArgs, paginate } from "../connections.js";
import { batched, refsOf } from "../loaders.js";
import { openScope } from "../scope.js";
import { SiteRef, siteNode } from "../source.js";
import { FileRoleRef } from "../symbols.js";
import { ABOUT_AREA, type Answered, answered, areaArgs, MERMAID } from "./lookup.js";
import { UseRef, useNodes } from "./uses.js";

const pageIn = <Item>(graph: Graph, items: readonly Item[], args: PageArgs) =>
  mapPage(paginate(items, args, graph), (item) => ({ ...item, graph }));

const loadNames = batched((graph: Graph, ids) => mainNamesOf(graph, refsOf(ids)));

const TreeEntryRef = builder.objectRef<TreeEntry & { graph: Graph }>("TreeEntry").implement({
  description: "A file or a folder.",
  fields: (t) => ({
    path: t.exposeString("path", { description: "From the repository's root." }),
    name: t.exposeString("name", { description: "Its path below the entry that holds it." }),
    isFolder: t.exposeBoolean("isFolder", {
      description: "A chain of folders with nothing else in them is one entry.",
    }),
    depth: t.exposeInt("depth", { description: "1 for what lies directly in the folder that was asked about." }),
    files: t.exposeInt("files", { description: "The files at or below it." }),
    lines: t.exposeInt("lines", { description: "Their lines." }),
    role: t.field({ type: FileRoleRef, description: "What it is for.", resolve: ({ role }) => role }),
    summary: t.exposeString("summary", { description: "The first sentence of its doc comment, or empty." }),
    names: t.stringList({
      description: "A file's main top-level names: the largest few of those that it exports.",
      resolve: async ({ graph, repo, path, isFolder }) =>
        (!isFolder && (await loadNames(graph, fileId(repo, path)))) || [],
    }),
  }),
});
const TreeEntryConnectionRef = connectionOf(TreeEntryRef);

const TreeRef = builder.objectRef<Answered<Tree>>("Tree").implement({
  description: "The modules below a folder.",
  interfaces: ABOUT_AREA,
  fields: (t) => ({
    entries: t.field({
      type: TreeEntryConnectionRef,
      description: "Folders first, each followed by what it holds.",
      args: pageArgs,
      resolve: ({ whole, entries }, args) => pageIn(whole, entries, args),
    }),
  }),
});

const GroupingRef = describedEnum<Grouping>("Grouping", "What the ends of a dependency are.", {
  FILE: "Single files.",
  FOLDER: "Folders, written with a final slash.",
  PACKAGE: "The packages that manifests declare.",
});

const DependencyRef = builder.objectRef<Dependency & { graph: Graph }>("Dependency").implement({
  description: "The imports from one group of files into another.",
  fields: (t) => ({
    from: t.exposeString("from", { description: "The file, folder or package that imports." }),
    to: t.exposeString("to", { description: "The one that it imports." }),
    outside: t.exposeBoolean("outside", { description: "Whether `to` is a package from outside this repository." }),
    imports: t.exposeInt("imports", { description: "How many imports there are." }),
    site: t.field({ type: SiteRef, description: "One of them.", resolve: (d) => siteNode(d.graph, d.site, d.site) }),
  }),
});
const DependencyConnectionRef = connectionOf(DependencyRef);

const DependencyGraphRef = builder.objectRef<Answered<Dependencies>>("DependencyGraph").implement({
  description: "The imports that start or end in a folder, summed.",
  interfaces: ABOUT_AREA,
  fields: (t) => ({
    root: t.exposeString("root", {
      description: "The folder that holds most of the code: its subfolders are the groups.",
    }),
    dependencies: t.field({
      type: DependencyConnectionRef,
      description: "By `from`, and the heaviest first.",
      args: pageArgs,
      resolve: ({ whole, dependencies }, args) => pageIn(whole, dependencies, args),
    }),
    mermaid: t.string({ description: MERMAID, resolve: ({ dependencies }) => dependenciesChart(dependencies) }),
  }),
});

const CycleRef = builder.objectRef<CycleFields & { graph: Graph }>("Cycle").implement({
  description: "Files that all import each other, directly or not.",
  fields: (t) => ({
    fileCount: t.exposeInt("fileCount", { description: "How many they are." }),
    paths: t.exposeStringList("paths", { description: `Their paths, sorted; the first ${MAX_CYCLE_PATHS}.` }),
    steps: t.field({
      type: [UseRef],
      description: "The shortest round of imports through the first of them.",
      resolve: ({ graph, steps }) => useNodes(graph, steps),
    }),
  }),
});
const CycleConnectionRef = connectionOf(CycleRef);

const CycleListRef = builder.objectRef<Answered<Cycles>>("CycleList").implement({
  description: "The import cycles that touch a folder.",
  interfaces: ABOUT_AREA,
  fields: (t) => ({
    cycles: t.field({
      type: CycleConnectionRef,
      description: "The largest first.",
      args: pageArgs,
      resolve: ({ whole, cycles }, args) => pageIn(whole, cycles.map(cycleFields), args),
    }),
    mermaid: t.string({ description: MERMAID, resolve: ({ cycles }) => cyclesChart(cycles) }),
  }),
});

builder.queryFields((t) => ({
  tree: t.field({
    type: TreeRef,
    description: "The source files and folders below a folder, each with what it is about.",
    args: {
      ...areaArgs,
      depth: t.arg.int({ description: "How many levels to show. By default as many as fit in about 120 entries." }),
      otherFiles: t.arg.boolean({ description: "Lists the files that are not source too." }),
    },
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      return answered(scope, await treeOf(scope, args.path, { depth: args.depth, all: args.otherFiles }));
    },
  }),
  dependencies: t.field({
    type: DependencyGraphRef,
    description: "Which folders, packages or files import which.",
    args: {
      ...areaArgs,
      by: t.arg({ type: GroupingRef, defaultValue: "FOLDER", description: "What to group files by." }),
      depth: t.arg.int({ defaultValue: 1, description: "How many levels of folders below `root` tell groups apart." }),
      tests: t.arg.boolean({ description: "Counts the imports of tests and examples too." }),
      outside: t.arg.boolean({ description: "Lists the packages that are not indexed too." }),
    },
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      return answered(scope, await dependenciesOf(scope, args.path, args));
    },
  }),
  cycles: t.field({
    type: CycleListRef,
    description: "Files that import each other.",
    args: {
      ...areaArgs,
      lazy: t.arg.boolean({ description: "Counts imports of types, and those that run after loading, too." }),
    },
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      return answered(scope, await cyclesOf(scope, args.path, args.lazy ?? false));
    },
  }),
}));
