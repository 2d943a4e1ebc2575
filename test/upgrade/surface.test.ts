import { schema } from "@codereach/api/schema";
import { SETTINGS } from "@codereach/settings/table";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { buildSchema, findBreakingChanges, findDangerousChanges } from "graphql";
import { expect, onTestFinished, test } from "vitest";
import { createProgram } from "../../services/cli/src/program.js";
import { COMMAND, Product } from "../support/product.js";
import { scratch } from "../support/projects.js";
import { surfaceOf } from "./command-line.js";
import { readReleased, readReleasedLines } from "./released.js";

test("every operation that the released schema allows still works, with the same defaults", () => {
  const released = buildSchema(readReleased("schema.graphql"));

  expect(findBreakingChanges(released, schema)).toEqual([]);
  expect(findDangerousChanges(released, schema).filter(({ type }) => type === "ARG_DEFAULT_VALUE_CHANGE")).toEqual([]);
});

test("every released command, flag, choice and setting is still there", () => {
  const current = [...surfaceOf(createProgram()), ...Object.values(SETTINGS).map(({ variable }) => variable)];

  expect(readReleasedLines("command-line.txt").filter((line) => !current.includes(line))).toEqual([]);
});

test("every released MCP tool takes what it took, and requires nothing new", async () => {
  const client = new Client({ name: "test", version: "1" });
  const server = { command: process.execPath, args: [COMMAND, "mcp"], cwd: scratch(), env: new Product().env };
  await client.connect(new StdioClientTransport({ ...server, stderr: "ignore" }));
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();

  for (const { name, inputSchema: released } of readReleasedLines("mcp-tools.jsonl").map((line) => JSON.parse(line))) {
    const { properties, required = [] } = tools.find((tool) => tool.name === name)!.inputSchema;
    expect(required.filter((argument) => !released.required?.includes(argument))).toEqual([]);
    for (const [argument, { enum: choices, ...shape }] of Object.entries(released.properties)) {
      const kept = { ...shape, ...(choices && { enum: expect.arrayContaining(choices) }) };
      expect(properties![argument], `${name}(${argument})`).toMatchObject(kept);
    }
  }
});
