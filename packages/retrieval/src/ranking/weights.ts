// `npm run bench -- retrieval fit` writes these weights. docs/benchmarks.md has its arguments.

/** What each signal adds to the log-odds that a passage is needed: by a task of one line, and by a report. */
const WEIGHTS = {
  /** The passage's BM25F score relative to the best one: over all words, and over those that code uses in names. */
  lexical: [-0.09, 0],
  domain: [0.84, 0],
  /** Its score by the three words that it matches best. */
  strongest: [0, 0.53],
  /** Falls with its place in the order by words alone. */
  place: [0.91, 1.01],
  /** Its score by the words that the rest of its file lacks. */
  distinct: [1.58, 0],
  /** The share of the task's words that occur in the passage, in its class's name, or in its file's path or summary. */
  inContext: [2.08, 1.72],
  /** The worth of those in its path, its class's name and its own name. */
  fullName: [0, 1.33],
  /** The share of the passage's name that occurs in the task, and in its title. */
  nameMatched: [0.92, 0.43],
  nameInTitle: [0, 0.32],
  /** The task writes the passage's name as code, writes it with its owner's name, or names only the owner. */
  named: [0.92, 0.2],
  qualified: [1.77, 0.26],
  ownerNamed: [0.51, -0.35],
  ownerInTitle: [0, 1.05],
  /** It has words of the task near each other, a literal of the task, or a stretch of the task word for word. */
  phrases: [0.6, 0.48],
  literals: [2.39, 0.41],
  quoted: [1, 0.38],
  /** A line or two of it hold many words of the task. */
  densest: [0, 0.53],
  /** How well its whole file matches the task and the title; then its path, its path and summary, and the head of its class. */
  file: [0.82, 0],
  fileByTitle: [0, 0.49],
  folders: [0, 0.65],
  path: [0.44, 0],
  owner: [0.65, 0],
  /** The more passages its file has, the less a match of the file says about each. */
  crowded: [-0.25, 0],
  /** Its file's name is in the title or in the names of matching tests' files. */
  fileInTitle: [0.51, 0.15],
  fileOfTests: [0.39, 0.41],
  /** Its file declares what the task names, or holds one of its frames. */
  fileOfApi: [0, 0.49],
  fileOfFrame: [0, 0.6],
  /** Strong hits use the passage, directly or one step further, or the passage uses them. */
  callee: [1.47, 0.51],
  behindCallee: [0.69, 0.2],
  caller: [0.7, 0.34],
  /** How many of the task's words that the passage lacks are supplied by a single caller or callee. */
  joint: [1.64, 0.73],
  /** Tests that match the task use it, directly or one step further. */
  tested: [0.43, 0],
  behindTested: [0.84, 0],
  /** It is the API that a report names, or a walk of up to four steps from there leads to it. */
  api: [0, 0.61],
  behindApi: [0, 0.48],
  /** It is a frame of a report's stack trace or a line that it links to, or such a passage uses it. The innermost counts most. */
  framed: [0, 1.11],
  behindFrame: [0, 0.89],
  /** Tasks are about code that decides things, and that is neither tiny nor huge nor mere delegation. */
  branches: [0.48, 0.42],
  size: [0.4, -0.4],
  extremeSize: [-0.52, -0.14],
  lines: [0, 0.5],
  extremeLines: [0, -0.21],
  mostlyDoc: [-0.85, -0.88],
  calls: [-0.46, 0],
  callable: [2.4, 3.39],
  constructs: [-0.84, -0.37],
  /** Code outside any declaration. */
  loose: [-0.59, -0.1],
  /** A constant or a type that the task names, which makes up for its size and its lack of branches. */
  valueNamed: [3, 3],
  /** The task names its file. */
  fileNamed: [3, 3],
  /** The task is its name and nothing else. */
  lookedUp: [8, 8],
  /** The passage is a test, an example, generated code or other text, and the task does not ask for that kind. */
  unwanted: [-4, -4],
  /** The passage is in a kind of file that the task asks for. */
  askedFor: [4, 4],
  /** Nearness of embeddings; zero without them. */
  semantic: [2, 2],
} satisfies Record<string, [question: number, report: number]>;

export type Signal = keyof typeof WEIGHTS;
export type Signals = Record<Signal, number>;

const columnOf = (column: 0 | 1): Signals =>
  Object.fromEntries(Object.entries(WEIGHTS).map(([name, both]) => [name, both[column]])) as Signals;
const [OF_QUESTIONS, OF_REPORTS] = [columnOf(0), columnOf(1)];

export const passageWeights = ({ isReport }: { isReport: boolean }): Signals => (isReport ? OF_REPORTS : OF_QUESTIONS);

/** What each signal adds to the log-odds that a search of one line is after a file. */
export const FILE_WEIGHTS = {
  /** The log of the summed chances of its passages. */
  passages: 0.93,
  /** How well the query's words match its text, the names that it declares, and the text above its first declaration. */
  text: 0.94,
  names: 0.68,
  header: 0.83,
  /** The share of the words of its name that resemble a word of the query, and whether the query writes it as code. */
  nameMatched: 0.64,
  named: 1.17,
  /** A long file gathers chances by its length alone. One that many others use is the likelier home of a topic. */
  size: -0.68,
  users: 0.88,
  /** Its name is the initials of some of the query's words. */
  acronym: 2.5,
  /** It exports a name of the query that is declared outside the code searched. */
  reexports: 5,
  unwanted: -1.5,
};

export type FileSignals = typeof FILE_WEIGHTS;

/** Turns signals into odds. All must list their names in one order, as those of one object literal do. */
export function oddsBy<Name extends string>(weights: Record<Name, number>): (signals: Record<Name, number>) => number {
  let inOrder: number[] | undefined;
  return (signals) => {
    inOrder ??= (Object.keys(signals) as Name[]).map((name) => weights[name]);
    const values = Object.values<number>(signals);
    let sum = 0;
    for (let at = 0; at < values.length; at++) sum += (values[at] ?? 0) * (inOrder[at] ?? 0);
    return Math.exp(sum);
  };
}
