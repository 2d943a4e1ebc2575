import { CodereachError } from "@codereach/model";
import { GlobTextDocument, type ReviewQueryVariables } from "@codereach/operations";
import type { Client } from "../client.js";

interface Sides {
  base?: string;
  head?: string;
  home?: string;
}

/** An index that cannot see the checkout is told both sides, since its own refs are not the user's. */
export async function sidesOf(
  { checkout, request }: Client,
  options: Sides,
  diff: string | undefined,
): Promise<Pick<ReviewQueryVariables, "base" | "head" | "diff" | "between">> {
  const { base, head } = options;
  if (checkout?.revision.kind !== "commit" || base === "" || head === "") return { base, head, diff };
  const [{ commitOf, portableSides }, { readSettings }] = await Promise.all([
    import("@codereach/runtime/checkouts/review-sides"),
    import("@codereach/settings"),
  ]);
  const cwd = process.cwd();
  if (diff !== undefined) return { base: await commitOf(cwd, base ?? "HEAD"), diff };
  const { rev, patch } = checkout.revision;
  // The cheapest question that there is about a commit.
  const trial = (commit: string) => request(GlobTextDocument, { pattern: ".git/*", repo: checkout.repo, rev: commit });
  return {
    between: await portableSides({ cwd, base, head, own: { rev, patch }, trial }, readSettings({ home: options.home })),
  };
}

export async function webUrlFor({ checkout }: Client, webUrl: string | undefined): Promise<string | null> {
  const [{ webUrlOf }, { originOf }] = await Promise.all([
    import("@codereach/reports/review/permalinks"),
    import("@codereach/runtime/checkouts/review-sides"),
  ]);
  const url = webUrlOf(webUrl ?? ((checkout && (await originOf(process.cwd()))) || ""));
  if (url || webUrl === undefined) return url;
  throw new CodereachError("BAD_INPUT", "--web-url is not a web address. Give one like https://github.com/OWNER/NAME.");
}
