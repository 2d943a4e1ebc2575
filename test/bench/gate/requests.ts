import { readFileSync } from "node:fs";

export interface Labelled {
  repo: string;
  request: string;
  intent: string;
  /** Other intents that would serve it as well. */
  also: string[];
}

export const readRequests = (file: string | URL): Labelled[] =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const accepts = ({ intent, also }: Labelled, served: string): boolean =>
  served === intent || also.includes(served);
