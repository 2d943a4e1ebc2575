import { type BulkReader, type FileRef, prefixOfKey, unique } from "@codereach/model";
import { type Memory, recallWhole, wholeCall } from "./row-cache.js";

const USERS = wholeCall<FileRef>("packageUsers");

/** The part of a view that can use these external keys. Most of a large view uses none of a repository's packages. */
export async function usersOfKeys(memory: Memory, bulk: () => BulkReader, keys: readonly string[]): Promise<Memory> {
  const prefixes = unique(keys.map(prefixOfKey)).sort();
  const users = await recallWhole(memory, USERS, prefixes.join("\n"), async () =>
    (await bulk().usersOfPackages(prefixes)).map((repo) => ({ repo, path: "" })),
  );
  return memory.within(users.map(({ repo }) => repo));
}
