import { createHmac, generateKeyPairSync, verify } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { afterEachFile } from "./file-end.js";
import { serveGit, TOKEN } from "./github.js";
import { commit, type Files, git, newRepo, scratch } from "./projects.js";

export const SECRET = "stand-in-secret";
const INSTALLATION_TOKEN = "stand-in-installation-token";
const PAGE_SIZE = 2;
const FORK_ID = 900;

type Answer = [status: number, body: unknown, headers?: Record<string, string>];

const closers: (() => void)[] = [];
afterEachFile(() => {
  for (const close of closers.splice(0)) close();
});

/**
 * A GitHub Enterprise or a GitLab on loopback, after their documented replies. Every project is private, lists come in
 * pages of two, and every pull request comes from a fork. The group is acme, and the token belongs to the account `me`.
 */
export async function startForge(kind: "github" | "gitlab", { asApp = false } = {}) {
  const root = scratch();
  const keys = asApp ? generateKeyPairSync("rsa", { modulusLength: 2048 }) : undefined;
  const token = asApp ? INSTALLATION_TOKEN : TOKEN;
  const self = asApp ? { id: 5, login: "reach[bot]", type: "Bot" } : { id: 5, login: "me", type: "User" };
  const folders = new Map<string, string>();
  const cloneUrl = (path: string) => `${forge.url}/${path}.git`;
  const refOf = (number: number) => `refs/${kind === "github" ? "pull" : "merge-requests"}/${number}/head`;

  const forge = {
    url: "",
    settings: {} as Record<string, string>,
    pulls: [] as {
      path: string;
      number: number;
      head: string;
      base: string;
      open: boolean;
      updated: Date;
      pipeline?;
    }[],
    comments: [] as { id: number; number: number; body: string; author: typeof self }[],
    statuses: [] as { sha: string; state: string; description: string; target_url?: string; project?: string }[],
    requests: [] as string[],
    /** Runs before each request to the API, and answers in its place when it returns something. */
    intercept: undefined as ((request: string) => Answer | undefined) | undefined,
    /** Returns the checkout, where a commit is as good as pushed. */
    add(path: string, files: Files): string {
      const folder = newRepo(files, path.split("/").at(-1));
      mkdirSync(dirname(join(root, path)), { recursive: true });
      symlinkSync(join(folder, ".git"), join(root, `${path}.git`));
      folders.set(path, folder);
      return folder;
    },
    /** Opens a pull request, or replaces its commit with another on top of main. The commit is on no branch. */
    propose(path: string, number: number, files: Files): string {
      const folder = folders.get(path)!;
      git(folder, "checkout", "-q", "--detach", "main");
      const head = commit(folder, files);
      git(folder, "update-ref", refOf(number), head);
      git(folder, "checkout", "-q", "main");
      forge.pulls = forge.pulls.filter((it) => it.number !== number);
      forge.pulls.push({ path, number, head, base: "main", open: true, updated: new Date() });
      return head;
    },
    /** Sends the webhook of a pull request, or without a number that of a push to main. */
    async deliver(gateway: string, path: string, number?: number, secret = SECRET): Promise<number> {
      const push = { ref: "refs/heads/main", after: "1".repeat(40) };
      const body = JSON.stringify(
        kind === "github"
          ? {
              ...(number ? { action: "synchronize", number } : push),
              repository: { clone_url: cloneUrl(path), default_branch: "main" },
            }
          : {
              object_kind: number ? "merge_request" : "push",
              ...(number ? { object_attributes: { iid: number, action: "update" } } : push),
              project: { git_http_url: cloneUrl(path), default_branch: "main" },
            },
      );
      const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
      const headers: Record<string, string> =
        kind === "github"
          ? { "x-github-event": number ? "pull_request" : "push", "x-hub-signature-256": signature }
          : { "x-gitlab-event": number ? "Merge Request Hook" : "Push Hook", "x-gitlab-token": secret };
      return (await fetch(`${gateway}/webhooks/${kind}`, { method: "POST", headers, body })).status;
    },
  };

  function paged(url: URL, items: unknown[], wrap = (page: unknown[]): unknown => page): Answer {
    const page = Number(url.searchParams.get("page") ?? 1);
    url.searchParams.set("page", String(page + 1));
    const headers = page * PAGE_SIZE < items.length ? { link: `<${url}>; rel="next"` } : undefined;
    return [200, wrap(items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)), headers];
  }
  const found = (item: unknown): Answer => (item ? [200, item] : [404, { message: "Not Found" }]);
  const below = (owner: string) => [...folders.keys()].filter((path) => path.startsWith(`${owner}/`));
  const pullsOf = (path: string) => forge.pulls.filter((it) => it.path === path);
  const commentsOn = (number: string) => forge.comments.filter((it) => it.number === Number(number));
  const write = (number: string, body: string) =>
    forge.comments[
      forge.comments.push({ id: forge.comments.length + 1, number: Number(number), body, author: self }) - 1
    ];
  const edit = (id: string, body: string) =>
    forge.comments
      .filter((it) => it.id === Number(id) && it.author === self)
      .map((it) => Object.assign(it, { body }))[0];

  type Routes = Record<string, (parts: string[], url: URL, body) => Answer>;
  const repository = (path: string) => ({
    name: path.split("/")[1],
    clone_url: cloneUrl(path),
    private: true,
    size: 1,
  });
  const pull = ({ number, open, updated, head, base }) => ({
    number,
    state: open ? "open" : "closed",
    updated_at: updated,
    head: { sha: head },
    base: { ref: base },
  });
  const comment = (it) => it && { id: it.id, body: it.body, user: it.author, html_url: `${forge.url}/c/${it.id}` };
  const github: Routes = {
    "GET /user": () => (asApp ? [403, { message: "Resource not accessible by integration" }] : [200, self]),
    "GET /orgs/acme/installation": () => [200, { id: 7, app_slug: "reach" }],
    "POST /app/installations/7/access_tokens": () => [201, { token, expires_at: new Date(Date.now() + 3_600_000) }],
    "GET /installation/repositories": (_, url) =>
      paged(url, below("acme").map(repository), (repositories) => ({ repositories })),
    "GET /orgs/acme/repos": (_, url) => paged(url, below("acme").map(repository)),
    "GET /user/repos": (_, url) => paged(url, below("me").map(repository)),
    "GET /repos/(.+)/pulls": ([path], url) =>
      paged(
        url,
        pullsOf(path)
          .filter((it) => it.open)
          .map(pull),
      ),
    "GET /repos/(.+)/pulls/(\\d+)": ([path, number]) =>
      found(
        pullsOf(path)
          .map(pull)
          .find((it) => it.number === +number),
      ),
    "GET /repos/.+/issues/(\\d+)/comments": ([number], url) => paged(url, commentsOn(number).map(comment)),
    "POST /repos/.+/issues/(\\d+)/comments": ([number], _, { body }) => [201, comment(write(number, body))],
    "PATCH /repos/.+/issues/comments/(\\d+)": ([id], _, { body }) => found(comment(edit(id, body))),
    "POST /repos/.+/statuses/(\\w+)": ([sha], _, body) => {
      if (body.description.length > 140) return [422, { message: "Validation Failed" }];
      return [201, { id: forge.statuses.push({ sha, ...body }) }];
    },
  };

  const project = (path: string) => ({
    path_with_namespace: path,
    http_url_to_repo: cloneUrl(path),
    visibility: "private",
  });
  const request = ({ number, open, updated, head, base, pipeline = null }) => ({
    iid: number,
    state: open ? "opened" : "merged",
    updated_at: updated,
    sha: head,
    source_branch: "topic",
    target_branch: base,
    source_project_id: FORK_ID,
    target_project_id: 1,
    head_pipeline: pipeline,
  });
  const merges = "/projects/([^/]+)/merge_requests";
  const gitlab: Routes = {
    "GET /user": () => [200, self],
    "GET /groups/(acme[^/]*)/projects": ([group], url) => paged(url, below(group).map(project)),
    "GET /users/me/projects": (_, url) => paged(url, below("me").map(project)),
    [`GET ${merges}`]: ([path], url) =>
      paged(
        url,
        pullsOf(path)
          .filter((it) => it.open)
          .map(request),
      ),
    [`GET ${merges}/(\\d+)`]: ([path, number]) =>
      found(
        pullsOf(path)
          .map(request)
          .find((it) => it.iid === +number),
      ),
    [`GET ${merges}/(\\d+)/notes`]: ([, number], url) => paged(url, commentsOn(number)),
    [`POST ${merges}/(\\d+)/notes`]: ([, number], _, { body }) => [201, write(number, body)],
    [`PUT ${merges}/\\d+/notes/(\\d+)`]: ([, id], _, { body }) => found(edit(id, body)),
    "POST /projects/(\\d+)/statuses/(\\w+)": ([project, sha], _, body) => {
      if (+project === FORK_ID) return [403, { message: "403 Forbidden" }];
      if (body.state === "running" && forge.statuses.findLast((it) => it.sha === sha)?.state === "running")
        return [400, { message: "Cannot transition status via :run from :running" }];
      return [201, { id: forge.statuses.push({ sha, project, ...body }) }];
    },
  };

  function isLetIn(asked: string, authorization = ""): boolean {
    if (!/\/installation$|access_tokens$/.test(asked)) return authorization === `Bearer ${token}`;
    const [, signed = "", claims = "", signature = ""] =
      /^Bearer ([\w-]+\.([\w-]+))\.([\w-]+)$/.exec(authorization) ?? [];
    if (!keys || !verify("sha256", Buffer.from(signed), keys.publicKey, Buffer.from(signature, "base64url")))
      return false;
    return String(JSON.parse(Buffer.from(claims, "base64url").toString()).iss) === "42";
  }

  function answer(asked: string, url: URL, body: string): Answer {
    for (const [pattern, route] of Object.entries(kind === "github" ? github : gitlab)) {
      const parts = new RegExp(`^${pattern}$`).exec(asked)?.slice(1).map(decodeURIComponent);
      if (parts) return route(parts, url, body && JSON.parse(body));
    }
    return found(null);
  }

  const server = createServer(async (incoming, response) => {
    const url = new URL(incoming.url!, forge.url);
    const { authorization } = incoming.headers;
    const [, path] = url.pathname.split(kind === "github" ? "/api/v3" : "/api/v4");
    if (path === undefined) {
      if (authorization === `Basic ${btoa(`x-access-token:${token}`)}`)
        return serveGit(root, url, incoming, response, "");
      return void response.writeHead(401, { "www-authenticate": 'Basic realm="git"' }).end();
    }
    const asked = `${incoming.method} ${path}`;
    const body = await text(incoming);
    forge.requests.push(asked);
    const [status, reply, headers] =
      forge.intercept?.(asked) ?? (isLetIn(asked, authorization) ? answer(asked, url, body) : [401, {}]);
    response.writeHead(status, headers).end(JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  closers.push(() => server.close().closeAllConnections());
  forge.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const login = keys
    ? {
        APP_ID: "42",
        APP_KEY: keys.privateKey.export({ type: "pkcs1", format: "pem" }).toString().replaceAll("\n", "\\n"),
      }
    : { TOKEN };
  for (const [name, value] of Object.entries({ URL: forge.url, WEBHOOK_SECRET: SECRET, ...login }))
    forge.settings[`CODEREACH_${kind.toUpperCase()}_${name}`] = value;
  return forge;
}

export type Forge = Awaited<ReturnType<typeof startForge>>;

const MONEY = "package money\n\nfunc Round(n int) int { return n }\n";

/** A library, a service that calls it, and changes to the library. */
export const SHOP = {
  money: { "go.mod": "module example.com/money\n", "money.go": MONEY },
  billing: {
    "go.mod": "module example.com/billing\n\nrequire example.com/money v1.0.0\n",
    "invoice.go": 'package billing\n\nimport "example.com/money"\n\nfunc Total() int { return money.Round(1) }\n',
  },
  breaking: { "money.go": MONEY.replace("Round", "Nearest") },
  harmless: { "money.go": MONEY.replace("func", "// Round rounds.\nfunc") },
};
