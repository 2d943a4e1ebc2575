/**
 * What each signal adds to the log-odds that a passage is needed. `npm run bench -- retrieval fit` derives them, and
 * docs/benchmarks.md says from which tasks and what each signal is worth.
 */
export const WEIGHTS = {
  /** The passage's BM25F score relative to the best one: over all words, and over those that the code uses in names. */
  lexical: 2.4,
  domain: 0.89,
  /** The share of the task's words that occur in the passage's body. */
  coverage: 2.12,
  /** The share of the passage's name that occurs in the task. */
  nameMatched: 0.84,
  /** The task writes the passage's name as code, writes it with its owner's name, or names only the owner. */
  named: 0.39,
  qualified: 1.19,
  ownerNamed: 0.71,
  phrases: 0.88,
  literals: 1.39,
  /** How well its whole file matches, its path and summary, and the head of its class. */
  file: 0.96,
  path: 2.69,
  owner: 0.95,
  /** Strong hits use the passage, or the passage uses them. */
  callee: 1.96,
  caller: 0.74,
  /** How many of the task's words that the passage lacks are supplied by a single caller or callee. */
  joint: 1.41,
  /** Tests that match the task use it. */
  tested: 0.57,
  /** Tasks are about code that decides things, and that is neither tiny nor huge nor mere delegation. */
  branches: 0.75,
  size: 0.18,
  extremeSize: -0.56,
  calls: -0.5,
  callable: 1.57,
  constructs: -0.78,
  /** Code outside any declaration. */
  loose: -0.99,
  /** A constant or a type that the task names, which makes up for its size and its lack of branches. */
  valueNamed: 3,
  /** The task names its file. */
  fileNamed: 3,
  /** It is a frame of the task's stack trace. */
  framed: 2.5,
  /** The task is its name and nothing else. */
  lookedUp: 8,
  /** The passage is a test, an example, generated code or other text, and the task does not ask for that kind. */
  unwanted: -4,
  /** The passage is in a kind of file that the task asks for. */
  askedFor: 4,
  /** Nearness of embeddings; zero without them. */
  semantic: 2,
};

export type Signal = keyof typeof WEIGHTS;
export type Signals = Record<Signal, number>;
