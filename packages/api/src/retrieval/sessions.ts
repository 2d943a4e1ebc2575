import type { BundleRendering, Held } from "@codereach/retrieval";
import { builder } from "../builder.js";
import type { Context } from "../context.js";

/** Makes an answer for a caller who holds some source already, and remembers what the answer delivers. */
export type InSession = <T extends BundleRendering>(
  context: Context,
  session: string,
  answer: (held: Held) => Promise<T>,
) => Promise<T>;

declare module "../context.js" {
  interface Services {
    inSession?: InSession;
  }
}

export const sessionArgs = builder.args((t) => ({
  session: t.id({ description: "Source that this session was given before, unchanged, becomes a one-line pointer." }),
}));

export async function inSession<T extends BundleRendering>(
  context: Context,
  session: string | null | undefined,
  answer: (held?: Held) => Promise<T>,
): Promise<T> {
  if (session == null) return answer();
  if (context.services.inSession) return context.services.inSession(context, session, answer);
  const made = await answer();
  const caveat = { code: "NO_SESSIONS", message: "This server keeps no sessions, so all source was sent in full." };
  return { ...made, caveats: [...made.caveats, caveat] };
}
