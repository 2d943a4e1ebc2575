import { allProfiles, profileOf } from "@codereach/languages";
import type { Binding, Certainty, EditRules, ReviewRules, Syntax } from "@codereach/model";

// A file of no known language has empty rules, and every rule that is left out has its safe meaning.

export const syntaxOf = (path: string): Syntax | undefined => profileOf(path)?.syntax;
export const bindingOf = (path: string): Binding => profileOf(path)?.binding ?? {};
export const reviewRulesOf = (path: string): ReviewRules => profileOf(path)?.review ?? {};
export const editRulesOf = (path: string): EditRules => profileOf(path)?.edits ?? {};

/** Files with the same home see each other's top-level names with no import. */
export const homeOf = (path: string): string => bindingOf(path).homeOf?.(path) ?? path;

/** How sure it is that a use in this file fails, when it does not fit its target. Only its row has a script's language. */
export const misuseCertainty = (path: string, language?: string | null): Certainty =>
  (profileOf(path) ?? allProfiles().find(({ id }) => id === language))?.review?.checksUses?.(path)
    ? "RESOLVED"
    : "POSSIBLE";
