import { setTimeout as sleep } from "node:timers/promises";
import { type CodereachError, messageOf } from "@codereach/model";
import { z } from "zod";
import type { Access, CallOptions } from "./port.js";
import { rateLimitMs } from "./rate-limits.js";

type Method = "GET" | "POST" | "PATCH" | "PUT";

export interface Reply {
  url: string;
  status: number;
  ok: boolean;
  headers: Headers;
  text: string;
}

/** What a reply should hold, with the words for it. */
export interface Shape<T> {
  schema: z.ZodType<T>;
  what: string;
  /** What a 404 means. */
  missing: string;
}

const ATTEMPTS = 5;
const REQUEST_MS = 30_000;
const FIRST_RETRY_MS = 250;
const LONGEST_WAIT_MS = 60_000;
const MOST_REDIRECTS = 5;

/** A server must not be able to make a worker index its own disk. */
export const remoteUrl = z.string().refine((url) => !/^file:/i.test(url));
export const commitId = z.string().regex(/^[0-9a-f]{40}(?:[0-9a-f]{24})?$/);

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * What the forges' REST APIs have in common: a bearer token, pages by `Link`, and rate limits. The token goes to no other
 * origin, and no message repeats what the server said, which could echo it.
 */
export class RestClient {
  readonly #access: Access;
  readonly #options: CallOptions;

  constructor(access: Access, options: CallOptions) {
    this.#access = access;
    this.#options = options;
  }

  /** Any reply but a rate limit, a server's error or a redirect. */
  send(method: Method, path: string, body?: object): Promise<Reply> {
    return this.#following(method, this.#access.api + path, body);
  }

  read<T>(reply: Reply, { schema, what, missing }: Shape<T>): T {
    if (!reply.ok || reply.headers.has("x-github-sso")) throw this.#refusal(reply, missing);
    const parsed = schema.safeParse(parseJson(reply.text));
    if (parsed.success) return parsed.data;
    throw this.#options.failure("BAD_SOURCE", `its answer is not ${what}. Check the host.`);
  }

  /** The items of a reply, and of the pages that follow it. */
  async *items<T>(first: Reply, shape: Shape<T[]>): AsyncGenerator<T> {
    const asked = new Set<string>();
    for (let reply = first; ; ) {
      asked.add(reply.url);
      yield* this.read(reply, shape);
      const next = /<([^>]+)>\s*;\s*rel="next"/.exec(reply.headers.get("link") ?? "")?.[1];
      if (next === undefined) return;
      reply = await this.#following("GET", this.#onward(next, reply.url, asked));
    }
  }

  #onward(link: string, from: string, asked: ReadonlySet<string>): string {
    const target = URL.canParse(link, from) ? new URL(link, from) : undefined;
    const isOwn = target?.origin === new URL(this.#access.api).origin && !target.username && !target.password;
    if (isOwn && !asked.has(target.href)) return target.href;
    throw this.#options.failure(
      "BAD_SOURCE",
      "its answer leads to another host, or in a circle. Give the address that it calls its own.",
    );
  }

  async #following(method: Method, first: string, body?: object): Promise<Reply> {
    const asked = new Set<string>();
    for (let url = first; ; ) {
      asked.add(url);
      const reply = await this.#patiently(method, url, body);
      const location = reply.status >= 300 && reply.status < 400 ? reply.headers.get("location") : null;
      if (location === null || asked.size > MOST_REDIRECTS) return reply;
      url = this.#onward(location, url, asked);
    }
  }

  async #patiently(method: Method, url: string, body?: object): Promise<Reply> {
    const { api, token, tokenVariable } = this.#access;
    const { failure, longestWaitMs = LONGEST_WAIT_MS, onWait, signal } = this.#options;
    for (let attempt = 1; ; attempt++) {
      let limitMs: number | null = null;
      let fault: CodereachError;
      try {
        const reply = await this.#once(method, url, body);
        limitMs = rateLimitMs(reply.status, reply.headers, reply.text);
        if (limitMs === null && reply.status < 500) return reply;
        const advice = token ? "Try again later." : `Set ${tokenVariable} for a higher one.`;
        fault =
          limitMs === null
            ? failure("UNAVAILABLE", `it answered with HTTP ${reply.status}. Try again later.`)
            : failure("RATE_LIMITED", `its rate limit is used up. ${advice}`);
      } catch (error) {
        signal?.throwIfAborted();
        const why = messageOf((error as Error).cause ?? error) || "no connection";
        fault = failure("UNAVAILABLE", `it cannot be reached (${why}). Check the host, or try again later.`);
      }
      const waitMs = limitMs ?? FIRST_RETRY_MS * 2 ** (attempt - 1);
      // A POST that got no proper answer may have worked, and a second one would write a second comment.
      const mayHaveWorked = method === "POST" && limitMs === null;
      if (mayHaveWorked || attempt === ATTEMPTS || waitMs > longestWaitMs) throw fault;
      if (limitMs !== null)
        onWait?.(`Waiting ${Math.ceil(waitMs / 1000)} s for the rate limit of ${new URL(api).origin}.`);
      await sleep(waitMs, undefined, { signal });
    }
  }

  async #once(method: Method, url: string, body?: object): Promise<Reply> {
    const { token } = this.#access;
    const { signal } = this.#options;
    const response = await fetch(url, {
      method,
      headers: {
        accept: "application/json",
        "user-agent": "codereach",
        ...(body && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      redirect: "manual",
      signal: AbortSignal.any([AbortSignal.timeout(REQUEST_MS), ...(signal ? [signal] : [])]),
    });
    return { url, status: response.status, ok: response.ok, headers: response.headers, text: await response.text() };
  }

  #refusal({ status, headers }: Reply, missing: string): CodereachError {
    const { token, tokenVariable } = this.#access;
    const { failure } = this.#options;
    if (headers.has("x-github-sso"))
      return failure("FORBIDDEN", `the token is not authorised for single sign-on. Authorise ${tokenVariable} for it.`);
    if (status === 404) return failure("NOT_FOUND", missing);
    if (status === 409) return failure("UNAVAILABLE", "it is busy with another change (HTTP 409). Try again later.");
    if (status !== 401 && status !== 403)
      return failure("BAD_SOURCE", `it answered with HTTP ${status}. Check the host.`);
    const advice =
      status === 401 ? "which may have expired" : "which may lack a permission, as that of a fork's CI does";
    return failure(
      status === 401 ? "UNAUTHENTICATED" : "FORBIDDEN",
      token
        ? `it refused the token (HTTP ${status}). Check ${tokenVariable}, ${advice}.`
        : `it needs a token. Set ${tokenVariable}, and the forge's address to this host.`,
    );
  }
}
