import { byKeys, CodereachError, counted, type FileRow, fileId, type Graph } from "@codereach/model";
import { Bundle, type BundleOptions, type BundleRendering, type SourceFile, type Span } from "./bundle.js";
import { fill } from "./fill.js";
import type { Passage } from "./passages.js";
import { filesAtPath, findFile } from "./paths.js";
import { fileIndexes } from "./ranking/file-index.js";
import { checkTask, parseQuery } from "./ranking/query.js";
import { rankWithin } from "./ranking/rank.js";
import { fileHeading } from "./rendering.js";
import { checkBudget, surelyFits } from "./tokens.js";

export interface ReadOptions extends BundleOptions {
  path: string;
  startLine?: number | undefined;
  endLine?: number | undefined;
  /** What the caller is after. It chooses the parts of a file that is too long for the budget. */
  purpose?: string | undefined;
}

export interface Reading extends BundleRendering {
  file: FileRow;
  /** Whether all that was asked for is shown. */
  complete: boolean;
  /** Where to go on, when lines were shown in order until the budget ran out. */
  nextLine: number | null;
}

/** Kept back for saying how to get the rest. */
const NOTE_TOKENS = 45;
/** What an outline may take when there is a purpose to serve too. */
const OUTLINE_SHARE = 0.35;

function spanOf({ path, lines }: SourceFile, { startLine = 1, endLine }: ReadOptions): Span {
  const bad = (cause: string): CodereachError => new CodereachError("BAD_INPUT", cause);
  if (startLine < 1 || (endLine ?? 1) < 1) throw bad("Lines count from 1. Give a line of 1 or more.");
  if (endLine !== undefined && endLine < startLine) {
    throw bad(`The range ${startLine}-${endLine} ends before it starts. Give the first line, then the last.`);
  }
  if (startLine > Math.max(lines.count, 1)) {
    throw bad(`${path} has ${counted(lines.count, "line")}, so there is no line ${startLine}. Give an earlier line.`);
  }
  return { startLine, endLine: Math.min(endLine ?? lines.count, lines.count) };
}

/** Names first, outer ones before members, so that an outline which is cut short still spans the file; then signatures. */
function addOutline(bundle: Bundle, file: SourceFile, passages: readonly Passage[]): boolean {
  const level = ({ symbol, owner }: Passage): number => (symbol?.kind === "FIELD" ? 2 : owner ? 1 : 0);
  const listed = [...passages].sort(byKeys(level)).flatMap(({ symbol }) => symbol ?? []);
  const named = listed.filter((symbol) => bundle.addName(file, symbol));
  if (named.length === listed.length) for (const symbol of named) bundle.addSignature(file, symbol);
  return named.length === listed.length;
}

/** After an edit the reader still holds most of a file. Each run of such passages becomes one pointer. */
function pointAtHeld(bundle: Bundle, file: SourceFile, span: Span, passages: readonly Passage[]): void {
  const within = passages.filter(({ startLine, endLine }) => span.startLine <= startLine && endLine <= span.endLine);
  const runs: Span[][] = [[]];
  for (const passage of within.sort(byKeys(({ startLine }) => startLine))) {
    if (bundle.holds(file, passage)) runs.at(-1)?.push(passage);
    else runs.push([]);
  }
  // Pointers may not take the room that new source needs.
  bundle.reserving(bundle.left >> 1, () => {
    for (const run of runs.filter(({ length }) => length > 1)) {
      const whole = { startLine: run[0]?.startLine ?? 0, endLine: Math.max(...run.map(({ endLine }) => endLine)) };
      if (bundle.holds(file, whole)) bundle.add(file, whole);
    }
    for (const passage of runs.flat()) bundle.add(file, passage);
  });
}

/** Short source needs no tokenizer, which takes longer to load than all else here. */
function readShort(graph: Graph, file: SourceFile, span: Span, options: ReadOptions): BundleRendering | undefined {
  if (options.held || options.caveats?.length || span.endLine - span.startLine > options.budget) return undefined;
  const shown = [fileHeading(file)];
  for (let line = span.startLine; line <= span.endLine; line++) shown.push(`${line}\t${file.lines.line(line)}`);
  const text = shown.join("\n");
  const slices = [graph.slice(file, file.lines, span.startLine, span.endLine)];
  return span.endLine > 0 && surelyFits(text, options.budget) ? { text, slices, pointers: [], caveats: [] } : undefined;
}

/** Answers cite `path:12-40`, so that is what callers pass back. */
async function withCitedLines(graph: Graph, options: ReadOptions): Promise<ReadOptions> {
  const cited = /:(\d{1,9})(-)?(\d{1,9})?$/.exec(options.path);
  if (!cited || (await filesAtPath(graph, options.path)).length > 0) return options;
  const [, first, dash, last = dash ? undefined : first] = cited;
  const path = options.path.slice(0, cited.index);
  if (options.startLine !== undefined || options.endLine !== undefined) return { ...options, path };
  return { ...options, path, startLine: Number(first), endLine: last === undefined ? undefined : Number(last) };
}

/** A file or some of its lines. A file that is too long gives its outline, and the parts that serve the purpose. */
export async function read(graph: Graph, given: ReadOptions): Promise<Reading> {
  checkBudget(given.budget);
  const options = await withCitedLines(graph, given);
  const row = await findFile(graph, options.path);
  const lines = (await graph.texts([row])).get(fileId(row.repo, row.path));
  if (!lines) {
    const cause = row.problem?.message.replace(/\.?$/, ".") ?? "It was skipped.";
    throw new CodereachError("NOT_INDEXED", `The text of ${row.path} is not in the index. ${cause}`);
  }
  const file: SourceFile = { repo: row.repo, path: row.path, lines };
  const span = spanOf(file, options);
  const short = readShort(graph, file, span, options);
  if (short) return { ...short, file: row, complete: true, nextLine: null };

  const bundle = await Bundle.open(graph, options);
  const done = (complete: boolean, nextLine: number | null = null): Reading => ({
    ...bundle.render(),
    file: row,
    complete,
    nextLine,
  });
  if (lines.count === 0) bundle.caveat({ code: "EMPTY_FILE", message: `${row.path} is empty.` }, bundle.left);
  if (options.held && !bundle.holds(file, span)) {
    const [index] = await fileIndexes(graph, [row]);
    pointAtHeld(bundle, file, span, index?.passages ?? []);
  }
  if (bundle.add(file, span)) return done(true);

  const note = Math.min(NOTE_TOKENS, bundle.left >> 1);
  const truncated = (message: string): void => bundle.caveat({ code: "TRUNCATED", message }, bundle.left);
  if (options.startLine === undefined && options.endLine === undefined) {
    const [index] = await fileIndexes(graph, [row]);
    const purpose = options.purpose?.trim();
    const ranking = index && purpose ? rankWithin(index, parseQuery(checkTask(purpose, "purpose"))) : undefined;
    const serves = ranking !== undefined && ranking.ranked.length > 0;
    const symbols = index?.symbols ?? [];
    const outlined = bundle.reserving(note, () => {
      const forOutline = symbols.length > 1 ? Math.floor(bundle.left * OUTLINE_SHARE) : 0;
      if (serves) bundle.reserving(forOutline, () => fill(bundle, ranking, { faintest: 0.02 }));
      return addOutline(bundle, file, index?.passages ?? []);
    });
    if (!bundle.isEmpty) {
      const outline = symbols.length > 1 ? [outlined ? "its outline" : "part of its outline"] : [];
      const shown = [...outline, ...(serves ? ["the parts that match the purpose"] : [])].join(" and ");
      const next = serves ? "" : purpose ? ", since nothing matches the purpose" : ", or state a purpose";
      truncated(`The file has ${counted(lines.count, "line")}; this is ${shown}. Read a range of lines${next}.`);
      return done(false);
    }
  }
  const nextLine = bundle.addLeading(file, span, bundle.left - note);
  if (nextLine === span.startLine) {
    throw new CodereachError(
      "BAD_INPUT",
      `A budget of ${options.budget} tokens is too small to hold line ${nextLine} of ${row.path}. Raise it, or use grep.`,
    );
  }
  truncated(`Lines ${nextLine}-${span.endLine} did not fit. Read on from line ${nextLine}.`);
  return done(false, nextLine);
}
