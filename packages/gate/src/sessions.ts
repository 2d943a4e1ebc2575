import { type FileRef, hashOf, Lines, numbered, type Slice, type SymbolId } from "@codereach/model";
import { countTokens, type Held } from "@codereach/retrieval";
import { type Memory, recall, remember, type Shelf } from "./memory.js";

export const SESSIONS: Shelf = { space: "sessions", most: 200, keptHours: 8 };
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
    (_, index) => `${hashOf(lines.line(index + 1)).slice(0, HASH_LENGTH)} `,
  ).join("");
}

const sameFile = (a: FileRef, b: FileRef): boolean => a.repo === b.repo && a.path === b.path;

export async function loadSession(memory: Memory, id: string): Promise<SessionState> {
  const stored = await recall(memory, SESSIONS, id);
  return stored ? JSON.parse(stored) : { requests: 0, tokensSent: 0, tokensSaved: 0, seen: [], subjects: [] };
}

/** Whether the session was sent exactly these lines, from this file. */
export const heldBy =
  ({ seen }: SessionState): Held =>
  (slice) => {
    const sent = seen.filter((source) => sameFile(source, slice));
    const wanted = sent.length > 0 ? hashesOf(slice.text) : "";
    return wanted !== "" && sent.some(({ hashes }) => hashes.includes(wanted));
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
