import type { Scope } from "@codereach/analysis";
import type { Caveat, Graph, Revision, Slice, SymbolId, View, Views } from "@codereach/model";
import type { Held, Rendering, SemanticSearch } from "@codereach/retrieval";
import type { Reading } from "./request.js";
import type { SessionState } from "./sessions.js";

/** One request, with all that a route may use to serve it. */
export interface Asking {
  request: string;
  scope: Scope;
  budget: number;
  /** What the view itself could not see. Every text repeats it. */
  caveats: readonly Caveat[];
  views: Views;
  /** Opens another state of the repository, for questions about changes and history. */
  open(view: View): Graph;
  /** The state that was asked about, unless it is the default. */
  revision?: Revision;
  session?: SessionState;
  held?: Held;
  semantic?: SemanticSearch;
}

export interface Served extends Rendering {
  pointers?: Slice[];
  /** What "this" and "it" will mean in the session's next request. */
  subject?: SymbolId;
  /** It lists nothing or rests on a guess, and what the caller is after may lie elsewhere. */
  isDoubtful?: boolean;
}

/** The index has nothing for a reading. Its caveats say what was looked for, where the caller plainly named it. */
export interface Miss {
  missed: Caveat[];
}

export type Serve = (asking: Asking, reading: Reading) => Promise<Served | Miss>;

export const MISS: Miss = { missed: [] };

export const isMiss = (outcome: object): outcome is Miss => "missed" in outcome;
