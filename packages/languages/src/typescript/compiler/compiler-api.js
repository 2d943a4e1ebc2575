import { createRequire } from "node:module";

// ts-morph's own wrappers are never used, so only the package that holds its compiler is loaded.
const common = createRequire(createRequire(import.meta.url).resolve("ts-morph"))("@ts-morph/common");

// The compiler exports every name through a getter, which costs a walk of the syntax tree as much as its own work.
export const ts = { ...common.ts };

export const { getLibFiles } = common;
