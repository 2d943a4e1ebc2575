export * from "./export.js";
export * from "./scope.js";
