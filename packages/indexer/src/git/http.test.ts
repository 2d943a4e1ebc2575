import { spawn } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { filesOf, indexProject, install } from "../../../../test/support/indexed.js";
import { commit, git, newRepo } from "../../../../test/support/projects.js";

const TOKEN = "a-token-for-this-test";

/** Git's own smart HTTP server, behind a password. */
async function host(root: string): Promise<string> {
  const server = createServer(async (request, response) => {
    if (request.headers.authorization !== `Basic ${btoa(`x-access-token:${TOKEN}`)}`) {
      return response.writeHead(401, { "www-authenticate": 'Basic realm="git"' }).end();
    }
    const [path, query = ""] = request.url!.split("?");
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"] as string,
      REQUEST_METHOD: request.method,
      PATH_INFO: path,
      QUERY_STRING: query,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
    };
    const backend = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
    request.pipe(backend.stdin.on("error", () => {}));
    const output = await buffer(backend.stdout);
    const end = output.indexOf("\r\n\r\n");
    const lines = output.toString("latin1", 0, end).split("\r\n");
    const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
    response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(end + 4));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test("a private repository is fetched over HTTP with the host's token, which is stored nowhere", async () => {
  vi.stubEnv("no_proxy", "127.0.0.1");
  vi.stubEnv("GIT_CONFIG_GLOBAL", devNull);
  vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
  onTestFinished(() => void vi.unstubAllEnvs());
  const remote = newRepo({ "a.md": "1" });
  const origin = await host(dirname(remote));
  const url = `${origin}/app`;
  await expect(install().add(url)).rejects.toThrow(/CODEREACH_GITHUB_TOKEN/);

  const app = await indexProject(url, { settings: { hostToken: { origin, token: TOKEN } } });
  expect(await filesOf(app.graph)).toEqual({ "a.md": "1" });
  commit(remote, { "a.md": "2" });
  git(remote, "checkout", "-q", "--detach");
  git(remote, "update-ref", "refs/pull/1/head", commit(remote, { "a.md": "proposed" }));
  git(remote, "checkout", "-q", "main");
  expect(await filesOf(await app.at("#1"))).toEqual({ "a.md": "proposed" });
  expect(await filesOf(await app.at("main"))).toEqual({ "a.md": "2" });
  await expect(app.at("#2")).rejects.toMatchObject({ code: "UNKNOWN_REVISION" });

  const stored = readdirSync(app.settings.home, { recursive: true }).map((name) => join(app.settings.home, `${name}`));
  expect(stored.filter((file) => statSync(file).isFile() && readFileSync(file).includes(TOKEN))).toEqual([]);
});
