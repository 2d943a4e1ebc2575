export const INTENTS = ["SYMBOL", "TEXT", "SEMANTIC", "IMPACT", "STRUCTURE", "STATEFUL", "MUTATE"] as const;
export type Intent = (typeof INTENTS)[number];

/** Each way to serve a request, with the intent that it serves. */
export const INTENT_OF_ROUTE = {
  definition: "SYMBOL",
  file: "SYMBOL",
  grep: "TEXT",
  bundle: "SEMANTIC",
  frames: "SEMANTIC",
  impact: "IMPACT",
  callers: "IMPACT",
  callees: "IMPACT",
  references: "IMPACT",
  callPath: "IMPACT",
  importers: "IMPACT",
  imports: "IMPACT",
  tests: "IMPACT",
  testCommand: "IMPACT",
  unused: "IMPACT",
  tree: "STRUCTURE",
  outline: "STRUCTURE",
  subtypes: "STRUCTURE",
  supertypes: "STRUCTURE",
  cycles: "STRUCTURE",
  modules: "STRUCTURE",
  endpoints: "STRUCTURE",
  services: "STRUCTURE",
  packages: "STRUCTURE",
  repositories: "STRUCTURE",
  unmatchedRequests: "IMPACT",
  uncalledEndpoints: "IMPACT",
  overview: "STRUCTURE",
  hotspots: "STRUCTURE",
  owners: "STATEFUL",
  glob: "STRUCTURE",
  changes: "STATEFUL",
  session: "STATEFUL",
  again: "STATEFUL",
  status: "STATEFUL",
  history: "STATEFUL",
  plan: "MUTATE",
} as const satisfies Record<string, Intent>;

export type Route = keyof typeof INTENT_OF_ROUTE;

/** What is tried when a caller or a model names the intent and no rule says more. */
export const ROUTES_OF_INTENT: Record<Intent, readonly Route[]> = {
  SYMBOL: ["definition", "file"],
  TEXT: ["grep"],
  SEMANTIC: ["bundle"],
  IMPACT: ["impact"],
  STRUCTURE: ["outline", "tree", "glob"],
  STATEFUL: ["history", "changes"],
  MUTATE: ["plan"],
};
