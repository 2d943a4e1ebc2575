import type { Records } from "@codereach/model";

declare module "../context.js" {
  interface Services {
    /** Holds sessions and condensed output. By default the store's records. */
    transient?: Records;
    /** Whose sessions these are. Callers without a token of their own share one name. */
    caller?: string;
    /** Asked for the intent of a request that no rule and no probe settles. */
    intentModel?: { url: string; name: string; key: string | null; timeoutMs: number };
  }
}
