import type { AllowedSources } from "@codereach/access/allowed-sources";
import type { MaySee } from "@codereach/access/hidden-providers";
import { matches } from "@codereach/access/wildcards";
import type { Services } from "@codereach/api";
import type { Token } from "@codereach/api/access/tokens";
import { CodereachError } from "@codereach/model";
import { LRUCache } from "lru-cache";
import { createIndexing } from "../jobs/indexing.js";
import type { Runtime } from "../runtime.js";
import { createViews } from "../views/views.js";
import { scopedInstallation } from "./scoped-installation.js";

/** Who made a request. The id is absent for a caller on loopback without a token. */
export type Caller = Pick<Token, "admin" | "repos"> & { id?: string };

export const forbidden = (deed: string): CodereachError =>
  new CodereachError("FORBIDDEN", `This token may only read. It takes an administrator's token to ${deed}.`);

const refuse = (deed: string) => (): Promise<never> => Promise.reject(forbidden(deed));

function commonServices({ services, settings }: Runtime): Services {
  const { maxQueryDepth, maxQueryAliases, maxQueryCost, maxAnswerBytes, requestTimeoutSeconds } = settings;
  return {
    ...services,
    limits: {
      depth: maxQueryDepth,
      aliases: maxQueryAliases,
      cost: maxQueryCost,
      bytes: maxAnswerBytes,
      seconds: requestTimeoutSeconds,
    },
  };
}

/** By their patterns. Requests with the same rights share one test, and with it the list of what they see. */
const rights = new LRUCache<string, MaySee, readonly string[]>({
  max: 200,
  memoMethod:
    (_key, _stale, { context: patterns }) =>
    (repo) =>
      patterns.some((pattern) => matches(pattern, repo)),
});

/** What a reader may reach, who sees the repositories that match these patterns. */
export function readerServices(runtime: Runtime, repos: readonly string[]): Services {
  const scoped = scopedInstallation(runtime, rights.memo(JSON.stringify(repos), { context: repos }));
  const manage = refuse("manage tokens");
  return {
    ...commonServices(runtime),
    store: scoped.store,
    views: createViews(scoped),
    indexing: { ...createIndexing(scoped), index: refuse("index"), remove: refuse("remove a repository") },
    tokens: { create: manage, list: manage, revoke: manage },
  };
}

/** What one request to a gateway may reach. */
export const servicesFor = (runtime: Runtime, caller: Caller, allowed: AllowedSources): Services => ({
  ...(caller.admin
    ? { ...commonServices(runtime), indexing: createIndexing(runtime, allowed) }
    : readerServices(runtime, caller.repos)),
  caller: caller.id,
});
