import { BUILTIN, type Profile } from "@codereach/model";
import type { LanguageDefinition } from "./definition.js";
import type { Rules } from "./rules.js";
import type { Grammar } from "./syntax.js";
import { UNRESOLVED } from "./values.js";

/** No name is ever bound, so each use stays unresolved, and answers offer it as possible. */
const rules: Rules<null> = {
  library: {},
  libraryOrigin: () => ({ ecosystem: BUILTIN, package: "", names: [] }),
  isImportable: () => false,
  createIndex: () => null,
  lookup: () => UNRESOLVED,
  moduleMember: () => UNRESOLVED,
  member: () => UNRESOLVED,
  call: () => UNRESOLVED,
  evaluate: () => UNRESOLVED,
  linearise: () => [],
  relations: () => [],
  importedFiles: () => [],
  classify: () => undefined,
  reach: () => "name",
  importNames: () => [],
};

/** A language that is outlined from a tags query, and not linked. `tagged-symbols.ts` says what the query may capture. */
export const outlined = (
  profile: Profile,
  grammar: Grammar & { tags: string },
  version: number,
): LanguageDefinition => ({
  profile: { ...profile, unlinked: true },
  version,
  isConfig: () => false,
  readPackages: async () => ({ provides: [], needs: [], problems: new Map() }),
  loadExtractor: async () => ({ grammar, extract: (await import("./tagged-symbols.js")).extractTags }),
  loadRules: async () => rules,
});
