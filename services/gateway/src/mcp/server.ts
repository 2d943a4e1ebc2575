import { allProfiles } from "@codereach/languages";
import { toErrorData } from "@codereach/model";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
  type Tool as ToolDefinition,
} from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import manifest from "../../../../package.json" with { type: "json" };
import { type Backend, TOOLS } from "./tools.js";

const INSTRUCTIONS = `Exact source and a resolved call graph for ${allProfiles()
  .map(({ name }) => name)
  .join(
    ", ",
  )}. repo defaults to the current repository, rev to its working tree, and budget to 2000 tokens. Pass the same session id each time to be spared source that you already have, and afresh when you have lost it.`;

const DEFINITIONS = TOOLS.map(({ name, description, input }): ToolDefinition => {
  const { properties, required } = z.toJSONSchema(input, {
    // The bounds of a safe integer would cost more tokens than all else about a number.
    override({ jsonSchema }) {
      for (const key of ["minimum", "maximum", "propertyNames"]) delete jsonSchema[key];
    },
  });
  const inputSchema = { type: "object", properties, required } as ToolDefinition["inputSchema"];
  return { name, description, inputSchema, annotations: { readOnlyHint: true, openWorldHint: false } };
});

const result = (text: string, isError = false): CallToolResult => ({ content: [{ type: "text", text }], isError });

async function call(backend: Backend, name: string, given: Record<string, unknown>): Promise<CallToolResult> {
  const tool = TOOLS.find((each) => each.name === name);
  if (!tool)
    return result(`BAD_INPUT: There is no tool "${name}". Use ${TOOLS.map((each) => each.name).join(", ")}.`, true);
  // Some models write null for an argument that they leave out.
  const args = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
  try {
    return result(await tool.run(backend, args));
  } catch (error) {
    const { code, message } = toErrorData(error);
    return result(`${code}: ${message}`, true);
  }
}

/** The SDK's plain server, because its wrapper writes definitions at twice the tokens. */
export function createMcpServer(backend: Backend): Server {
  const server = new Server(
    { name: manifest.name, version: manifest.version },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: DEFINITIONS }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => call(backend, params.name, params.arguments ?? {}));
  return server;
}
