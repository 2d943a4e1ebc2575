import type { Language } from "./language.js";
import { linkedLanguages } from "./linked-languages.js";
import { typescript } from "./typescript/index.js";

export * from "./file-symbol.js";
export * from "./language.js";

export const LANGUAGES: readonly Language[] = [typescript, ...linkedLanguages];

export const languageOf = (path: string): Language | undefined => LANGUAGES.find((language) => language.claims(path));
