import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { findCheckout } from "@codereach/indexer/git/checkout";
import { locateSource } from "@codereach/indexer/locate";
import { CodereachError, hasCode, type Repository, type Source } from "@codereach/model";
import { register } from "../jobs/indexing.js";
import type { Runtime } from "../runtime.js";
import { ownCommits, type Place } from "./current-repository.js";

/** Other repositories see the tracked checkout, so that must be the main one, and not a worktree made for one task. */
async function folderToTrack(source: Source): Promise<string> {
  if (source.kind !== "git") return source.location;
  const main = await findCheckout(dirname(source.location));
  return main?.location === source.location && !main.bare ? main.root : source.worktree;
}

/** The entry that this very project left behind when it was moved. */
async function formerEntry({ store }: Runtime, { checkout }: Place, name: string): Promise<Repository | undefined> {
  const gone = (await store.repositories()).filter(
    ({ source }) => source.kind !== "url" && !existsSync(source.location),
  );
  const commits = gone.flatMap(({ current }) => current?.commit ?? []);
  const held = checkout && commits.length > 0 ? await ownCommits(checkout, commits) : new Set();
  const same = gone.filter((it) => (it.current?.commit ? held.has(it.current.commit) : it.name === name));
  return same.find((it) => it.name === name) ?? same[0];
}

/** If the name is taken, it takes the first free one of `NAME-2`, `NAME-3` and so on. A team's names are not given out so freely. */
async function takeName(runtime: Runtime, source: string, usual: string, chosen?: string): Promise<Repository> {
  for (let number = 1; ; number++) {
    try {
      return await register(runtime, { source, name: number === 1 ? chosen : `${usual}-${number}` });
    } catch (cause) {
      if (!hasCode(cause, "NAME_TAKEN")) throw cause;
      const message =
        "This repository is not indexed, and another has its name. Run `codereach index --name NAME` here.";
      if (runtime.shared) throw new CodereachError("NAME_TAKEN", message, { cause });
    }
  }
}

/**
 * Registers the project that a question was asked in. The question's view then indexes as much as it needs.
 * `asked` is the name that the question gave the project, if any.
 */
export async function registerOnFirstUse(runtime: Runtime, place: Place, asked: string | undefined): Promise<void> {
  // So that nothing is registered for a job that cannot be queued.
  await runtime.queue.ping();
  const { source, defaultName } = await locateSource(place.directory);
  // On a shared store, a folder that is missing here may be on a colleague's machine.
  const former = runtime.shared ? undefined : await formerEntry(runtime, place, defaultName);
  if (former) await runtime.store.remove(former.name);
  await takeName(runtime, await folderToTrack(source), defaultName, asked ? undefined : former?.name);
}
