import {
  type ApiChange,
  type ChangeKind,
  isProven,
  type Reached,
  type Review,
  type ReviewSide,
  type Risk,
  type SymbolChange,
  subjectOf,
} from "@codereach/analysis/review/result";
import { counted, type FileRef, grouped, type SymbolRow } from "@codereach/model";

export const VERDICTS: Record<Risk, string> = {
  NONE: "No risk",
  LOW: "Low risk",
  MEDIUM: "Medium risk",
  HIGH: "High risk",
  UNKNOWN: "Unknown risk",
};

const sideOf = ({ commit, dirty }: ReviewSide): string =>
  `${commit?.slice(0, 7) ?? "no commit"}${dirty ? " with edits" : ""}`;

export const rangeOf = ({ repo, base, head }: Review): string => `${repo}: ${sideOf(base)} → ${sideOf(head)}`;

/** The members of what was added or removed go without saying. */
export const ownChanges = ({ changes }: Review): SymbolChange[] => changes.filter((change) => !change.implied);

/** The reasons for the verdict; that symbols changed is one only when nothing graver applies. */
export function reasonsOf({ reasons, risk, changedPaths }: Review): string[] {
  if (reasons.length > 0)
    return reasons.filter((it) => it.rule !== "code-changed" || risk === "LOW").map((it) => it.message);
  return [changedPaths.length === 0 ? "Nothing changed." : "Only comments, formatting or documents changed."];
}

export function totalsOf(review: Review): string {
  const atLeast = (isExact: boolean): string => (isExact ? "" : "at least ");
  return [
    counted(ownChanges(review).length, "change"),
    counted(review.broken.filter(isProven).length, "broken use"),
    atLeast(review.reachIsExact) + counted(review.reach.length, "dependent"),
    atLeast(review.testsAreExact) + counted(review.tests.length, "test"),
  ].join(" · ");
}

export const kindsOf = (kinds: ChangeKind[]): string => kinds.join(", ").toLowerCase();

export const labelOf = ({ kind, name, qualifiedName }: SymbolRow): string => (kind === "TEST" ? name : qualifiedName);

/** "old → new" for what has another name or, as a file, another path. */
export function nameOfChange(change: SymbolChange): string {
  const [now, was] = [labelOf(subjectOf(change)), change.before && labelOf(change.before)];
  return was && was !== now ? `${was} → ${now}` : now;
}

/** "old → new" for an endpoint that has another address. */
export function nameOfApiChange({ kind, name, formerName }: ApiChange): string {
  const names = formerName === null ? name : `${formerName} → ${name}`;
  return kind === "HTTP" ? names : `${kind} ${names}`;
}

export const ownerOfApiChange = ({ service, isContract }: ApiChange): string => (isContract ? "contract" : service);

export const sideOfApiChange = ({ change }: ApiChange): "base" | "head" => (change === "REMOVED" ? "base" : "head");

export const pathOfReached = ({ symbol, path }: Reached): string => [symbol, ...path].map(labelOf).join(" → ");

/** A place in another repository has that repository beside it. */
export const placeOf = (home: string, { repo, path }: FileRef, line?: number): string =>
  `${path}${line === undefined ? "" : `:${line}`}${repo === home ? "" : ` (${repo})`}`;

/** One line of bounded length, with nothing that a terminal would obey or that would reorder it. */
export function clip(text: string, most = 200): string {
  const line = text
    .slice(0, most * 4)
    .trim()
    .replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, " ");
  return line.length > most ? `${line.slice(0, most - 1).replace(/\p{Cs}$/u, "")}…` : line;
}

/** The first `limit` items rendered, then a line that counts the rest. */
export function firstOf<T>(
  items: readonly T[],
  limit: number,
  render: (item: T) => string,
  rest: (text: string) => string,
): string[] {
  const more = items.length - limit;
  return [...items.slice(0, limit).map(render), ...(more > 0 ? [rest(`… and ${grouped(more)} more`)] : [])];
}
