import { renderImpact, type ShownImpact } from "@codereach/reports/impact";
import { renderHierarchy, renderSource, type ShownHierarchy, type ShownSource } from "@codereach/reports/symbols";
import { renderCallees, renderCallPath, renderUses, type ShownCallPath, type ShownUses } from "@codereach/reports/uses";
import { type Command, Option } from "commander";
import { wholeNumber } from "../options.js";
import { DECLARATION, LOOKUP, questionCommand, SITE, SYMBOL, USE } from "./question.js";

const ABOUT_TARGET = { arguments: { target: "String!" }, select: LOOKUP, mermaid: true };
const USES = { ...ABOUT_TARGET, list: { field: "uses", select: USE } } as const;

const hierarchy = (noun: "supertype" | "subtype" | "implementation", description: string): Command =>
  questionCommand<ShownHierarchy>({
    ...ABOUT_TARGET,
    usage: `${noun}s <target>`,
    description,
    field: `${noun}s`,
    list: { field: "relatives", select: `symbol { ${SYMBOL} } name depth kind via { id qualifiedName }` },
    render: (answer, style) => renderHierarchy(answer, noun, style),
  });

export const symbolCommands: Command[] = [
  questionCommand<ShownImpact>({
    ...ABOUT_TARGET,
    usage: "impact <target>",
    description: "what depends on a symbol, a file or a folder, and by which path",
    field: "impact",
    arguments: { target: "String!", depth: "Int" },
    variables: { sites: "Int" },
    options: [
      new Option("--depth <n>", "how many steps to follow").argParser(wholeNumber(1)).default(3),
      new Option("--sites <n>", "how many sites to show for each dependent").argParser(wholeNumber(1)).default(20),
    ],
    select: `${LOOKUP} folder summary { files sites tests }`,
    list: {
      field: "dependents",
      select: `symbol { ${SYMBOL} name endLine } role depth certainty link path { id qualifiedName }
        sites(first: $sites) { nodes { ${SITE} } totalCount }`,
      limit: 500,
    },
    render: renderImpact,
  }),
  questionCommand<ShownSource>({
    usage: "symbol <target>",
    description: "where a symbol is declared, with its exact source",
    field: "symbol",
    arguments: { target: "String!" },
    select: `${LOOKUP} target { doc exported source(doc: true) { repo commit path startLine endLine text } }`,
    render: renderSource,
  }),
  questionCommand<ShownUses>({
    ...USES,
    usage: "callers <target>",
    description: "the calls that reach a symbol",
    field: "callers",
    render: (answer, style) => renderUses(answer, "call", style),
  }),
  questionCommand<ShownUses>({
    ...USES,
    usage: "callees <target>",
    description: "the calls that a symbol makes",
    field: "callees",
    arguments: { target: "String!", outside: "Boolean" },
    options: [new Option("--outside", "also list calls that leave the index or could not be resolved")],
    render: renderCallees,
  }),
  questionCommand<ShownUses>({
    ...USES,
    usage: "references <target>",
    description: "every use of a symbol",
    field: "references",
    render: (answer, style) => renderUses(answer, "reference", style),
  }),
  questionCommand<ShownCallPath>({
    usage: "call-path <from> <to>",
    description: "the shortest chain of calls from one symbol to another",
    field: "callPath",
    arguments: { from: "String!", to: "String!" },
    select: `from { ${DECLARATION} } to { ${DECLARATION} } candidates { ${DECLARATION} } steps { ${USE} }`,
    mermaid: true,
    render: renderCallPath,
  }),
  hierarchy("supertype", "what a type extends or implements, or a method overrides"),
  hierarchy("subtype", "what extends or implements a type, or overrides a method"),
  hierarchy("implementation", "the classes and methods that implement an interface or its method"),
];
