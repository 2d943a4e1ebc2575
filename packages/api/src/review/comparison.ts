import { scopeOf } from "@codereach/analysis/graph/targets/scope";
import type { Review } from "@codereach/analysis/review/result";
import { distinctCaveats, type Graph, type Views } from "@codereach/model";
import { type Result, viewCaveats } from "../results.js";
import type { Sides } from "./findings.js";

export { webUrlsOf } from "./report.js";

export interface ReviewNode extends Result, Sides {
  review: Review;
}

export interface ComparisonRequest {
  repo: string;
  within?: string[] | null;
  depth?: number | null;
  check: Views["check"];
}

/** The part of a review that takes time and memory, once both sides are indexed. */
export async function compareSides(
  base: Graph,
  head: Graph,
  { repo, within, depth, check }: ComparisonRequest,
): Promise<ReviewNode> {
  // Every command loads the schema, and few review.
  const { reviewChange } = await import("@codereach/analysis/review/index");
  const { repos } = scopeOf(head, { repo, within }).reach;
  const review = await reviewChange(base, head, repo, { within: repos, depth: depth ?? undefined, check });
  return { review, base, head, graph: head.within([repo, ...repos]), caveats: review.caveats };
}

/** The review as a report tells it, with what its view could not see. */
export const withAllCaveats = ({ review, graph, caveats }: ReviewNode): Review => ({
  ...review,
  caveats: distinctCaveats([...viewCaveats(graph), ...caveats]),
});
