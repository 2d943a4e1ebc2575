import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { batchesOf, entryUrl } from "@codereach/model";
import { type Analyser, type AnalysisInput, type FileAnalysis, isSourceOf } from "../../language.js";
import { inWorker } from "../../threads.js";
import { interleaved } from "../interleaved.js";
import { profile } from "../profile/index.js";
import type { Files } from "./declarations.js";

/** A further thread must load the compiler and warm it up, which only this many files repay. */
const FILES_PER_THREAD = 1000;
const MAX_THREADS = 8;
const BATCH = 50;
/** Batches that a thread holds at once, so that it has work while this one stores texts. */
const BATCHES_AHEAD = 4;

async function* analyse({ tree, previous, onProgress }: AnalysisInput): AsyncGenerator<FileAnalysis> {
  const isKept = (path: string): boolean =>
    previous?.memos.has(path) === true && previous.tree.files.get(path) === tree.files.get(path);
  const paths = [...tree.files.keys()].filter((path) => isSourceOf(profile, path, tree) && !isKept(path));
  const batches = [...batchesOf(paths, BATCH)];
  let done = 0;

  async function* drain(parse: (files: Files) => Promise<FileAnalysis[]>): AsyncGenerator<FileAnalysis[]> {
    for (let batch = batches.shift(); batch; batch = batches.shift()) {
      yield await parse({ repo: tree.repo, texts: [...(await tree.read(batch))] });
    }
  }

  const length = Math.min(availableParallelism(), MAX_THREADS, Math.ceil(paths.length / FILES_PER_THREAD));
  const workers = Array.from({ length }, () => new Worker(entryUrl("preview-worker"), { execArgv: [] }));
  try {
    const parsers = workers.map((worker) => inWorker<Files, FileAnalysis[]>(worker, profile.id));
    for await (const analyses of interleaved(Array.from({ length: BATCHES_AHEAD }, () => parsers.map(drain)).flat())) {
      yield* analyses;
      done += analyses.length;
      onProgress({ phase: "EXTRACT", done, total: paths.length });
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** Parses in other threads, so that this one is free to store the texts and never loads the compiler. */
export const previewer: Analyser = { analyse, close: async () => {} };
