import { setTimeout as sleep } from "node:timers/promises";
import { CodereachError } from "@codereach/model";
import { clipped } from "../rendering.js";
import type { Embed, EmbeddingSettings } from "./provider.js";

const ATTEMPTS = 4;
const FIRST_PAUSE_MS = 250;

const MAX_COMPLAINT = 300;
/** How servers refuse a request that holds too many texts or tokens. */
const TOO_MUCH = [400, 413, 422];

const isVector = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every(Number.isFinite) && value.some((number) => number !== 0);

function vectorsOf(body: unknown, count: number): Float32Array[] | null {
  const data: unknown = (body as { data?: unknown } | null)?.data;
  if (!Array.isArray(data) || data.length !== count) return null;
  const vectors: Float32Array[] = [];
  for (const [position, item] of (data as ({ index?: number; embedding?: unknown } | null)[]).entries()) {
    if (!isVector(item?.embedding)) return null;
    vectors[item.index ?? position] = Float32Array.from(item.embedding);
  }
  const whole =
    vectors.length === count && Array.from(vectors).every((vector) => vector?.length === vectors[0]?.length);
  return whole ? vectors : null;
}

/** What the server said of a refusal, on one line. Servers put it under different names, or send plain text. */
function complaintIn(reply: string, secrets: readonly string[]): string {
  const body = parsed(reply) as { error?: { message?: unknown }; message?: unknown; detail?: unknown } | null;
  const said = [body?.error?.message, body?.error, body?.message, body?.detail].find((it) => typeof it === "string");
  const text = secrets.reduce((rest, secret) => rest.replaceAll(secret, "[hidden]"), said ?? reply);
  return clipped(text.replace(/[\s\p{Cc}]+/gu, " ").trim(), MAX_COMPLAINT);
}

/** Asks an OpenAI-compatible server, and asks again while it is busy and time is left. */
export function endpointProvider({ url, model, apiKey }: Extract<EmbeddingSettings, { kind: "endpoint" }>): Embed {
  const target = new URL(url);
  target.pathname = target.pathname.replace(/(?:\/embeddings)?\/?$/, "/embeddings");
  const headers = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  // A reply may repeat the key, and a URL may hold one, so errors hide both.
  const secrets = [apiKey ?? "", ...target.searchParams.values()].filter((secret) => secret !== "");
  /** How many texts the server takes at once, as far as is known. */
  let most = Number.POSITIVE_INFINITY;
  const failure = (cause: string): CodereachError =>
    new CodereachError("UNAVAILABLE", `The embedding endpoint at ${target.host} ${cause}`);

  async function inHalves(texts: readonly string[], timeoutMs: number): Promise<Float32Array[]> {
    const half = Math.ceil(texts.length / 2);
    const vectors = [...(await embed(texts.slice(0, half), timeoutMs)), ...(await embed(texts.slice(half), timeoutMs))];
    most = Math.min(most, half);
    return vectors;
  }

  const embed: Embed = async (texts, timeoutMs) => {
    if (texts.length > most) return inHalves(texts, timeoutMs);
    const deadline = Date.now() + timeoutMs;
    const signal = AbortSignal.timeout(timeoutMs);
    // Numbers are the default format everywhere, and some servers refuse to be asked for them by name.
    const body = JSON.stringify({ model, input: texts });
    for (let attempt = 1; ; attempt++) {
      let response: Response;
      let reply: string;
      try {
        response = await fetch(target, { method: "POST", headers, body, signal, redirect: "error" });
        reply = await response.text();
      } catch (error) {
        const code = (error as { cause?: { code?: string } }).cause?.code;
        const cause = signal.aborted
          ? `did not answer in ${timeoutMs / 1000} s`
          : `cannot be reached (${code ?? "no reply"})`;
        throw failure(`${cause}. Check that it runs, and its URL.`);
      }
      if (response.ok) {
        const vectors = vectorsOf(parsed(reply), texts.length);
        if (vectors) return vectors;
        throw failure("did not reply with one vector for each text. Check its URL and the model's name.");
      }
      if (TOO_MUCH.includes(response.status) && texts.length > 1) return inHalves(texts, timeoutMs);
      const pause = Number(response.headers.get("retry-after")) * 1000 || FIRST_PAUSE_MS * 2 ** (attempt - 1);
      const busy = response.status === 429 || response.status >= 500;
      if (!busy || attempt === ATTEMPTS || Date.now() + pause > deadline) {
        const advice = busy ? "Try again later." : "Check its URL, the key and the model's name.";
        const said = complaintIn(reply, secrets);
        throw failure(`answered with status ${response.status}${said && ` (${said})`}. ${advice}`);
      }
      await sleep(pause);
    }
  };
  return embed;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
