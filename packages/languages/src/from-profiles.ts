import { asRegex, type Files, type Profile } from "@codereach/model";
import { OTHER_LANGUAGES } from "./other-languages.js";
import { allProfiles, FAMILIES } from "./registry.js";

/** Derives a value from all profiles when it is first asked for, and again once another language is registered. */
export function fromProfiles<T>(derive: (profiles: readonly Profile[]) => T): () => T {
  let kept: { languages: number; value: T } | undefined;
  return () => {
    if (kept?.languages !== FAMILIES.length) kept = { languages: FAMILIES.length, value: derive(allProfiles()) };
    return kept.value;
  };
}

/** What every language says of files, whether it is analysed or not. */
export const allFileRules = fromProfiles((profiles): Files[] =>
  [...profiles, ...OTHER_LANGUAGES].flatMap(({ files }) => files ?? []),
);

/** The source of a pattern that matches what any of these does. With none, it matches nothing. */
export const eitherOf = (patterns: readonly (RegExp | undefined)[]): string =>
  `(?:${patterns.flatMap((pattern) => pattern?.source ?? []).join("|") || "(?!)"})`;

/** The same for plain texts, such as extensions. */
export const eitherText = (texts: readonly string[]): string =>
  eitherOf(texts.map((text) => new RegExp(asRegex(text))));
