/**
 * What each signal adds to the log-odds that a passage is needed. `npm run bench -- retrieval fit` derives them, and
 * docs/benchmarks/retrieval.md says from which tasks and what each signal is worth.
 */
export const WEIGHTS = {
  /** BM25F, as a share of the best passage's. */
  lexical: 5,
  /** How much of the task it covers at all, in its name, and in its doc. */
  coverage: 1,
  nameCoverage: 0,
  docCoverage: 0,
  /** How much of its name the task has. */
  nameMatched: 0.5,
  /** The task names it as code, with its owner, or in a plain word; or names its owner. */
  named: 2,
  qualified: 1.5,
  mentioned: 0.5,
  ownerNamed: 0.5,
  phrases: 0.5,
  literals: 1,
  /** How well its whole file matches, its path and summary, and the best other passage of the file. */
  file: 1,
  path: 0.5,
  sibling: 0.5,
  /** Strong hits call it, use it, or are used by it. */
  callee: 1,
  used: 0.5,
  caller: 1,
  /** Tests and docs that match the task point at it. */
  tested: 0.5,
  documented: 0.3,
  /** How many passages use it. */
  centrality: 0,
  size: 0.5,
  callable: 1,
  exported: 0,
  /** A test, an example, generated code or other text, and the task does not ask for such. */
  unwanted: -4,
  /** Of a kind of file that the task asks for. */
  askedFor: 1.5,
  /** Nearness of embeddings; zero without them. */
  semantic: 3,
};

export type Signal = keyof typeof WEIGHTS;
export type Signals = Record<Signal, number>;
