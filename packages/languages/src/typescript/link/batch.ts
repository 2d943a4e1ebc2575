import type { FileProblem, Lines } from "@codereach/model";
import type { AnalysisInput, FileAnalysis } from "../../language.js";
import { reclaim } from "../compiler/heap.js";
import { CHECK_LIMIT_MS, eachWithTimeLimit, isTimeout, limitProblem, withTimeLimit } from "../compiler/limits.js";
import { createProgram, type ProgramInput, sourcesFor } from "../compiler/program.js";
import { symbolRows } from "../extract/symbol-rows.js";
import { frameworkFacts } from "../facts/index.js";
import type { NativeCompiler, Outcome } from "../native/compiler.js";
import type { Environment } from "../project/projects.js";
import { linesOf, type Source } from "../project/sources.js";
import type { Unit, Workspace } from "../project/workspace.js";
import { BatchedQuestions } from "../types/batched.js";
import { answerInProcess } from "../types/in-process.js";
import { nativeFilesAmong } from "../types/native-files.js";
import type { Question } from "../types/questions.js";
import { formatMemo } from "../update/surface.js";
import { type Attempt, advance, newAttempt } from "./edges.js";
import { Targets } from "./targets.js";

/** A checker never forgets a type, and each costs up to 1 kB, so it is replaced when it holds this many. */
const TYPES_PER_CHECKER = 140_000;
/** Where every file needs the same heavy types, replacing a checker sooner would only compute them again. */
const MIN_FILES_PER_CHECKER = 20;
const FAILURES_PER_FILE = 3;
/** Enough to make a round trip worth its cost, and few enough that both processes soon have work. */
const QUESTIONS_PER_REQUEST = 1500;

/** Files that are linked with one program. */
export interface Batch {
  workspace: Workspace;
  environment: Environment;
  units: readonly Unit[];
  withFacts: boolean;
  onWait: AnalysisInput["onWait"];
}

/** A file that is being linked. */
interface Job {
  unit: Unit;
  source: Source;
  lines: Lines;
  attempt: Attempt;
  problem: FileProblem | null;
  /** What its remaining uses wait for. */
  questions: Question[];
}

/**
 * Links each file as far as scopes and imports allow, and sends what needs types to the native compiler. While that works,
 * the next files are linked, and then the uses whose answers have come. Nothing in the order depends on timing.
 */
export async function* linkBatch(batch: Batch, native: NativeCompiler): AsyncGenerator<FileAnalysis> {
  const { workspace, environment, units, withFacts } = batch;
  const sources = await sourcesFor(workspace, environment, units);
  const linker = new Linker(batch, sources);
  const sent: { jobs: Job[]; outcomes: Promise<Outcome[]> }[] = [];
  let unsent: Job[] = [];
  let questions = 0;
  const send = (): void => {
    const asked = unsent.map((job) => job.questions);
    if (asked.length > 0) sent.push({ jobs: unsent, outcomes: native.ask(linker.input(), asked) });
    unsent = [];
    questions = 0;
  };
  async function* proceed(jobs: readonly Job[]): AsyncGenerator<FileAnalysis> {
    for await (const job of linker.advance(jobs)) {
      if (job.questions.length === 0) yield analysisOf(job);
      else unsent.push(job);
      questions += job.questions.length;
      if (questions >= QUESTIONS_PER_REQUEST) send();
    }
    send();
  }

  yield* proceed(
    units.map((unit) => {
      const source = sources.get(unit) as Source;
      return {
        unit,
        source,
        lines: linesOf(source),
        attempt: newAttempt(unit, withFacts),
        problem: null,
        questions: [],
      };
    }),
  );
  // An answer can lead to a further question, as an alias of a member does.
  for (let request = sent.shift(); request; request = sent.shift()) {
    batch.onWait?.();
    const outcomes = await request.outcomes;
    for (const [at, job] of request.jobs.entries()) linker.receive(job, outcomes[at] as Outcome);
    yield* proceed(request.jobs);
  }
  // The edit of a few files is waited for, and leaves little.
  if (units.length >= MIN_FILES_PER_CHECKER) linker.discardChecker();
}

function analysisOf({ unit, source, lines, attempt: { edges, reached }, problem }: Job): FileAnalysis {
  const symbols = symbolRows(source, lines);
  return {
    path: unit.path,
    symbols,
    edges: edges.edges(),
    problem: problem ?? source.problem ?? unit.repo.aliases.problems.get(unit.path) ?? null,
    memo: formatMemo(source.facts),
    ...(reached && { facts: frameworkFacts(source, lines, symbols, reached) }),
  };
}

/** Holds ts-morph's checker, which resolves all names, and routes each question about a type to one of the compilers. */
class Linker {
  readonly #batch: Batch;
  readonly #sources: ReadonlyMap<Unit, Source>;
  readonly #nativeFiles: ReturnType<typeof nativeFilesAmong>;
  readonly #batched = new BatchedQuestions();
  #current: Targets | undefined;
  #input: ProgramInput | undefined;
  #served = 0;

  constructor(batch: Batch, sources: ReadonlyMap<Unit, Source>) {
    this.#batch = batch;
    this.#sources = sources;
    this.#nativeFiles = nativeFilesAmong(sources, batch.workspace);
  }

  input(): ProgramInput {
    this.#input ??= this.#targets().program.input;
    return this.#input;
  }

  /** Links what can be linked now, and leaves in each job the questions that the rest waits for. */
  advance(jobs: readonly Job[]): AsyncGenerator<Job> {
    return eachWithTimeLimit(
      jobs,
      CHECK_LIMIT_MS,
      (job) => this.#advance(job),
      (job, error) => this.#recover(job, error),
    );
  }

  /** A use on which ts-morph fails is left unresolved; after a few, the file is left with its imports. */
  #recover(job: Job, error: unknown): Job {
    const { at, avoid } = job.attempt;
    if (job.attempt.importsOnly) throw error;
    // A checker that threw is left in the middle of a resolution.
    this.discardChecker();
    this.#batched.take();
    const importsOnly = !at || avoid.size >= FAILURES_PER_FILE || isTimeout(error);
    job.attempt = { ...newAttempt(job.unit, this.#batch.withFacts), avoid: at ? avoid.add(at) : avoid, importsOnly };
    const loss = importsOnly ? "only the file's symbols and imports are known" : "some uses are unresolved";
    job.problem = limitProblem(error, "type checker", loss);
    try {
      return withTimeLimit(CHECK_LIMIT_MS, () => this.#advance(job));
    } catch (again) {
      return this.#recover(job, again);
    }
  }

  #advance(job: Job): Job {
    advance(job.unit, job.lines, this.#targets(), job.attempt);
    job.questions = this.#batched.take();
    const limit = ++this.#served < MIN_FILES_PER_CHECKER ? 4 * TYPES_PER_CHECKER : TYPES_PER_CHECKER;
    if (this.#size() > limit) this.discardChecker();
    return job;
  }

  receive(job: Job, outcome: Outcome): void {
    if (outcome.kind === "unavailable") this.#nativeFiles.clear();
    else if (outcome.kind === "answered") {
      for (const [at, question] of job.questions.entries()) this.#batched.settle(question, outcome.answers[at] ?? []);
    } else {
      for (const node of job.attempt.waiting?.keys() ?? []) job.attempt.avoid.add(node);
      job.problem = limitProblem(outcome.error, "type checker", "the uses that need types are unresolved");
    }
  }

  discardChecker(): void {
    const types = this.#size();
    this.#current = undefined;
    reclaim(types);
    this.#served = 0;
  }

  #size(): number {
    return this.#current?.program.size() ?? 0;
  }

  #targets(): Targets {
    if (this.#current) return this.#current;
    const program = createProgram(this.#batch.workspace, this.#batch.environment, this.#sources);
    this.#current = new Targets(program, (question) =>
      this.#nativeFiles.has(question.node.getSourceFile())
        ? this.#batched.ask(question)
        : answerInProcess(question, program.checker),
    );
    return this.#current;
  }
}
