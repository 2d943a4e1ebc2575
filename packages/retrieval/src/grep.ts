import {
  batchesOf,
  type Caveat,
  CodereachError,
  counted,
  enclosingSymbol,
  type FileRef,
  fileId,
  filterAtPace,
  type Graph,
  groupBy,
  type Slice,
  type SymbolRow,
} from "@codereach/model";
import type { SourceFile } from "./bundle.js";
import { unsearchedCaveats } from "./coverage.js";
import { type Entry, type ListingOptions, renderListing } from "./listing.js";
import { pathFilter } from "./path-pattern.js";
import { compareFiles, listedFiles } from "./paths.js";
import { clipped, fileHeading, oneLine, type Rendering } from "./rendering.js";
import { findOnThread } from "./slow-lines.js";
import { type TextPatternOptions, textPattern } from "./text-pattern.js";

export interface GrepOptions extends TextPatternOptions {
  paths?: readonly string[] | undefined;
  /** The search stops once it has this many lines, or COUNTED_MATCHES if that is more. */
  atLeast?: number;
}

/** A line that matches, with the column of its first match. */
export interface GrepMatch {
  file: SourceFile;
  line: number;
  column: number;
}

export interface GrepResult {
  /** By repository, path and line. */
  matches: GrepMatch[];
  /** False when the search stopped at a bound. */
  complete: boolean;
  caveats: Caveat[];
}

export interface GrepHit extends GrepMatch {
  /** The innermost declaration around the line; null outside any. */
  symbol: SymbolRow | null;
}

const COUNTED_MATCHES = 2000;
const MAX_SCANNED_BYTES = 64 * 2 ** 20;
const MAX_CONTEXT = 50;
const BATCH = 64;
/** A longer line is shown only around its match. */
const LONG_LINE = 400;

/** The lines that match a literal or a regular expression. Only files that the store's index selects are opened. */
export async function grep(graph: Graph, options: GrepOptions): Promise<GrepResult> {
  const { pace } = graph;
  await pace?.turn();
  const pattern = textPattern(options);
  const allows = pathFilter(options.paths);
  const found = await Promise.all(pattern.literals.map((literals) => graph.reader.filesContaining(literals)));
  const candidates = new Map(found.flat().map((ref): [string, FileRef] => [fileId(ref.repo, ref.path), ref]));
  const refs = (await filterAtPace([...candidates.values()], ({ path }) => allows(path), pace)).sort(compareFiles);

  const most = Math.max(options.atLeast ?? 0, COUNTED_MATCHES);
  const matches: GrepMatch[] = [];
  const caveats = unsearchedCaveats(graph);
  let scanned = 0;
  for (const [number, batch] of [...batchesOf(refs, BATCH)].entries()) {
    if (scanned > MAX_SCANNED_BYTES) {
      const left = counted(refs.length - number * BATCH, "more file");
      const message = `The search stopped after ${MAX_SCANNED_BYTES >> 20} MB, with ${left} to go. Put a longer literal in the pattern, or limit the paths.`;
      return { matches, complete: false, caveats: [{ code: "SEARCH_BOUNDED", message }, ...caveats] };
    }
    const texts = await graph.readTexts([...(await graph.files(batch)).values()]);
    for (const { repo, path } of batch) {
      const lines = texts.get(fileId(repo, path));
      scanned += lines?.text.length ?? 0;
      if (!lines) continue;
      const file = { repo, path, lines };
      for (const line of pattern.linesToTry(lines)) {
        const text = lines.line(line);
        const turn = pace?.turn();
        if (turn) await turn;
        const at = pace && pattern.isSlow(text) ? await findOnThread(pace, options, text) : pattern.find(text);
        if (at < 0) continue;
        if (matches.length === most) return { matches, complete: false, caveats };
        matches.push({ file, line, column: at + 1 });
      }
    }
  }
  if (matches.length === 0) {
    const hint = !options.regex && /[|\\*]/.test(options.pattern) ? " The pattern was taken as literal text." : "";
    const files = options.paths?.length && refs.length === 0 ? await listedFiles(graph) : [];
    const message =
      files.length > 0 && (await filterAtPace(files, ({ path }) => allows(path), pace)).length === 0
        ? "No indexed file is in these paths. Check them with glob."
        : `No line matches${options.paths?.length ? " in these paths" : ""}.${hint}`;
    caveats.unshift({ code: "NO_MATCH", message });
  }
  return { matches, complete: true, caveats };
}

export async function withSymbols(graph: Graph, matches: readonly GrepMatch[]): Promise<GrepHit[]> {
  const files = [...new Set(matches.map(({ file }) => file))].map(({ repo, path }) => ({ repo, path }));
  const symbols = groupBy(await graph.reader.symbolsIn(files), (symbol) => fileId(symbol.repo, symbol.path));
  return matches.map((match) => {
    const symbol = enclosingSymbol(symbols.get(fileId(match.file.repo, match.file.path)) ?? [], match.line);
    return { ...match, symbol: symbol && symbol.kind !== "FILE" ? symbol : null };
  });
}

export function checkContext(lines: number): number {
  if (lines >= 0 && lines <= MAX_CONTEXT) return lines;
  throw new CodereachError("BAD_INPUT", `${lines} lines of context were asked for. Give 0 to ${MAX_CONTEXT}.`);
}

/** Hits by file, each run of them under the name of its declaration, with no line twice. */
export async function renderGrep(
  graph: Graph,
  hits: readonly GrepHit[],
  options: ListingOptions & { context?: number },
): Promise<Rendering> {
  const context = checkContext(options.context ?? 0);
  let shownTo = 0;
  const entries = hits.map(({ file, line, column, symbol }, index): Entry => {
    const [previous, next] = [hits[index - 1], hits[index + 1]];
    const text: string[] = [];
    const slices: Slice[] = [];
    if (previous?.file !== file) {
      text.push(fileHeading(file));
      shownTo = 0;
    }
    if (symbol?.id !== (previous?.file === file ? previous.symbol?.id : undefined)) {
      text.push(symbol ? `in ${clipped(oneLine(symbol.qualifiedName), 120)}:` : "at the top level:");
    }
    const last = Math.min(line + context, file.lines.count, next?.file === file ? next.line - 1 : file.lines.count);
    for (let number = Math.max(line - context, shownTo + 1); number <= last; number++) {
      const source = file.lines.line(number);
      if (source.length > LONG_LINE) {
        const from = number === line ? Math.max(column - LONG_LINE / 4, 0) : 0;
        text.push(
          `${number} (part of a long line) ${from > 0 ? "…" : ""}${clipped(source.slice(from), LONG_LINE / 2)}`,
        );
        continue;
      }
      text.push(`${number}\t${source}`);
      const startLine = slices.at(-1)?.endLine === number - 1 ? slices.pop()?.startLine : undefined;
      slices.push(graph.slice(file, file.lines, startLine ?? number, number));
    }
    shownTo = last;
    return { text: text.join("\n"), slices };
  });
  const listed = await renderListing(entries, options, "Narrow the pattern or the paths, or raise the budget.");
  const showsNothing = hits.length > 0 && listed.slices.length === 0 && context > 0;
  return showsNothing ? renderGrep(graph, hits, { ...options, context: context >> 1 }) : listed;
}
