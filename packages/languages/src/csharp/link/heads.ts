import type { Decl, Unit } from "../../linker/facts.js";

/*
 * A file's `module` lists the namespaces in which it declares types, so that finding a type decodes few files.
 */

export const ROOT_NAMESPACE = ".";
/** Stands among them when the file has a `global using`. */
export const HAS_GLOBAL_USINGS = "*";

export function namespacesIn({ place, path, head }: Unit): string[] {
  // A file of the library's table is named after its namespace.
  if (place === "library") return [path.replace(/\.cs$/, "")];
  const listed = head.module.split(" ").filter((name) => name && name !== HAS_GLOBAL_USINGS);
  return listed.map((name) => (name === ROOT_NAMESPACE ? "" : name));
}

/** The full name of a namespace, or of the one that holds a top-level type. */
export const namespaceOf = ({ traits }: Decl): string | undefined =>
  traits.find((trait) => trait.startsWith("namespace "))?.slice("namespace ".length);
