// Logging, metrics and Redis are imported by file, so that a plain query loads none of them.
export * from "./runtime.js";
