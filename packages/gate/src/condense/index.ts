import { stripVTControlCharacters } from "node:util";
import { type Caveat, CodereachError, counted, type Graph, Lines } from "@codereach/model";
import { checkBudget, countTokens, fitEntries, surelyFits } from "@codereach/retrieval";
import type { Frame } from "@codereach/retrieval/traces/frames";
import { type Place, placesOf } from "@codereach/retrieval/traces/places";
import { diffAbstract, diffTexts, isDiff, readDiff } from "./diffs.js";
import { readLog } from "./failures.js";
import { DETAILS, failureTexts, logAbstract, summaryLines, tidy } from "./log-text.js";

const MAX_OUTPUT_CHARACTERS = 16 * 2 ** 20;
const MAX_OUTPUT_LINES = 1_000_000;
/** Output up to this size is cheaper to read than to look up again. */
const SHORT = { lines: 25, characters: 2000 };
const EDGE_LINES = [40, 15, 5];

export interface Condensed {
  abstract: string;
  text: string;
  /** False when the text is the output itself. */
  changed: boolean;
  caveats: Caveat[];
}

export interface CondenseOptions {
  budget: number;
  /** Where frames find their source. */
  graph?: Graph;
  /** A last line, which says how to get the original. */
  pointer: string;
}

/** One way to write the output. Entries are dropped from the end when even the barest draft is too long. */
interface Draft {
  entries: string[];
  footer: string[];
}

interface Digest {
  abstract: string;
  /** Fullest first. */
  drafts: (() => Draft)[];
  caveats: Caveat[];
}

/** What a CI service puts before each line; `gh run view --log` adds the job and the step. */
const STAMP = /^(?:[^\t]{0,200}\t[^\t]{0,200}\t)?\uFEFF?\d{4}-\d\d-\d\dT[\d:]{8}\.\d+Z(?: |$)/;

const tooLong = (limit: string): CodereachError =>
  new CodereachError("LIMIT_EXCEEDED", `The output has more than ${limit}. Pass its end, with \`tail\`.`);

/** As a terminal would leave them: no colours or time stamps, and only the last state of a line that was redrawn. */
function visibleLines(output: string): string[] {
  const lines = new Lines(stripVTControlCharacters(output));
  if (lines.count > MAX_OUTPUT_LINES) throw tooLong(counted(MAX_OUTPUT_LINES, "line"));
  return Array.from({ length: lines.count }, (_, index) => {
    const states = lines
      .line(index + 1)
      .replace(STAMP, "")
      .split("\r");
    return states.findLast((state) => state !== "") ?? "";
  });
}

function edgesOf(lines: readonly string[]): Digest {
  const written = lines
    .filter((line, index) => line.trim() && line !== lines[index - 1])
    .map((line) => tidy(line, 240));
  const draft = (edge: number): Draft => {
    const left = written.length - 2 * edge;
    const middle = `… ${counted(left, "line")} left out`;
    return { entries: left > 1 ? [...written.slice(0, edge), middle, ...written.slice(-edge)] : written, footer: [] };
  };
  return {
    abstract: tidy(`${counted(lines.length, "line")}, no failure recognised; last: ${written.at(-1) ?? ""}`, 200),
    drafts: EDGE_LINES.map((edge) => () => draft(edge)),
    caveats: [
      { code: "UNRECOGNISED_OUTPUT", message: "No failure, summary or diff was recognised; the ends are kept." },
    ],
  };
}

async function digestOf(lines: readonly string[], graph: Graph | undefined): Promise<Digest> {
  if (isDiff(lines)) {
    const files = readDiff(lines);
    const drafts = [Number.POSITIVE_INFINITY, 60, 20, 6, 0].map((most) => () => ({
      entries: diffTexts(files, most),
      footer: [diffAbstract(files)],
    }));
    return { abstract: diffAbstract(files), drafts, caveats: [] };
  }
  const log = readLog(lines);
  if (log.failures.length + log.summary.length === 0) return edgesOf(lines);
  const frames = log.failures.flatMap((failure) => failure.flatMap(({ frame }) => frame ?? []));
  const places = graph ? await placesOf(graph, frames) : new Map<Frame, Place>();
  const drafts = DETAILS.map((detail) => () => ({
    entries: failureTexts(log, places, detail),
    footer: [...summaryLines(log), ...(detail.text > 1 ? log.tail.map((line) => tidy(line, detail.width)) : [])],
  }));
  return { abstract: logAbstract(log), drafts, caveats: [] };
}

/** Filters the output of a test run, a compiler, a crash or a diff down to what a reader must act on. */
export async function condense(output: string, { budget, graph, pointer }: CondenseOptions): Promise<Condensed> {
  checkBudget(budget);
  if (output.length > MAX_OUTPUT_CHARACTERS) {
    throw tooLong(counted(MAX_OUTPUT_CHARACTERS, "character"));
  }
  const lines = visibleLines(output);
  const { abstract, drafts, caveats } = await digestOf(lines, graph);
  const isShort = lines.length <= SHORT.lines && output.length <= SHORT.characters;
  if (isShort && (surelyFits(output, budget) || (await countTokens(output)) <= budget)) {
    return { abstract, text: output, changed: false, caveats: [] };
  }

  let text = "";
  for (const [level, draft] of drafts.entries()) {
    const { entries, footer } = draft();
    const rest = (kept: number): string[] => (kept < entries.length ? [`… ${entries.length - kept} more`] : []);
    const fitted = await fitEntries(entries, budget, (kept) => [...rest(kept), ...footer, pointer]);
    text = fitted.text;
    if (level === 1)
      caveats.push({ code: "TRUNCATED", message: "Details were cut to fit the budget; the original has them." });
    if (text && fitted.kept === entries.length) break;
  }
  text ||= (await fitEntries([abstract], budget, () => [pointer])).text;
  return { abstract, text, changed: true, caveats };
}
