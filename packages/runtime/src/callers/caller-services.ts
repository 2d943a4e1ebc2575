import type { AllowedSources } from "@codereach/access/allowed-sources";
import { matches } from "@codereach/access/wildcards";
import type { Services } from "@codereach/api";
import type { Token } from "@codereach/api/access/tokens";
import { CodereachError } from "@codereach/model";
import { createIndexing } from "../jobs/indexing.js";
import type { Runtime } from "../runtime.js";
import { createViews } from "../views/views.js";
import { scopedInstallation } from "./scoped-installation.js";

/** Who made a request. The id is absent for a caller on loopback without a token. */
export type Caller = Pick<Token, "admin" | "repos"> & { id?: string };

export const forbidden = (deed: string): CodereachError =>
  new CodereachError("FORBIDDEN", `This token may only read. It takes an administrator's token to ${deed}.`);

const refuse = (deed: string) => (): Promise<never> => Promise.reject(forbidden(deed));

/** What one request to a gateway may reach. */
export function servicesFor(runtime: Runtime, caller: Caller, allowed: AllowedSources): Services {
  const { maxQueryDepth, maxQueryAliases, maxQueryCost, maxAnswerBytes, requestTimeoutSeconds } = runtime.settings;
  const common: Services = {
    ...runtime.services,
    caller: caller.id,
    limits: {
      depth: maxQueryDepth,
      aliases: maxQueryAliases,
      cost: maxQueryCost,
      bytes: maxAnswerBytes,
      seconds: requestTimeoutSeconds,
    },
  };
  if (caller.admin) return { ...common, indexing: createIndexing(runtime, allowed) };

  const scoped = scopedInstallation(runtime, (repo) => caller.repos.some((pattern) => matches(pattern, repo)));
  const manage = refuse("manage tokens");
  return {
    ...common,
    store: scoped.store,
    views: createViews(scoped),
    indexing: { ...createIndexing(scoped), index: refuse("index"), remove: refuse("remove a repository") },
    tokens: { create: manage, list: manage, revoke: manage },
  };
}
