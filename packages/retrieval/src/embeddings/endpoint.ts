import { setTimeout as sleep } from "node:timers/promises";
import { CodereachError } from "@codereach/model";
import type { Embed, EmbeddingSettings } from "./provider.js";

const ATTEMPTS = 4;
const FIRST_PAUSE_MS = 250;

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

/** Asks an OpenAI-compatible server, and asks again while it is busy and time is left. */
export function endpointProvider({ url, model, apiKey }: Extract<EmbeddingSettings, { kind: "endpoint" }>): Embed {
  const target = new URL(url);
  target.pathname = target.pathname.replace(/(?:\/embeddings)?\/?$/, "/embeddings");
  const headers = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  // A reply may repeat the key, and a URL may hold one, so errors quote neither.
  const failure = (cause: string): CodereachError =>
    new CodereachError("UNAVAILABLE", `The embedding endpoint at ${target.host} ${cause}`);

  return async (texts, timeoutMs) => {
    const deadline = Date.now() + timeoutMs;
    const signal = AbortSignal.timeout(timeoutMs);
    const body = JSON.stringify({ model, input: texts, encoding_format: "float" });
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
      const pause = Number(response.headers.get("retry-after")) * 1000 || FIRST_PAUSE_MS * 2 ** (attempt - 1);
      const busy = response.status === 429 || response.status >= 500;
      if (!busy || attempt === ATTEMPTS || Date.now() + pause > deadline) {
        const advice = busy ? "Try again later." : "Check its URL, the key and the model's name.";
        throw failure(`answered with status ${response.status}. ${advice}`);
      }
      await sleep(pause);
    }
  };
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
