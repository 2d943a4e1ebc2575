import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { afterEachFile } from "./file-end.js";
import { type Files, newRepo, scratch } from "./projects.js";

export const TOKEN = "stand-in-token-7f3a9c";
const PAGE_SIZE = 2;

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: string;
}

const closers: (() => void)[] = [];
afterEachFile(() => {
  for (const close of closers.splice(0)) close();
});

const hasToken = ({ headers }: IncomingMessage): boolean =>
  [`Bearer ${TOKEN}`, `Basic ${btoa(`x-access-token:${TOKEN}`)}`].includes(headers.authorization ?? "");

/** Serves the bare repositories in `root`, whose addresses start with `prefix`. */
export async function serveGit(
  root: string,
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
  prefix = "/acme",
): Promise<void> {
  const env = {
    PATH: process.env.PATH,
    GIT_PROJECT_ROOT: root,
    GIT_HTTP_EXPORT_ALL: "1",
    PATH_INFO: url.pathname.replace(prefix, ""),
    QUERY_STRING: url.search.slice(1),
    REQUEST_METHOD: request.method,
    CONTENT_TYPE: request.headers["content-type"],
    HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
  };
  const backend = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
  request.pipe(backend.stdin.on("error", () => {}));
  const output = Buffer.concat(await backend.stdout.toArray());
  const split = output.indexOf("\r\n\r\n");
  const lines = output.subarray(0, split).toString().split("\r\n");
  const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
  response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(split + 4));
}

/** A GitHub Enterprise on loopback with one organisation, acme: its listing in pages of two, and git over HTTP. */
export async function startGithub() {
  const root = scratch();
  const listed: Record<string, unknown>[] = [];
  const github = {
    url: "",
    listed,
    requests: [] as { path: string; authorization?: string }[],
    /** Answers in place of the server, when it returns a reply. */
    intercept: undefined as ((url: URL, request: IncomingMessage) => Reply | undefined) | undefined,
    cloneUrl: (name: string) => `${github.url}/acme/${name}.git`,
    /** Lists a repository. */
    list(name: string, fields: object = {}): void {
      listed.push({ name, clone_url: github.cloneUrl(name), size: 1, private: false, ...fields });
    },
    /** Lists a repository and serves it. Returns the checkout, where a commit is as good as pushed. */
    add(name: string, files: Files, fields: object = {}): string {
      const folder = newRepo(files, name);
      github.serve(name, folder);
      github.list(name, fields);
      return folder;
    },
    serve: (name: string, folder: string) => symlinkSync(join(folder, ".git"), join(root, `${name}.git`)),
  };

  function listing(url: URL, request: IncomingMessage): Reply {
    if (url.pathname !== "/api/v3/orgs/acme/repos") return { status: 404 };
    if (request.headers.authorization && !hasToken(request)) return { status: 401 };
    const visible = listed.filter((repository) => !repository.private || hasToken(request));
    const page = Number(url.searchParams.get("page") ?? 1);
    const link = (to: number, rel: string) => `<${github.url}${url.pathname}?page=${to}>; rel="${rel}"`;
    const links = [link(1, "first"), ...(page * PAGE_SIZE < visible.length ? [link(page + 1, "next")] : [])];
    const body = JSON.stringify(visible.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE));
    return { status: 200, headers: { link: links.join(", ") }, body };
  }

  const server = createServer((request, response) => {
    const url = new URL(request.url ?? "/", github.url);
    github.requests.push({ path: url.pathname + url.search, authorization: request.headers.authorization });
    const isPrivate = listed.some((it) => it.private && url.pathname.startsWith(`/acme/${it.name}.git/`));
    let reply = github.intercept?.(url, request);
    if (url.pathname.startsWith("/api/")) reply ??= listing(url, request);
    if (isPrivate && !hasToken(request))
      reply ??= { status: 401, headers: { "www-authenticate": 'Basic realm="git"' } };
    if (reply) response.writeHead(reply.status, reply.headers).end(reply.body);
    else void serveGit(root, url, request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  closers.push(() => server.close().closeAllConnections());
  github.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return github;
}

export type Github = Awaited<ReturnType<typeof startGithub>>;
