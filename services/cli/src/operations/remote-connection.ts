import type { Checkout } from "@codereach/api";
import { remoteCheckout } from "@codereach/runtime/checkouts";
import type { Settings } from "@codereach/runtime/settings";
import type { KnownRepository } from "@codereach/runtime/standing";
import { fetchPages, type Connection as Page } from "../paging.js";
import type { Connection, ConnectionOptions } from "./connection.js";
import { type GatewayClient, gatewayClient } from "./gateway-client.js";
import { jobDisplay } from "./progress.js";

const REPOSITORIES = `query Repositories($repo: String, $first: Int, $after: String) {
  repositories(repo: $repo, first: $first, after: $after) {
    nodes { name commit source { kind location } } pageInfo { hasNextPage endCursor }
  }
}`;

interface Listed {
  repositories: Page<{ name: string; commit: string | null; source: { kind: string; location: string } }>;
}

async function listRepositories(gateway: GatewayClient, repo?: string): Promise<KnownRepository[]> {
  const { repositories } = await fetchPages(
    (page) => gateway.request<Listed>({ query: REPOSITORIES, variables: { repo, ...page } }),
    (data) => data.repositories,
    { all: true },
  );
  return repositories.nodes.map(({ name, commit, source: { kind, location } }) => ({
    name,
    commit,
    location,
    kind: kind.toLowerCase() as KnownRepository["kind"],
  }));
}

/** The `checkout` extension of a request, which the gateway reads back. */
const extensionOf = ({ repo, folder, revision }: Checkout): object =>
  revision.kind === "commit" ? { repo, folder, commit: revision.rev, patch: revision.patch } : { repo, folder };

/** Sends operations to a gateway, each with the base commit and the uncommitted changes of the checkout we stand in. */
export async function connectRemotely(
  server: string,
  settings: Settings,
  options: ConnectionOptions,
): Promise<Connection> {
  const gateway = gatewayClient(server, settings);
  const { repo, rev, staged, anywhere } = options;
  const checkout = anywhere
    ? null
    : await remoteCheckout(await listRepositories(gateway, repo), { cwd: process.cwd(), repo, rev, staged }, settings);
  const extensions = checkout ? { checkout: extensionOf(checkout) } : undefined;
  const display = jobDisplay();
  return {
    repo: repo ?? checkout?.repo ?? null,
    server,
    display,
    request: (query, variables) => gateway.request({ query, variables, extensions }),
    subscribe: (query, variables) => gateway.subscribe({ query, variables }),
    close: async () => display.clear(),
  };
}
