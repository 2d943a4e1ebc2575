import { fromProfiles } from "@codereach/languages";
import type { LogMarks } from "@codereach/model";

const allMarks = fromProfiles((profiles) => profiles.flatMap(({ output }) => output?.marks ?? []));

/** A log does not say which language wrote it, so the mark of any language counts. */
export function markIn(mark: keyof LogMarks, text = ""): RegExpExecArray | undefined {
  for (const marks of allMarks()) {
    const match = marks[mark]?.exec(text);
    if (match) return match;
  }
  return undefined;
}

export const hasMark = (mark: keyof LogMarks, text?: string): boolean => markIn(mark, text) !== undefined;
