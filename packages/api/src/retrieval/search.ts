import type { Graph } from "@codereach/model";
import type { SearchHit } from "@codereach/retrieval";
import { checkBudget } from "@codereach/retrieval/tokens";
import { builder } from "../builder.js";
import { connectionOf, mapPage, type Page, pageArgs, paginate } from "../connections.js";
import { ResultRef, resultOf, viewCaveats } from "../results.js";
import { openScope, scopeArgs } from "../scope.js";
import { FileRoleRef, SymbolKindRef, SymbolRef, symbolNode } from "../symbols.js";
import { budgetArgs, once, pathsArgs, type Rendered, RenderedRef, retrieval } from "./rendered.js";

const SEARCH_BUDGET = 1000;

type HitNode = SearchHit & { graph: Graph };

const SearchHitRef = builder.objectRef<HitNode>("SearchHit").implement({
  description: "A declaration, or a passage outside any, that matches.",
  fields: (t) => ({
    repo: t.exposeString("repo", { description: "The repository." }),
    path: t.exposeString("path", { description: "Relative to the repository's root." }),
    startLine: t.exposeInt("startLine", { description: "The first line, from 1." }),
    endLine: t.exposeInt("endLine", { description: "The last line, inclusive." }),
    role: t.field({ type: FileRoleRef, description: "What its file is for.", resolve: (hit) => hit.role }),
    score: t.exposeFloat("score", { description: "From 0 to 1, relative to the best hit of this search." }),
    preview: t.exposeString("preview", { description: "The signature, or else the line that matches best." }),
    symbol: t.field({
      type: SymbolRef,
      nullable: true,
      description: "Null for top-level code and for text that is not code.",
      resolve: ({ graph, symbol }) => symbol && symbolNode(graph, symbol),
    }),
  }),
});

const SearchHitConnectionRef = connectionOf(SearchHitRef);

const SearchRef = builder.objectRef<Rendered & { hits: Page<HitNode> }>("Search").implement({
  description: "What matches some words. `text` lists the hits of the page that fit.",
  interfaces: [ResultRef, RenderedRef],
  fields: (t) => ({
    hits: t.field({ type: SearchHitConnectionRef, description: "Best first, at most 200.", resolve: (it) => it.hits }),
  }),
});

builder.queryField("search", (t) =>
  t.field({
    type: SearchRef,
    description: "The declarations that match words or names, ranked as for `context`.",
    args: {
      query: t.arg.string({ required: true, description: "Words or names. No character is an operator." }),
      kinds: t.arg({ type: [SymbolKindRef], description: "Keeps only declarations of these kinds." }),
      ...pathsArgs,
      ...scopeArgs,
      ...budgetArgs(SEARCH_BUDGET),
      ...pageArgs,
    },
    resolve: async (_, args, context, info) => {
      const budget = checkBudget(args.budget ?? SEARCH_BUDGET);
      const scope = await openScope(context, args, info);
      const { search, renderSearch } = await retrieval();
      const found = await search(scope.results, {
        query: args.query,
        kinds: args.kinds ?? undefined,
        paths: args.paths ?? undefined,
        semantic: context.services.semantic,
      });
      const page = paginate(found.hits, args, scope.graph, found.complete);
      const caveats = [...found.caveats, ...viewCaveats(scope.results)];
      const listing = { budget, caveats, total: page.totalCount, complete: found.complete };
      const hits = mapPage(page, (hit) => ({ ...hit, graph: scope.graph }));
      return { ...resultOf(scope, caveats), hits, rendering: once(() => renderSearch(page.nodes, listing)) };
    },
  }),
);
