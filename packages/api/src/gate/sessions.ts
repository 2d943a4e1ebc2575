import type { Memory } from "@codereach/gate/memory";
import type { Delivery, SessionState } from "@codereach/gate/sessions";
import type { Held } from "@codereach/retrieval";
import { builder } from "../builder.js";
import type { Context } from "../context.js";

export interface SessionArgs {
  session?: string | null;
  afresh?: boolean | null;
}

export const sessionArgs = builder.args((t) => ({
  session: t.id({ description: "Any id. Source that this session was given before, unchanged, becomes a pointer." }),
  afresh: t.boolean({ description: "Sends all source, even what the session was given before." }),
}));

export const memoryOf = ({ services }: Context): Memory => ({
  records: services.transient ?? services.store.records,
  owner: services.caller ?? "",
});

/** Makes an answer for a caller who holds some source already, and remembers what the answer delivers. */
export async function inSession<T extends Delivery>(
  context: Context,
  { session, afresh }: SessionArgs,
  answer: (held?: Held, state?: SessionState) => Promise<T>,
): Promise<T> {
  if (session == null) return answer();
  const { heldBy, loadSession, recordDelivery } = await import("@codereach/gate/sessions");
  const memory = memoryOf(context);
  const state = await loadSession(memory, session);
  const made = await answer(afresh ? undefined : heldBy(state), state);
  // A caller who has stopped waiting never gets this source, and will ask again.
  if (!context.request.signal?.aborted) await recordDelivery(memory, session, made);
  return made;
}
