export * from "./file-symbol.js";
export * from "./from-profiles.js";
export * from "./language.js";
export * from "./languages-of-files.js";
export * from "./linker/native-parser.js";
export * from "./other-languages.js";
export * from "./registry.js";
