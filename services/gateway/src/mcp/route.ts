import type { IncomingMessage } from "node:http";
import { CodereachError } from "@codereach/model";
import type { Request } from "@codereach/operations";
import type { Settings } from "@codereach/settings";
import { departureOf } from "../departure.js";
import type { Route } from "../routes.js";

async function jsonBody(request: IncomingMessage, limit: number): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > limit)
      throw new CodereachError("LIMIT_EXCEEDED", `The request is larger than the limit of ${limit} bytes.`);
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new CodereachError("BAD_INPUT", "The body is not JSON. Send one MCP message.");
  }
}

/** Each request gets a server of its own, so any gateway can answer it. */
export const mcpRoute = (settings: Settings): Route => ({
  path: "/mcp",
  async handle({ request, response, services, signal, log }) {
    if (request.method !== "POST") {
      response.writeHead(405, { allow: "POST" }).end();
      return;
    }
    const [body, api, { answerOverHttp }] = await Promise.all([
      jsonBody(request, settings.maxBodyBytes),
      import("@codereach/api"),
      import("./http.js"),
    ]);
    // A batch would run many tools for one count against the rate limit.
    if (Array.isArray(body))
      throw new CodereachError("BAD_INPUT", "The body is a batch. Send one MCP message at a time.");
    const left = departureOf(response);
    const run: Request = (query, variables) =>
      api.runOperation(api.createContext(services, { signal, left }), query, variables).catch((err: CodereachError) => {
        if (err.code !== "INTERNAL") throw err;
        log.error({ err }, "unexpected error");
        throw new CodereachError("INTERNAL", "An internal error occurred. The server's log has its cause.");
      });
    await answerOverHttp({ request: run, waitSeconds: () => settings.mcpWaitSeconds }, request, response, body);
  },
});
