import type { Checkout } from "@codereach/api";
import type { Request } from "@codereach/operations";

/** Runs GraphQL operations, in this process or on a gateway. */
export interface Client {
  /** The repository that queries are about unless they say otherwise: `--repo`, or else the one we stand in. */
  readonly repo: string | null;
  /** Where the command was run, if that is in an indexed repository. */
  readonly checkout: Checkout | null;
  /** Its errors are CodereachErrors. */
  request: Request;
  close(): Promise<void>;
}

/** The flags that decide where a command's questions go. */
export interface ConnectOptions {
  server?: string;
  home?: string;
  repo?: string;
  rev?: string;
}
