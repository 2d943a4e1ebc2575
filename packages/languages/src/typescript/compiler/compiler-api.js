import { createRequire } from "node:module";
import { batchesOf } from "@codereach/model";

// ts-morph's own wrappers are never used, so only the package that holds its compiler is loaded.
const common = createRequire(createRequire(import.meta.url).resolve("ts-morph"))("@ts-morph/common");

/** V8 keeps an object with more than about a thousand names as a hash table. */
const NAMES_PER_OBJECT = 800;

// The compiler exports every name through a getter, which costs a walk of the syntax tree as much as its own work.
// In a chain of prototypes, V8 treats each name as a constant.
export const ts = [...batchesOf(Object.entries(common.ts), NAMES_PER_OBJECT)].reduce(
  (rest, names) => Object.create(Object.setPrototypeOf(Object.fromEntries(names), rest)),
  Object.prototype,
);

export const { getLibFiles } = common;
