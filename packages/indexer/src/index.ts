export { checkGraph } from "./check-graph.js";
export { checkFreshness } from "./freshness.js";
export { answerHistoryIn } from "./history.js";
export { createIndexer } from "./indexer.js";
export { dependentsOf } from "./links.js";
export { type LocalChangesOptions, localChanges } from "./local-changes.js";
export { locateSource } from "./locate.js";
export * from "./port.js";
