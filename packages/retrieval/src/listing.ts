import type { Caveat, Slice } from "@codereach/model";
import { fitEntries, noteOf, type Rendering } from "./rendering.js";
import { checkBudget } from "./tokens.js";

export interface ListingOptions {
  budget: number;
  caveats?: readonly Caveat[];
  /** How many results there are, where only some are given. */
  total?: number;
  /** False when there are more than `total`. */
  complete?: boolean;
}

export interface Entry {
  text: string;
  slices?: Slice[];
}

/** Notes may take this many characters for each token of the budget, which is about a fifth of the budget. */
const NOTE_CHARACTERS = 0.8;

/** As many results as fit, then how many there are and how to get the rest. */
export async function renderListing(
  entries: readonly Entry[],
  { budget, caveats = [], total = entries.length, complete = true }: ListingOptions,
  remedy: string,
): Promise<Rendering> {
  let room = checkBudget(budget) * (entries.length > 0 ? NOTE_CHARACTERS : 3);
  const notes = caveats.map(noteOf).filter((note) => {
    room -= note.length;
    return room >= 0;
  });
  const truncation = (kept: number): Caveat[] =>
    kept < total || !complete
      ? [{ code: "TRUNCATED", message: `Showing ${kept} of ${complete ? "" : "at least "}${total}. ${remedy}` }]
      : [];
  const { text, kept } = await fitEntries(
    entries.map((entry) => entry.text),
    budget,
    (count) => [...truncation(count).map(noteOf), ...notes],
  );
  const slices = entries.slice(0, kept).flatMap((entry) => entry.slices ?? []);
  return { text, slices, caveats: [...caveats, ...truncation(kept)] };
}
