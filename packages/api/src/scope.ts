import { isDeepStrictEqual } from "node:util";
import { mainLanguageCaveats, type Scope, scopeOf } from "@codereach/analysis";
import {
  type Caveat,
  CodereachError,
  cached,
  Graph,
  isPreview,
  listSome,
  type Revision,
  type ViewRequest,
} from "@codereach/model";
import { type GraphQLResolveInfo, Kind } from "graphql";
import { builder } from "./builder.js";
import type { Context } from "./context.js";
import { graphsOfCursors } from "./cursors.js";

export interface ScopeArgs {
  repo?: string | null;
  rev?: string | null;
  within?: readonly string[] | null;
}

export const scopeArgs = builder.args((t) => ({
  repo: t.string({ description: "The repository that holds the subject. By default the caller's own, or else any." }),
  rev: t.string({ description: "A branch, tag, commit or pull request ref of `repo`, instead of its default state." }),
  within: t.stringList({ description: 'The repositories that results may come from; "*" stands for all.' }),
}));

/** The state that the arguments mean to this caller. */
export function viewRequestOf({ request: { checkout } }: Context, args: ScopeArgs): ViewRequest {
  const repo = args.repo ?? checkout?.repo;
  const own = checkout && checkout.repo === repo ? checkout.revision : undefined;
  if (args.rev == null) return { repo, revision: own };
  if (repo === undefined) {
    throw new CodereachError("BAD_INPUT", "`rev` needs `repo`: say which repository the revision belongs to.");
  }
  const revision: Revision = { kind: "commit", rev: args.rev };
  if (own && "directory" in own && own.directory) revision.directory = own.directory;
  return { repo, revision };
}

/** What the state of the caller's checkout lacks, where the answer is about that state. */
export function checkoutCaveats({ request: { checkout } }: Context, { repo, rev }: ScopeArgs): Caveat[] {
  if (!checkout?.leftOut?.length || rev != null || (repo ?? checkout.repo) !== checkout.repo) return [];
  const message = `Changes to these data files are too large to send, and are not in the answer: ${listSome(checkout.leftOut)}. Put them in .gitignore, or push them.`;
  return [{ code: "FILES_NOT_SENT", message }];
}

declare module "./context.js" {
  interface Context {
    /** By the state that was asked for. */
    graphs?: Map<string, Promise<Graph>>;
  }
}

/** Fields of one request that ask for the same state share one view, and so agree with each other. */
function openGraph(context: Context, request: ViewRequest): Promise<Graph> {
  const { store, views } = context.services;
  context.graphs ??= new Map();
  return cached(context.graphs, JSON.stringify(request), async () => new Graph(store, await views.ensureView(request)));
}

/** Questions about text, which follow no edge into a repository that they were not asked about. */
const SELF_CONTAINED = ["context", "glob", "grep", "pack", "read", "search", "tree", "verifyCitations"];

/** Only for an operation's sole field, since several share one view. */
function drawsOnlyOn(
  { repo }: ViewRequest,
  { within }: ScopeArgs,
  info: GraphQLResolveInfo,
): Pick<ViewRequest, "only"> {
  const [first, second] = info.operation.selectionSet.selections;
  const isSole = first === info.fieldNodes[0] && second === undefined;
  if (repo === undefined || !isSole || !SELF_CONTAINED.includes(info.fieldName) || within?.includes("*")) return {};
  return { only: within ?? [] };
}

/** Questions that texts and declarations can answer, so that they need not wait until a first index has linked. */
const OF_SOURCE = ["glob", "grep", "outline", "read", "search", "symbol"];

/** All fields of an operation must be such questions, since they share one view. */
const othersAskForSource = ({ operation, fieldNodes }: GraphQLResolveInfo): boolean =>
  operation.selectionSet.selections.every(
    (it) => it.kind === Kind.FIELD && (fieldNodes.includes(it) || OF_SOURCE.includes(it.name.value)),
  );

export const holdsPreview = ({ graph }: Scope): boolean => graph.view.repositories.some(isPreview);

/** Questions that give stored text or paths, of which an old index lacks nothing. */
const WHOLE_IN_OLD_INDEX = ["glob", "grep", "read"];

function withRelevantCaveats(context: Context, graph: Graph, field: string, args: ScopeArgs): Graph {
  const { view } = graph;
  const { repo, within } = args;
  const asked = repo == null ? view.repositories : graph.has(repo) ? [graph.pin(repo)] : [];
  const caveats = [
    ...view.caveats.filter(({ code }) => code !== "OLD_INDEX" || !WHOLE_IN_OLD_INDEX.includes(field)),
    ...(view.asides ?? []).flatMap((it) => (within?.includes("*") || within?.includes(it.repo) ? it.caveat : [])),
    ...checkoutCaveats(context, args),
    ...(SELF_CONTAINED.includes(field) ? [] : mainLanguageCaveats(asked)),
  ];
  return isDeepStrictEqual(caveats, view.caveats) ? graph : new Graph(context.services.store, { ...view, caveats });
}

/**
 * Opens what a root field asks about: the view of a cursor below it, or else the one that its arguments name.
 * A field that can tell only from its arguments or its answer whether it needs the graph says so with `ofSource`.
 */
export async function openScope(
  context: Context,
  args: ScopeArgs,
  info: GraphQLResolveInfo,
  ofSource = OF_SOURCE.includes(info.fieldName),
): Promise<Scope> {
  const asked = viewRequestOf(context, args);
  const request = { ...asked, ...drawsOnlyOn(asked, args, info), sourceOnly: ofSource && othersAskForSource(info) };
  const graph = (await graphsOfCursors(context, info, ofSource))?.at(-1) ?? (await openGraph(context, request));
  const { checkout } = context.request;
  const folder = checkout?.repo === request.repo ? checkout?.folder : undefined;
  return scopeOf(withRelevantCaveats(context, graph, info.fieldName, { ...args, repo: request.repo }), {
    repo: request.repo,
    within: args.within,
    folder,
  });
}
