import { allEcosystems } from "@codereach/languages";
import {
  renderCycles,
  renderDependencies,
  renderRepositoryDependencies,
  renderTree,
  type ShownCycles,
  type ShownDependencies,
  type ShownRepositoryDependencies,
  type ShownTree,
} from "@codereach/reports/structure";
import { renderOutline, renderUnused, type ShownOutline, type ShownUnused } from "@codereach/reports/symbols";
import {
  renderImporters,
  renderImports,
  renderPackageUses,
  type ShownImports,
  type ShownPackageUses,
} from "@codereach/reports/uses";
import { type Command, Option } from "commander";
import { oneOf, wholeNumber } from "../options.js";
import { DECLARATION, LOOKUP, questionCommand, SITE, USE } from "./question.js";

const IMPORTS = {
  arguments: { target: "String!" },
  select: "repo path",
  list: { field: "uses", select: USE },
  mermaid: true,
} as const;

export const structureCommands: Command[] = [
  questionCommand<ShownImports>({
    ...IMPORTS,
    usage: "imports <target>",
    description: "what a file or a folder imports",
    field: "imports",
    render: renderImports,
  }),
  questionCommand<ShownImports>({
    ...IMPORTS,
    usage: "importers <target>",
    description: "who imports a file, a folder or a package",
    field: "importers",
    render: renderImporters,
  }),
  questionCommand<ShownTree>({
    usage: "tree [path]",
    description: "the modules below a folder, one line each",
    field: "tree",
    arguments: { path: "String", depth: "Int", otherFiles: "Boolean" },
    options: [
      new Option("--depth <n>", "how many levels to show (default: what fits in 120 lines)").argParser(wholeNumber(1)),
      new Option("--other-files", "also list files that are not source"),
    ],
    select: "repo path",
    list: { field: "entries", select: "path name isFolder depth files lines role summary names" },
    render: renderTree,
  }),
  questionCommand<ShownOutline>({
    usage: "outline <target>",
    description: "the declarations in a file or a class",
    field: "outline",
    arguments: { target: "String!" },
    select: LOOKUP,
    list: { field: "entries", select: `depth symbol { ${DECLARATION} exported }` },
    render: renderOutline,
  }),
  questionCommand<ShownDependencies>({
    usage: "deps [path]",
    description: "which folders, packages or files import which",
    field: "dependencies",
    arguments: { path: "String", by: "Grouping", depth: "Int", tests: "Boolean", outside: "Boolean" },
    options: [
      oneOf("--by <group>", "what to group files by", ["FOLDER", "PACKAGE", "FILE"]).default("FOLDER", "folder"),
      new Option("--depth <n>", "how many levels of folders tell groups apart").argParser(wholeNumber(1)).default(1),
      new Option("--tests", "also count the imports of tests and examples"),
      new Option("--outside", "also list packages that are not indexed"),
    ],
    select: "repo path root",
    list: { field: "dependencies", select: `from to outside imports site { ${SITE} }` },
    mermaid: true,
    render: renderDependencies,
  }),
  questionCommand<ShownCycles>({
    usage: "cycles [path]",
    description: "files that import each other",
    field: "cycles",
    arguments: { path: "String", lazy: "Boolean" },
    options: [new Option("--lazy", "also count imports of types, and those that run after loading")],
    select: "repo path",
    list: { field: "cycles", select: `fileCount paths steps { ${USE} }`, limit: 50 },
    mermaid: true,
    render: renderCycles,
  }),
  questionCommand<ShownUnused>({
    usage: "unused [path]",
    description: "symbols that nothing uses",
    field: "unused",
    arguments: { path: "String", exported: "Boolean" },
    options: [new Option("--exported", "also list exports that no indexed repository uses")],
    select: "",
    list: { field: "symbols", select: `${DECLARATION} exported` },
    render: renderUnused,
  }),
  questionCommand<ShownRepositoryDependencies>({
    usage: "repo-deps",
    description: "which repositories depend on which",
    field: "repositoryDependencies",
    select: "",
    list: { field: "dependencies", select: "from to package range version excluded" },
    mermaid: true,
    render: renderRepositoryDependencies,
  }),
  questionCommand<ShownPackageUses>({
    usage: "package-uses <name>",
    description: "who uses an outside package, down to each site",
    field: "packageUses",
    arguments: { name: "String!", ecosystem: "Ecosystem" },
    options: [
      oneOf(
        "--ecosystem <name>",
        "where the name is valid",
        allEcosystems().map(({ id }) => id.toUpperCase()),
      ),
    ],
    select: "name requirements { nodes { repo manifest range } totalCount }",
    list: { field: "uses", select: USE },
    render: renderPackageUses,
  }),
];
