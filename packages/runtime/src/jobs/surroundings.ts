import { addressOf } from "@codereach/indexer/git/urls";
import { faultOf, type Store, toErrorData } from "@codereach/model";
import { repoOf, type Surroundings } from "@codereach/queue";

/** `ping` asks each server that jobs need. */
export const surroundingsOf = (store: Store, ping: () => Promise<unknown>): Surroundings => ({
  async hostOf(task) {
    const repo = repoOf(task);
    // The job itself will report a store that is down.
    const [repository] = repo === null ? [] : await store.repositories([repo]).catch(() => []);
    return (repository?.source.kind === "url" && addressOf(repository.source.location).split("/")[0]) || null;
  },
  isDown: () =>
    ping().then(
      () => false,
      (error: unknown) => faultOf(toErrorData(error).code) === "passing",
    ),
});
