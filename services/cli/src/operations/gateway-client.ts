import { CodereachError, fromErrorData, messageOf } from "@codereach/model";
import type { Operation } from "@codereach/operations";
import type { Settings } from "@codereach/settings";

/** The body of a request to the gateway. */
export interface Payload<Data, Variables> {
  query: Operation<Data, Variables>;
  variables: NoInfer<Variables>;
  extensions?: Extensions;
}

export type Extensions = Record<string, unknown>;

export interface GatewayClient {
  request<Data, Variables>(payload: Payload<Data, Variables>, signal?: AbortSignal): Promise<Data>;
  subscribe<Data, Variables>(payload: Payload<Data, Variables>): AsyncGenerator<Data>;
}

interface Reply {
  data?: unknown;
  errors?: { message: string; extensions?: { code?: unknown } }[];
}

/** `server` may be the gateway's address or that of its GraphQL endpoint. */
export function gatewayUrl(server: string, path: string): URL {
  const url = new URL(server);
  url.pathname = url.pathname.replace(/(\/graphql)?\/*$/, "") + path;
  return url;
}

async function* eventsOf(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let unread = "";
  for await (const bytes of body) {
    const lines = (unread + decoder.decode(bytes, { stream: true })).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) if (/^data: *\S/.test(line)) yield line.slice("data:".length);
  }
}

export function gatewayClient(server: string, { token, jobWaitSeconds }: Settings): GatewayClient {
  const url = gatewayUrl(server, "/graphql");
  // The gateway may wait for a job before it answers.
  const patienceSeconds = Math.ceil(jobWaitSeconds) + 60;

  function unreachable(cause: unknown): CodereachError {
    if (cause instanceof CodereachError) return cause;
    if (cause instanceof Error && cause.name === "TimeoutError") {
      return new CodereachError("TIMEOUT", `The gateway at ${url.origin} did not answer within ${patienceSeconds} s.`);
    }
    const inner = cause instanceof Error && cause.cause ? (cause.cause as NodeJS.ErrnoException) : undefined;
    const message = `The gateway at ${url.origin} cannot be reached (${inner?.message || inner?.code || messageOf(cause)}). Check that it runs, and --server or CODEREACH_SERVER.`;
    return new CodereachError("UNAVAILABLE", message, { cause });
  }

  function dataOf<Data>(text: string, status: number): Data {
    let reply: Reply | null = null;
    try {
      reply = JSON.parse(text);
    } catch {
      // A proxy's error page, or some other server; reported below.
    }
    const error = reply?.errors?.[0];
    if (error) throw fromErrorData({ code: error.extensions?.code, message: error.message });
    if (reply?.data) return reply.data as Data;
    const message = `${url.origin}${url.pathname} answered with HTTP ${status} and no GraphQL result. Check that --server names a codereach gateway, and that it runs.`;
    throw new CodereachError(status >= 500 ? "UNAVAILABLE" : "BAD_SETTINGS", message);
  }

  const post = <Data, Variables>(
    payload: Payload<Data, Variables>,
    accept: string,
    signal?: AbortSignal,
  ): Promise<Response> =>
    fetch(url, {
      method: "POST",
      headers: { accept, "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(payload),
      // The body may hold uncommitted code, which goes only where the user said.
      redirect: "manual",
      signal,
    });

  return {
    async request<Data, Variables>(payload: Payload<Data, Variables>, signal?: AbortSignal) {
      try {
        const patience = AbortSignal.timeout(patienceSeconds * 1000);
        const response = await post(
          payload,
          "application/json",
          signal ? AbortSignal.any([patience, signal]) : patience,
        );
        return dataOf<Data>(await response.text(), response.status);
      } catch (error) {
        throw unreachable(error);
      }
    },
    async *subscribe<Data, Variables>(payload: Payload<Data, Variables>) {
      try {
        const response = await post(payload, "text/event-stream");
        const streams = response.headers.get("content-type")?.startsWith("text/event-stream");
        const events = streams && response.body ? eventsOf(response.body) : [await response.text()];
        for await (const event of events) yield dataOf<Data>(event, response.status);
      } catch (error) {
        throw unreachable(error);
      }
    },
  };
}
