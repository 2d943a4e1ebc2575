import { basename } from "node:path";
import type { Checkout } from "@codereach/api";
import { localChanges } from "@codereach/indexer/local-changes";
import type { IndexerOptions } from "@codereach/indexer/port";
import { Worktrees } from "@codereach/indexer/worktrees/worktrees";
import { hasCode, type Revision } from "@codereach/model";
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
import { registerOnFirstUse } from "./first-use.js";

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

/** Has the index pin a checkout, and fails as a question about it would. */
type Trial = (checkout: Checkout) => Promise<unknown>;

/** The rest of a request's body is for its query. */
const PATCH_SHARE = 0.9;

/** The checkout's state in a form that needs no access to it. */
async function portableCheckout(
  current: CurrentRepository,
  request: CheckoutRequest,
  reading: Reading & { maxBytes?: number },
  trial: Trial,
): Promise<Checkout> {
  const { repository, root, folder } = current;
  const at = (revision: Revision, leftOut?: string[]): Checkout => ({
    repo: repository.name,
    revision,
    folder,
    leftOut,
  });
  if (repository.kind === "folder" || repository.commit === null) return at({ kind: "indexed" });
  if (request.rev !== undefined) return at({ kind: "commit", rev: repository.commit });
  const from = async (base: string | undefined): Promise<Checkout> => {
    const { settings, worktrees, maxBytes } = reading;
    const { commit, patch, leftOut } = await localChanges(root, {
      staged: request.staged,
      base,
      settings,
      worktrees,
      maxBytes,
    });
    return at({ kind: "commit", rev: commit, patch: patch || undefined }, leftOut);
  };
  const [newest, lasting] = await Promise.all([sharedBase(current), sharedBase(current, true)]);
  const checkout = await from(newest);
  if (newest === lasting) return checkout;
  // The question that follows finds the state indexed, so the trial costs only a request.
  return trial(checkout).then(
    () => checkout,
    (error: unknown) => (hasCode(error, "UNKNOWN_REVISION") ? from(lasting) : Promise.reject(error)),
  );
}

/** Tells where the caller of a gateway stands at each moment, among the repositories that the gateway lists. */
export function remoteLocator(
  known: readonly KnownRepository[],
  request: CheckoutRequest,
  settings: Settings,
  trial: Trial,
): () => Promise<Checkout | null> {
  const maxBytes = settings.maxBodyBytes * PATCH_SHARE;
  const reading = { settings: indexerSettingsOf(settings), worktrees: new Worktrees(), maxBytes };
  return async () => {
    const place = await placeOf(request, reading);
    const current = place && (await currentRepositoryIn(place, candidates(known, request), true));
    return current && portableCheckout(current, request, reading, trial);
  };
}

/** Where the user of this process stands. A project that is not known yet is registered first. */
export async function localCheckout(runtime: Runtime, request: CheckoutRequest): Promise<Checkout | null> {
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
    await registerOnFirstUse(runtime, place, request.repo);
    current = await currentRepositoryIn(place, candidates(await list(), request), false);
    if (!current) return null;
  }
  const { repository, root, folder } = current;
  if (current.sameSource) {
    return {
      repo: repository.name,
      revision: { kind: request.staged ? "staged" : "worktree", directory: root },
      folder,
    };
  }
  return portableCheckout(current, request, runtime.indexer, ({ repo, revision }) =>
    runtime.services.views.ensureView({ repo, revision, only: [] }),
  );
}
