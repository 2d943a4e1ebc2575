/**
 * What each signal adds to the log-odds that a passage is needed. `npm run bench -- retrieval fit` derives them, and
 * docs/benchmarks/retrieval.md says from which tasks and what each signal is worth.
 */
export const WEIGHTS = {
  /** BM25F as a share of the best passage's: over all words, and over those that the code uses in names. */
  lexical: 2.35,
  domain: 0.93,
  /** How much of the task its body has at all. */
  coverage: 2.1,
  /** How much of its name the task has. */
  nameMatched: 0.82,
  /** The task names it as code, or with its owner; or names its owner. */
  named: 0.41,
  qualified: 1.17,
  ownerNamed: 0.7,
  phrases: 0.92,
  literals: 1.39,
  /** How well its whole file matches, its path and summary, and the head of its class. */
  file: 1.02,
  path: 2.7,
  owner: 0.93,
  /** Strong hits use it, or it uses them. */
  callee: 1.91,
  caller: 0.73,
  /** How much of the task that it lacks one caller or callee has. */
  joint: 1.44,
  /** Tests that match the task use it. */
  tested: 0.6,
  /** Tasks are about code that decides things, and that is neither tiny nor huge nor mere delegation. */
  branches: 0.75,
  size: 0.2,
  extremeSize: -0.57,
  calls: -0.55,
  callable: 1.59,
  constructs: -0.65,
  /** Code outside any declaration. */
  loose: -0.98,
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
