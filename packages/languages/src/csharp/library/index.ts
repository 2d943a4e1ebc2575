import { COLLECTIONS } from "./collections.js";
import { LINQ } from "./linq.js";
import { PACKAGES } from "./packages.js";
import { PLATFORM } from "./platform.js";
import { SYSTEM } from "./system.js";

/**
 * By namespace, the types whose values commonly lead back to a repository's own code. They are written loosely: every
 * name is in scope, all is public, and a field of the type `Any<R>` is a method that takes anything and gives an `R`.
 */
export const library: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries({ System: SYSTEM, ...COLLECTIONS, ...LINQ, ...PLATFORM, ...PACKAGES }).map(([namespace, text]) => [
    `${namespace}.cs`,
    text,
  ]),
);
