export * from "./context.js";
export * from "./errors.js";
export * from "./examples.js";
export * from "./execute.js";
export * from "./schema.js";
