import type { Reader } from "../folding/call.js";
import { members, type Names } from "../folding/names.js";

/** The words of a text, which is how long lists of names are written here. */
export const words = (list: string): string[] => list.trim().split(/\s+/);

/**
 * Aliases that give the types of several packages their simple names. Only a type that is listed so is recognised under
 * a wildcard import. `New=Usual` lists a type that behaves like another.
 */
export const typesIn = (packages: Readonly<Record<string, string>>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(packages).flatMap(([names, types]) =>
      words(names).flatMap((name) =>
        words(types).map((type) => {
          const [written, usual = written] = type.split("=");
          return [`maven:${name}:#${written}`, usual ?? type];
        }),
      ),
    ),
  );

/** Aliases that make the static members of a type known under a wildcard import. */
export const staticsOf = (type: string, names: string): Record<string, string> =>
  Object.fromEntries(members(type, words(names)).map((name) => [name, name]));

/** Rules by which each of these methods gives the same result. */
export const returning = (types: Names, names: string, result: string | Reader): Record<string, string | Reader> =>
  Object.fromEntries(members(types, words(names)).map((name) => [name, result]));
