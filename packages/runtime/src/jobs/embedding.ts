import { join } from "node:path";
import { Graph, type IndexSummary, messageOf, type Store } from "@codereach/model";
import type { Runner } from "@codereach/queue";
import type { Embeddings } from "@codereach/retrieval/embeddings/embeddings";
import type { Settings } from "@codereach/settings";

/** Undefined, and nothing is loaded, unless a model is set. */
export async function openEmbeddings(settings: Settings, store: Store): Promise<Embeddings | undefined> {
  const { embeddingModel: model, embeddingUrl: url, embeddingApiKey, home } = settings;
  if (model === null) return undefined;
  const { createEmbeddings } = await import("@codereach/retrieval/embeddings/embeddings");
  return createEmbeddings(
    store,
    url === null
      ? { kind: "local", model, cacheFolder: join(home, "models") }
      : { kind: "endpoint", model, url, apiKey: embeddingApiKey ?? undefined },
  );
}

/** Follows each index with the vectors that it lacks. The graph is published by then, so a failure is only a warning. */
export const withVectors = (runner: Runner, embeddings: Embeddings, store: Store): Runner => ({
  ...runner,
  async run(task, options) {
    const outcome = await runner.run(task, options);
    if (task.kind !== "sync" || task.graphOnly) return outcome;
    const { repo, generation } = outcome.result as IndexSummary;
    const state = {
      repo,
      generation: generation.number,
      overlay: null,
      snapshot: generation,
      dirty: false,
      stalePaths: [],
    };
    try {
      await embeddings.update(new Graph(store, { repositories: [state], caveats: [] }), repo);
      return outcome;
    } catch (error) {
      return {
        ...outcome,
        warning: `The embeddings of ${repo} are incomplete, and the next index resumes them. ${messageOf(error)}`,
      };
    }
  },
});
