import { readRows, type Task } from "../retrieval/tasks.js";

export interface Labelled {
  repo: string;
  request: string;
  intent: string;
  /** Other intents that would serve it as well. */
  also: string[];
}

/** A task in words is a question, a bug report or a wish. Either intent answers it with the best-ranked source. */
export const readTasks = (file: string | URL): Labelled[] =>
  readRows<Task>(file).map(({ repo, task }) => ({
    repo,
    request: task,
    intent: "SEMANTIC",
    also: ["MUTATE"],
  }));

export const accepts = ({ intent, also }: Labelled, served: string): boolean =>
  served === intent || also.includes(served);
