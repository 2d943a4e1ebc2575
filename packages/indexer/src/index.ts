export { checkGraph } from "./checks/graph.js";
export { checkFreshness } from "./freshness.js";
export { createIndexer } from "./indexer.js";
export { dependentsOf } from "./links.js";
export { localChanges } from "./local-changes.js";
export { locateSource } from "./locate.js";
export * from "./port.js";
