export * from "./ask.js";
export type { Asking } from "./asking.js";
export * from "./intents.js";
export { type Reading, readingsOf } from "./request.js";
export { impactText } from "./routes/graph.js";
export { reviewWithin } from "./routes/state.js";
