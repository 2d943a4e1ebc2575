import { FORGES, keepComment } from "@codereach/forges";
import { CodereachError, type ErrorCode } from "@codereach/model";
import type { PullRequest } from "./pull-request.js";

const REFUSALS: ErrorCode[] = ["UNAUTHENTICATED", "FORBIDDEN", "NOT_FOUND"];

/** Writes our one comment about a repository on a pull request, or updates it, and returns its address. */
export async function postComment(
  { access, path, number }: PullRequest,
  repo: string,
  markdown: string,
): Promise<string> {
  const project = await FORGES[access.forge].project(access, path, {
    failure: (code, why) =>
      new CodereachError(
        REFUSALS.includes(code) ? code : "UNAVAILABLE",
        `The comment on ${path}#${number} was not posted to ${access.api}: ${why}`,
      ),
  });
  return (await keepComment(project, number, repo, markdown)).url;
}
