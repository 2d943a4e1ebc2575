import { checkFreshness } from "@codereach/indexer/freshness";
import { batchesOf, type ErrorData, type Repository, type RepositoryStatus, toErrorData } from "@codereach/model";
import { lastFailures } from "@codereach/queue/failures";
import { defaultRevision, type Installation, requireRepository } from "../installation.js";
import { describePin, published } from "../views/pins.js";
import { CHECKS_AT_ONCE } from "../views/views.js";

async function statusOf(
  installation: Installation,
  repository: Repository,
  error: ErrorData | null,
): Promise<RepositoryStatus> {
  const known = { name: repository.name, source: repository.source, state: published(repository), error };
  if (!known.state) return { ...known, freshness: "NOT_INDEXED" };
  const revision = defaultRevision(installation, repository);
  if (revision.kind === "indexed") return { ...known, freshness: "UNCHECKED" };
  try {
    const found = await checkFreshness(installation.indexer, repository.name, revision);
    if (!found.fresh) return { ...known, freshness: "STALE", state: published(repository, found.stalePaths) };
    return { ...known, freshness: "FRESH", state: await describePin(installation.store, found.pin), error: null };
  } catch (thrown) {
    return { ...known, freshness: "UNREACHABLE", error: toErrorData(thrown) };
  }
}

/** Compares each index with its source, and updates nothing. */
export async function repositoryStatuses(installation: Installation, repo?: string): Promise<RepositoryStatus[]> {
  const { store } = installation;
  const [all, failures] = await Promise.all([store.repositories(), lastFailures(store.records)]);
  const statuses: RepositoryStatus[] = [];
  for (const batch of batchesOf(repo === undefined ? all : [requireRepository(all, repo)], CHECKS_AT_ONCE)) {
    statuses.push(
      ...(await Promise.all(batch.map((one) => statusOf(installation, one, failures.get(one.name) ?? null)))),
    );
  }
  return statuses;
}
