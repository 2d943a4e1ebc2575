import { counted } from "@codereach/model";
import { clipped } from "@codereach/retrieval";
import { type Frame, isForeign } from "@codereach/retrieval/traces/frames";
import type { Place } from "@codereach/retrieval/traces/places";
import { hasMark, markIn } from "../log-marks.js";
import type { Entry, Failure, Log } from "./failures.js";

/** How much of each failure is kept. */
export interface Detail {
  text: number;
  messages: number;
  frames: number;
  width: number;
}

/** From the fullest to the barest: when a log is too long, every failure shrinks before any is dropped. */
export const DETAILS: readonly Detail[] = [
  { text: 30, messages: 20, frames: 10, width: 400 },
  { text: 8, messages: 6, frames: 3, width: 240 },
  { text: 1, messages: 1, frames: 1, width: 160 },
  { text: 0, messages: 0, frames: 0, width: 160 },
];

export function tidy(line: string, width: number): string {
  const text = line.trim();
  const said = text.slice(markIn("messagePrefix", text)?.[0].length);
  return clipped(said.replace(/^-{4,} (.*) -{4,}$/, "$1:"), width);
}

/** The first and the last of a long list, because languages differ on which end of a trace is the innermost. */
function ends<T>(items: readonly T[], most: number): T[] {
  if (items.length <= most) return [...items];
  return [...items.slice(0, Math.ceil(most / 2)), ...items.slice(items.length - Math.floor(most / 2))];
}

function keptEntries(failure: Failure, places: ReadonlyMap<Frame, Place>, detail: Detail): Set<Entry> {
  const of = (kind: Entry["kind"]): Entry[] => failure.filter((entry) => entry.kind === kind);
  const own = new Map<string, Entry>();
  for (const entry of of("frame")) {
    const { frame } = entry;
    if (!frame || (!places.has(frame) && isForeign(frame))) continue;
    own.set(`${(places.get(frame) ?? frame).path}:${frame.line}`, entry);
  }
  const found = [...own.values()].filter(({ frame }) => frame && places.has(frame));
  return new Set([
    ...of("heading"),
    ...of("message").slice(0, detail.messages),
    ...of("text").slice(0, detail.text),
    ...ends(found.length > 0 ? found : [...own.values()], detail.frames),
  ]);
}

function placeLine({ path, line, symbol, named }: Place): string {
  if (named) return `at ${path}:${line} in ${named.qualifiedName}, which is now at line ${named.nameLine}`;
  return `at ${path}:${line}${symbol ? ` in ${symbol.qualifiedName}` : ""}`;
}

/** One block of text for each failure. A source line is shown once, and so is a cause that failures share. */
export function failureTexts({ failures }: Log, places: ReadonlyMap<Frame, Place>, detail: Detail): string[] {
  const shownSource = new Set<string>();
  const seenCauses = new Set<string>();
  const blocks = new Map<string, { text: string; times: number }>();
  for (const failure of failures) {
    const kept = keptEntries(failure, places, detail);
    const [heading = "", ...cause] = [...failure].filter((entry) => kept.has(entry)).map(({ text }) => text.trim());
    const key = [heading, ...cause].join("\n");
    const repeated = blocks.get(key);
    if (repeated) {
      repeated.times++;
      continue;
    }
    const shared = cause.length > 2 && seenCauses.has(cause.join("\n"));
    seenCauses.add(cause.join("\n"));
    const lines = shared ? [tidy(heading, detail.width), "  (same cause as above)"] : [];
    for (const entry of shared ? [] : failure.filter((each) => kept.has(each))) {
      const place = entry.frame && places.get(entry.frame);
      const text = place && entry.kind === "frame" ? placeLine(place) : tidy(entry.text, detail.width);
      lines.push(entry.kind === "heading" ? text : `  ${text}`);
      if (!place || place.named || detail.frames === 0) continue;
      const [at, source] = [`${place.repo}:${place.path}:${place.line}`, place.lines.line(place.line)];
      if (!shownSource.has(at) && source.length <= detail.width) lines.push(`${place.line}\t${source}`);
      shownSource.add(at);
    }
    const cut = shared ? 0 : failure.filter((entry) => entry.kind !== "frame" && !kept.has(entry)).length;
    if (cut > 0 && detail.text > 1) lines.push(`  … ${counted(cut, "more line")}`);
    blocks.set(key, { text: lines.join("\n"), times: 1 });
  }
  return [...blocks.values()].map(({ text, times }) => (times > 1 ? `${text}\n  (${times} times)` : text));
}

const MAX_SUMMARY_LINES = 12;

/** Where each package has a line, only the failed ones need naming. */
export function summaryLines({ summary, warnings }: Log): string[] {
  const passed = summary.filter((line) => hasMark("packagePassed", line));
  const rest = passed.length > 2 ? summary.filter((line) => !hasMark("packagePassed", line)) : summary;
  return [
    ...[...new Set(rest)].slice(-MAX_SUMMARY_LINES).map((line) => tidy(line, 200)),
    ...(passed.length > 2 ? [`ok: ${passed.length} packages`] : []),
    ...(warnings > 0 ? [`${counted(warnings, "warning")} left out`] : []),
  ];
}

export function logAbstract(log: Log): string {
  const totals = summaryLines({ ...log, warnings: 0 });
  const failed = /\d.*(?:fail|error)|(?:fail|error).*\d/i;
  const verdict = totals.findLast((line) => failed.test(line) && !hasMark("buildVerdict", line)) ?? totals.at(-1);
  const [first] = log.failures;
  const explained = log.failures.find((failure) => failure.some(({ kind }) => kind === "message"));
  const cause = explained?.find(({ kind }) => kind === "message") ?? first?.[0];
  const ending = log.tail.slice(-1).map((line) => `last: ${line.trim()}`);
  const parts = [
    verdict ?? counted(log.failures.length, "failure"),
    ...(cause ? [`first: ${cause.text.trim()}`] : ending),
  ];
  return tidy(parts.join("; ").replace(/\s+/g, " "), 200);
}
