export * from "./generated.js";
export type * from "./operation.js";
