// The life of one throw-away server: its port, its folder and its process.
import { spawn } from "node:child_process";
import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { lastLines } from "./cache.mjs";

export const LOOPBACK = "127.0.0.1";
const START_TIMEOUT_MS = 300_000;
const PORT_ATTEMPTS = 3;

/**
 * @typedef {object} Place
 * @property {string} folder
 * @property {number} port
 * @property {string} password
 *
 * @typedef {object} Launch
 * @property {string} program
 * @property {string[]} args
 * @property {Record<string, string>} [env]
 * @property {RegExp} ready What the server prints once it takes requests.
 * @property {Record<string, string>} settings The CODEREACH_* variables that point at it.
 *
 * @typedef {object} Server
 * @property {string} folder
 * @property {number} port
 * @property {Record<string, string>} env The CODEREACH_* variables that point at it.
 * @property {() => number | undefined} pid Of its process, while that runs.
 * @property {() => Promise<void>} start Starts it again, with the same port, password and data.
 * @property {(signal?: NodeJS.Signals) => Promise<void>} stop Ends the process, by default as a crash would.
 * @property {(signal?: NodeJS.Signals) => Promise<void>} restart
 * @property {() => void} pause Freezes it: connections stay open and nothing answers.
 * @property {() => void} resume
 * @property {() => Promise<void>} close Stops it for good and deletes its data.
 */

/** A port below the ephemeral range, so that no outgoing connection takes it while its server restarts. */
export async function freePort() {
  for (;;) {
    const port = randomInt(15_000, 32_000);
    const probe = createServer();
    try {
      await once(probe.listen(port, LOOPBACK), "listening");
      await once(probe.close(), "close");
      return port;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EADDRINUSE") throw error;
    }
  }
}

/**
 * @param {string} name
 * @param {(place: Place) => Launch} configure Writes the server's configuration into its folder.
 * @returns {Promise<Server>}
 */
export async function startServer(name, configure) {
  for (let attempt = 1; ; attempt++) {
    const server = createThrowAway(name, await freePort(), configure);
    try {
      await server.start();
      return server;
    } catch (error) {
      await server.close();
      if (attempt === PORT_ATTEMPTS || !/already in use/i.test(String(error))) throw error;
    }
  }
}

/**
 * @param {string} name
 * @param {number} port
 * @param {(place: Place) => Launch} configure
 * @returns {Server}
 */
function createThrowAway(name, port, configure) {
  const folder = mkdtempSync(join(tmpdir(), `codereach-${name.toLowerCase()}-`));
  const reaper = spawn(process.execPath, [fileURLToPath(new URL("reaper.mjs", import.meta.url)), folder], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  reaper.stdin.on("error", () => {});
  const launch = configure({ folder, port, password: randomBytes(18).toString("hex") });
  /** @type {import("node:child_process").ChildProcess | null} */
  let running = null;

  async function start() {
    if (running) return;
    // In a process group of its own, the server outlives a Ctrl-C for as long as its clients take to shut down.
    // It tells the reaper its own id, since this process could be killed before it had the chance.
    const child = spawn("/bin/sh", ["-c", 'echo $$ >&3; exec "$@" 3>&-', "sh", launch.program, ...launch.args], {
      cwd: folder,
      env: { ...process.env, ...launch.env },
      detached: true,
      stdio: ["ignore", "pipe", "pipe", reaper.stdin],
    });
    if (child.pid) {
      running = child;
      child.once("exit", () => {
        running = null;
        reaper.stdin.write("0\n");
      });
    }
    await untilReady(name, child, launch.ready);
  }

  /** @param {NodeJS.Signals} [signal] */
  async function stop(signal = "SIGKILL") {
    if (!running) return;
    const exited = once(running, "exit");
    running.kill(signal);
    running.kill("SIGCONT");
    await exited;
  }

  return {
    folder,
    port,
    env: launch.settings,
    pid: () => running?.pid,
    start,
    stop,
    restart: (signal) => stop(signal).then(start),
    pause: () => void running?.kill("SIGSTOP"),
    resume: () => void running?.kill("SIGCONT"),
    async close() {
      await stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
      reaper.stdin.end();
    },
  };
}

/**
 * @param {string} name
 * @param {import("node:child_process").ChildProcess} child
 * @param {RegExp} ready
 * @returns {Promise<void>}
 */
function untilReady(name, child, ready) {
  return new Promise((done, fail) => {
    let output = "";
    /** @param {string} cause */
    const failWith = (cause) => {
      clearTimeout(timer);
      const taken = /already in use/i.test(output) ? " Its port is already in use." : "";
      fail(new Error(`${name} ${cause}.${taken}\n${lastLines(output)}`));
    };
    const timer = setTimeout(failWith, START_TIMEOUT_MS, `did not start within ${START_TIMEOUT_MS / 1000} s`);
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on("data", (chunk) => {
        output = (output + chunk).slice(-65_536);
        if (!ready.test(output)) return;
        clearTimeout(timer);
        done();
      });
    }
    child.on("error", (error) => failWith(`could not be run: ${error.message}`));
    child.on("close", (status, signal) => failWith(`ended while starting (${signal ?? `status ${status}`})`));
  });
}
