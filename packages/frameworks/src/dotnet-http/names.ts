import { words } from "../jvm/names.js";

/**
 * Aliases that give the types of several namespaces their simple names. Only a type that is listed so is recognised
 * under a `using`. `New=Usual` lists a type that behaves like another, and an attribute is known with its suffix too.
 */
export const typesIn = (namespaces: Readonly<Record<string, string>>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(namespaces).flatMap(([namespace, types]) =>
      words(types).flatMap((type) => {
        const [written = type, usual = written] = type.split("=");
        return [written, `${written}Attribute`].map((name) => [`nuget:${namespace}:#${name}`, usual]);
      }),
    ),
  );
