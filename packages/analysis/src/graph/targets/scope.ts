import { CodereachError, type Graph, listSome } from "@codereach/model";

/** One view, as a question's `repo` and `within` narrow it. */
export interface Scope {
  /** All that the caller may see. */
  graph: Graph;
  repo: string | null;
  /** Where a name is looked up: `repo`, or else everywhere. */
  subject: Graph;
  /** Where the results of most questions come from: `within`, or else `repo`, or else everywhere. */
  results: Graph;
  /** Where dependents come from: `within`, or else everywhere. */
  reach: Graph;
  /** The caller's folder in `repo`; empty at the root. */
  folder: string;
}

export interface ScopeRequest {
  repo?: string | null;
  /** "*" stands for every repository. */
  within?: readonly string[] | null;
  folder?: string;
}

export function scopeOf(graph: Graph, { repo, within, folder = "" }: ScopeRequest = {}): Scope {
  if (within?.length === 0) {
    throw new CodereachError("BAD_INPUT", "`within` is empty. Name at least one repository, or leave it out.");
  }
  const subject = repo == null ? graph : graph.within([repo]);
  const reach = !within || within.includes("*") ? graph : graph.within(within);
  return { graph, repo: repo ?? null, subject, results: within ? reach : subject, reach, folder };
}

/** The repository of a question that can be about one only. */
export function onlyRepo({ repo, results }: Scope): string {
  const [only, other] = repo === null ? results.repos : [repo];
  if (only !== undefined && other === undefined) return only;
  throw new CodereachError("BAD_INPUT", `Give one repository as the repo: ${listSome(results.repos, 10)}.`);
}
