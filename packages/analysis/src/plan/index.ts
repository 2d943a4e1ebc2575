export * from "./plan.js";
export * from "./result.js";
