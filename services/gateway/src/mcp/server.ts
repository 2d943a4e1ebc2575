import { allProfiles } from "@codereach/languages";
import { toErrorData } from "@codereach/model";
import { UnfinishedJobsDocument } from "@codereach/operations";
import {
  type CallToolRequest,
  type CallToolResult,
  Server,
  type ServerContext,
  type Tool as ToolDefinition,
} from "@modelcontextprotocol/server";
import { z } from "zod";
import manifest from "../../../../package.json" with { type: "json" };
import { awaitCall, type IndexingJob } from "./slow-calls.js";
import { type Backend, TOOLS } from "./tools.js";

const LANGUAGES = allProfiles().map(({ name }) => name);

const INSTRUCTIONS = `Exact source and a resolved call graph for ${LANGUAGES.join(", ")}.
- To find or understand code, call ask before you open files. In a new repository, ask for an "overview".
- When you know the path or the exact text, call read, glob or grep.
- Before you change a symbol, call impact. After your edits, call review for what breaks and which tests to run.
- Before you cite path:line, call verify_citations.
Notes under an answer say what it could not see. If a call says "Still indexing", repeat it.
repo defaults to the current repository, rev to its working tree, and budget to 2000 tokens. Pass the same session id each time to be spared source that you already have, and afresh when you have lost it.`;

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

async function jobAwaited(backend: Backend, asked: unknown): Promise<IndexingJob | undefined> {
  const own = backend.ownJob?.();
  if (own) return own;
  const repo = asked ?? (await backend.standpoint?.())?.repo;
  const { jobs } = await backend.request(UnfinishedJobsDocument, {});
  return jobs.find((job) => !repo || job.repo === repo);
}

async function call(backend: Backend, { params }: CallToolRequest, { mcpReq }: ServerContext): Promise<CallToolResult> {
  const { name, arguments: given = {} } = params;
  const tool = TOOLS.find((each) => each.name === name);
  if (!tool)
    return result(`BAD_INPUT: There is no tool "${name}". Use ${TOOLS.map((each) => each.name).join(", ")}.`, true);
  // Some models write null for an argument that they leave out.
  const args = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
  const ended = new AbortController();
  const signal = AbortSignal.any([ended.signal, mcpReq.signal]);
  const request: Backend["request"] = (operation, variables) => backend.request(operation, variables, signal);
  try {
    const seconds = backend.waitSeconds();
    const text = await awaitCall(tool.run({ ...backend, request }, args), {
      seconds,
      job: () => jobAwaited(backend, args.repo),
      report(progress, message) {
        const progressToken = mcpReq._meta?.progressToken;
        if (progressToken === undefined || mcpReq.signal.aborted) return;
        // A client that has gone needs no report.
        mcpReq
          .notify({ method: "notifications/progress", params: { progressToken, progress, message } })
          .catch(() => {});
      },
    });
    return result(text);
  } catch (error) {
    ended.abort();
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
  server.setRequestHandler("tools/list", () => ({ tools: DEFINITIONS }));
  server.setRequestHandler("tools/call", (request, context) => call(backend, request, context));
  return server;
}
