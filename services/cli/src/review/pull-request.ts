import { readFileSync } from "node:fs";
import { CodereachError } from "@codereach/model";

export interface PullRequest {
  /** The REST API's root, without a final slash. */
  api: string;
  /** `owner/name`. */
  repository: string;
  number: number;
  token: string;
}

function numberInEvent(path: string | undefined): number | undefined {
  try {
    const event = JSON.parse(readFileSync(path ?? "", "utf8"));
    return event.pull_request?.number ?? (event.issue?.pull_request && event.issue.number);
  } catch {
    return undefined;
  }
}

/** The pull request to comment on, from the flags and the variables of GitHub Actions. */
export function findPullRequest(given: number | undefined, webUrl: string | null, env: NodeJS.ProcessEnv): PullRequest {
  const refuse = (message: string): never => {
    throw new CodereachError("BAD_SETTINGS", `--post ${message}`);
  };
  const token =
    (env.GITHUB_TOKEN || env.GH_TOKEN)?.trim() ||
    refuse("needs a token that may write to pull requests. Set GITHUB_TOKEN.");
  // An invalid header's error would quote it.
  if (!/^[!-~]+$/.test(token)) refuse("cannot use GITHUB_TOKEN: it holds a space or a line break. Set it again.");
  const repository = env.GITHUB_REPOSITORY || (webUrl ? new URL(webUrl).pathname.slice(1) : "");
  if (!/^[\w-][\w.-]*\/(?!\.\.?$)[\w.-]+$/.test(repository)) {
    refuse("does not know the repository on GitHub. Set GITHUB_REPOSITORY to OWNER/NAME.");
  }
  const number = Number(
    given ?? numberInEvent(env.GITHUB_EVENT_PATH) ?? /^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? "")?.[1],
  );
  if (!Number.isSafeInteger(number)) refuse("does not know the pull request. Give its number with --pr.");
  const host = webUrl && new URL(webUrl).host;
  if (!env.GITHUB_API_URL && host && host !== "github.com") {
    refuse(`does not know the API of ${host}. Set GITHUB_API_URL, such as https://${host}/api/v3.`);
  }
  const api = (env.GITHUB_API_URL || "https://api.github.com").replace(/\/+$/, "");
  const url = URL.canParse(api) ? new URL(api) : null;
  const isLoopback = url?.protocol === "http:" && ["127.0.0.1", "localhost", "[::1]"].includes(url.hostname);
  if (!url || url.username || url.password || (url.protocol !== "https:" && !isLoopback)) {
    refuse("sends a token, so GITHUB_API_URL must be an https address with no user in it.");
  }
  return { api, repository, number, token };
}
