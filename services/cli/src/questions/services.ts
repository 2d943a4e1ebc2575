import { EndpointsDocument, ServicesChartDocument, ServicesDocument } from "@codereach/operations";
import { renderEndpoints, renderServices } from "@codereach/reports/services";
import { type Command, Option } from "commander";
import { questionCommand } from "./question.js";

const NO_LIST = { nodes: [], totalCount: 0, pageInfo: { hasNextPage: false, endCursor: null } };

export const serviceCommands: Command[] = [
  questionCommand({
    usage: "endpoints [text]",
    description: "routes, RPCs and subscriptions, with their handlers, callers and tests",
    field: "endpoints",
    operation: EndpointsDocument,
    variables: ([match], { method, kind, service }) => ({ match, method, kind, service }),
    paged: ({ endpoints }) => endpoints,
    options: [
      new Option("--method <name>", "only the routes that answer this method"),
      new Option("--kind <name>", "only this kind, such as http, grpc or topic"),
      new Option("--service <name>", "only those of this service"),
    ],
    render: renderEndpoints,
  }),
  questionCommand({
    usage: "services",
    description: "which service calls which, and by what",
    field: "services",
    operation: ServicesDocument,
    chart: ServicesChartDocument,
    variables: (_, { unmatched = false, uncalled = false }) => ({
      links: !unmatched && !uncalled,
      unmatched,
      uncalled,
    }),
    paged: ({ links, unmatched, uncalled }) => links ?? unmatched ?? uncalled ?? NO_LIST,
    options: [
      new Option("--unmatched", "list the requests that match no endpoint").conflicts(["uncalled", "mermaid"]),
      new Option("--uncalled", "list the endpoints that no indexed code calls").conflicts("mermaid"),
    ],
    render: renderServices,
  }),
];
