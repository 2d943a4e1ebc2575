import { type FileAnalysis, fileSymbol, languageTotals } from "@codereach/languages";
import {
  type Delta,
  type EdgeRow,
  type FileCounts,
  type FileProblem,
  type FileRow,
  type FileUnit,
  fileSummary,
  hashOf,
  type KeyRow,
  placeNumber,
  type Resolution,
  type SymbolRow,
  shortHashOf,
  type Totals,
} from "@codereach/model";
import type { Backlog } from "./backlog.js";
import type { Intake } from "./files/intake.js";
import { memoWithFacts } from "./frameworks/memo.js";
import { HeldUnits } from "./held-units.js";

/** Few enough that a server can start on the first rows while the rest are linked. */
const BATCH_ROWS = 2500;
/** What a row weighs in a backlog. */
const ROW_CHARACTERS = 400;
const BEST_FIRST: Resolution[] = ["resolved", "external", "unresolved"];

/** A call with several targets counts once, as the best of them. */
function countsOf(symbols: number, edges: readonly EdgeRow[], keys = 0): FileCounts {
  const seen = new Set<number>();
  const [resolvedCalls = 0, externalCalls = 0, unresolvedCalls = 0] = BEST_FIRST.map((resolution) => {
    const before = seen.size;
    for (const edge of edges) {
      if (edge.kind !== "CALLS" || edge.resolution !== resolution) continue;
      for (const site of edge.sites) seen.add(placeNumber(site));
    }
    return seen.size - before;
  });
  return {
    symbols: Math.max(symbols - 1, 0),
    resolvedCalls,
    externalCalls,
    unresolvedCalls,
    ...(keys > 0 && { keys }),
  };
}

/** The digest has two parts, so that a file can change and keep its symbols and edges without their being hashed again. */
function rowOf(repo: string, file: Intake, counts: FileCounts, rowsDigest: string): FileRow {
  const { path, contentHash, blobId, language, role, bytes, lines, summary, problem } = file;
  const own = JSON.stringify([
    contentHash,
    blobId,
    language,
    role,
    bytes,
    lines,
    summary,
    problem?.code,
    problem?.message,
  ]);
  const digest = `${rowsDigest}.${shortHashOf(own)}`;
  return { repo, path, contentHash, blobId, language, role, bytes, lines, summary, problem, counts, digest };
}

/** All that edges say, in a third of the characters. Their path is the file's. */
const withoutRepeats = (edges: readonly EdgeRow[]): unknown[] =>
  edges.map(({ from, kind, resolution, to, sites }, index) => [
    from === edges[index - 1]?.from ? 0 : from,
    kind,
    resolution,
    to,
    sites,
  ]);

/** A file's rows. Counting and hashing them waits until they are final, since frameworks may yet add to them. */
export interface Unsealed extends Omit<FileUnit, "file"> {
  file: Intake & { repo: string; digest?: string };
}

const isSealed = (unit: Unsealed): unit is FileUnit => unit.file.digest !== undefined;

function sealed({ file, symbols, edges, keys, memo }: Unsealed): FileUnit {
  // A memo with facts is long and full of quotes, so it is hashed as it is and not escaped.
  const rowsDigest = hashOf(JSON.stringify([symbols, withoutRepeats(edges), keys, hashOf(memo)]));
  const row = rowOf(file.repo, file, countsOf(symbols.length, edges, keys.length), rowsDigest);
  return { file: row, symbols, edges, keys, memo };
}

export function analysedUnit(
  repo: string,
  file: Intake,
  { symbols, edges, memo, facts, problem }: FileAnalysis,
): Unsealed {
  const described = { ...file, repo, summary: fileSummary(symbols[0]?.doc ?? ""), problem };
  return { file: described, symbols, edges, keys: [], memo: memoWithFacts(memo, facts) };
}

/** A file that is not code, or was skipped. It has a symbol if its text is stored, and then it may have keys. */
export function plainUnit(repo: string, file: Intake, problem: FileProblem | null, keys: KeyRow[] = []): FileUnit {
  const symbol: SymbolRow = { ...fileSymbol(repo, file.path, { count: file.lines }), modifiers: ["synthetic"] };
  const symbols = file.contentHash === null ? [] : [symbol];
  const rowsDigest = shortHashOf(JSON.stringify([symbols.length, keys]));
  return {
    file: rowOf(repo, { ...file, problem }, countsOf(0, [], keys.length), rowsDigest),
    symbols,
    edges: [],
    keys,
    memo: "",
  };
}

/** The row of a source file that keeps the symbols and edges that it had. */
export function carriedRow(file: Intake, { repo, summary, problem, counts, digest }: FileRow): FileRow {
  return rowOf(repo, { ...file, summary, problem }, counts, digest.slice(0, digest.indexOf(".")));
}

export function totalsOf(files: Iterable<FileRow>): Totals {
  const rows = [...files];
  const languages = languageTotals(rows);
  const totals: Required<Totals> = { ...countsOf(0, []), keys: 0, files: 0, codeFiles: 0, problems: {}, languages };
  for (const { language, contentHash, counts, problem } of rows) {
    totals.files++;
    if (language !== null && contentHash !== null) totals.codeFiles++;
    totals.symbols += counts.symbols;
    totals.resolvedCalls += counts.resolvedCalls;
    totals.externalCalls += counts.externalCalls;
    totals.unresolvedCalls += counts.unresolvedCalls;
    totals.keys += counts.keys ?? 0;
    if (problem) totals.problems[problem.code] = (totals.problems[problem.code] ?? 0) + 1;
  }
  return { ...totals, problems: Object.fromEntries(Object.entries(totals.problems).sort()) };
}

/** Takes every file of a new state, and passes on those that differ from the stored ones, in bounded batches. */
export class DeltaWriter {
  /** Of every file so far, changed or not, but for those that are held. */
  readonly rows = new Map<string, FileRow>();
  written = 0;
  readonly #stored: ReadonlyMap<string, FileRow>;
  readonly #write: (delta: Delta) => Promise<void>;
  readonly #backlog: Backlog;
  #batch: FileUnit[] = [];
  #batchRows = 0;
  #held: HeldUnits | null = null;

  constructor(stored: ReadonlyMap<string, FileRow>, write: (delta: Delta) => Promise<void>, backlog: Backlog) {
    this.#backlog = backlog;
    this.#stored = stored;
    this.#write = write;
  }

  /** Accepts a row that equals the stored one. When it does not, the caller must `add` the whole unit. */
  keep(row: FileRow): boolean {
    this.rows.set(row.path, row);
    return this.#stored.get(row.path)?.digest === row.digest;
  }

  /** Keeps back the units that are added from now on, because frameworks may yet add rows to any of them. */
  hold(): void {
    this.#held = new HeldUnits();
  }

  /** The units that were kept back. Each must be added again. */
  release(): HeldUnits {
    const held = this.#held ?? new HeldUnits();
    this.#held = null;
    return held;
  }

  /** Whether a file has been kept or added. */
  has(path: string): boolean {
    return this.rows.has(path) || this.#held?.has(path) === true;
  }

  async add(given: Unsealed): Promise<void> {
    if (this.#held) {
      this.#held.add(given);
      return this.#backlog.breathe();
    }
    const unit = isSealed(given) ? given : sealed(given);
    if (this.keep(unit.file)) return;
    this.#batch.push(unit);
    this.#batchRows += 1 + unit.symbols.length + unit.edges.length + unit.keys.length;
    if (this.#batchRows >= BATCH_ROWS) await this.flush([]);
    await this.#backlog.breathe();
  }

  async flush(removed: readonly string[]): Promise<void> {
    const units = this.#batch;
    const weight = this.#batchRows * ROW_CHARACTERS;
    this.#batch = [];
    this.#batchRows = 0;
    this.written += units.length + removed.length;
    if (units.length + removed.length > 0) await this.#backlog.add(weight, () => this.#write({ units, removed }));
  }
}
