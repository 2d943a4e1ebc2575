import type { Caveat, FileRef, FileRole, Graph, SymbolKind, SymbolRow } from "@codereach/model";
import { signatureOf } from "./bundle.js";
import { NO_MATCH, unsearchedCaveats } from "./coverage.js";
import { bestLines } from "./fill.js";
import { type ListingOptions, renderListing } from "./listing.js";
import { pathFilter } from "./path-pattern.js";
import { checkTask, parseQuery } from "./ranking/query.js";
import { type Ranked, type Ranking, rank, type SemanticSearch } from "./ranking/rank.js";
import { spreadOverFiles } from "./ranking/spread-files.js";
import { clipped, lineSpan, oneLine, type Rendering } from "./rendering.js";

export interface SearchOptions {
  query: string;
  paths?: readonly string[] | undefined;
  /** Keeps only declarations of these kinds. */
  kinds?: readonly SymbolKind[] | undefined;
  semantic?: SemanticSearch | undefined;
}

export interface SearchHit extends FileRef {
  /** Null for top-level code and for text that is not code. */
  symbol: SymbolRow | null;
  role: FileRole;
  startLine: number;
  endLine: number;
  /** From 0 to 1, relative to the best hit. */
  score: number;
  /** A declaration's signature, or else the line that matches best. */
  preview: string;
}

export interface SearchResult {
  /** Best first. */
  hits: SearchHit[];
  /** False when weaker matches exist than were ranked. */
  complete: boolean;
  caveats: Caveat[];
}

const MOST_HITS = 200;
const MAX_PREVIEW = 160;

function hitOf({ passage, chance }: Ranked, best: number, terms: Ranking["terms"]): SearchHit {
  const { symbol, file } = passage;
  const { startLine, endLine } = symbol ?? passage;
  const preview = symbol
    ? signatureOf(symbol)
    : clipped(oneLine(file.lines.line(bestLines(passage, terms)[0] ?? startLine)), MAX_PREVIEW);
  const score = Number((chance / best).toPrecision(3));
  return { repo: file.repo, path: file.path, symbol, role: file.row.role, startLine, endLine, score, preview };
}

/** The declarations and passages that match words or names, ranked as for a bundle. */
export async function search(graph: Graph, { query, paths, kinds, semantic }: SearchOptions): Promise<SearchResult> {
  const parsed = parseQuery(checkTask(query, "query"));
  if (kinds?.includes("TEST")) parsed.wants.add("TEST");
  const ranking = await rank(graph, parsed, { allows: pathFilter(paths), semantic, kinds });
  const listed = spreadOverFiles(parsed, ranking);
  const best = listed[0]?.chance ?? 1;
  const hits = listed.slice(0, MOST_HITS).map((ranked) => hitOf(ranked, best, ranking.terms));
  return {
    hits,
    complete: !ranking.cut && ranking.ranked.length <= MOST_HITS,
    caveats: [...(hits.length === 0 ? [NO_MATCH] : []), ...ranking.caveats, ...unsearchedCaveats(graph)],
  };
}

/** One line a hit: where it is, and its signature. */
export function renderSearch(hits: readonly SearchHit[], options: ListingOptions): Promise<Rendering> {
  const entries = hits.map(({ repo, path, startLine, endLine, symbol, preview }) => {
    const owner = symbol && symbol.qualifiedName !== symbol.name ? `${symbol.qualifiedName}: ` : "";
    return {
      text: oneLine(`${path}:${lineSpan(startLine, endLine)} (${repo}) ${clipped(owner, MAX_PREVIEW)}${preview}`),
    };
  });
  return renderListing(entries, options, "Ask for more, or use more exact words.");
}
