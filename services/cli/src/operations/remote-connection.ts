import type { Checkout } from "@codereach/api";
import { GlobTextDocument, RepositoriesDocument, type SourceKind } from "@codereach/operations";
import { remoteLocator } from "@codereach/runtime/checkouts/checkouts";
import type { KnownRepository } from "@codereach/runtime/checkouts/current-repository";
import type { Settings } from "@codereach/settings";
import { fetchPages } from "../paging.js";
import type { Connection, ConnectionOptions } from "./connection.js";
import { type Extensions, type GatewayClient, gatewayClient } from "./gateway-client.js";
import { jobDisplay } from "./progress.js";

const KINDS: Record<SourceKind, KnownRepository["kind"]> = { FOLDER: "folder", GIT: "git", URL: "url" };

async function listRepositories(gateway: GatewayClient, repo?: string): Promise<KnownRepository[]> {
  const { repositories } = await fetchPages(
    (page) => gateway.request({ query: RepositoriesDocument, variables: { repo, ...page } }),
    (data) => data.repositories,
    { all: true },
  );
  return repositories.nodes.map(({ name, commit, source: { kind, location } }) => ({
    name,
    commit,
    location,
    kind: KINDS[kind],
  }));
}

/** The `checkout` extension, which the gateway reads back. Without a commit, the gateway's own default state is meant. */
function extensionsOf(checkout: Checkout | null): Extensions | undefined {
  if (checkout?.revision.kind !== "commit") return undefined;
  const { repo, folder, revision, leftOut } = checkout;
  return { checkout: { repo, folder, commit: revision.rev, patch: revision.patch, leftOut } };
}

/** Sends operations to a gateway, each with the base commit and the uncommitted changes of the checkout we stand in. */
export async function connectRemotely(
  server: string,
  settings: Settings,
  options: ConnectionOptions,
): Promise<Connection> {
  const gateway = gatewayClient(server, settings);
  const { repo, rev, staged, anywhere, lifetime = "command" } = options;
  const known = anywhere ? [] : await listRepositories(gateway, repo);
  const locate = remoteLocator(known, { cwd: process.cwd(), repo, rev, staged }, settings, (tried) =>
    // The cheapest question that there is about a state.
    gateway.request({ query: GlobTextDocument, variables: { pattern: ".git/*" }, extensions: extensionsOf(tried) }),
  );
  const checkout = anywhere ? null : await locate();
  const ages = lifetime === "service" && checkout !== null;
  const display = jobDisplay({ bar: lifetime === "command" });
  return {
    repo: repo ?? checkout?.repo ?? null,
    server,
    checkout,
    display,
    request: async (query, variables, signal) =>
      gateway.request({ query, variables, extensions: extensionsOf(ages ? await locate() : checkout) }, signal),
    subscribe: (query, variables) => gateway.subscribe({ query, variables }),
    close: async () => display.clear(),
  };
}
