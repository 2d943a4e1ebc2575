// `npm run bench -- retrieval fit` gives the weights of questions and of files. Those of reports differ from what it
// gives, and docs/benchmarks.md says why.

/** What each signal adds to the log-odds that a passage is needed: by a task of one line, and by a report. */
const WEIGHTS = {
  /** The passage's BM25F score relative to the best one: over all words, those that code uses in names, and the title's. */
  lexical: [-0.09, 0.83],
  domain: [0.84, 0.43],
  title: [0, 0.77],
  /** Falls with its place in the order by words alone. */
  place: [0.91, 0.33],
  /** Its score by the words that the rest of its file lacks. */
  distinct: [1.58, 0],
  /** The share of the task's words that occur in the passage's body. */
  coverage: [0, 1.09],
  /** The share of the task's words that occur in the passage, in its class's name, or in its file's path or summary. */
  inContext: [2.08, 0],
  /** The share of the passage's name that occurs in the task, and in its title. */
  nameMatched: [0.92, 0.59],
  nameInTitle: [0, 0.87],
  /** The task writes the passage's name as code, writes it with its owner's name, or names only the owner. */
  named: [0.92, 0.17],
  qualified: [1.77, 0.28],
  ownerNamed: [0.51, -0.56],
  ownerInTitle: [0, 0.81],
  /** It has words of the task near each other, a literal of the task, or a stretch of the task word for word. */
  phrases: [0.6, 0.33],
  literals: [2.39, 1.65],
  quoted: [1, 1.25],
  /** How well its whole file matches, its path and summary, and the head of its class. */
  file: [0.82, 0.33],
  path: [0.44, 1.04],
  owner: [0.65, 0.11],
  /** The more passages its file has, the less a match of the file says about each. */
  crowded: [-0.25, 0],
  /** Its file's name is in the title or in the names of matching tests' files. */
  fileInTitle: [0.51, 0.39],
  fileOfTests: [0.39, 0.34],
  /** Its file declares what the task names, or the task writes the file's module. */
  fileOfApi: [0, 0.75],
  moduleNamed: [0, 0.92],
  /** Strong hits use the passage, directly or one step further, or the passage uses them. */
  callee: [1.47, 1.26],
  behindCallee: [0.69, 1.15],
  caller: [0.7, 0.28],
  /** How many of the task's words that the passage lacks are supplied by a single caller or callee. */
  joint: [1.64, 0.7],
  /** Tests that match the task use it, directly or one step further. */
  tested: [0.43, 0.34],
  behindTested: [0.84, -0.27],
  /** It is the API that a report names, lies one or two steps behind that, or uses it. */
  api: [0, 0.33],
  behindApi: [0, 0.74],
  farBehindApi: [0, 0.95],
  usesApi: [0, 0.73],
  /** Tasks are about code that decides things, and that is neither tiny nor huge nor mere delegation. */
  branches: [0.48, 0.78],
  size: [0.4, 0.09],
  extremeSize: [-0.52, -0.7],
  mostlyDoc: [-0.85, -1.71],
  calls: [-0.46, -0.17],
  callable: [2.4, 2.42],
  constructs: [-0.84, -0.92],
  /** Code outside any declaration. */
  loose: [-0.59, -0.26],
  /** A constant or a type that the task names, which makes up for its size and its lack of branches. */
  valueNamed: [3, 3],
  /** The task names its file. */
  fileNamed: [3, 3],
  /** It is a frame of the task's stack trace. The innermost counts most. */
  framed: [3, 3],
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
