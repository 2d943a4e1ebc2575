import { setTimeout as sleep } from "node:timers/promises";
import { CodereachError, messageOf } from "@codereach/model";
import { compileGlob } from "@codereach/model/globs";
import { z } from "zod";
import type { Entry } from "./file-schema.js";

export interface GithubOptions {
  /** The default host, and the only one that gets the token. */
  githubUrl: string;
  githubToken: string | null;
  /** Told the reason for a wait. */
  onWait?(message: string): void;
  signal?: AbortSignal;
}

/** A server must not be able to make a worker index its own disk. */
const remote = z.string().refine((url) => !/^file:/i.test(url));

const PAGE = z.array(
  z.object({
    name: z.string(),
    clone_url: remote,
    ssh_url: remote.nullish(),
    size: z.number().nullish(),
    private: z.boolean().nullish(),
    visibility: z.string().nullish(),
    language: z.string().nullish(),
    topics: z.array(z.string()).nullish(),
    archived: z.boolean().nullish(),
    disabled: z.boolean().nullish(),
    fork: z.boolean().nullish(),
  }),
);

export type GithubRepository = z.output<typeof PAGE>[number];

export interface GithubListing {
  origin: string;
  /** Without a token, GitHub leaves private repositories out and does not say so. */
  anonymous: boolean;
  /** All of the organisation's repositories, before any filter. */
  repositories: GithubRepository[];
}

const ATTEMPTS = 5;
const REQUEST_MS = 30_000;
const FIRST_RETRY_MS = 250;
/** What GitHub asks for after a secondary limit that names no time. */
const SECONDARY_WAIT_MS = 60_000;
/** The primary limit is renewed each hour. */
const LONGEST_WAIT_MS = 65 * 60_000;

/** github.com and Enterprise Cloud have a host for the API; Enterprise Server has a path. */
export function apiOf(origin: string): string {
  const { protocol, host } = new URL(origin);
  return host === "github.com" || host.endsWith(".ghe.com") ? `${protocol}//api.${host}` : `${origin}/api/v3`;
}

/** How long a rate limit asks us to wait; null when the refusal is of another kind. */
function rateLimitMs({ status, headers }: Response, body: string): number | null {
  if (status !== 403 && status !== 429) return null;
  // GitHub's own clock, since ours may differ from it.
  const now = Date.parse(headers.get("date") ?? "") || Date.now();
  const retryAfter = headers.get("retry-after") ?? "";
  const retryMs = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now;
  if (!Number.isNaN(retryMs)) return Math.max(retryMs, 0);
  const reset = Number(headers.get("x-ratelimit-reset") ?? Number.NaN);
  if (headers.get("x-ratelimit-remaining") === "0" && reset > 0) return Math.max(reset * 1000 - now, 0) + 1000;
  return status === 429 || /rate limit/i.test(body) ? SECONDARY_WAIT_MS : null;
}

function refusal({ status, headers }: Response, anonymous: boolean): string {
  const token = "CODEREACH_GITHUB_TOKEN";
  const setToken = `Set ${token}, and CODEREACH_GITHUB_URL to this host.`;
  if (headers.has("x-github-sso")) return `the token is not authorised for single sign-on. Authorise ${token} for it.`;
  if (status === 404) return "there is no such organisation. Check its name and the host.";
  if (status !== 401 && status !== 403) return `it answered with HTTP ${status}. Check the host.`;
  return anonymous
    ? `it needs a token. ${setToken}`
    : `it refused the token (HTTP ${status}). Renew ${token}, or give it access.`;
}

const nextOf = ({ headers }: Response): string | undefined =>
  /<([^>]+)>\s*;\s*rel="next"/.exec(headers.get("link") ?? "")?.[1];

function parsePage(body: string): GithubRepository[] | undefined {
  try {
    return PAGE.parse(JSON.parse(body));
  } catch {
    return undefined;
  }
}

/** Every page or an error, never a part. No message repeats what the server said, which could echo the token. */
export async function listOrganisation(entry: Entry<"github">, options: GithubOptions): Promise<GithubListing> {
  const { onWait, signal } = options;
  const configured = new URL(options.githubUrl).origin;
  const origin = entry.host ?? configured;
  const token = origin === configured ? options.githubToken : null;
  const api = apiOf(origin);
  const failure = (code: "BAD_SOURCE" | "UNAVAILABLE" | "RATE_LIMITED", why: string): CodereachError =>
    new CodereachError(code, `The organisation ${entry.github} cannot be listed at ${origin}: ${why}`);
  const headers = {
    accept: "application/vnd.github+json",
    "user-agent": "codereach",
    ...(token && { authorization: `Bearer ${token}` }),
  };

  async function get(url: string): Promise<{ response: Response; body: string }> {
    for (let attempt = 1; ; attempt++) {
      let waitMs = FIRST_RETRY_MS * 2 ** (attempt - 1);
      let fault: CodereachError;
      try {
        const limit = AbortSignal.any([AbortSignal.timeout(REQUEST_MS), ...(signal ? [signal] : [])]);
        const response = await fetch(url, { headers, redirect: "manual", signal: limit });
        const body = await response.text();
        const limitMs = rateLimitMs(response, body);
        if (limitMs === null && response.status < 500) return { response, body };
        fault = failure("UNAVAILABLE", `it answered with HTTP ${response.status}. Try again later.`);
        if (limitMs !== null) {
          waitMs = limitMs;
          const advice = token ? "Try again later." : "Set CODEREACH_GITHUB_TOKEN for a higher one.";
          fault = failure("RATE_LIMITED", `its rate limit is used up. ${advice}`);
        }
      } catch (error) {
        signal?.throwIfAborted();
        const why = messageOf((error as Error).cause ?? error) || "no connection";
        fault = failure("UNAVAILABLE", `it cannot be reached (${why}). Check the host, or try again later.`);
      }
      if (attempt === ATTEMPTS || waitMs > LONGEST_WAIT_MS) throw fault;
      if (fault.code === "RATE_LIMITED")
        onWait?.(`Waiting ${Math.ceil(waitMs / 1000)} s for the rate limit of ${origin}.`);
      await sleep(waitMs, undefined, { signal });
    }
  }

  const found = new Map<string, GithubRepository>();
  const asked = new Set<string>();
  // Oldest first, so that a repository that is created or renamed meanwhile moves no other to a page already read.
  let url = `${api}/orgs/${entry.github}/repos?type=all&sort=created&direction=asc&per_page=100`;
  for (;;) {
    asked.add(url);
    const { response, body } = await get(url);
    let next = response.status >= 300 && response.status < 400 ? response.headers.get("location") : null;
    if (next === null) {
      if (!response.ok || response.headers.has("x-github-sso")) throw failure("BAD_SOURCE", refusal(response, !token));
      const page = parsePage(body);
      if (!page) throw failure("BAD_SOURCE", "its answer is not a list of repositories. Check the host.");
      for (const repository of page) found.set(repository.name, repository);
      next = nextOf(response) ?? null;
    }
    if (next === null) break;
    const target = URL.canParse(next, url) ? new URL(next, url) : undefined;
    if (target?.origin !== new URL(api).origin || target.username || target.password || asked.has(target.href)) {
      throw failure(
        "BAD_SOURCE",
        "its answer leads to another host, or in a circle. Give the address that GitHub calls its own.",
      );
    }
    url = target.href;
  }
  // This is also what a token sees that has lost its access.
  if (found.size === 0)
    throw failure("BAD_SOURCE", "it shows no repositories. Check that CODEREACH_GITHUB_TOKEN may read them.");
  return { origin, anonymous: !token, repositories: [...found.values()] };
}

/** A glob after "!" matches the names that it would not. */
function nameMatcher(globs: readonly string[]): (name: string) => boolean {
  const tests = globs.map((glob) => {
    const negated = /^!(?!\()/.test(glob);
    const matches = compileGlob(glob.slice(Number(negated)), { ignoreCase: true, extended: true });
    return (name: string) => matches(name) !== negated;
  });
  return (name) => tests.some((test) => test(name));
}

/** Whether a repository passes every filter of its entry. */
export function filterOf(entry: Entry<"github">): (repository: GithubRepository) => boolean {
  const [included, excluded] = [nameMatcher(entry.include), nameMatcher(entry.exclude)];
  const allows = (wanted: string[], values: (string | null | undefined)[]): boolean =>
    wanted.length === 0 || values.some((value) => value && wanted.includes(value.toLowerCase()));
  return (it) =>
    !it.disabled &&
    (entry.archived || !it.archived) &&
    (entry.forks || !it.fork) &&
    (entry.include.length === 0 || included(it.name)) &&
    !excluded(it.name) &&
    allows(entry.topics, it.topics ?? []) &&
    allows(entry.languages, [it.language]) &&
    allows(entry.visibility, [it.visibility ?? (it.private ? "private" : "public")]);
}
