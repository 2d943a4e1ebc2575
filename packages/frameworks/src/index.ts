export type { Derived, DerivedSymbol } from "./findings.js";
export type { StoredFacts } from "./folding/code.js";
export { namesIn } from "./folding/names.js";
export type { Framework, Project } from "./framework.js";
export * from "./registry.js";
