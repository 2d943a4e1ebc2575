import { schema } from "@codereach/api";
import { checkoutOf } from "@codereach/gateway/checkout-extension";
import { parseProjectFile } from "@codereach/model/project-file";
import { parseSyncFile } from "@codereach/sync/file";
import type { Command } from "commander";
import { parse, validate } from "graphql";
import { beforeAll, describe, expect, test } from "vitest";
import { createProgram } from "../../services/cli/src/program.js";
import { type Gateway, Product } from "../support/product.js";
import { commit, git, newRepo } from "../support/projects.js";
import { commandLines, examples, read } from "./manual.js";

/** Has what the examples ask about. */
const PROJECT = `
  //- codereach.yaml
  repositories: [.]
  //- src/rates.ts
  export function levy(base: number): number {
    return base * 0.2;
  }

  export function retryWithBackoff(attempt: number): number {
    return 2 ** attempt;
  }

  export function settle(base: number): number {
    return base - 1;
  }
  //- src/app.ts
  export class Cart { total() { return 1; } }
  export class Context { json() {} }
  export class Router { match() {} }
  export function parseConfig() {}
  export const main = () => [new Cart().total(), new Context().json(), new Router().match(), parseConfig()];
`;

/** The real parser, with nothing behind its commands. */
const parser = createProgram();
const helpTexts: string[] = [];
(function disarm(command: Command) {
  command.configureOutput({ writeOut: (text) => helpTexts.push(text) }).outputHelp();
  if (command.commands.length === 0) command.action(() => {});
  command.commands.forEach(disarm);
})(parser);
const parsed = (args: string[]): string => parser.parse(args, { from: "user" }).args[0];

const SHELL_LINES = examples("sh").flatMap(({ page, text }) => commandLines(text).map((args) => ({ page, args })));
const HAS_URL = /:\/\//;
const runsHere = (args: string[]): boolean => !["serve", "worker", "mcp"].includes(args[0]) && !HAS_URL.test(`${args}`);

test("the parser accepts each command line of the manual, of --help and of the workflow", () => {
  // A help text explains an example two spaces after it.
  const inHelp = commandLines(helpTexts.join("").replace(/(?<=\S) {2,}.*/g, ""));
  const inWorkflow = commandLines(read("infra/github/review.yml") + read("infra/gitlab/review.yml"));

  for (const lines of [SHELL_LINES.map(({ args }) => args), inHelp, inWorkflow]) {
    expect(lines.length).toBeGreaterThan(4);
    for (const args of lines) expect(parsed(args)).toBe(args[0]);
  }
});

test.each(examples("json"))("the JSON in $page starts the MCP server, or is a request", ({ text }) => {
  const { mcpServers, servers = mcpServers, extensions } = JSON.parse(text.replace("FULL_ID", "0".repeat(40)));

  if (servers) expect([servers.codereach.command, parsed(servers.codereach.args)]).toEqual(["codereach", "mcp"]);
  else expect(checkoutOf(extensions.checkout)).toHaveProperty("revision.patch");
});

test.each(examples("yaml"))("the YAML in $page is valid", ({ page, text }) => {
  if (page.endsWith("project-settings.md")) expect(parseProjectFile(text).mistakes).toEqual([]);
  else expect(parseSyncFile(text, "/srv/codereach.yaml").entries.length).toBeGreaterThan(0);
});

describe("in a small project", () => {
  const product = new Product();
  const cwd = newRepo(PROJECT, "shop");
  let gateway: Gateway;
  beforeAll(async () => {
    git(cwd, "checkout", "-qb", "feature");
    git(cwd, "update-ref", "refs/pull/12/head", commit(cwd, { "NOTES.md": "A change to review.\n" }));
    await product.cli(["index"], { cwd });
    gateway = await product.serve();
  });

  const runnable = SHELL_LINES.filter(({ args }) => runsHere(args));
  test.each(runnable.map(({ page, args }) => [page, args.join(" "), args] as const))(
    "%s: codereach %s",
    async (_page, _line, args) => {
      expect(await product.run(args, { cwd, input: "ok\n" })).toMatchObject({ status: 0 });
    },
  );

  test.each(examples("console"))("the transcript in $page is what the command prints", async ({ text }) => {
    const [args] = commandLines(text);

    expect((await product.run(args, { cwd })).stdout).toBe(text.slice(text.indexOf("\n") + 1));
  });

  test.each(examples("graphql"))("the GraphQL in $page is valid, and runs unless it fetches", async ({ text }) => {
    expect(validate(schema, parse(text))).toEqual([]);
    if (!HAS_URL.test(text)) expect(JSON.stringify(await gateway.query(text))).toContain("src/app.ts");
  });
});
