import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { connect } from "node:net";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { until } from "../support/product.js";
import { scratch } from "../support/projects.js";

const LAUNCHER = fileURLToPath(new URL("../../infra/services/with-services.mjs", import.meta.url));

function launch(args: string[], env = {}) {
  const temporary = scratch();
  const child = spawn(process.execPath, [LAUNCHER, ...args], { env: { ...process.env, TMPDIR: temporary, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].on("data", (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  return { child, output, ended, folders: () => readdirSync(temporary) };
}

function listens(url: string): Promise<boolean> {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  return once(socket, "connect").then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}

test("the command gets servers, stdout and signals; its status is returned, and nothing is left", async () => {
  const script = `
    process.on("SIGTERM", () => process.exit(7));
    setInterval(() => {}, 1000);
    console.log(process.env.CODEREACH_NEO4J_URL, process.env.CODEREACH_REDIS_URL);`;
  const { child, output, ended, folders } = launch([process.execPath, "-e", script]);
  await until(() => output.stdout.endsWith("\n") || child.exitCode !== null);
  const urls = output.stdout.trim().split(" ");

  expect(output.stdout).toMatch(/^bolt:\/\/127\.0\.0\.1:\d+ redis:\/\/:\w+@127\.0\.0\.1:\d+\n$/);
  expect(await Promise.all(urls.map(listens))).toEqual([true, true]);
  child.kill("SIGTERM");
  expect((await ended).status).toBe(7);
  expect(await Promise.all(urls.map(listens))).toEqual([false, false]);
  expect(folders()).toEqual([]);
});

test("a launcher that is killed leaves nothing either", async () => {
  const { child, folders } = launch([process.execPath, "-e", ""]);
  await until(() => folders().length === 2);
  child.kill("SIGKILL");

  await expect.poll(folders, { timeout: 60_000 }).toEqual([]);
});

test("where a server cannot be had, it says what to install", async () => {
  const { ended } = launch([process.execPath, "-e", "console.log('ran')"], {
    PATH: scratch(),
    XDG_CACHE_HOME: scratch(),
  });

  expect(await ended).toMatchObject({
    status: 3,
    stdout: "",
    stderr: expect.stringMatching(/\(Debian: (redis-server|maven|openjdk)/),
  });
});
