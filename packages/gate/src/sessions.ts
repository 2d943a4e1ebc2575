import { type FileRef, Lines, numbered, parseRecord, type Slice, type SymbolId, shortHashOf } from "@codereach/model";
import { countTokens, type Held } from "@codereach/retrieval";
import { type Memory, recall, remember, type Shelf } from "./memory.js";

const SESSIONS: Shelf = { space: "sessions", most: 200, keptHours: 8 };
/** Beyond this the oldest source is forgotten, and so sent again. */
export const MAX_SESSION_LINES = 10_000;
const MAX_SUBJECTS = 30;
const MAX_REPEATED = 4000;
const HASH_LENGTH = 7;

export interface SeenSource extends FileRef {
  startLine: number;
  endLine: number;
  /** A short hash of each line, so that source is recognised after it has moved, and not once it has changed. */
  hashes: string;
}

export interface SessionState {
  requests: number;
  tokensSent: number;
  tokensSaved: number;
  /** Oldest first. */
  seen: SeenSource[];
  /** What requests were about, latest last. */
  subjects: SymbolId[];
  /** What "again" repeats. */
  lastRequest?: string;
}

export interface Delivery {
  text: string;
  slices: readonly Slice[];
  pointers?: readonly Slice[];
  subject?: SymbolId;
  /** The request, unless there is no sense in repeating it. */
  repeatable?: string;
}

function hashesOf(text: string): string {
  const lines = new Lines(text);
  return Array.from(
    { length: lines.count },
    (_, index) => `${shortHashOf(lines.line(index + 1)).slice(0, HASH_LENGTH)} `,
  ).join("");
}

const sameFile = (a: FileRef, b: FileRef): boolean => a.repo === b.repo && a.path === b.path;

export async function loadSession(memory: Memory, id: string): Promise<SessionState> {
  const stored = parseRecord<SessionState>(await recall(memory, SESSIONS, id));
  return stored ?? { requests: 0, tokensSent: 0, tokensSaved: 0, seen: [], subjects: [] };
}

const HASH_WIDTH = HASH_LENGTH + 1;

/** Whether a source has these lines with the neighbours that they have now: a function cut short is a part of its old self. */
function hasInPlace({ hashes }: SeenSource, wanted: string, before: string, after: string): boolean {
  for (let at = hashes.indexOf(wanted); at >= 0; at = hashes.indexOf(wanted, at + 1)) {
    const sentBefore = hashes.slice(Math.max(at - HASH_WIDTH, 0), at);
    const sentAfter = hashes.slice(at + wanted.length, at + wanted.length + HASH_WIDTH);
    if ([before, ""].includes(sentBefore) && [after, ""].includes(sentAfter)) return true;
  }
  return false;
}

/** Whether a source shows other text on some of these lines. */
function contradicts(source: SeenSource, slice: Slice, wanted: string): boolean {
  const [from, to] = [Math.max(source.startLine, slice.startLine), Math.min(source.endLine, slice.endLine) + 1];
  const part = (hashes: string, start: number): string =>
    hashes.slice((from - start) * HASH_WIDTH, (to - start) * HASH_WIDTH);
  return from < to && part(source.hashes, source.startLine) !== part(wanted, slice.startLine);
}

/** Whether these lines are the last that the session was sent of their place, so that an edit undone is sent again. */
export const heldBy =
  ({ seen }: SessionState): Held =>
  (slice, file) => {
    const sent = seen.filter((source) => sameFile(source, slice));
    const wanted = sent.length > 0 ? hashesOf(slice.text) : "";
    if (wanted === "") return false;
    const hashAt = (line: number): string => (line >= 1 && line <= file.count ? hashesOf(`${file.line(line)}\n`) : "");
    const [before, after] = [hashAt(slice.startLine - 1), hashAt(slice.endLine + 1)];
    const latest = sent.findLastIndex((source) => hasInPlace(source, wanted, before, after));
    return latest >= 0 && !sent.slice(latest + 1).some((source) => contradicts(source, slice, wanted));
  };

function withSource(seen: readonly SeenSource[], slices: readonly Slice[]): SeenSource[] {
  const added = slices.map(({ repo, path, startLine, endLine, text }) => ({
    repo,
    path,
    startLine,
    endLine,
    hashes: hashesOf(text),
  }));
  const earlier = seen.filter(
    (old) => !added.some((source) => sameFile(source, old) && source.hashes.includes(old.hashes)),
  );
  let room = MAX_SESSION_LINES;
  const newestFirst = [...earlier, ...added].reverse().filter(({ startLine, endLine }) => {
    room -= endLine - startLine + 1;
    return room >= 0;
  });
  return newestFirst.reverse();
}

/** Requests that overlap in one session may each miss the other's source, which is then only sent again. */
export async function recordDelivery(memory: Memory, id: string, delivery: Delivery): Promise<void> {
  const { text, slices, pointers = [], subject } = delivery;
  const [sent, saved] = await Promise.all([countTokens(text), countTokens(pointers.map(numbered).join("\n"))]);
  const state = await loadSession(memory, id);
  const subjects = subject ? [...state.subjects.filter((other) => other !== subject), subject] : state.subjects;
  const next: SessionState = {
    requests: state.requests + 1,
    tokensSent: state.tokensSent + sent,
    tokensSaved: state.tokensSaved + saved,
    seen: withSource(state.seen, slices),
    subjects: subjects.slice(-MAX_SUBJECTS),
    lastRequest: delivery.repeatable?.slice(0, MAX_REPEATED) ?? state.lastRequest,
  };
  await remember(memory, SESSIONS, id, JSON.stringify(next));
}
