import { FOLDING_VERSION, FRAMEWORKS } from "@codereach/frameworks";
import { FAMILIES } from "@codereach/languages";
import { type Ecosystem, hashOf, ROWS_VERSION, type Snapshot } from "@codereach/model";
import { INTAKE_VERSION } from "./files/intake.js";
import type { FileLimits } from "./files/tree.js";
import type { Witnesses } from "./frameworks/detection.js";

/** What a snapshot's rows were made from. Equal recipes give equal rows. */
export interface Recipe {
  /** Of the settings and versions that decide what is read, and how. */
  rules: string;
  /** Of the listing. */
  files: string;
  /** By id, the families that have source in the tree. */
  languages: Record<string, LanguageRecipe>;
  /** The frameworks that are in use. */
  frameworks?: Witnesses;
}

export interface LanguageRecipe {
  /** Null when the language could not be loaded, so that it is tried again. */
  version: number | null;
  /** Of its source and configuration files. */
  sources: string;
  /** The `sources` of an earlier state, if other repositories cannot tell this one from it. */
  surface?: string;
  /** Those that its manifests speak of. */
  ecosystems: Ecosystem[];
  /** By name, a digest of each repository that it was linked against. It leaves out their links, so cycles settle. */
  links: Record<string, string>;
  /** Whether its files keep their facts for frameworks. */
  withFacts?: boolean;
  /** Those of the repository's own settings, if there are any. */
  entryPoints?: readonly string[];
}

/** It changes whenever the repositories that are linked against a language must be linked again. */
export const surfaceOf = ({ surface, sources }: LanguageRecipe): string => surface ?? sources;

export function rulesOf({ include, exclude, indexCredentials, maxFileBytes }: FileLimits): string {
  const versions = [...FAMILIES, ...FRAMEWORKS].map(({ id, version }) => [id, version]);
  const patterns = [include.toSorted(), exclude.toSorted()];
  return hashOf(
    JSON.stringify([ROWS_VERSION, INTAKE_VERSION, FOLDING_VERSION, versions, patterns, indexCredentials, maxFileBytes]),
  );
}

const UNKNOWN: Recipe = { rules: "", files: "", languages: {} };

/** A recipe in another format matches nothing, so its repository is analysed afresh. */
export function recipeOf(snapshot: Snapshot | null): Recipe {
  try {
    const recipe = JSON.parse(snapshot?.recipe ?? "") as Partial<Recipe>;
    return recipe.rules && recipe.files && recipe.languages ? (recipe as Recipe) : UNKNOWN;
  } catch {
    return UNKNOWN;
  }
}
