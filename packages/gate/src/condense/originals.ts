import { gunzipSync, gzipSync } from "node:zlib";
import { CodereachError, hashOf, Lines } from "@codereach/model";
import { checkBudget, clipped, fitEntries } from "@codereach/retrieval";
import { type Memory, recall, remember, type Shelf } from "../memory.js";

const ORIGINALS: Shelf = { space: "originals", most: 50, keptHours: 24 };

export const originalId = (output: string): string => Buffer.from(hashOf(output), "base64url").toString("hex", 0, 6);

export const keepOriginal = (memory: Memory, output: string): Promise<void> =>
  remember(memory, ORIGINALS, originalId(output), gzipSync(output).toString("base64"));

export interface OriginalPage {
  text: string;
  startLine: number;
  endLine: number;
  totalLines: number;
}

/** Whole lines of an original as they were, from `startLine` for as far as the budget goes. */
export async function readOriginal(
  memory: Memory,
  id: string,
  startLine: number,
  budget: number,
): Promise<OriginalPage> {
  checkBudget(budget);
  const stored = await recall(memory, ORIGINALS, id);
  if (stored === null) {
    const kept = `The latest ${ORIGINALS.most} are kept for ${ORIGINALS.keptHours} hours.`;
    throw new CodereachError("NOT_FOUND", `No output is kept as "${id}". ${kept} Run the command again.`);
  }
  const lines = new Lines(gunzipSync(Buffer.from(stored, "base64")).toString());
  if (startLine < 1 || startLine > lines.count) {
    throw new CodereachError("BAD_INPUT", `That output has lines 1 to ${lines.count}, and no ${startLine}.`);
  }
  const length = Math.min(lines.count - startLine + 1, budget);
  const entries = Array.from({ length }, (_, index) =>
    lines.range(startLine + index, startLine + index).replace(/\n$/, ""),
  );
  const { kept } = await fitEntries(entries, budget, () => [""]);
  // A line beyond the whole budget is cut, or no page could get past it.
  const text =
    kept > 0 ? lines.range(startLine, startLine + kept - 1) : `${clipped(lines.line(startLine), budget >> 2)}\n`;
  return { text, startLine, endLine: startLine + Math.max(kept, 1) - 1, totalLines: lines.count };
}
