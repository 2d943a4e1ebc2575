import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { apiOf } from "../support/api.js";
import { indexProject } from "../support/indexed.js";
import { Product } from "../support/product.js";
import { commit, git, newRepo, scratch, writeFiles } from "../support/projects.js";
import { edit } from "../support/review.js";

const PROJECT = {
  "go.mod": "module example.com/app\n",
  "lib.go": "package app\n\nfunc helper() int { return 1 }\n\nfunc other() {}\n",
  "app.go": "package app\n\nfunc Run() int { return helper() }\n",
};
const WITHOUT_HELPER = { "lib.go": "package app\n\nfunc other() {}\n" };

describe("which sides are compared", () => {
  const QUERY = `query ($base: String, $head: String, $diff: String, $staged: Boolean) {
    review(repo: "app", base: $base, head: $head, diff: $diff, staged: $staged) { changes { nodes { kinds before { name } after { name } } } }
  }`;
  let folder: string;
  let changed: (variables: object) => Promise<string[]>;
  beforeAll(async () => {
    folder = newRepo(PROJECT);
    git(folder, "checkout", "-qb", "feature");
    commit(folder, WITHOUT_HELPER);
    git(folder, "checkout", "-q", "main");
    commit(folder, { "later.go": "package app\n\nfunc later() { println(1) }\n" });
    git(folder, "checkout", "-q", "feature");
    git(writeFiles(folder, { "app.go": `${PROJECT["app.go"]}\nvar staged = 1\n` }), "add", "-A");
    edit(folder, "lib.go", "{}", "{ Run() }");
    const api = apiOf(await indexProject(folder));
    changed = async (variables) =>
      (await api.query(QUERY, { ...variables })).review.changes.nodes.map(
        (it) => `${it.kinds} ${(it.after ?? it.before).name}`,
      );
  });

  test.each([
    [{}, ["ADDED staged", "BODY other"]],
    [{ staged: true }, ["ADDED staged"]],
    [{ head: "feature" }, ["REMOVED helper"]],
    [{ base: "main", head: "HEAD" }, ["REMOVED helper"]],
    [{ base: "main" }, ["ADDED staged", "REMOVED helper", "BODY other"]],
  ])("%j", async (variables, expected) => {
    expect(await changed(variables)).toEqual(expected);
  });

  test("a diff is applied to the base", async () => {
    const diff = `${git(folder, "diff", "main...feature")}\n`;
    expect(await changed({ base: "main", diff })).toEqual(["REMOVED helper"]);
    await expect(changed({ diff })).rejects.toMatchObject({ code: "BAD_PATCH" });
  });

  test.each([
    [{ base: "nowhere" }, "UNKNOWN_REVISION", /git fetch/],
    [{ head: "--output=x" }, "UNKNOWN_REVISION", /cannot name a revision/],
    [{ base: "" }, "BAD_INPUT", /empty/],
    [{ diff: "" }, "BAD_PATCH", /empty/],
    [{ diff: "not a diff" }, "BAD_PATCH", /diff/],
    [{ head: "main", staged: true }, "BAD_INPUT", /one of them/],
  ])("%j is refused", async (variables, code, message) => {
    await expect(changed(variables)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });

  test("a shallow clone without the merge base says how to deepen it", async () => {
    const clone = join(scratch(), "app");
    git(folder, "clone", "-q", "--depth=1", "--no-single-branch", `file://${folder}`, clone);
    const { status, stdout, stderr } = await new Product().run(["review", "--base", "main"], { cwd: clone });
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(/shallow.*fetch-depth: 0/);
  });
});

describe("the command", () => {
  const product = new Product();
  const cwd = writeFiles(newRepo(PROJECT), WITHOUT_HELPER);

  test("writes a report, and fails only when told to", async () => {
    expect(await product.cli(["review"], { cwd })).toContain("app.go:3  func Run() int { return helper() }");
    const output = join(scratch(), "review.json");
    const input = `${git(cwd, "diff")}\n`;
    const failed = await product.run(
      ["review", "--diff", "-", "--json", "-o", output, "--fail-on", "untested,broken"],
      { cwd, input },
    );
    expect(failed).toEqual({ status: 1, stdout: "", stderr: "Failing on broken.\n" });
    expect(JSON.parse(readFileSync(output, "utf8")).review).toMatchObject({
      risk: "HIGH",
      broken: { nodes: [{ site: { path: "app.go", line: 3 }, cause: { kinds: ["REMOVED"] } }] },
    });
    expect((await product.run(["review", "--fail-on", "bad"], { cwd })).status).toBe(2);
  });

  test("prints a rename's patch alone, unless the name clashes", async () => {
    expect(await product.run(["plan", "rename", "other", "Run", "--patch"], { cwd })).toMatchObject({
      status: 1,
      stdout: "",
    });
    const input = await product.cli(["plan", "rename", "other", "another", "--patch"], { cwd });
    expect(execFileSync("git", ["apply", "--check", "--numstat"], { cwd, input, encoding: "utf8" })).toBe(
      "1\t1\tlib.go\n",
    );
  });

  describe("--post", () => {
    const TOKEN = "stand-in-token";
    const comments = [
      { id: 1, body: "Looks fine.", user: { login: "reader", type: "User" } },
      { id: 2, body: "", user: { login: "reader", type: "User" } },
    ];
    let limited = true;
    const github = createServer(async (request: IncomingMessage, response: ServerResponse) => {
      const reply = (status: number, body: object, headers = {}) =>
        response.writeHead(status, headers).end(JSON.stringify(body));
      const { pathname, searchParams } = new URL(request.url!, env.GITHUB_API_URL);
      const given = request.headers.authorization;
      if (given !== `Bearer ${TOKEN}`) return reply(401, { message: `Bad credentials: ${given}` });
      if (pathname === "/user") return reply(403, { message: "Resource not accessible by integration" });
      if (request.method === "PATCH") {
        const comment = comments.find(({ id }) => pathname === `/repos/org/app/issues/comments/${id}`)!;
        return reply(200, Object.assign(comment, await json(request)));
      }
      if (pathname !== "/repos/org/app/issues/7/comments") return reply(404, { message: "Not Found" });
      if (request.method === "GET") {
        const page = Number(searchParams.get("page") ?? 1);
        const next =
          page < comments.length ? { link: `<${env.GITHUB_API_URL}${pathname}?page=${page + 1}>; rel="next"` } : {};
        return reply(200, comments.slice(page - 1, page), next);
      }
      if (limited) {
        limited = false;
        return reply(429, {}, { "retry-after": "0" });
      }
      comments.push({
        id: comments.length + 1,
        user: { login: "actions", type: "Bot" },
        ...((await json(request)) as { body: string }),
      });
      return reply(201, comments.at(-1)!);
    });
    const env = {
      GITHUB_API_URL: "",
      GITHUB_TOKEN: TOKEN,
      GITHUB_REPOSITORY: "org/app",
      GITHUB_EVENT_PATH: "",
      GITHUB_REF: "refs/pull/7/merge",
    };
    beforeAll(async () => {
      await once(github.listen(0, "127.0.0.1"), "listening");
      env.GITHUB_API_URL = `http://127.0.0.1:${(github.address() as AddressInfo).port}`;
    });
    afterAll(() => void github.close());

    test("keeps one comment up to date, and leaves a copy of it alone", async () => {
      await product.cli(["review", "--post"], { cwd, env });
      expect(comments[2].body).toMatch(/^<!-- codereach review \w+ -->\n## 🔴 High risk/);
      comments[1].body = comments[2].body;
      await product.cli(["review", "--post", "--head", "main"], { cwd, env });
      expect(comments.map(({ body }) => /\w+ risk/.exec(body)?.[0])).toEqual([undefined, "High risk", "No risk"]);
    });

    test("a refusal says what to do, and never shows the token", async () => {
      const { status, stderr } = await product.run(["review", "--post"], {
        cwd,
        env: { ...env, GITHUB_TOKEN: "wrong-token" },
      });
      expect(status).toBe(2);
      expect(stderr).toMatch(/401.*Check GITHUB_TOKEN/);
      expect(stderr).not.toContain("wrong-token");
    });
  });
});
