import { basename } from "node:path";
import type { Checkout } from "@codereach/api";
import { localChanges } from "@codereach/indexer/local-changes";
import type { IndexerOptions } from "@codereach/indexer/port";
import { Worktrees } from "@codereach/indexer/worktrees/worktrees";
import { CodereachError, fromErrorData, hasCode, type JobStatus, type Revision } from "@codereach/model";
import { indexerSettingsOf, type Settings } from "@codereach/settings";
import type { Runtime } from "../runtime.js";
import {
  type CurrentRepository,
  currentRepositoryIn,
  findPlace,
  isProject,
  type KnownRepository,
  type Place,
  sharedBase,
} from "./current-repository.js";

export interface CheckoutRequest {
  cwd: string;
  /** The repository that the user named. The place counts only if it belongs to that one. */
  repo?: string;
  /** The user named a revision, so the working tree does not matter. */
  rev?: string;
  staged?: boolean;
}

/** What is needed to read a checkout. */
type Reading = Omit<IndexerOptions, "store">;

/** With a repository named, a folder that git cannot read is no reason to fail. */
const placeOf = ({ cwd, repo }: CheckoutRequest, { worktrees }: Reading): Promise<Place | null> =>
  findPlace(cwd, worktrees).catch((error: unknown) => {
    if (repo === undefined) throw error;
    return null;
  });

const candidates = (known: readonly KnownRepository[], { repo }: CheckoutRequest): KnownRepository[] =>
  known.filter(({ name }) => repo === undefined || name === repo);

/** The checkout's state in a form that needs no access to it. Null when it has no commit to stand on. */
async function portableRevision(
  current: CurrentRepository,
  request: CheckoutRequest,
  { settings, worktrees }: Reading,
): Promise<Revision | null> {
  if (current.repository.kind === "folder" || current.repository.commit === null) return null;
  if (request.rev !== undefined) return { kind: "commit", rev: current.repository.commit };
  const base = await sharedBase(current);
  const { commit, patch } = await localChanges(current.root, {
    staged: request.staged,
    base,
    settings,
    worktrees,
  });
  return { kind: "commit", rev: commit, patch: patch || undefined };
}

/** Tells where the caller of a gateway stands at each moment, among the repositories that the gateway lists. */
export function remoteLocator(
  known: readonly KnownRepository[],
  request: CheckoutRequest,
  settings: Settings,
): () => Promise<Checkout | null> {
  const reading = { settings: indexerSettingsOf(settings), worktrees: new Worktrees() };
  return async () => {
    const place = await placeOf(request, reading);
    const current = place && (await currentRepositoryIn(place, candidates(known, request), true));
    if (!current) return null;
    const revision = (await portableRevision(current, request, reading)) ?? { kind: "indexed" };
    return { repo: current.repository.name, revision, folder: current.folder };
  };
}

async function indexOnFirstUse(
  runtime: Runtime,
  source: string,
  onStatus?: (status: JobStatus) => void,
): Promise<void> {
  const { indexing } = runtime.services;
  const { id } = await indexing.index({ source, graphOnly: true }).catch((cause: unknown) => {
    if (!hasCode(cause, "NAME_TAKEN")) throw cause;
    const message = `This repository is not indexed, and another has its name. Run \`codereach index --name NAME\` here.`;
    throw new CodereachError("NAME_TAKEN", message, { cause });
  });
  for await (const status of indexing.watch(id)) {
    onStatus?.(status);
    if (status.state === "FAILED" && status.error) throw fromErrorData(status.error);
  }
}

/** Where the user of this process stands. A project that is not indexed yet is indexed first. */
export async function localCheckout(
  runtime: Runtime,
  request: CheckoutRequest,
  onFirstIndex?: (status: JobStatus) => void,
): Promise<Checkout | null> {
  const list = async (): Promise<KnownRepository[]> =>
    (await runtime.store.repositories()).map(({ name, source: { kind, location }, current }) => ({
      name,
      kind,
      location,
      commit: current?.commit ?? null,
    }));
  const [place, known] = await Promise.all([placeOf(request, runtime.indexer), list()]);
  if (!place) return null;
  let current = await currentRepositoryIn(place, candidates(known, request), runtime.hasWorkers);
  if (!current) {
    const root = place.checkout?.root ?? place.directory;
    const meant =
      request.repo === undefined || (request.repo === basename(root) && candidates(known, request).length === 0);
    if (!meant || !isProject(place, known.length === 0)) return null;
    await indexOnFirstUse(runtime, place.directory, onFirstIndex);
    current = await currentRepositoryIn(place, candidates(await list(), request), false);
    if (!current) return null;
  }
  const own: Revision = { kind: request.staged ? "staged" : "worktree", directory: current.root };
  const revision = current.sameSource ? own : await portableRevision(current, request, runtime.indexer);
  return { repo: current.repository.name, revision: revision ?? { kind: "indexed" }, folder: current.folder };
}
