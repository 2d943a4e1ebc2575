import { append, type LineKind } from "@codereach/model";
import { type Frame, parseFrame } from "@codereach/retrieval/traces/frames";
import { hasMark, markIn } from "../log-marks.js";
import { MAX_EXAMINED, ruleOfLine } from "./line-kinds.js";

export interface Entry {
  text: string;
  kind: "heading" | "message" | "frame" | "text";
  /** Set on a frame, and on a heading or message that starts with a place. */
  frame?: Frame;
}

/** Starts with its heading. */
export type Failure = Entry[];

export interface Log {
  failures: Failure[];
  summary: string[];
  warnings: number;
  /** The last lines, where they belong to no failure: how a run that was killed, or a step of an unknown kind, ended. */
  tail: string[];
}

const indentOf = (line: string): number => line.length - line.trimStart().length;

const MAX_TAIL = 5;

const awaitsTraceback = ([heading, next]: Failure): boolean =>
  hasMark("tracebackHeading", heading?.text) && (next === undefined || next.kind === "text");

function entryOf(text: string, kind: Entry["kind"]): Entry {
  const frame = parseFrame(text);
  if (!frame) return { text, kind };
  return { text, frame, kind: kind !== "text" ? kind : hasMark("frameWithMessage", text) ? "message" : "frame" };
}

/** Finds the failures and the summary in the output of test runners, compilers and crashed programs. */
export function readLog(lines: readonly string[]): Log {
  const log: Log = { failures: [], summary: [], warnings: 0, tail: [] };
  let open: Failure | null = null;
  /** Where each frame's whole function is listed, only messages and places say anything new. */
  let inListing = false;
  /** Lines indented beyond this echo the source of the frame above them. */
  let echoBeyond = Number.POSITIVE_INFINITY;
  /** By test, what was printed before its verdict. */
  const testLogs = new Map<string, Entry[]>();
  let running: string | undefined;
  /** The place that was named before the next failure. */
  let announced: Entry[] = [];
  /** Once a failure has had a message and frames, in either order, a further message is another failure's. */
  const had = new Set<LineKind | "frame" | "text">();
  /** A traceback ends with its exception, whatever the class is called. */
  let inTraceback = false;

  for (const [index, line] of lines.entries()) {
    if (indentOf(line) > echoBeyond) continue;
    echoBeyond = hasMark("echoingFrame", line) ? indentOf(line) : Number.POSITIVE_INFINITY;
    if (inListing && hasMark("listingEnd", line)) inListing = false;
    if (inListing && hasMark("listingSource", line)) continue;

    const kind = ruleOfLine(line)?.kind ?? (inTraceback && indentOf(line) === 0 ? "message" : "text");
    if (kind !== "noise" && indentOf(line) === 0) inTraceback = hasMark("tracebackStart", line);
    // A traceback belongs to the test that was named just before it, or to the exception that it follows from.
    if (
      hasMark("tracebackStart", line) &&
      open &&
      (awaitsTraceback(open) || hasMark("tracebackChain", open.at(-1)?.text))
    ) {
      had.clear();
      continue;
    }
    if (kind === "noise" || (kind === "text" && hasMark("frameSecondLine", lines[index + 1]) && !parseFrame(line)))
      continue;
    if (kind === "progress" || kind === "banner" || kind === "summary" || kind === "warning") {
      if (kind === "summary") log.summary.push(line.replace(/^[\s=]+/, "").replace(/ =+$/, ""));
      if (kind === "warning") log.warnings++;
      running = markIn("testStarted", line)?.[1];
      if (kind === "summary") log.tail = [];
      open = null;
      inListing = false;
      continue;
    }

    const entry = entryOf(line, kind);
    if (hasMark("placeBeforeHeading", line)) {
      announced = [entry];
    } else if (
      kind === "heading" ||
      (kind === "message" &&
        !running &&
        !inListing &&
        (!open || (had.has("message") && had.has("frame") && !/^\s*Caused by: /.test(line))))
    ) {
      const listed = markIn("listingStart", line.slice(0, MAX_EXAMINED))?.[1];
      inListing = listed !== undefined;
      const text = inListing ? `FAILED ${listed}` : line;
      const logged = testLogs.get(markIn("testFailed", line)?.[1] ?? "") ?? [];
      open = [{ ...entry, text, kind: "heading" as const }, ...announced].concat(logged);
      log.failures.push(open);
      log.tail = [];
      announced = [];
      running = undefined;
      had.clear();
      had.add(kind);
    } else if (open) {
      open.push(entry);
      // A place before the message does not count, since the frames are still to come.
      if (entry.kind !== "frame" || !hasMark("placeBeforeMessage", line)) had.add(entry.kind);
    } else if (running) append(testLogs, running, entry);
    else log.tail = [...log.tail.slice(1 - MAX_TAIL), line];
  }
  return log;
}
