// A bug report is no query. Most of its words are a template, a dump of versions or other people's stack frames.
import { type Frame, innermostFirst, isForeign, parseFrame, withMarkedLines } from "../traces/frames.js";

/** Some of a task's text, with what each of its words counts for. */
export interface Part {
  kind: keyof typeof WEIGHT;
  text: string;
  weight: number;
}

export interface Report {
  /** The most telling first. */
  parts: Part[];
  /** The lines that it links to, and then the frames of its stack traces, the innermost first. */
  frames: Frame[];
}

const WEIGHT = { title: 1.5, prose: 0.6, code: 0.4 };
const MAX_TITLE = 200;
const NAMED_FRAMES = 3;
/** Fewer such lines in a row may be an example's data. */
const LINES_OF_A_DUMP = 4;
/** Versions on one line, as an installer or a test runner lists them. */
const VERSIONS_IN_A_ROW = /(?:[-=@ ]v?\d+\.\d[\w.]{0,20},? [\w@./-]{1,60}?){3}[-=@ ]v?\d+\.\d/;
/** The source that a trace shows below a frame: indented, or marked as the line that ran. */
const ECHO = /^(?:\s|-*> |$)/;

const HIDDEN = /<!--[\s\S]*?(?:-->|$)/g;
/** What a quotation or a logger puts before each line of a trace. */
const MARGIN = /^[A-Z]{0,20}> /gm;
const FENCE = /^\s*(?:```|~~~)/;
/** A heading, a label in bold, a box to tick or a lone tag. */
const TEMPLATE = /^\s*(?:#{1,6} .{0,60}|\*\*[^*]{0,80}\*\*:?|[-*] \[[ xX]\].*|<\/?\w+>|<summary>.*)\s*$/;
const VERSION_LINE = /^[\s*+|│├└─-]*[\w@][\w@./ -]{0,40}?[\s:=@|-]+(?:v?\d+\.\d|None\b|not installed)/;
/** Of a link to a file, only its path and its line say something about the code. */
const LINK = /https?:\/\/(?:[^\s)]*?\/blob\/[^\s/]+\/([^\s#)]+)(?:#L(\d+))?)?[^\s)]*/g;

function withoutDumps(lines: readonly string[]): string[] {
  const kept: string[] = [];
  let run: string[] = [];
  for (const line of [...lines, ""]) {
    const head = line.slice(0, MAX_TITLE);
    if (VERSIONS_IN_A_ROW.test(head)) continue;
    if (VERSION_LINE.test(head)) run.push(line);
    else {
      kept.push(...(run.length < LINES_OF_A_DUMP ? run : []), line);
      run = [];
    }
  }
  return kept;
}

/** Splits a task of several lines into its title, its prose, its code and its stack frames. */
export function readReport(task: string): Report {
  const [title = "", ...rest] = task.trim().split(/\r?\n/);
  const whole: Part[] = [{ kind: "title", text: task, weight: 1 }];
  if (rest.length === 0) return { parts: whole, frames: [] };
  const hasTitle = title.length <= MAX_TITLE && !FENCE.test(title) && !parseFrame(title);
  const visible = (hasTitle ? rest : [title, ...rest]).join("\n").replace(HIDDEN, "");
  const linked = [...visible.matchAll(LINK)].flatMap(([, path, line]) =>
    path && line ? { path, line: Number(line) } : [],
  );
  const body = visible.replace(LINK, "$1").replace(MARGIN, "");
  const [prose, code, frames]: [string[], string[], Frame[]] = [[], [], []];
  let isFenced = false;
  let echoesLibrary = false;
  for (const line of withMarkedLines(withoutDumps(body.split("\n")))) {
    const frame = parseFrame(line);
    echoesLibrary = frame ? isForeign(frame) : echoesLibrary && ECHO.test(line) && !FENCE.test(line);
    if (FENCE.test(line)) isFenced = !isFenced;
    else if (frame) frames.push(frame);
    else if (echoesLibrary) continue;
    else if (isFenced || /^(?: {4}|\t|>>> |\$ )/.test(line)) code.push(line);
    else if (!TEMPLATE.test(line)) prose.push(line);
  }
  const innermost = innermostFirst(frames);
  // A trace from another version may give a file that has moved, and still name the right function.
  code.unshift(...innermost.slice(0, NAMED_FRAMES).flatMap(({ name }) => (name ? `${name}()` : [])));
  const partOf = (kind: Part["kind"], text: string): Part => ({ kind, text, weight: WEIGHT[kind] });
  const parts = [
    partOf("title", hasTitle ? title : ""),
    partOf("prose", prose.join("\n")),
    partOf("code", code.join("\n")),
  ].filter(({ text }) => /\p{L}/u.test(text));
  return { parts: parts.length > 0 ? parts : whole, frames: [...linked, ...innermost] };
}
