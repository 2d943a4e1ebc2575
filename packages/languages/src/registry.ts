import {
  BUILTIN,
  type Ecosystem,
  type PackageEcosystem,
  type Profile,
  type TestRunner,
  unique,
} from "@codereach/model";
import type { Language } from "./language.js";
import { linkedLanguages } from "./linked-languages.js";
import { typescript } from "./typescript/index.js";

const registered: Language[] = [typescript, ...linkedLanguages];

/** It grows when a language is registered, so read it when it is needed and keep nothing that is derived from it. */
export const LANGUAGES: readonly Language[] = registered;

/** Adds a language to this process. Do so before the API is loaded, whose enums list runners and ecosystems. */
export function registerLanguage(language: Language): void {
  registered.push(language);
}

export const languageOf = (path: string): Language | undefined => LANGUAGES.find((language) => language.claims(path));

/** Undefined for a file of no known language, which gets no other language's rules. */
export const profileOf = (path: string): Profile | undefined => languageOf(path)?.profile;

/** For text that comes with no path, such as a log or a request. */
export const allProfiles = (): Profile[] => LANGUAGES.map(({ profile }) => profile);

export const allTestRunners = (): TestRunner[] =>
  unique(LANGUAGES.flatMap(({ profile }) => profile.tests?.runners ?? []));

const STANDARD_LIBRARIES: PackageEcosystem = { id: BUILTIN, description: "The standard libraries." };

export const allEcosystems = (): PackageEcosystem[] =>
  unique([...LANGUAGES.flatMap(({ profile }) => profile.ecosystem ?? []), STANDARD_LIBRARIES]);

/** Undefined for one that no language uses, and for the standard libraries, which have no rules. */
export const ecosystemOf = (id: Ecosystem): PackageEcosystem | undefined =>
  LANGUAGES.find(({ profile }) => profile.ecosystem?.id === id)?.profile.ecosystem;
