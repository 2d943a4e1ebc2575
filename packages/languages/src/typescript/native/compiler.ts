import type { ProgramInput } from "../compiler/program.js";
import type { Answer, Question } from "../types/questions.js";
import type { NativeChecker } from "./answers.js";
import { CompilerProcess, installedCompiler } from "./process.js";
import { Session } from "./session.js";

/** What came of one file's questions. */
export type Outcome =
  | { kind: "answered"; answers: Answer[] }
  | { kind: "failed"; error: unknown }
  /** The compiler does not run here, or cannot load the program. */
  | { kind: "unavailable" };

/** A checker never forgets a type, so it is replaced when it holds this many. */
const TYPES_PER_CHECKER = 500_000;

/** The port to TypeScript's native compiler. Its process starts with the first question, and again after a failure. */
export class NativeCompiler {
  readonly #executable: string | undefined;
  readonly #unloadable = new WeakSet<ProgramInput>();
  #session: Session | undefined;
  #loaded: { input: ProgramInput; checker: NativeChecker } | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** Counts the calls of `stop`, each of which cancels the batches that wait. */
  #stops = 0;

  constructor(executable?: string) {
    this.#executable = executable;
  }

  /** Takes the questions of several files, and never rejects. Batches are answered in the order in which they come. */
  ask(input: ProgramInput, files: readonly Question[][]): Promise<Outcome[]> {
    const stops = this.#stops;
    const outcomes = this.#queue.then(() => this.#isolate(input, files, stops));
    this.#queue = outcomes;
    return outcomes;
  }

  /** Resolves once no process is left. */
  async stop(): Promise<void> {
    this.#stops++;
    await Promise.all([this.#end(), this.#queue]);
  }

  /** After a failure each file is tried alone in a new process, which tells the one at fault from a mere kill. */
  async #isolate(input: ProgramInput, files: readonly Question[][], stops: number): Promise<Outcome[]> {
    const together = await this.#try(input, files, stops);
    if (together.every(({ kind }) => kind === "answered")) return together;
    const outcomes: Outcome[] = [];
    for (const questions of files) {
      outcomes.push(...(await this.#try(input, [questions], stops)));
      if (outcomes.at(-1)?.kind === "unavailable") this.#unloadable.add(input);
    }
    return outcomes;
  }

  async #try(input: ProgramInput, files: readonly Question[][], stops: number): Promise<Outcome[]> {
    if (stops !== this.#stops || this.#unloadable.has(input)) return files.map(() => ({ kind: "unavailable" }));
    let checker: NativeChecker | undefined;
    try {
      checker = await this.#checkerOf(input);
      const answers = await checker.answer(files.flat());
      return files.map(({ length }) => ({ kind: "answered", answers: answers.splice(0, length) }));
    } catch (error) {
      await this.#end();
      return files.map(() => (checker ? { kind: "failed", error } : { kind: "unavailable" }));
    }
  }

  async #checkerOf(input: ProgramInput): Promise<NativeChecker> {
    const loaded = this.#loaded;
    if (loaded?.input === input && (await loaded.checker.size()) <= TYPES_PER_CHECKER) return loaded.checker;
    this.#session ??= new Session(new CompilerProcess(this.#executable ?? installedCompiler()));
    this.#loaded = { input, checker: await this.#session.load(input) };
    return this.#loaded.checker;
  }

  async #end(): Promise<void> {
    const session = this.#session;
    this.#session = undefined;
    this.#loaded = undefined;
    await session?.compiler.end();
  }
}
