/**
 * What each signal adds to the log-odds that a passage is needed. `npm run bench -- retrieval fit` derives them, and
 * docs/benchmarks/retrieval.md says from which tasks and what each signal is worth.
 */
export const WEIGHTS = {
  /** BM25F as a share of the best passage's: over all words, and over those that the code uses in names. */
  lexical: 2.45,
  domain: 1.03,
  /** How much of the task its body has at all. */
  coverage: 2.14,
  /** How much of its name the task has. */
  nameMatched: 0.87,
  /** The task names it as code, or with its owner; or names its owner. */
  named: 0.38,
  qualified: 1.14,
  ownerNamed: 0.73,
  phrases: 0.9,
  literals: 1.41,
  /** How well its whole file matches, its path and summary, and the head of its class. */
  file: 1.14,
  path: 2.79,
  owner: 0.96,
  /** Strong hits use it, or it uses them. */
  callee: 1.94,
  caller: 0.72,
  /** How much of the task that it lacks one caller or callee has. */
  joint: 1.57,
  /** Tests that match the task use it. */
  tested: 0.59,
  /** Tasks are about code that decides things, and that is neither tiny nor huge nor mere delegation. */
  branches: 0.81,
  size: 0.26,
  extremeSize: -0.63,
  calls: -0.6,
  callable: 1.72,
  constructs: -0.7,
  /** Code outside any declaration. */
  loose: -1.07,
  /** The task is its name and nothing else. */
  lookedUp: 8,
  /** A test, an example, generated code or other text, and the task does not ask for such. */
  unwanted: -4,
  /** Of a kind of file that the task asks for. */
  askedFor: 3,
  /** Nearness of embeddings; zero without them. */
  semantic: 2,
};

export type Signal = keyof typeof WEIGHTS;
export type Signals = Record<Signal, number>;
