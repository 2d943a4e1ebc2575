import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { batchesOf, entryUrl } from "@codereach/model";
import type { AnalysisInput, SourceTree } from "../language.js";
import { inWorker } from "../threads.js";
import { hasDraft } from "./codec.js";
import type { Extracted, Parse } from "./parse.js";

export interface Wanted {
  tree: SourceTree;
  path: string;
  hash: string;
}

/** Reads the files of one extension. */
export interface Reader {
  /** The ids of the languages that have the extension. */
  languages: readonly string[];
  parse: Parse;
  /** Whether other threads can load these languages. */
  threads: boolean;
}

type ParseBatch = (texts: string[]) => Promise<Extracted[]>;

/** A further thread must load and compile the extractor for itself, which pays only from about this many files. */
const FILES_PER_THREAD = 400;
const MAX_THREADS = 8;
const BATCH = 16;
/** Batches that a thread holds at once, so that it has work while this one is busy. */
const BATCHES_AHEAD = 3;

function inThread(parse: Parse): ParseBatch {
  return async (texts) => {
    const results = texts.map((text) => parse(text));
    // Native trees are freed only between turns of the event loop.
    await setImmediate();
    return results;
  };
}

/** Encoded facts by content hash: from the cache, or else extracted and added to it. */
export async function loadFacts(
  { languages, parse, threads }: Reader,
  wanted: readonly Wanted[],
  { facts, withFacts, onProgress }: Pick<AnalysisInput, "facts" | "withFacts" | "onProgress">,
): Promise<Map<string, string>> {
  const reading = languages.join(" or ");
  const byHash = new Map(wanted.map((file) => [file.hash, file]));
  const found = new Map(byHash.size > 0 ? await facts.get([...byHash.keys()], reading) : []);
  // What was cached before a framework came into use is extracted again.
  for (const [hash, encoded] of withFacts ? found : []) if (!hasDraft(encoded)) found.delete(hash);
  const missing = [...byHash.values()].filter(({ hash }) => !found.has(hash));
  const batches = [...new Set(missing.map(({ tree }) => tree))].flatMap((tree) =>
    [
      ...batchesOf(
        missing.filter((file) => file.tree === tree),
        BATCH,
      ),
    ].map((files) => ({ tree, files })),
  );
  let done = 0;

  async function drain(parseBatch: ParseBatch): Promise<void> {
    for (let batch = batches.shift(); batch; batch = batches.shift()) {
      const texts = await batch.tree.read(batch.files.map(({ path }) => path));
      const results = await parseBatch(batch.files.map(({ path }) => texts.get(path) ?? ""));
      const fresh = new Map<string, string>();
      for (const [index, { path, hash }] of batch.files.entries()) {
        const { encoded, repeatable } = results[index] as Extracted;
        found.set(hash, encoded);
        if (repeatable && texts.has(path)) fresh.set(hash, encoded);
      }
      await facts.put(fresh, reading);
      done += results.length;
      onProgress({ phase: "EXTRACT", done, total: missing.length });
    }
  }

  const wantedThreads = threads ? Math.ceil(missing.length / FILES_PER_THREAD) : 1;
  const count = Math.max(Math.min(availableParallelism(), MAX_THREADS, wantedThreads) - 1, 0);
  const workers = Array.from(
    { length: count },
    () => new Worker(entryUrl("extract-worker"), { workerData: { languages, withFacts }, execArgv: [] }),
  );
  try {
    const parsers = workers.map((worker): ParseBatch => inWorker(worker, reading));
    const elsewhere = Array.from({ length: BATCHES_AHEAD }, () => parsers.map(drain)).flat();
    await Promise.all([...elsewhere, drain(inThread((text) => parse(text, withFacts)))]);
  } finally {
    batches.length = 0;
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return found;
}
