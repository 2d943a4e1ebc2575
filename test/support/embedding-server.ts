import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { afterEachFile } from "./file-end.js";

const servers: { close(): Promise<void> }[] = [];
afterEachFile(() => Promise.all(servers.splice(0).map((server) => server.close())));

/** One dimension each, so that texts which share no word can be near. */
const TOPICS = [/zeppelin|evict/i, /round|price/i, /queue/i, /base/i];

/** A stand-in for an OpenAI-compatible embedding server. Each entry of `faults` spoils one reply. */
export async function embeddingServer(mostTexts = Number.POSITIVE_INFINITY) {
  const requests: { path?: string; authorization?: string; model: string; input: string[] }[] = [];
  const faults: (number | string)[] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as { model: string; input: string[] };
    requests.push({ path: request.url, authorization: request.headers.authorization, ...body });
    if (body.input.length > mostTexts || "encoding_format" in body) return response.writeHead(400).end();
    const fault = faults.shift();
    if (typeof fault === "number") return response.writeHead(fault).end(`Refused ${request.headers.authorization}`);
    const data = body.input.map((text, index) => ({
      index,
      embedding: [...TOPICS.map((topic) => +topic.test(text)), 0.2],
    }));
    response.end(fault ?? JSON.stringify({ data: data.reverse() }));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () =>
    new Promise<void>((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  servers.push({ close });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests, faults, close };
}
