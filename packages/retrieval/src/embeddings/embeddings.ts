import {
  batchesOf,
  type Caveat,
  fileId,
  type Graph,
  groupBy,
  listSome,
  type PassageVector,
  type Pin,
  type Store,
} from "@codereach/model";
import { LRUCache } from "lru-cache";
import type { SemanticSearch } from "../ranking/rank.js";
import { clipped } from "../rendering.js";
import { endpointProvider } from "./endpoint.js";
import { localProvider } from "./local.js";
import { passageTexts, TEXT_VERSION } from "./passage-text.js";
import type { EmbeddingSettings } from "./provider.js";

export type { EmbeddingSettings };

export interface Embeddings {
  /** For `search` and `context`. */
  search: SemanticSearch;
  /**
   * Embeds the production code of one repository of a view, and returns how many texts the provider was given.
   * Work is saved as it goes, so after a failure the next call does only the rest.
   */
  update(graph: Graph, repo: string): Promise<number>;
}

/** Holds, for each model and repository, the generation whose vectors are all there. */
const SPACE = "embedded";
const FILES_AT_ONCE = 16;
const TEXTS_AT_ONCE = 32;
const TIMEOUT_MS = { update: 120_000, query: 5000 };
const NEAREST = 60;
const MAX_QUERY = 1000;
/** A query embeds the changed files of a working tree or a branch itself, up to this many. */
const FILES_AT_QUERY = 16;

export function createEmbeddings(store: Store, settings: EmbeddingSettings): Embeddings {
  const embed = settings.kind === "endpoint" ? endpointProvider(settings) : localProvider(settings);
  const model = `${settings.kind} ${settings.model} ${TEXT_VERSION}`;
  const recordOf = (repo: string): string => `${model} ${repo}`;
  const queries = new LRUCache<string, Float32Array>({ max: 200 });
  const overlays = new LRUCache<string, true>({ max: 200 });

  /** Null when more than `most` files lack vectors. */
  async function embedMissing(graph: Graph, repo: string, timeoutMs: number, most: number): Promise<number | null> {
    const code = (await graph.reader.files(repo)).filter(
      ({ role, counts }) => role === "PRODUCTION" && counts.symbols > 0,
    );
    const byHash = new Map(code.flatMap((file) => (file.contentHash ? [[file.contentHash, file] as const] : [])));
    const done = await store.vectors.embedded(model, [...byHash.keys()]);
    const missing = [...byHash].filter(([hash]) => !done.has(hash));
    if (missing.length > most) return null;
    let sent = 0;
    for (const batch of batchesOf(missing, FILES_AT_ONCE)) {
      const files = batch.map(([, file]) => file);
      const [texts, symbols] = await Promise.all([graph.readTexts(files), graph.reader.symbolsIn(files)]);
      const symbolsOf = groupBy(symbols, (symbol) => symbol.path);
      const passages = batch.map(([hash, { path }]) => {
        const lines = texts.get(fileId(repo, path));
        return [hash, lines ? passageTexts(symbolsOf.get(path) ?? [], lines) : []] as const;
      });
      const wanted = new Map(passages.flatMap(([, own]) => own.map(({ key, text }) => [key, text] as const)));
      const vectors = await store.vectors.cached(model, [...wanted.keys()]);
      for (const fresh of batchesOf(
        [...wanted].filter(([key]) => !vectors.has(key)),
        TEXTS_AT_ONCE,
      )) {
        const made = await embed(
          fresh.map(([, text]) => text),
          timeoutMs,
        );
        for (const [index, [key]] of fresh.entries()) vectors.set(key, made[index] ?? new Float32Array());
        sent += fresh.length;
      }
      const withVector = ({ line, key }: Omit<PassageVector, "vector">): PassageVector[] => {
        const vector = vectors.get(key);
        return vector ? [{ line, key, vector }] : [];
      };
      await store.vectors.put(model, new Map(passages.map(([hash, own]) => [hash, own.flatMap(withVector)])));
    }
    return sent;
  }

  /** Computes a pin's missing vectors if they are few enough for a query, and says whether it now has them all. */
  async function isEmbedded(graph: Graph, { repo, generation, overlay }: Pin, recorded?: string): Promise<boolean> {
    const state = `${repo} ${generation} ${overlay}`;
    if ((overlay === null && recorded === String(generation)) || overlays.has(state)) return true;
    // Other repositories of a wide view are left to their own jobs.
    if (overlay === null && graph.repos.length > 1) return false;
    if ((await embedMissing(graph, repo, TIMEOUT_MS.query, FILES_AT_QUERY)) === null) return false;
    overlays.set(state, true);
    return true;
  }

  return {
    async update(graph, repo) {
      const { generation, overlay } = graph.pin(repo);
      const sent = await embedMissing(graph, repo, TIMEOUT_MS.update, Number.POSITIVE_INFINITY);
      if (overlay === null) await store.records.put(SPACE, recordOf(repo), String(generation));
      return sent ?? 0;
    },

    async search(graph, text) {
      const vector = queries.get(text) ?? (await embed([clipped(text, MAX_QUERY)], TIMEOUT_MS.query))[0];
      if (!vector) return { near: [], caveats: [] };
      if (text.length <= MAX_QUERY) queries.set(text, vector);
      const pins = graph.view.repositories;
      const recorded = new Map((await store.records.list(SPACE)).map(({ key, value }) => [key, value]));
      const behind: string[] = [];
      for (const pin of pins)
        if (!(await isEmbedded(graph, pin, recorded.get(recordOf(pin.repo))))) behind.push(pin.repo);
      const message = `Some code of ${listSome(behind)} has no embeddings yet, and was ranked without. Run \`codereach index\`.`;
      const caveats: Caveat[] = behind.length > 0 ? [{ code: "EMBEDDINGS_INCOMPLETE", message }] : [];
      return { near: await store.vectors.nearest(model, pins, vector, NEAREST), caveats };
    },
  };
}
