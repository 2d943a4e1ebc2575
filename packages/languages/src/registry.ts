import {
  BUILTIN,
  type Ecosystem,
  hasExtension,
  type PackageEcosystem,
  type Profile,
  type TestRunner,
  unique,
} from "@codereach/model";
import { c, cpp } from "./c/index.js";
import { csharp } from "./csharp/index.js";
import { go } from "./go/index.js";
import { java } from "./java/index.js";
import { kotlin } from "./kotlin/index.js";
import { type Family, familyOf, hasExtensionOf, type Language } from "./language.js";
import { type Definitions, linkTogether } from "./linker/definition.js";
import { php } from "./php/index.js";
import { python } from "./python/index.js";
import { ruby } from "./ruby/index.js";
import { rust } from "./rust/index.js";
import { shell } from "./shell/index.js";
import { swift } from "./swift/index.js";
import { typescript } from "./typescript/index.js";

/** The languages that are parsed with tree-sitter. Those of one inner list are a family, and link as one program. */
export const DEFINITIONS: readonly Definitions[] = [
  [python],
  [java, kotlin],
  [go],
  [csharp],
  [rust],
  [c, cpp],
  [ruby],
  [php],
  [swift],
  [shell],
];

export const LINKED_FAMILIES: readonly Family[] = DEFINITIONS.map((definitions) =>
  familyOf(linkTogether(definitions, { threads: true })),
);

const registered: Family[] = [familyOf(typescript), ...LINKED_FAMILIES];

/** It grows when a language is registered, so read it when it is needed and keep nothing that is derived from it. */
export const FAMILIES: readonly Family[] = registered;

/**
 * Adds a language, with its relatives, to this process. Do so before the API is loaded, whose enums list runners and
 * ecosystems.
 */
export function registerLanguage(language: Language): void {
  const family = familyOf(language);
  const taken = family.profiles.flatMap(({ extensions }) => extensions).find(profileOf);
  if (taken) throw new Error(`Another family claims ${taken} files. Languages that share files must be relatives.`);
  registered.push(family);
}

/**
 * Undefined for a file of no known language, which gets no other language's rules. An extension that relatives share
 * has the profile of the first of them.
 */
export function profileOf(path: string): Profile | undefined {
  for (const { profiles } of FAMILIES)
    for (const profile of profiles) if (hasExtensionOf(profile, path)) return profile;
  return undefined;
}

/** The language of a file without an extension, by the program that its first line names. */
export function scriptProfileOf(path: string, text: string): Profile | undefined {
  if (!text.startsWith("#!") || hasExtension(path)) return undefined;
  // The program may follow a launcher and its options, as in `#!/usr/bin/env -S uv run`.
  const words =
    text
      .slice(2, 200)
      .split(/[\r\n]/, 1)[0]
      ?.trim()
      .split(/\s+/) ?? [];
  const programs = words.map((word) => word.slice(word.lastIndexOf("/") + 1));
  return programs.flatMap((name) => allProfiles().filter(({ files }) => files?.interpreters?.test(name)))[0];
}

/** Whether the code of two files can use each other's declarations. */
export const areRelatives = (path: string, other: string): boolean =>
  FAMILIES.some(({ claims }) => claims(path) && claims(other));

/** For text that comes with no path, such as a log or a request. */
export const allProfiles = (): Profile[] => FAMILIES.flatMap(({ profiles }) => profiles);

export const allTestRunners = (): TestRunner[] =>
  unique(allProfiles().flatMap((profile) => profile.tests?.runners ?? []));

const STANDARD_LIBRARIES: PackageEcosystem = { id: BUILTIN, description: "The standard libraries." };

export const allEcosystems = (): PackageEcosystem[] =>
  unique([...allProfiles().flatMap((profile) => profile.ecosystem ?? []), STANDARD_LIBRARIES]);

/** Undefined for one that no language uses, and for the standard libraries, which have no rules. */
export const ecosystemOf = (id: Ecosystem): PackageEcosystem | undefined =>
  allProfiles().find((profile) => profile.ecosystem?.id === id)?.ecosystem;
