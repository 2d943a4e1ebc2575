export * from "./file-symbol.js";
export * from "./language.js";
export * from "./registry.js";
export * from "./unsupported.js";
