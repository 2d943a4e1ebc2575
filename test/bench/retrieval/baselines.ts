import { append, fileId, type Graph, groupBy, searchTerms } from "@codereach/model";
import { passagesOf } from "@codereach/retrieval/passages";
import { compareFiles } from "@codereach/retrieval/paths";
import { loadTokenizer } from "@codereach/retrieval/tokens";
import type { Shown } from "./tasks.js";

/** What a method shows of a task's repository within any budget. */
export type Selection = (budget: number) => Promise<Shown[]>;

interface Piece extends Shown {
  text: string;
  doc?: string;
  tokens?: number;
}

const K1 = 1.2;
const B = 0.75;

/** Textbook BM25, over the same split and stemmed terms as the product. */
function bm25(pieces: readonly Piece[]): (query: string) => Piece[] {
  const postings = new Map<string, [number, number][]>();
  const lengths = pieces.map((piece, number) => {
    const terms = searchTerms(`${piece.path} ${piece.doc ?? ""} ${piece.text}`);
    for (const [term, repeats] of groupBy(terms, (it) => it)) append(postings, term, [number, repeats.length]);
    return terms.length;
  });
  const typical = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  return (query) => {
    const scores = new Map<number, number>();
    for (const found of [...new Set(searchTerms(query))].map((term) => postings.get(term) ?? [])) {
      const rarity = Math.log(1 + (pieces.length - found.length + 0.5) / (found.length + 0.5));
      for (const [number, count] of found) {
        const gain = (rarity * count * (K1 + 1)) / (count + K1 * (1 - B + (B * lengths[number]) / typical));
        scores.set(number, (scores.get(number) ?? 0) + gain);
      }
    }
    return [...scores].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([number]) => pieces[number]);
  };
}

/** The baselines see production code alone, and spend no token on line numbers or paths. Both favour them. */
export async function baselinesOf(graph: Graph): Promise<Record<string, (task: string) => Selection>> {
  const count = await loadTokenizer();
  const rows = (await graph.reader.files(graph.repos[0]))
    .filter(({ role }) => role === "PRODUCTION")
    .sort(compareFiles);
  const texts = await graph.readTexts(rows);
  const symbols = groupBy(await graph.reader.symbolsIn(rows), (symbol) => symbol.path);
  const files: Piece[] = [];
  const declarations: Piece[] = [];
  for (const { repo, path } of rows) {
    const lines = texts.get(fileId(repo, path));
    if (!lines) continue;
    files.push({ path, startLine: 1, endLine: lines.count, text: lines.text });
    for (const { symbol, docLine, startLine, endLine } of passagesOf(symbols.get(path) ?? [], lines)) {
      const doc = lines.range(docLine, startLine - 1);
      if (symbol) declarations.push({ path, startLine, endLine, text: lines.range(startLine, endLine), doc });
    }
  }
  const taking =
    (ordered: readonly Piece[]): Selection =>
    async (budget) => {
      let left = budget;
      return ordered.filter((piece) => {
        piece.tokens ??= count(piece.text);
        if (piece.tokens > left) return false;
        left -= piece.tokens;
        return true;
      });
    };
  const rankFiles = bm25(files);
  const rankDeclarations = bm25(declarations);
  return {
    "Whole repository, in path order": () => taking(files),
    "BM25 over files": (task) => taking(rankFiles(task)),
    "BM25 over declarations": (task) => taking(rankDeclarations(task)),
  };
}
