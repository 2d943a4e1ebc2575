import type { Ecosystem } from "../ids.js";

/** How the packages of one registry are named and versioned. Languages that share a registry share this object. */
export interface PackageEcosystem {
  /** Lower-case letters and digits, as keys hold it. In upper case it is a value of the GraphQL enum `Ecosystem`. */
  id: Ecosystem;
  /** One sentence for the GraphQL schema. */
  description: string;
  /** One spelling for all those that mean the same package. Without it, names are compared as written. */
  canonicalName?(name: string): string;
  /** Further spellings under which code may import a package. */
  importedNames?(name: string): string[];
  /** Where a package's name changes with its major version: the name without it, and that version. */
  splitMajor?(name: string): { name: string; version: string };
  /**
   * Whether no other project can use a file's exports, given the text of its package's manifests. Without it, every
   * package counts as published. The path is given from the package's root. `enclosing` is the text of the manifests
   * in the folders above it.
   */
  isUnpublished?(manifests: string, file: { path: string; text: string }, enclosing: string): boolean;
  /** Whether a requirement certainly leaves a version out. What cannot be read excludes nothing. */
  excludes?(range: string, version: string): boolean;
}
