import { Command } from "commander";
import { addIndexOptions, commaList, homeOption, jsonOption, wholeNumber } from "../options.js";

const withHome = (command: Command): Command => command.addOption(homeOption());
const withShared = (command: Command): Command => addIndexOptions(command).addOption(jsonOption());

const index = withShared(
  new Command("index")
    .description("index a folder or a git URL, or bring its index up to date")
    .argument("[source]", "a folder or a git URL (default: the current folder)")
    .option("--name <name>", "what to call the repository (default: the last part of the source)")
    .option("--branch <branch>", "the branch of a URL to track (default: the remote's own)")
    .option("--repo <name>", "update this indexed repository, wherever its source is")
    .option("--rebuild", "trust nothing that is stored; this repairs a damaged index")
    .option("--no-wait", "with a queue or a gateway, return as soon as the job is queued"),
).action(async (source, options) => (await import("./index-command.js")).runIndex(source, options));

const status = withShared(
  new Command("status")
    .description("show each repository's freshness, counts and skipped files")
    .option("--repo <name>", "only this repository")
    .option("--all", "list every skipped file"),
).action(async (options) => (await import("./status-command.js")).runStatus(options));

const remove = withShared(
  new Command("remove")
    .description("delete a repository's index; its source is not touched")
    .argument("<name>", "the repository"),
).action(async (name, options) => (await import("./remove-command.js")).runRemove(name, options));

const doctor = withShared(
  new Command("doctor")
    .description("check the settings, the servers and each stored graph; exits 1 on a fault")
    .option("--repo <name>", "check only this repository's graph"),
).action(async (options) => (await import("./doctor-command.js")).runDoctor(options));

const tokenCommands = () => import("./token-commands.js");

const token = new Command("token")
  .description("create, list and revoke the tokens of a gateway")
  .addCommand(
    withShared(
      new Command("create")
        .description("create a token and print it, once")
        .argument("<name>", "who or what will hold it")
        .option("--read <repos>", "the repositories that it reads, between commas; * stands for any text", commaList)
        .option("--admin", "it reads everything, indexes, and manages tokens")
        .option("--days <n>", "it expires after this many days (default: never)", wholeNumber(1)),
    ).action(async (name, options) => (await tokenCommands()).runCreateToken(name, options)),
  )
  .addCommand(
    withShared(new Command("list").description("show each token's name, id and rights")).action(async (options) =>
      (await tokenCommands()).runListTokens(options),
    ),
  )
  .addCommand(
    withShared(
      new Command("revoke").description("end a token at once, on every gateway").argument("<name>", "its name or id"),
    ).action(async (name, options) => (await tokenCommands()).runRevokeToken(name, options)),
  );

const serve = withHome(
  new Command("serve")
    .description("run the gateway: GraphQL, GraphiQL and MCP over HTTP")
    .option("--host <address>", "the address to listen on; any but loopback needs a token (default: 127.0.0.1)")
    .option("--port <n>", "the port to listen on; 0 for any that is free (default: 4000)"),
).action(async (options) => (await import("./service-commands.js")).runServe(options));

const worker = withHome(
  new Command("worker")
    .description("take indexing jobs from the Redis queue")
    .option("--concurrency <n>", "how many repositories to index at once (default: 1)")
    .option("--port <n>", "serve /healthz, /readyz and /metrics on this port")
    .option("--host <address>", "the address for --port (default: 127.0.0.1)"),
).action(async (options) => (await import("./service-commands.js")).runWorker(options));

export const commands: Command[] = [index, status, remove, doctor, token, serve, worker];
