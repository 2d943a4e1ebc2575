import {
  describeEndpoints,
  describeLinks,
  describeRequests,
  type EndpointList,
  type EndpointRows,
  listEndpoints,
  type Scope,
  type Service,
  type ServiceGraph,
  serviceGraphOf,
  type UsedEndpoint,
} from "@codereach/analysis";
import type { Graph } from "@codereach/model";
import { MAX_LINK_ENDPOINTS, type ServiceLinkFields, serviceLinkFields } from "@codereach/reports/answer-fields";
import { servicesChart } from "@codereach/reports/charts";
import { builder } from "../builder.js";
import { connectionOf, mapPage, type PageArgs, pageArgs, paginate } from "../connections.js";
import { ResultRef } from "../results.js";
import { openScope, scopeArgs } from "../scope.js";
import { CertaintyRef, SymbolRef, symbolNode } from "../symbols.js";
import { type Answered, answered, MERMAID } from "./lookup.js";
import { UseConnectionRef, useNodes } from "./uses.js";

const KIND = "HTTP, GRPC, TOPIC or another kind of key, in upper case.";

const ServiceRef = builder.objectRef<Service>("Service").implement({
  description: "A folder with its own manifest, Dockerfile or Compose entry that serves or uses endpoints.",
  fields: (t) => ({
    repo: t.exposeString("repo", { description: "Its repository." }),
    name: t.exposeString("name", { description: "Its name in a Compose file, or else its folder's or repository's." }),
  }),
});
const ServiceConnectionRef = connectionOf(ServiceRef);

const EndpointRef = builder.objectRef<UsedEndpoint & { graph: Graph }>("Endpoint").implement({
  description: "A route, an RPC or a subscription.",
  fields: (t) => {
    const requests = (list: "callers" | "tests", description: string) =>
      t.field({
        type: UseConnectionRef,
        description,
        args: pageArgs,
        resolve: (it, args) => paginate(useNodes(it.graph, it[list]), args, it.graph),
      });
    return {
      kind: t.exposeString("kind", { description: KIND }),
      method: t.exposeString("method", { description: "In upper case; ANY when it takes all, or has none." }),
      path: t.exposeString("path", { description: "A whole path with `{name}` for a parameter, or a key's name." }),
      service: t.field({
        type: ServiceRef,
        description: "What serves it.",
        resolve: ({ service }) => service,
      }),
      symbol: t.field({
        type: SymbolRef,
        description: "The route, or else the handler. Its id is a target of `impact` and `callers`.",
        resolve: ({ graph, symbol }) => symbolNode(graph, symbol),
      }),
      handler: t.field({
        type: SymbolRef,
        nullable: true,
        description: "Null when it is inline or not known.",
        resolve: ({ graph, handler }) => handler && symbolNode(graph, handler),
      }),
      file: t.exposeString("file", { description: "The file of the handler, or else of the registration." }),
      line: t.exposeInt("line", { description: "The line of the handler's name, or else of the registration." }),
      endLine: t.exposeInt("endLine", { description: "Its last line." }),
      callers: requests("callers", "The requests for it outside tests, proven ones first."),
      tests: requests("tests", "The requests for it in tests, proven ones first."),
    };
  },
});
const EndpointConnectionRef = connectionOf(EndpointRef);

/** Only the endpoints of one page are joined to their callers. */
async function pageOfEndpoints(scope: Scope, all: readonly EndpointRows[], args: PageArgs, complete: boolean) {
  const page = paginate(all, args, scope.graph, complete);
  const nodes = await describeEndpoints(scope, page.nodes);
  return { ...page, nodes: nodes.map((endpoint) => ({ ...endpoint, graph: scope.graph })) };
}

const EndpointListRef = builder.objectRef<Answered<EndpointList> & { scope: Scope }>("EndpointList").implement({
  description: "What repositories offer to other processes.",
  interfaces: [ResultRef],
  fields: (t) => ({
    endpoints: t.field({
      type: EndpointConnectionRef,
      description: "By repository, service, kind and path.",
      args: pageArgs,
      resolve: ({ scope, endpoints, complete }, args) => pageOfEndpoints(scope, endpoints, args, complete),
    }),
  }),
});

const ServiceLinkRef = builder.objectRef<ServiceLinkFields & { graph: Graph }>("ServiceLink").implement({
  description: "Outside its tests, one service uses endpoints of one kind that another serves.",
  fields: (t) => ({
    from: t.field({ type: ServiceRef, description: "The client or the publisher.", resolve: ({ from }) => from }),
    to: t.field({ type: ServiceRef, description: "The server or the subscriber.", resolve: ({ to }) => to }),
    kind: t.exposeString("kind", { description: KIND }),
    certainty: t.field({ type: CertaintyRef, description: "How sure it is.", resolve: (link) => link.certainty }),
    endpoints: t.exposeStringList("endpoints", {
      description: `The first ${MAX_LINK_ENDPOINTS} endpoints that it uses, by name. The query \`endpoints\` pages through all.`,
    }),
    endpointCount: t.exposeInt("endpointCount", { description: "How many endpoints it uses." }),
    requests: t.exposeInt("requests", { description: "At how many places it uses them." }),
    calls: t.field({
      type: UseConnectionRef,
      description: "Those places, by position.",
      args: pageArgs,
      resolve: async ({ graph, calls }, args) =>
        paginate(useNodes(graph, await describeLinks(graph, calls)), args, graph),
    }),
  }),
});
const ServiceLinkConnectionRef = connectionOf(ServiceLinkRef);

const ServiceGraphRef = builder.objectRef<Answered<ServiceGraph> & { scope: Scope }>("ServiceGraph").implement({
  description: "Which service calls which.",
  interfaces: [ResultRef],
  fields: (t) => ({
    services: t.field({
      type: ServiceConnectionRef,
      description: "By repository and name.",
      args: pageArgs,
      resolve: ({ services, whole, complete }, args) => paginate(services, args, whole, complete),
    }),
    links: t.field({
      type: ServiceLinkConnectionRef,
      description: "By the service that calls.",
      args: pageArgs,
      resolve: ({ links, whole, complete }, args) =>
        mapPage(paginate(links, args, whole, complete), (link) => ({ ...serviceLinkFields(link), graph: whole })),
    }),
    unmatched: t.field({
      type: UseConnectionRef,
      description:
        "The requests outside tests that match no endpoint, by position. Those to public hosts are left out.",
      args: pageArgs,
      async resolve({ unmatched, whole, complete }, args) {
        const page = paginate(unmatched, args, whole, complete);
        return { ...page, nodes: useNodes(whole, await describeRequests(whole, page.nodes)) };
      },
    }),
    uncalled: t.field({
      type: EndpointConnectionRef,
      description: "The endpoints that no indexed code calls, not even a test.",
      args: pageArgs,
      resolve: ({ scope, uncalled, complete }, args) => pageOfEndpoints(scope, uncalled, args, complete),
    }),
    mermaid: t.string({ description: MERMAID, resolve: ({ links, scope }) => servicesChart(links, scope.repo ?? "") }),
  }),
});

builder.queryFields((t) => ({
  endpoints: t.field({
    type: EndpointListRef,
    description: "The routes, RPCs and subscriptions that are served, each with its handler, callers and tests.",
    args: {
      match: t.arg.string({ description: "Text that the method and the path must hold, in any case." }),
      method: t.arg.string({ description: "Only the routes that answer this method." }),
      kind: t.arg.string({ description: "Only this kind, such as HTTP, GRPC or TOPIC." }),
      service: t.arg.string({ description: "Only those of the service or the repository with this name." }),
      ...scopeArgs,
    },
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      return { ...answered(scope, await listEndpoints(scope, args), linkedRepositories(scope)), scope };
    },
  }),
  services: t.field({
    type: ServiceGraphRef,
    description: "The graph of services; with only `repo`, the part that leads to it or from it.",
    args: scopeArgs,
    resolve: async (_, args, context, info) => {
      const scope = await openScope(context, args, info);
      return { ...answered(scope, await serviceGraphOf(scope), linkedRepositories(scope)), scope };
    },
  }),
}));

/** A repository without keys adds nothing to these answers. */
function linkedRepositories({ graph, results, reach }: Scope): Graph {
  const withKeys = new Set(graph.keys.repos);
  return graph.within([...results.repos, ...reach.repos.filter((repo) => withKeys.has(repo))]);
}
