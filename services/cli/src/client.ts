import type { Checkout } from "@codereach/api";

export type Variables = Record<string, unknown>;

/** Runs GraphQL operations, in this process or on a gateway. */
export interface Client {
  /** The repository that queries are about unless they say otherwise: `--repo`, or else the one we stand in. */
  readonly repo: string | null;
  /** Where the command was run, if that is in an indexed repository. */
  readonly checkout: Checkout | null;
  /** Returns the result's data, and throws its first error as a CodereachError. */
  request<Data>(query: string, variables?: Variables): Promise<Data>;
  close(): Promise<void>;
}

/** The flags that decide where a command's questions go. */
export interface ConnectOptions {
  server?: string;
  home?: string;
  repo?: string;
  rev?: string;
}
