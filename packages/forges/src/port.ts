import type { IncomingHttpHeaders } from "node:http";
import type { CodereachError, ErrorCode } from "@codereach/model";

export type ForgeName = "github" | "gitlab";

/** Where a forge's API is, and how to be let in. */
export interface Access {
  forge: ForgeName;
  /** The REST API's root, without a final slash. */
  api: string;
  token: string | null;
  /** The variable that an error tells the user to check. */
  tokenVariable: string;
  /** A GitHub App, which comes before the token wherever it is installed. */
  app?: { id: string; key: string };
}

export interface CallOptions {
  /** Makes an error that says what was tried. `why` is a sentence about the forge, which starts in lower case. */
  failure(code: ErrorCode, why: string): CodereachError;
  /** A rate limit that lasts longer is an error. */
  longestWaitMs?: number;
  /** Told the reason for a wait. */
  onWait?(message: string): void;
  signal?: AbortSignal;
}

export interface ListedRepository {
  /** Its path below the owner, which has slashes in a subgroup. */
  name: string;
  cloneUrl: string;
  sshUrl: string | null;
  visibility: string;
  language: string | null;
  topics: string[];
  archived: boolean;
  disabled: boolean;
  fork: boolean;
  /** GitHub also says so for a while after a first push. */
  mayBeEmpty: boolean;
}

export interface Listing {
  /** Without a token that counts for the owner, a forge leaves private repositories out and does not say so. */
  publicOnly: boolean;
  repositories: ListedRepository[];
}

/** A pull request, or a merge request. */
export interface PullRequest {
  number: number;
  isOpen: boolean;
  head: string;
  baseBranch: string;
  updatedAt: number;
}

export interface Status {
  /** `failed` is a finding of the review, and `error` means that there is no review. */
  state: "running" | "passed" | "failed" | "error";
  description: string;
  url?: string;
}

export interface Comment {
  id: number;
  body: string;
  url: string;
}

/** One repository on a forge. */
export interface Project {
  openPulls(): AsyncIterable<PullRequest>;
  pull(number: number): Promise<PullRequest & { setStatus(status: Status): Promise<void> }>;
  /** Those that were written with our own credentials, oldest first. */
  ownComments(number: number): AsyncIterable<Comment>;
  addComment(number: number, body: string): Promise<Comment>;
  /** Null when the comment has been deleted. */
  editComment(number: number, id: number, body: string): Promise<Comment | null>;
}

/** What a webhook tells. `urls` are the git URLs of the repository. */
export type Delivery = { urls: string[] } & (
  | { kind: "push"; ref: string; defaultBranch: string | null }
  | { kind: "pull"; number: number }
);

export interface Webhook {
  /** The header that proves the sender, and the one that names a delivery. */
  proofHeader: string;
  idHeader: string;
  /** Null when the proof is wrong. The body is read only if the proof may hold. */
  verifiedBody(proof: string, secret: string, read: () => Promise<Buffer>): Promise<Buffer | null>;
  /** Null for an event that calls for nothing. Throws when the body is not as the forge writes it. */
  parse(headers: IncomingHttpHeaders, body: string): Delivery | null;
}

/** The port behind which each forge stands. */
export interface Forge {
  title: string;
  /** What it calls an owner of many repositories. */
  group: string;
  /** The API that goes with a web address. */
  apiOf(url: string): string;
  /** The token that counts for a path such as `owner/name`, for the API and for git. */
  tokenFor(access: Access, path: string, options: CallOptions): Promise<string | null>;
  /** All repositories of a group or a personal account. It gives every page or an error, never a part. */
  list(access: Access, owner: string, options: CallOptions): Promise<Listing>;
  project(access: Access, path: string, options: CallOptions): Promise<Project>;
  webhook: Webhook;
}

/** The name of the commit status, which a branch's protection refers to. */
export const STATUS_NAME = "codereach";
