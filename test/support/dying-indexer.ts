// Indexes a working tree and kills its own process, with no clean-up, just after the named call to the store.
import { join } from "node:path";
import { createIndexer, DEFAULT_INDEXER_SETTINGS } from "@codereach/indexer";
import { openSqliteStore } from "@codereach/store-sqlite";

const [home, fatalCall] = process.argv.slice(2);

function mortal<T extends object>(target: T, names: (keyof T & string)[]): T {
  for (const name of names) {
    const original = (target[name] as (...args: unknown[]) => Promise<object>).bind(target);
    target[name] = (async (...args: unknown[]) => {
      const result = await original(...args);
      if (name === fatalCall) process.kill(process.pid, "SIGKILL");
      return name === "beginGeneration"
        ? mortal(result as { write: unknown; publish: unknown }, ["write", "publish"])
        : result;
    }) as T[typeof name];
  }
  return target;
}

const store = mortal(openSqliteStore(join(home, "graph.db")), [
  "beginGeneration",
  "putContents",
  "putFacts",
  "putOverlay",
  "collect",
]);
const indexer = createIndexer({ store, settings: { ...DEFAULT_INDEXER_SETTINGS, home } });
await indexer.pin("app", { kind: "worktree" });
await indexer.close();
await store.close();
