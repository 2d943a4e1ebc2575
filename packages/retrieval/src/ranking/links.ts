import { append, fileId, type Graph, HTTP, type KeyRow, type Route, repoOfId, type SymbolId } from "@codereach/model";
import type { IndexedPassage } from "./file-index.js";

/** What passages lead to in ways that depend on the view, and so are not in their files' indexes. */
export type Links = Map<IndexedPassage, SymbolId[]>;

const MOST_CALLS = 500;
/** A layout that every page extends says little about any of them. */
const MOST_USERS = 8;

/** A route stands for its handler, unless that is written inside it. */
function codeOf({ kind, detail, from }: KeyRow): SymbolId {
  const handler = kind === HTTP ? (detail as Route).handler : undefined;
  return typeof handler === "string" ? handler : from;
}

/**
 * From `code` to what it calls in other repositories, and to the handlers and templates of the keys that it uses.
 * From `texts`, such as templates, back to the code that uses their files.
 */
export async function linksOf(
  graph: Graph,
  code: readonly IndexedPassage[],
  texts: readonly IndexedPassage[],
): Promise<Links> {
  const fileOf = ({ file }: IndexedPassage): SymbolId => fileId(file.repo, file.path);
  const ids = code.flatMap((passage) => passage.symbol?.id ?? []);
  const [calls, used, using] = await Promise.all([
    graph.repos.length > 1 ? graph.outgoing(ids, { kinds: ["CALLS"], limit: MOST_CALLS }) : [],
    graph.keys.outgoing(ids),
    graph.keys.incoming(texts.map(fileOf)),
  ]);
  const links: Links = new Map();
  for (const passage of code) {
    const id = passage.symbol?.id;
    for (const { from, to, resolution } of calls) {
      if (from === id && resolution === "resolved" && repoOfId(to) !== repoOfId(from)) append(links, passage, to);
    }
    for (const { use, provider, certainty } of used) {
      if (use.from === id && certainty === "CONVENTION") append(links, passage, codeOf(provider));
    }
  }
  for (const passage of texts) {
    const users = using.filter((link) => link.provider.from === fileOf(passage) && link.certainty === "CONVENTION");
    if (users.length <= MOST_USERS) for (const { use } of users) append(links, passage, use.from);
  }
  return links;
}
