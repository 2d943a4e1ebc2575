import {
  asWritten,
  leadsIntoHidden,
  type MaySee,
  neededPackages,
  openPackages,
} from "@codereach/access/hidden-providers";
import { overriding } from "@codereach/api/access/overriding";
import {
  CodereachError,
  type EdgeRow,
  type Pin,
  perObject,
  type Repository,
  type Store,
  type StoreReader,
} from "@codereach/model";
import { type Job, type JobQueue, repoOf } from "@codereach/queue";
import type { Installation } from "../installation.js";

/** What follows from one caller's rights and a list, which is kept for as long as both are in use. */
const sightOf = perObject((maySee: MaySee) => ({
  visibleAmong: perObject((all: readonly Repository[]) => all.filter(({ name }) => maySee(name))),
  openAmong: perObject((all: readonly Repository[]) => openPackages(all, maySee)),
  seesAll: perObject((pins: readonly Pin[]) => pins.every(({ repo }) => maySee(repo))),
}));

export function scopedStore(store: Store, maySee: MaySee): Store {
  const { visibleAmong, openAmong, seesAll } = sightOf(maySee);
  let opening: Promise<Set<string>> | undefined;

  function read(pins: readonly Pin[]): StoreReader {
    if (!seesAll(pins)) {
      throw new CodereachError("INTERNAL", "A view holds a repository that its caller may not see.");
    }
    const reader = store.read(pins);
    let needing: Promise<Set<string>> | undefined;
    async function shown(reading: Promise<EdgeRow[]>): Promise<EdgeRow[]> {
      const edges = await reading;
      if (!edges.some(({ resolution }) => resolution === "external")) return edges;
      opening ??= store.repositories().then(openAmong);
      const open = await opening;
      if (!edges.some((edge) => leadsIntoHidden(edge, open))) return edges;
      needing ??= store.snapshots(pins).then(neededPackages);
      const needed = await needing;
      return edges.flatMap((edge) => (leadsIntoHidden(edge, open) ? asWritten(edge, needed) : edge));
    }
    return overriding(reader, {
      edgesFrom: (ids, filter) => shown(reader.edgesFrom(ids, filter)),
      edgesIn: (refs, filter) => shown(reader.edgesIn(refs, filter)),
      edgesToPackage: async (prefix, filter) =>
        (await shown(reader.edgesToPackage(prefix, filter))).filter(({ resolution }) => resolution === "external"),
    });
  }

  return overriding(store, {
    read,
    readInBulk: undefined,
    repositories: async (names) => visibleAmong(await store.repositories(names)),
    async snapshots(pins) {
      const snapshots = await store.snapshots(pins);
      return pins.map(({ repo }, at) => (maySee(repo) && snapshots[at]) || null);
    },
    async overlay(id, keepUntil) {
      const overlay = await store.overlay(id, keepUntil);
      return overlay && maySee(overlay.repo) ? overlay : null;
    },
  });
}

function scopedQueue(queue: JobQueue, maySee: MaySee): JobQueue {
  const isVisible = (job: Job | null): boolean => {
    const repo = job && repoOf(job.task);
    return repo !== null && maySee(repo);
  };
  return overriding(queue, {
    async get(id) {
      const job = await queue.get(id);
      return isVisible(job) ? job : null;
    },
    unfinished: async () => (await queue.unfinished()).filter(isVisible),
  });
}

/**
 * The one place where scope is enforced: an installation in which the other repositories and their jobs do not exist.
 * Views and statuses are built on it by the same code as for anybody, so they have no second way to say "not found".
 */
export const scopedInstallation = (installation: Installation, maySee: MaySee): Installation => ({
  ...installation,
  store: scopedStore(installation.store, maySee),
  queue: scopedQueue(installation.queue, maySee),
});
