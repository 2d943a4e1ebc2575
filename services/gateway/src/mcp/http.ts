import type { IncomingMessage, ServerResponse } from "node:http";
import { NodeStreamableHTTPServerTransport, toNodeHandler, toWebRequest } from "@modelcontextprotocol/node";
import { createMcpHandler, isJSONRPCRequest, isLegacyRequest } from "@modelcontextprotocol/server";
import { createMcpServer } from "./server.js";
import type { Backend } from "./tools.js";

/** Answers one message of any revision. The answer is plain JSON, unless it has to carry progress. */
export async function answerOverHttp(
  backend: Backend,
  request: IncomingMessage,
  response: ServerResponse,
  body: unknown,
): Promise<void> {
  if (!(await isLegacyRequest(await toWebRequest(request, body), body))) {
    const handler = createMcpHandler(() => createMcpServer(backend), { legacy: "reject" });
    response.on("close", () => void handler.close());
    return toNodeHandler(handler)(request, response, body);
  }
  // The SDK's own handling of the older revisions always streams, and released clients may read only JSON.
  const wantsProgress = isJSONRPCRequest(body) && body.params?._meta?.progressToken !== undefined;
  const transport = new NodeStreamableHTTPServerTransport({
    sessionIdGenerator: undefined,
    enableJsonResponse: !wantsProgress,
  });
  const server = createMcpServer(backend);
  response.on("close", () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, body);
}
