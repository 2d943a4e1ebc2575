export * from "./generated.js";
export type * from "./graph-node.js";
export type * from "./operation.js";
