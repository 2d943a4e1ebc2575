import type { FileRow, LanguageTotal } from "@codereach/model";
import { otherLanguageOf } from "./other-languages.js";
import { allProfiles } from "./registry.js";

function languageOf({ path, language }: FileRow): Pick<LanguageTotal, "name" | "support"> | undefined {
  const profile = allProfiles().find(({ id }) => id === language);
  if (profile) return { name: profile.name, support: profile.unlinked ? "OUTLINED" : "LINKED" };
  const other = otherLanguageOf(path);
  return other && !other.files?.standsAlone ? { name: other.name, support: "TEXT" } : undefined;
}

export const languageNameOf = (file: FileRow): string | undefined => languageOf(file)?.name;

/** The languages of the source that people wrote, with the one that has the most lines first. */
export function languageTotals(files: Iterable<FileRow>): LanguageTotal[] {
  const totals = new Map<string, LanguageTotal>();
  for (const file of files) {
    const language = file.role !== "GENERATED" && file.contentHash !== null && languageOf(file);
    if (!language) continue;
    const total = totals.get(language.name) ?? { ...language, files: 0, lines: 0 };
    totals.set(language.name, { ...total, files: total.files + 1, lines: total.lines + file.lines });
  }
  return [...totals.values()].sort((a, b) => b.lines - a.lines || (a.name < b.name ? -1 : 1));
}
