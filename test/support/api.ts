import {
  createContext,
  executeOperation,
  type RequestDetails,
  runOperation,
  type Services,
  type Variables,
} from "@codereach/api";
import type { Installation } from "./indexed.js";

/**
 * Runs GraphQL operations on an installation. With an indexed project, the caller stands in its working tree.
 * `services` adds what a feature's resolvers need beyond the store and the views.
 */
export function apiOf(
  installation: Installation & { repo?: string; folder?: string },
  { request, services }: { request?: RequestDetails; services?: Partial<Services> } = {},
) {
  const { store, views, repo, folder } = installation;
  const standing: RequestDetails = repo
    ? { checkout: { repo, revision: { kind: "worktree", directory: folder } } }
    : {};
  const context = () => createContext({ store, views, ...services } as Services, request ?? standing);
  return {
    /** The data; the first error is thrown as a CodereachError. */
    query: (query: string, variables?: Variables) =>
      // biome-ignore lint/suspicious/noExplicitAny: a test reads whatever it selected
      runOperation<any>(context(), query, variables),
    /** The whole response, with its errors. */
    execute: (query: string, variables?: Variables) => executeOperation(context(), query, variables),
  };
}
