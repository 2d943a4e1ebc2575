import { append } from "@codereach/model";
import { type Frame, parseFrame } from "../frames.js";
import { type LineKind, ruleOfLine } from "./line-kinds.js";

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

/** A Go trace gives each call two lines, and only the second says where it is. */
const namesGoCall = (next: string | undefined): boolean =>
  /^(?:\t| {6})\S.{0,400}\.(?:go|s):\d+(?: \+0x\w+)?$/.test(next ?? "");

const CHAINED = /^(?:The above exception was the direct cause|During handling of the above exception)/;
const MAX_TAIL = 5;

/** What follows the place on a frame's line, when that is a message: `price_test.go:4: got 2`. */
const carriesMessage = (line: string): boolean => /\.go:\d+: \S/.test(line.slice(0, 400));

const namesUnittest = ([heading, next]: Failure): boolean =>
  /^(?:FAIL|ERROR): /.test(heading?.text ?? "") && (next === undefined || next.kind === "text");

function entryOf(text: string, kind: Entry["kind"]): Entry {
  const frame = parseFrame(text);
  if (!frame) return { text, kind };
  return { text, frame, kind: kind !== "text" ? kind : carriesMessage(text) ? "message" : "frame" };
}

/** Finds the failures and the summary in the output of test runners, compilers and crashed programs. */
export function readLog(lines: readonly string[]): Log {
  const log: Log = { failures: [], summary: [], warnings: 0, tail: [] };
  let open: Failure | null = null;
  /** pytest lists each frame's whole function; only its `E` lines and places say anything new. */
  let inListing = false;
  /** Python echoes each frame's source below it, further indented. */
  let echoBeyond = Number.POSITIVE_INFINITY;
  /** `go test -v` prints a test's log before its verdict. */
  const goLogs = new Map<string, Entry[]>();
  let goTest: string | undefined;
  /** Node names the place before the failure. */
  let announced: Entry[] = [];
  /** Once a failure has had a message and frames, in either order, a further message is another failure's. */
  const had = new Set<LineKind | "frame" | "text">();
  /** Python ends a traceback with its exception, whatever the class is called. */
  let inTraceback = false;

  for (const [index, line] of lines.entries()) {
    if (indentOf(line) > echoBeyond) continue;
    echoBeyond = /^\s*File "/.test(line) ? indentOf(line) : Number.POSITIVE_INFINITY;
    if (/^-+ Captured /.test(line)) inListing = false;
    if (inListing && /^(?:[ >]|\w+ = )/.test(line)) continue;

    const rule = ruleOfLine(line);
    const kind = rule?.kind ?? (inTraceback && indentOf(line) === 0 ? "message" : "text");
    if (kind !== "noise" && indentOf(line) === 0) inTraceback = line.startsWith("Traceback (most recent");
    // A traceback belongs to the test that was named just before it, or to the exception that it follows from.
    if (
      line.startsWith("Traceback (most recent") &&
      open &&
      (namesUnittest(open) || CHAINED.test(open.at(-1)?.text ?? ""))
    ) {
      had.clear();
      continue;
    }
    if (kind === "noise" || (kind === "text" && namesGoCall(lines[index + 1]) && !parseFrame(line))) continue;
    if (kind === "progress" || kind === "summary" || kind === "warning") {
      if (kind === "summary") log.summary.push(line.replace(/^[\s=]+/, "").replace(/ =+$/, ""));
      if (kind === "warning") log.warnings++;
      goTest = /^=== \w+\s+(\S+)/.exec(line)?.[1];
      if (kind === "summary") log.tail = [];
      open = null;
      inListing = false;
      continue;
    }

    const entry = entryOf(line, kind);
    if (line.startsWith("test at ")) {
      announced = [entry];
    } else if (
      kind === "heading" ||
      (kind === "message" &&
        !goTest &&
        !inListing &&
        (!open || (had.has("message") && had.has("frame") && !/^\s*Caused by: /.test(line))))
    ) {
      inListing = rule?.name === "pytest-section";
      const text = inListing ? `FAILED ${line.replace(/^_+ | _+$/g, "")}` : line;
      const logged = goLogs.get(/--- FAIL: (\S+)/.exec(line)?.[1] ?? "") ?? [];
      open = [{ ...entry, text, kind: "heading" as const }, ...announced].concat(logged);
      log.failures.push(open);
      log.tail = [];
      announced = [];
      goTest = undefined;
      had.clear();
      had.add(kind);
    } else if (open) {
      open.push(entry);
      // Node names a failure's place before its message, and its frames after.
      if (entry.kind !== "frame" || !/^\s*location:/.test(line)) had.add(entry.kind);
    } else if (goTest) append(goLogs, goTest, entry);
    else log.tail = [...log.tail.slice(1 - MAX_TAIL), line];
  }
  return log;
}
