import type { Review } from "@codereach/analysis/review/index";
import { CodereachError, type Store } from "@codereach/model";
import { webUrlOf } from "@codereach/reports/review/permalinks";
import type { TextOptions } from "@codereach/reports/review/text";
import { styleOf } from "@codereach/reports/style";
import { builder, describedEnum } from "../builder.js";

declare module "../context.js" {
  interface Services {
    /** Where people reach the explorer, to which a comment then links. */
    publicUrl?: string | null;
  }
}

export const ReportFormatRef = describedEnum("ReportFormat", "How a review is written out.", {
  TEXT: "For a terminal or a model.",
  MARKDOWN: "For a pull request comment, within its size limit.",
  SARIF: "SARIF 2.1.0, for code scanning.",
  HTML: "One self-contained page with an interactive graph.",
});

export const textArgs = builder.args((t) => ({
  limit: t.int({ description: "In text, how many items each list shows; 20 by default." }),
  color: t.boolean({ description: "Whether text has a terminal's colours." }),
}));

export function textOptionsOf({ limit, color }: { limit?: number | null; color?: boolean | null }): TextOptions {
  if (limit != null && limit < 0)
    throw new CodereachError("BAD_INPUT", `\`limit\` is ${limit}, and cannot be negative.`);
  return { style: styleOf(color === true), limit: limit ?? undefined };
}

/** Where the review's repositories can be browsed: the given address, and those that are indexed from a URL. */
export async function webUrlsOf(store: Store, review: Review, given?: string | null): Promise<Map<string, string>> {
  const names = new Set([review.repo, ...[...review.broken, ...review.reach].map(({ site }) => site.repo)]);
  const urls = new Map<string, string>();
  for (const { name, source } of await store.repositories([...names])) {
    const url = source.kind === "url" && webUrlOf(source.location);
    if (url) urls.set(name, url);
  }
  if (given == null) return urls;
  const url = webUrlOf(given);
  if (url) return urls.set(review.repo, url);
  throw new CodereachError("BAD_INPUT", "`webUrl` is not a web address. Give one like https://github.com/OWNER/NAME.");
}
