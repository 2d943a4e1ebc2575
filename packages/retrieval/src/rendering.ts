import type { Caveat, FileRef, Slice } from "@codereach/model";
import { cannotFit, loadTokenizer, surelyFits } from "./tokens.js";

/** What a tool gives a model to read. */
export interface Rendering {
  /** Never longer than the budget that it was made for. */
  text: string;
  /** The source that the text shows, line by numbered line. */
  slices: Slice[];
  caveats: Caveat[];
}

/** Text that must stay on its own line, whatever a file or a user put in it. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

export function clipped(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

const printablePath = (path: string): string => (/\p{Cc}/u.test(path) ? JSON.stringify(path) : path);

/** The repository stands beside the path, so that the path can be cited as it is. */
export const fileLabel = ({ repo, path }: FileRef): string => `${printablePath(path)} (${repo})`;

export const fileHeading = (file: FileRef): string => `## ${fileLabel(file)}`;

export const lineSpan = (startLine: number, endLine: number): string =>
  startLine === endLine ? `${startLine}` : `${startLine}-${endLine}`;

export const noteOf = (caveat: Caveat): string => `Note: ${oneLine(caveat.message)}`;

/**
 * The longest run of entries from the start that fits the budget together with its footer, which is told how many
 * were kept. A footer that cannot fit is left out.
 */
export async function fitEntries(
  entries: readonly string[],
  budget: number,
  footer: (kept: number) => string[],
): Promise<{ text: string; kept: number }> {
  const textOf = (kept: number): string => [...entries.slice(0, kept), ...footer(kept)].join("\n");
  const whole = textOf(entries.length);
  if (surelyFits(whole, budget)) return { text: whole, kept: entries.length };

  const count = await loadTokenizer();
  const costs: number[] = [];
  let spent = 0;
  for (const entry of entries) {
    const cost = cannotFit(entry, budget) ? budget + 1 : count(`${entry}\n`);
    if (spent + cost > budget) break;
    costs.push(cost);
    spent += cost;
  }
  for (let kept = costs.length; kept >= 0; kept--) {
    if (spent + count(footer(kept).join("\n")) <= budget) {
      const text = textOf(kept);
      if (count(text) <= budget) return { text, kept };
    }
    spent -= costs[kept - 1] ?? 0;
  }
  return { text: "", kept: 0 };
}
