import { append } from "@codereach/model";
import type { ts } from "../compiler/compiler.js";
import type { Answer, Question } from "./questions.js";

interface Entry {
  question: Question;
  answer?: Answer;
}

const isSame = (a: Question, b: Question): boolean =>
  a.about === b.about && a.names.length === b.names.length && a.names.every((name, at) => name === b.names[at]);

/** Gathers questions for the native compiler, and keeps its answers for when the same code is linked again. */
export class BatchedQuestions {
  readonly #byNode = new Map<ts.Node, Entry[]>();
  readonly #open = new Set<Question>();

  ask(question: Question): Answer | undefined {
    const entry = this.#entryOf(question);
    if (!entry.answer) this.#open.add(entry.question);
    return entry.answer;
  }

  /** The questions that went unanswered since the last call. */
  take(): Question[] {
    const questions = [...this.#open];
    this.#open.clear();
    return questions;
  }

  settle(question: Question, answer: Answer): void {
    this.#entryOf(question).answer ??= answer;
  }

  #entryOf(question: Question): Entry {
    let entry = this.#byNode.get(question.node)?.find((known) => isSame(known.question, question));
    if (!entry) {
      entry = { question };
      append(this.#byNode, question.node, entry);
    }
    return entry;
  }
}
