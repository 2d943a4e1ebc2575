import { type Caveat, distinctCaveats } from "@codereach/model";
import {
  cannotFit,
  checkBudget,
  countTokens,
  fitEntries,
  MIN_BUDGET,
  noteOf,
  type Rendering,
  surelyFits,
} from "@codereach/retrieval";

export interface Budgeted {
  budget: number;
  caveats: readonly Caveat[];
}

/** No listed item takes fewer tokens than this. */
const LEAST_TOKENS_AN_ITEM = 6;

/**
 * The fullest text that fits the budget, of a list that `render` writes with at most so many items. The caveats follow
 * it, with one that says how to get the rest.
 */
export async function fitList(
  asking: Budgeted,
  list: { total: number; caveats: readonly Caveat[]; remedy: string },
  render: (count: number) => string | Promise<string>,
): Promise<Rendering> {
  const budget = checkBudget(asking.budget);
  const known = distinctCaveats([...asking.caveats, ...list.caveats]);
  for (let count = Math.min(list.total, Math.ceil(budget / LEAST_TOKENS_AN_ITEM)); ; ) {
    const message = `Showing ${count} of ${list.total}. Raise the budget${list.remedy && `, or ${list.remedy}`}.`;
    const caveats = count < list.total ? [{ code: "TRUNCATED", message }, ...known] : known;
    const body = (await render(count)).trimEnd();
    const text = [body, ...caveats.map(noteOf)].filter(Boolean).join("\n");
    if (surelyFits(text, budget)) return { text, slices: [], caveats };
    const tokens = cannotFit(text, budget) ? text.length / 3 : await countTokens(text);
    if (tokens <= budget) return { text, slices: [], caveats };
    if (count <= 1) {
      const cut = { code: "TRUNCATED", message: "Cut short. Raise the budget." };
      const fitted = await fitEntries(text.split("\n"), budget, () => [noteOf(cut)]);
      return { text: fitted.text, slices: [], caveats: [cut, ...known] };
    }
    count = Math.max(1, Math.min(count - 1, Math.floor((count * budget * 0.97) / tokens)));
  }
}

/** An answer that is only its caveats. */
export async function onlyCaveats(asking: Budgeted, given: readonly Caveat[]): Promise<Rendering> {
  const caveats = distinctCaveats([...given, ...asking.caveats]);
  const { text } = await fitEntries(caveats.map(noteOf), asking.budget, () => []);
  return { text: text || (caveats[0]?.code ?? ""), slices: [], caveats };
}

/** An answer under one more line, where the budget has room for it. */
export async function introduced<Given extends Budgeted, Outcome extends object>(
  asking: Given,
  line: string,
  serve: (asking: Given) => Promise<Outcome>,
): Promise<Outcome> {
  const budget = asking.budget - (await countTokens(`${line}\n`)) - 1;
  if (budget < MIN_BUDGET) return serve(asking);
  const outcome = await serve({ ...asking, budget });
  return "text" in outcome ? { ...outcome, text: `${line}\n${outcome.text}` } : outcome;
}

/** Spread into what a renderer is given, since `fitList` writes the caveats itself. */
export const SAID = { caveats: [] };

/** Some entries of a tree, in order. Deeper ones go first, so that a tree which is cut short still spans the whole. */
export function outermost<Entry extends { depth: number }>(entries: readonly Entry[], count: number): Entry[] {
  const kept = new Set(entries.toSorted((a, b) => a.depth - b.depth).slice(0, count));
  return entries.filter((entry) => kept.has(entry));
}
