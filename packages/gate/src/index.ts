export * from "./ask.js";
export * from "./intents.js";
export { parseRequest, readingsOf } from "./request.js";
export type { Asking } from "./route-context.js";
export { impactText } from "./routes/graph.js";
export { reviewWithin } from "./routes/state.js";
export { scaleOf, WEIGHT_UNIT, type Weights } from "./wording.js";
