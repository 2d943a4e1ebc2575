import { readFileSync } from "node:fs";
import type { Access, ForgeName } from "@codereach/forges";
import { CodereachError } from "@codereach/model";

export interface PullRequest {
  access: Access;
  /** Such as `owner/name`. */
  path: string;
  number: number;
}

type Env = NodeJS.ProcessEnv;

/** How a forge's own CI names things. Of several variables, the first that is set counts. */
interface Ci {
  token: [string, ...string[]];
  path: [string, ...string[]];
  pathForm: RegExp;
  api: string;
  hosted: { host: string; api: string };
  apiPath: string;
  number(env: Env): number | string | undefined;
}

function numberInEvent(path: string | undefined): number | undefined {
  try {
    const event = JSON.parse(readFileSync(path ?? "", "utf8"));
    return event.pull_request?.number ?? (event.issue?.pull_request && event.issue.number);
  } catch {
    return undefined;
  }
}

const CI: Record<ForgeName, Ci> = {
  github: {
    token: ["GITHUB_TOKEN", "GH_TOKEN"],
    path: ["GITHUB_REPOSITORY"],
    pathForm: /^[\w-][\w.-]*\/(?!\.\.?$)[\w.-]+$/,
    api: "GITHUB_API_URL",
    hosted: { host: "github.com", api: "https://api.github.com" },
    apiPath: "/api/v3",
    number: (env) => numberInEvent(env.GITHUB_EVENT_PATH) ?? /^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? "")?.[1],
  },
  gitlab: {
    token: ["GITLAB_TOKEN"],
    // A fork's pipeline belongs to the fork, and its merge request to the other project.
    path: ["CI_MERGE_REQUEST_PROJECT_PATH", "CI_PROJECT_PATH"],
    pathForm: /^[\w.-]+(\/[\w.-]+)+$/,
    api: "CI_API_V4_URL",
    hosted: { host: "gitlab.com", api: "https://gitlab.com/api/v4" },
    apiPath: "/api/v4",
    number: (env) => env.CI_MERGE_REQUEST_IID || undefined,
  },
};

/** GitHub's variables come first, since GitLab's CI can also run for a repository on GitHub. */
function forgeOf(host: string | null, env: Env): ForgeName {
  if (env.GITHUB_REPOSITORY || env.GITHUB_API_URL || host === CI.github.hosted.host) return "github";
  const hasOnlyGitlabToken = env.GITLAB_TOKEN && !CI.github.token.some((name) => env[name]);
  return env.CI_API_V4_URL || host === CI.gitlab.hosted.host || hasOnlyGitlabToken ? "gitlab" : "github";
}

/** The pull request to comment on, from the flags and the variables of GitHub Actions or GitLab CI. */
export function findPullRequest(given: number | undefined, webUrl: string | null, env: Env): PullRequest {
  const refuse = (message: string): never => {
    throw new CodereachError("BAD_SETTINGS", `--post ${message}`);
  };
  const firstOf = (names: string[]): string | undefined => names.map((name) => env[name]).find(Boolean);
  const host = webUrl && new URL(webUrl).host;
  const forge = forgeOf(host, env);
  const ci = CI[forge];
  const [tokenVariable] = ci.token;
  const token =
    firstOf(ci.token)?.trim() || refuse(`needs a token that may write to pull requests. Set ${tokenVariable}.`);
  // An invalid header's error would quote it.
  if (!/^[!-~]+$/.test(token)) refuse(`cannot use ${tokenVariable}: it holds a space or a line break. Set it again.`);
  const path = firstOf(ci.path) ?? (webUrl ? new URL(webUrl).pathname.slice(1) : "");
  if (!ci.pathForm.test(path)) refuse(`does not know the repository. Set ${ci.path.at(-1)} to OWNER/NAME.`);
  const number = Number(given ?? ci.number(env));
  if (!Number.isSafeInteger(number)) refuse("does not know the pull request. Give its number with --pr.");
  if (!env[ci.api] && host && host !== ci.hosted.host) {
    refuse(`does not know the API of ${host}. Set ${ci.api}, such as https://${host}${ci.apiPath}.`);
  }
  const api = (env[ci.api] || ci.hosted.api).replace(/\/+$/, "");
  const url = URL.canParse(api) ? new URL(api) : null;
  const isLoopback = url?.protocol === "http:" && ["127.0.0.1", "localhost", "[::1]"].includes(url.hostname);
  if (!url || url.username || url.password || (url.protocol !== "https:" && !isLoopback)) {
    refuse(`sends a token, so ${ci.api} must be an https address with no user in it.`);
  }
  return { access: { forge, api, token, tokenVariable }, path, number };
}
