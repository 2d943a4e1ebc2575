import { type Caveat, messageOf } from "@codereach/model";
import { INTENTS, type Intent } from "./intents.js";

/** An OpenAI-compatible chat endpoint. */
export interface IntentModel {
  url: string;
  name: string;
  key: string | null;
  timeoutMs: number;
}

const INSTRUCTIONS = `The user sends a request about a code repository. Reply with the one word that says what it is after.
SYMBOL: the source of a named declaration.
TEXT: the lines where some literal text appears.
SEMANTIC: an explanation, a bug, or code described in words.
IMPACT: what calls, uses or depends on something.
STRUCTURE: what a folder, file or type hierarchy holds.
STATEFUL: uncommitted changes, git history, or this conversation so far.
MUTATE: a change to the code.`;

/** Sends the start of the request and no source. Whatever goes wrong costs only this opinion. */
export async function askModel(model: IntentModel, head: string): Promise<Intent | Caveat> {
  const failure = (cause: string): Caveat => ({
    code: "MODEL_UNAVAILABLE",
    message: `The intent model ${cause}, so the request was served as a search.`,
  });
  try {
    const response = await fetch(`${model.url.replace(/\/+$/, "")}/chat/completions`, {
      method: "POST",
      headers: { "content-type": "application/json", ...(model.key && { authorization: `Bearer ${model.key}` }) },
      body: JSON.stringify({
        model: model.name,
        messages: [
          { role: "system", content: INSTRUCTIONS },
          { role: "user", content: head },
        ],
      }),
      redirect: "error",
      signal: AbortSignal.timeout(model.timeoutMs),
    });
    if (!response.ok) return failure(`answered with status ${response.status}`);
    const reply = (await response.json()) as { choices?: { message?: { content?: unknown } }[] } | null;
    const words =
      String(reply?.choices?.[0]?.message?.content)
        .toUpperCase()
        .match(/[A-Z]+/g) ?? [];
    return (
      INTENTS.find((intent) => intent === words.findLast((word) => INTENTS.includes(word as Intent))) ??
      failure("named no intent")
    );
  } catch (error) {
    const timedOut = error instanceof Error && error.name === "TimeoutError";
    if (timedOut) return failure(`did not answer within ${model.timeoutMs} ms`);
    return failure(messageOf(error).includes("JSON") ? "did not answer in JSON" : "could not be reached");
  }
}
