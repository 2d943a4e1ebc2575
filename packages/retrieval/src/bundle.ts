import {
  byKeys,
  type Caveat,
  type FileRef,
  fileId,
  type Graph,
  type Lines,
  numbered,
  type Slice,
  type SymbolRow,
} from "@codereach/model";
import { clipped, fileHeading, lineSpan, noteOf, oneLine, type Rendering } from "./rendering.js";
import { type CountTokens, cannotFit, checkBudget, loadTokenizer } from "./tokens.js";

/** Whether the reader already has exactly this source, which is cut from `file`. */
export type Held = (slice: Slice, file: Lines) => boolean;

export interface BundleOptions {
  budget: number;
  /** Source that the reader holds becomes a one-line pointer, and its share of the budget goes to other code. */
  held?: Held | undefined;
  /** What the caller already knows the answer could not see. Each is noted in the text where it fits. */
  caveats?: readonly Caveat[];
}

export interface BundleRendering extends Rendering {
  /** Source that was pointed at instead of being sent again. */
  pointers: Slice[];
}

export interface SourceFile extends FileRef {
  lines: Lines;
}

export interface Span {
  startLine: number;
  endLine: number;
}

/** One line that stands for source which is not shown. */
interface StandIn extends Span {
  text: string;
}

interface Section {
  file: SourceFile;
  heading: string;
  shown: Set<number>;
  pointers: StandIn[];
  /** The stand-ins by symbol id. An entry is removed once all lines of `until` are shown. */
  outline: Map<string, StandIn & { until: Span; cost: number }>;
}

const MAX_STAND_IN = 160;
const MAX_SUMMARY = 120;
/** Blank lines, up to this many, do not keep two pieces of source apart. */
const MAX_GAP = 2;
/** Notes on what the answer could not see take at most this share of a budget. All are among its caveats. */
const NOTES_SHARE = 0.15;

/** The cost of each numbered line, for as long as its text is in memory. Zero means that it has not been counted yet. */
const lineCosts = new WeakMap<Lines, Uint32Array>();

export const signatureOf = (symbol: SymbolRow): string =>
  clipped(oneLine(symbol.signature || symbol.name), MAX_STAND_IN);

/**
 * Source from several files within a budget, grouped by file, with no line twice. A token never spans the start of a
 * line that begins with a digit, a letter or "#", so the cost of the whole is the sum of its lines, each counted once.
 */
export class Bundle {
  readonly budget: number;
  readonly #graph: Graph;
  readonly #count: CountTokens;
  readonly #held: Held | undefined;
  readonly #sections = new Map<string, Section>();
  readonly #prologue: string[] = [];
  readonly #notes: string[] = [];
  readonly #caveats: Caveat[] = [];
  #left: number;

  private constructor(graph: Graph, count: CountTokens, { budget, held }: BundleOptions) {
    this.budget = budget;
    this.#graph = graph;
    this.#count = count;
    this.#held = held;
    this.#left = budget;
  }

  static async open(graph: Graph, options: BundleOptions): Promise<Bundle> {
    checkBudget(options.budget);
    const bundle = new Bundle(graph, await loadTokenizer(), options);
    for (const caveat of options.caveats ?? []) bundle.caveat(caveat);
    return bundle;
  }

  /** Tokens not yet spent. */
  get left(): number {
    return this.#left;
  }

  get isEmpty(): boolean {
    return this.#sections.size === 0;
  }

  /** Runs `fill` with part of the budget set aside. */
  reserving<T>(tokens: number, fill: () => T): T {
    this.#left -= tokens;
    const result = fill();
    this.#left += tokens;
    return result;
  }

  costOfLine(text: string): number {
    return this.#count(`${text}\n`);
  }

  /** Adds a line above the source. */
  introduce(line: string): boolean {
    const text = oneLine(line).replace(/^\/+/, "");
    return text !== "" && this.#spend(this.costOfLine(text)) && this.#prologue.push(text) > 0;
  }

  /** Records a caveat, and writes it below the source when it takes at most `most` tokens. */
  caveat(caveat: Caveat, most = this.budget * NOTES_SHARE): void {
    this.#caveats.push(caveat);
    const note = noteOf(caveat);
    const cost = this.costOfLine(note);
    if (cost <= most && this.#spend(cost)) this.#notes.push(note);
  }

  shows(file: FileRef, line: number): boolean {
    return this.#sections.get(fileId(file.repo, file.path))?.shown.has(line) ?? false;
  }

  /** Whether the line is shown, or pointed at as held. */
  covers(file: FileRef, line: number): boolean {
    const section = this.#sections.get(fileId(file.repo, file.path));
    return section !== undefined && isCovered(section, line);
  }

  holds(file: SourceFile, { startLine, endLine }: Span): boolean {
    return this.#held?.(this.#graph.slice(file, file.lines, startLine, endLine), file.lines) ?? false;
  }

  /** What these lines cost, with their heading if asked. A cost above the remaining budget is not exact. */
  costOf(file: SourceFile, { startLine, endLine }: Span, withHeading: boolean): number {
    const lines = Array.from({ length: endLine - startLine + 1 }, (_, index) => startLine + index);
    return this.#costOf(file.lines, lines, this.#left) + (withHeading ? this.#openingCost(this.#section(file)) : 0);
  }

  /** Shows all of these lines, or none when they would take more than `most` tokens or than is left. */
  add(file: SourceFile, span: Span, { name = "", most = this.#left } = {}): boolean {
    const section = this.#section(file);
    const endLine = Math.min(span.endLine, file.lines.count);
    const wanted: number[] = [];
    for (let line = span.startLine; line <= endLine; line++) if (!isCovered(section, line)) wanted.push(line);
    if (wanted.length === 0) return true;
    if (wanted.length * 2 > this.#left && !this.#held) return false;
    if (this.holds(file, span)) {
      // A declaration is named with all its lines. Other pointers leave out what is covered, so that they do not overlap.
      const [first = span.startLine, last = endLine] = name ? [] : [wanted[0], wanted.at(-1)];
      const text = `${lineSpan(first, last)} ${name && `${oneLine(name)} `}(sent before, unchanged)`;
      // A line or two is cheaper to repeat than to point at.
      if (this.#costOf(file.lines, wanted, this.budget) > this.costOfLine(text)) {
        const pointer = { startLine: first, endLine: last, text };
        return this.#open(section, this.costOfLine(text), most) && section.pointers.push(pointer) > 0;
      }
    }
    wanted.push(...blankGap(section, span.startLine, -1), ...blankGap(section, endLine, 1));
    if (!this.#open(section, this.#costOf(file.lines, wanted, Math.min(most, this.#left)), most)) return false;
    for (const line of wanted) section.shown.add(line);
    for (const [id, { until, cost }] of section.outline) {
      if (isShown(section, until) && section.outline.delete(id)) this.#left += cost;
    }
    return true;
  }

  /** The first line of a span that would not fit after those above it. */
  endOfRoom(file: SourceFile, span: Span, most = this.#left): number {
    let room = Math.min(most, this.#left) - this.#openingCost(this.#section(file));
    let next = span.startLine;
    for (; next <= Math.min(span.endLine, file.lines.count); next++) {
      if (!this.covers(file, next)) room -= this.#costOf(file.lines, [next], this.budget);
      if (room < 0) break;
    }
    return next;
  }

  /** Shows lines from the start of a span for as long as they fit, and returns the first line that did not. */
  addLeading(file: SourceFile, span: Span, most = this.#left): number {
    let next = this.endOfRoom(file, span, most);
    while (next > span.startLine && !this.add(file, { startLine: span.startLine, endLine: next - 1 })) next--;
    return next;
  }

  /** Stands in for a declaration with its lines and its signature, which replaces its name. */
  addSignature(file: SourceFile, symbol: SymbolRow): boolean {
    return this.#outline(file, symbol, `${signatureOf(symbol)} …`, true);
  }

  /** Warns that only some lines of a declaration follow. */
  addPartNote(file: SourceFile, symbol: SymbolRow, passage: Span): boolean {
    return this.#outline(
      file,
      symbol,
      `${clipped(oneLine(symbol.qualifiedName), MAX_STAND_IN)}, in part:`,
      true,
      passage,
    );
  }

  /** Stands in for a declaration with its lines and its name, unless something does already. */
  addName(file: SourceFile, symbol: SymbolRow): boolean {
    return this.#outline(file, symbol, clipped(oneLine(symbol.name), MAX_STAND_IN), false);
  }

  /** Names a file even if none of its source follows. */
  addHeading(file: SourceFile): boolean {
    return this.#open(this.#section(file), 0);
  }

  /** Says, in the heading of a file that the bundle draws from, what that file is for. */
  orient(file: FileRef, summary: string): void {
    const section = this.#sections.get(fileId(file.repo, file.path));
    if (!section || summary.trim() === "") return;
    const heading = `${fileHeading(file)}: ${clipped(oneLine(summary), MAX_SUMMARY)}`;
    if (this.#spend(this.costOfLine(heading) - this.costOfLine(section.heading))) section.heading = heading;
  }

  /** Files come in the order in which they were first added, unless `compare` gives another. */
  render(compare?: (a: FileRef, b: FileRef) => number): BundleRendering {
    const sections = [...this.#sections.values()];
    if (compare) sections.sort((a, b) => compare(a.file, b.file));
    const text = [...this.#prologue];
    const slices: Slice[] = [];
    const pointers: Slice[] = [];
    for (const { file, heading, shown, outline, pointers: held } of sections) {
      const cut = (span: Span): Slice => this.#graph.slice(file, file.lines, span.startLine, span.endLine);
      const runs = runsOf(shown).map(cut);
      const pieces = [
        ...outline.values(),
        ...held,
        ...runs.map((run) => ({ ...run, text: numberedRun(file.lines, run) })),
      ];
      text.push(heading, ...pieces.sort(byKeys((piece) => piece.startLine)).map((piece) => piece.text));
      slices.push(...runs);
      pointers.push(...held.map(cut));
    }
    // The last line was counted with its line end, and some lines take more tokens without one.
    const lines = [...text, ...this.#notes];
    const last = lines.at(-1) ?? "";
    const end = this.#count(last) - this.costOfLine(last) > this.#left ? "\n" : "";
    return { text: lines.join("\n") + end, slices, pointers, caveats: [...this.#caveats] };
  }

  #section(file: SourceFile): Section {
    const section = this.#sections.get(fileId(file.repo, file.path));
    return section ?? { file, heading: fileHeading(file), shown: new Set(), pointers: [], outline: new Map() };
  }

  #openingCost({ file, heading }: Section): number {
    return this.#sections.has(fileId(file.repo, file.path)) ? 0 : this.costOfLine(heading);
  }

  #outline(file: SourceFile, symbol: SymbolRow, words: string, replaces: boolean, until?: Span): boolean {
    const { id, startLine, endLine, nameLine } = symbol;
    const section = this.#section(file);
    const earlier = section.outline.get(id);
    if (this.covers(file, nameLine) || (earlier && !replaces)) return true;
    const text = `${lineSpan(startLine, endLine)} ${words}`;
    const cost = this.costOfLine(text);
    if (!this.#open(section, cost - (earlier?.cost ?? 0))) return false;
    section.outline.set(id, {
      startLine,
      endLine,
      until: until ?? { startLine: nameLine, endLine: nameLine },
      text,
      cost,
    });
    return true;
  }

  /** Pays for an addition to a section, and for its heading if it is new. */
  #open(section: Section, tokens: number, most = this.#left): boolean {
    const cost = this.#openingCost(section) + tokens;
    if (cost > most || !this.#spend(cost)) return false;
    this.#sections.set(fileId(section.file.repo, section.file.path), section);
    return true;
  }

  /** Stops counting once past `most`. */
  #costOf(lines: Lines, wanted: readonly number[], most: number): number {
    const costs = lineCosts.get(lines) ?? new Uint32Array(lines.count + 1);
    lineCosts.set(lines, costs);
    let total = 0;
    for (const line of wanted) {
      if (!costs[line]) {
        const text = `${line}\t${lines.line(line)}`;
        if (cannotFit(text, this.budget)) return Number.POSITIVE_INFINITY;
        costs[line] = this.costOfLine(text);
      }
      total += costs[line] ?? 0;
      if (total > most) break;
    }
    return total;
  }

  #spend(tokens: number): boolean {
    if (tokens > this.#left) return false;
    this.#left -= tokens;
    return true;
  }
}

/** A last line without a line end may hold a lone "\r", which `numbered` would take for one. */
const numberedRun = (lines: Lines, run: Slice): string =>
  run.text.includes("\n") || run.endLine > run.startLine
    ? numbered(run)
    : `${run.startLine}\t${lines.line(run.endLine)}`;

function isShown({ shown }: Section, { startLine, endLine }: Span): boolean {
  for (let line = startLine; line <= endLine; line++) if (!shown.has(line)) return false;
  return true;
}

const isCovered = ({ shown, pointers }: Section, line: number): boolean =>
  shown.has(line) || pointers.some(({ startLine, endLine }) => startLine <= line && line <= endLine);

/** The blank lines between an edge of new source and source that is shown already. */
function blankGap({ file, shown }: Section, edge: number, step: 1 | -1): number[] {
  const gap: number[] = [];
  for (let line = edge + step; line >= 1 && line <= file.lines.count; line += step) {
    if (shown.has(line)) return gap;
    if (gap.length === MAX_GAP || file.lines.line(line).trim() !== "") break;
    gap.push(line);
  }
  return [];
}

function runsOf(lines: ReadonlySet<number>): Span[] {
  const runs: Span[] = [];
  for (const line of [...lines].sort((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last?.endLine === line - 1) last.endLine = line;
    else runs.push({ startLine: line, endLine: line });
  }
  return runs;
}
