import { HotspotsDocument, OverviewDocument, OwnersDocument } from "@codereach/operations";
import { renderHotspots, renderOverview, renderOwnership } from "@codereach/reports/orientation";
import { type Command, Option } from "commander";
import { wholeNumber } from "../options.js";
import { questionCommand, targetOnly } from "./question.js";

export const orientationCommands: Command[] = [
  questionCommand({
    usage: "overview",
    description: "what a repository is, where to start reading and how to run its tests",
    field: "overview",
    operation: OverviewDocument,
    variables: (_, { limit }) => ({ limit }),
    options: [new Option("--limit <n>", "the most lines for each topic (default: 8)").argParser(wholeNumber(1))],
    render: renderOverview,
  }),
  questionCommand({
    usage: "owners <target>",
    description: "the code owners of a path or a symbol, and who changed it lately",
    field: "owners",
    operation: OwnersDocument,
    variables: targetOnly,
    paged: ({ authors }) => authors,
    defaultLimit: 10,
    namesSymbol: true,
    render: renderOwnership,
  }),
  questionCommand({
    usage: "hotspots [path]",
    description: "files that change often, have many dependents and lack tests",
    field: "hotspots",
    operation: HotspotsDocument,
    variables: ([path]) => ({ path }),
    paged: ({ hotspots }) => hotspots,
    defaultLimit: 20,
    render: renderHotspots,
  }),
];
