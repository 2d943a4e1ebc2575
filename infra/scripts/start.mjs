// `npm start [-- FOLDER] [OPTIONS OF serve]`: indexes a repository, shows a real answer about it, and serves.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const command = fileURLToPath(new URL("../../dist/codereach.js", import.meta.url));
const DEFAULT_PORT = 4000;
/** The start of the calls is enough to find a well-used function in any repository. */
const CALLS_READ = 50_000;

const args = process.argv.slice(2);
const source = args[0] === undefined || args[0].startsWith("-") ? root : (args.shift() ?? root);
// npm runs scripts in the package's folder, but a relative path means the one that the user typed it in.
const cwd = process.env.INIT_CWD ?? process.cwd();

/** Takes out an option that is not for `serve` alone. @param {string} flag */
function take(flag) {
  const at = args.findIndex((arg) => arg === flag || arg.startsWith(`${flag}=`));
  return at < 0 ? [] : args.splice(at, args[at] === flag ? 2 : 1);
}
const name = take("--name");
const home = take("--home");

/** @type {Set<import("node:child_process").ChildProcess>} */
const children = new Set();
let stopping = false;
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"])) {
  process.on(signal, () => {
    stopping = true;
    for (const child of children) child.kill(signal);
  });
}

/** @param {string[]} words @param {import("node:child_process").StdioOptions} stdio */
function start(words, stdio = "inherit") {
  if (stopping) process.exit();
  // The gateway that this script starts is the one to use, whatever the user's shell points at.
  const env = { CODEREACH_LOG_LEVEL: "warn", ...process.env, CODEREACH_SERVER: "" };
  const child = spawn(process.execPath, [command, ...words, ...home], { cwd, env, stdio });
  children.add(child);
  return { child, ended: once(child, "close").then(([status]) => status ?? 1) };
}

/** Runs a command that must succeed, and returns what it printed if `quiet`. @param {string[]} words */
async function run(words, quiet = false) {
  const { child, ended } = start(words, ["ignore", quiet ? "pipe" : "inherit", "inherit"]);
  const printed = (await child.stdout?.setEncoding("utf8").toArray())?.join("") ?? "";
  const status = await ended;
  if (status === 0) return printed;
  for (const other of children) other.kill();
  return process.exit(status);
}

/** The function that the most files call, as path:line. @param {string} repo */
async function busiestFunction(repo) {
  const { child } = start(["export", "calls", "--repo", repo], ["ignore", "pipe", "ignore"]);
  /** @type {Map<string, Set<string>>} */
  const callers = new Map();
  let read = 0;
  for await (const line of child.stdout ? createInterface({ input: child.stdout }) : []) {
    const { file, toRepo, toFile, toLine } = JSON.parse(line);
    const target = `${toFile}:${toLine}`;
    if (toRepo === repo && !/test|spec/i.test(file)) callers.set(target, (callers.get(target) ?? new Set()).add(file));
    if (++read === CALLS_READ) break;
  }
  child.kill();
  return [...callers].sort(([, a], [, b]) => b.size - a.size)[0]?.[0];
}

/** @param {number} port @returns {Promise<boolean>} */
const isFree = (port) =>
  new Promise((resolve) => {
    const probe = createServer().once("error", () => resolve(false));
    probe.listen(port, "127.0.0.1", () => probe.close(() => resolve(true)));
  });

// With a queue, nothing is indexed unless a worker runs.
const worker = process.env.CODEREACH_REDIS_URL ? start(["worker"]) : undefined;

await run(["index", source, ...name]);
const { repo } = JSON.parse(await run(["index", source, ...name, "--json"], true)).indexRepository;

const target = await busiestFunction(repo);
const question = target ? ["impact", target, "--repo", repo, "--limit", "8"] : ["tree", "--repo", repo];
console.log(`\n$ codereach ${question.join(" ")}`);
await run(question);

const portChosen = process.env.CODEREACH_PORT || args.some((arg) => arg.startsWith("--port"));
if (!portChosen && !(await isFree(DEFAULT_PORT))) args.push("--port", "0");
console.log("\nServing until Ctrl-C.");
process.exitCode = await start(["serve", ...args]).ended;
worker?.child.kill();
