import { setTimeout as sleep } from "node:timers/promises";
import { CodereachError, type ErrorCode, hashOf, messageOf } from "@codereach/model";
import type { PullRequest } from "./pull-request.js";

interface Comment {
  id: number;
  body?: string;
  html_url?: string;
  user?: { login: string; type: string } | null;
}

const TIMEOUT_SECONDS = 30;
const MAX_WAIT_SECONDS = 60;
const ATTEMPTS = 3;
const MAX_PAGES = 100;

/** How long GitHub asks us to wait; null when the refusal is not about the rate. */
function secondsToWait({ status, headers }: Response): number | null {
  if (status !== 403 && status !== 429) return null;
  if (headers.has("retry-after")) return Number(headers.get("retry-after")) || 0;
  if (headers.get("x-ratelimit-remaining") !== "0") return status === 429 ? MAX_WAIT_SECONDS : null;
  return Math.max(Number(headers.get("x-ratelimit-reset")) - Date.now() / 1000, 0) || 0;
}

function githubClient({ api, repository, number, token }: PullRequest) {
  const fail = (code: ErrorCode, message: string): CodereachError =>
    new CodereachError(
      code,
      `The comment on ${repository}#${number} was not posted. ${message}`.replaceAll(token, "***"),
    );

  async function send(method: string, url: string, body?: object): Promise<Response> {
    if (new URL(url).origin !== new URL(api).origin)
      throw fail("UNAVAILABLE", "GitHub pointed at another host for its next page.");
    for (let attempt = 1; ; attempt++) {
      const response = await fetch(url, {
        method,
        headers: {
          accept: "application/vnd.github+json",
          authorization: `Bearer ${token}`,
          "content-type": "application/json",
          "user-agent": "codereach",
        },
        body: body && JSON.stringify(body),
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
      }).catch((error: Error) => {
        throw fail(
          "UNAVAILABLE",
          `${api} cannot be reached (${messageOf(error.cause ?? error)}). Check GITHUB_API_URL.`,
        );
      });
      const wait = secondsToWait(response);
      if (wait === null) return response;
      if (wait > MAX_WAIT_SECONDS || attempt === ATTEMPTS) {
        throw fail("UNAVAILABLE", `GitHub's rate limit is used up. Try again in ${Math.ceil(wait)} s.`);
      }
      await sleep(wait * 1000);
    }
  }

  async function read<Reply>(response: Response): Promise<Reply> {
    const reply = (await response.json().catch(() => null)) as (Reply & { message?: string }) | null;
    if (response.ok && reply) return reply;
    const said = `GitHub answered ${response.status}${reply?.message ? ` (${String(reply.message).slice(0, 200)})` : ""}.`;
    if (response.status === 401) throw fail("UNAUTHENTICATED", `${said} Check GITHUB_TOKEN.`);
    if (response.status === 403) {
      throw fail(
        "FORBIDDEN",
        `${said} The token needs \`pull-requests: write\`, which that of a fork's pull request lacks.`,
      );
    }
    if (response.status === 404 || response.status === 301) {
      throw fail("NOT_FOUND", `${said} Check GITHUB_REPOSITORY, --pr, and that the token can see the repository.`);
    }
    throw fail("UNAVAILABLE", `${said} Try again later.`);
  }
  return { send, read };
}

/** Writes our one comment about a repository on a pull request, or updates it, and returns its address. */
export async function postComment(pull: PullRequest, repo: string, markdown: string): Promise<string> {
  const { send, read } = githubClient(pull);
  const mark = `<!-- codereach review ${hashOf(repo).replaceAll("-", "_")} -->`;
  const body = `${mark}\n${markdown}`;
  const issues = `${pull.api}/repos/${pull.repository}/issues`;
  // The token of a workflow or an app is no user, and its comments are a bot's.
  const self = await send("GET", `${pull.api}/user`);
  const login = self.ok ? (await read<{ login: string }>(self)).login : null;
  const isOurs = (comment: Comment): boolean =>
    Boolean(comment.body?.startsWith(mark)) &&
    (login === null ? comment.user?.type === "Bot" : comment.user?.login === login);

  let ours: Comment | undefined;
  let url: string | undefined = `${issues}/${pull.number}/comments?per_page=100`;
  for (let page = 0; url && !ours && page < MAX_PAGES; page++) {
    const response = await send("GET", url);
    ours = (await read<Comment[]>(response)).find(isOurs);
    url = /<([^>]+)>;\s*rel="next"/.exec(response.headers.get("link") ?? "")?.[1];
  }
  if (ours?.body === body) return ours.html_url ?? "";
  const updated = ours && (await send("PATCH", `${issues}/comments/${ours.id}`, { body }));
  const response =
    updated && updated.status !== 404 ? updated : await send("POST", `${issues}/${pull.number}/comments`, { body });
  return (await read<Comment>(response)).html_url ?? "";
}
