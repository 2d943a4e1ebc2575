import type { Caveat, Certainty, Slice, SymbolRow } from "@codereach/model";
import type { CodeSite, TestPlan } from "../review/result.js";

const PLAN_ACTIONS = ["RENAME", "DELETE", "SIGNATURE", "VALUE"] as const;
export type PlanAction = (typeof PLAN_ACTIONS)[number];

export interface PlanRequest {
  action: PlanAction;
  /** The new name, signature or value. A rename needs it, and a deletion takes none. */
  to?: string | undefined;
}

export interface PlannedSite {
  site: CodeSite;
  /** What is there, or what must be done about it. */
  note: string;
  certainty: Certainty;
}

export interface Plan extends TestPlan, PlanRequest {
  target: SymbolRow;
  /** The target and what must change with it: overrides, constructors, build variants. */
  declarations: SymbolRow[];
  /** Their source; for a rename, the patch shows it. */
  source: Slice[];
  /** For a rename, one for each repository, the target's first. */
  patches: { repo: string; patch: string }[];
  /** The proven uses. */
  sites: PlannedSite[];
  /** Why the patch may not compile, or may change what the code means. */
  clashes: PlannedSite[];
  /** Code that writes the name and could not be resolved. */
  possibleUses: PlannedSite[];
  /** The name in strings, comments and documents. */
  mentions: PlannedSite[];
  caveats: Caveat[];
}
