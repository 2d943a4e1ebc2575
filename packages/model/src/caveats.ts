/** Something that an answer could not see, or left out. */
export interface Caveat {
  /** Upper snake case, and stable: programs match on it. */
  code: string;
  message: string;
}

/** Drops repeats, keeping the first of each. */
export const distinctCaveats = (caveats: Iterable<Caveat>): Caveat[] => [
  ...new Map([...caveats].map((caveat) => [`${caveat.code}\n${caveat.message}`, caveat])).values(),
];

/** "a, b, c and 4 more", for messages that must stay short however long the list is. */
export function listSome(items: readonly string[], most = 3): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

/** "12,345". The first use of Intl takes a tenth of a command's whole time. */
export const grouped = (count: number): string => String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ",");

/** "1 file", "2 files". */
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : plural}`;
