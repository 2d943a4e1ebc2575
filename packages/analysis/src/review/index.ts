export * from "./changes/sides.js";
export { DEFAULT_REVIEW_DEPTH, type ReachGroup, reachByModule, reachByOwner } from "./reach.js";
export * from "./result.js";
export * from "./review.js";
