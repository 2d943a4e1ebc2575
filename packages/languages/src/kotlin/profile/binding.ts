import { type Binding, folderOf, type HasMember } from "@codereach/model";
import { accessorNames } from "../../java/profile/accessors.js";
import { binding as java } from "../../java/profile/binding.js";

/** Kotlin gives these members of Java's collections, strings and numbers other names. */
const RENAMED = /^(?:keys|entries|removeAt|get|to[A-Z]\w+)$/;

async function standardMembers(): Promise<HasMember> {
  const has = await java.standardMembers?.();
  return (key, name) => (RENAMED.test(name) ? undefined : has?.(key, name) || has?.(key, accessorNames(name).getter));
}

export const binding: Binding = {
  homeOf: folderOf,
  selfNames: ["this"],
  implicitReceiver: true,
  hasExtensions: true,
  namesByKind: true,
  localKeywords: ["val", "var", "fun", "class"],
  wildcardImport: /^[ \t]*import\s+[\w.`]+\.\*/m,
  importedName: (specifier) => specifier.slice(specifier.lastIndexOf(".") + 1),
  importAlias: { keyword: "as", line: /^\s*import\s/ },
  emptySupertypes: /\bObject$/,
  standardMembers,
  interfacesGiveMembers: true,
};
