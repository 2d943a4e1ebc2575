export * from "./comment.js";
export * from "./port.js";
export * from "./registry.js";
