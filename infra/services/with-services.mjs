// Runs a command against a throw-away Neo4j and Redis. Stdout belongs to the command alone.
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { join } from "node:path";
import { messageOf } from "./cache.mjs";
import { startNeo4j } from "./neo4j.mjs";
import { startRedis } from "./redis.mjs";

/** @type {NodeJS.Signals[]} */
const PASSED_ON = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];
const WRONG_USE = 2;
const FAILURE = 3;
const NO_SUCH_COMMAND = 127;

/** @param {NodeJS.Signals} signal */
const statusOf = (signal) => 128 + constants.signals[signal];

const [program, ...args] = process.argv.slice(process.argv[2] === "--" ? 3 : 2);
if (!program) {
  console.error("Name the command to run: npm run -s with-services -- COMMAND [ARGUMENT...]");
  process.exit(WRONG_USE);
}

/** @type {import("node:child_process").ChildProcess | undefined} */
let command;
// Where this process exits early, each server's reaper cleans up.
for (const signal of PASSED_ON) {
  process.on(signal, () => (command ? command.kill(signal) : process.exit(statusOf(signal))));
}

const [neo4j, redis] = await Promise.all([startNeo4j(), startRedis()]).catch((error) => {
  console.error(messageOf(error));
  process.exit(FAILURE);
});

// Mirrors and caches belong to the throw-away graph, so by default they go with it.
const env = {
  ...process.env,
  CODEREACH_HOME: process.env.CODEREACH_HOME || join(neo4j.folder, "codereach"),
  CODEREACH_NEO4J_DATABASE: undefined,
  ...neo4j.env,
  ...redis.env,
};

process.exitCode = await new Promise((done) => {
  command = spawn(program, args, { env, stdio: "inherit" });
  command.on("error", (error) => {
    console.error(`Cannot run ${program}: ${error.message}`);
    done(NO_SUCH_COMMAND);
  });
  command.on("exit", (status, signal) => done(signal ? statusOf(signal) : (status ?? FAILURE)));
});

await Promise.all([neo4j.close(), redis.close()]);
