import {
  CalleesChartDocument,
  CalleesDocument,
  CallersChartDocument,
  CallersDocument,
  CallPathChartDocument,
  CallPathDocument,
  type HierarchyFragment,
  ImpactChartDocument,
  ImpactDocument,
  ImplementationsChartDocument,
  ImplementationsDocument,
  ReferencesChartDocument,
  ReferencesDocument,
  SourceDocument,
  SubtypesChartDocument,
  SubtypesDocument,
  SupertypesChartDocument,
  SupertypesDocument,
} from "@codereach/operations";
import { renderImpact } from "@codereach/reports/impact";
import type { Style } from "@codereach/reports/style";
import { renderHierarchy, renderSource } from "@codereach/reports/symbols";
import { renderCallees, renderCallPath, renderUses } from "@codereach/reports/uses";
import { type Command, Option } from "commander";
import { wholeNumber } from "../options.js";
import { questionCommand, targetOnly } from "./question.js";

const hierarchy = (noun: "supertype" | "subtype" | "implementation") => ({
  usage: `${noun}s <target>`,
  namesSymbol: true,
  variables: targetOnly,
  paged: ({ relatives }: HierarchyFragment) => relatives,
  render: (answer: HierarchyFragment, style: Style) => renderHierarchy(answer, noun, style),
});

export const symbolCommands: Command[] = [
  questionCommand({
    usage: "impact <target>",
    description: "what depends on a symbol, a file or a folder, and by which path",
    field: "impact",
    operation: ImpactDocument,
    chart: ImpactChartDocument,
    namesSymbol: true,
    variables: ([target = ""], { depth, sites }) => ({ target, depth, sites }),
    paged: ({ dependents }) => dependents,
    defaultLimit: 500,
    options: [
      new Option("--depth <n>", "how many steps to follow").argParser(wholeNumber(1)).default(3),
      new Option("--sites <n>", "how many sites to show for each dependent").argParser(wholeNumber(1)).default(20),
    ],
    render: renderImpact,
  }),
  questionCommand({
    usage: "symbol <target>",
    description: "where a symbol is declared, with its exact source",
    field: "symbol",
    operation: SourceDocument,
    namesSymbol: true,
    variables: targetOnly,
    render: renderSource,
  }),
  questionCommand({
    usage: "callers <target>",
    description: "the calls that reach a symbol",
    field: "callers",
    operation: CallersDocument,
    chart: CallersChartDocument,
    namesSymbol: true,
    variables: targetOnly,
    paged: ({ uses }) => uses,
    render: (answer, style) => renderUses(answer, "call", style),
  }),
  questionCommand({
    usage: "callees <target>",
    description: "the calls that a symbol makes",
    field: "callees",
    operation: CalleesDocument,
    chart: CalleesChartDocument,
    namesSymbol: true,
    variables: ([target = ""], { outside }) => ({ target, outside }),
    paged: ({ uses }) => uses,
    options: [new Option("--outside", "also list calls that leave the index or could not be resolved")],
    render: renderCallees,
  }),
  questionCommand({
    usage: "references <target>",
    description: "every use of a symbol",
    field: "references",
    operation: ReferencesDocument,
    chart: ReferencesChartDocument,
    namesSymbol: true,
    variables: targetOnly,
    paged: ({ uses }) => uses,
    render: (answer, style) => renderUses(answer, "reference", style),
  }),
  questionCommand({
    usage: "call-path <from> <to>",
    description: "the shortest chain of calls from one symbol to another",
    field: "callPath",
    operation: CallPathDocument,
    chart: CallPathChartDocument,
    namesSymbol: true,
    variables: ([from = "", to = ""]) => ({ from, to }),
    render: renderCallPath,
  }),
  questionCommand({
    ...hierarchy("supertype"),
    description: "what a type extends or implements, or a method overrides",
    field: "supertypes",
    operation: SupertypesDocument,
    chart: SupertypesChartDocument,
  }),
  questionCommand({
    ...hierarchy("subtype"),
    description: "what extends or implements a type, or overrides a method",
    field: "subtypes",
    operation: SubtypesDocument,
    chart: SubtypesChartDocument,
  }),
  questionCommand({
    ...hierarchy("implementation"),
    description: "the classes and methods that implement an interface or its method",
    field: "implementations",
    operation: ImplementationsDocument,
    chart: ImplementationsChartDocument,
  }),
];
