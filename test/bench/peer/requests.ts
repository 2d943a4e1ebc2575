import { readFileSync } from "node:fs";

/** What both tools are asked, each request once. */
export interface Requests {
  warmUp: string[];
  /** Tasks in plain words. A bundle answers them, which is the dearest route of `ask`. */
  tasks: string[];
  /** Requests of all seven intents. */
  mixed: string[];
}

const WARM_UP = 12;

const rowsOf = (text: string) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

const dataFor = (repo: string, file: string) =>
  rowsOf(readFileSync(new URL(`../../data/${file}`, import.meta.url), "utf8")).filter((row) => row.repo === repo);

/** Called names that only one declaration has, from the most called to the least, given what `export calls` prints. */
export function calledNames(calls: string): string[] {
  const targets = new Map<string, string[]>();
  for (const { name, toFile, toLine } of rowsOf(calls)) {
    targets.set(name, [...(targets.get(name) ?? []), `${toFile}:${toLine}`]);
  }
  return [...targets]
    .filter(([name, all]) => /^[A-Z]?[a-z]+[A-Z_]\w+$/.test(name) && new Set(all).size === 1)
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name]) => name);
}

/** The reference repositories have requests of their own. Any other is asked about its names. */
export function requestsFor(repo: string, names: string[]): Requests {
  const inWords = (name: string): string =>
    `how does ${name.replace(/_|(?=[A-Z])/g, " ").toLowerCase()} work, and what uses it`;
  const orElse = (own: string[], made: string[]): string[] => (own.length > 0 ? own : made);
  const later = names.slice(WARM_UP, 3 * WARM_UP);
  return {
    warmUp: names.slice(0, WARM_UP).flatMap((name) => [inWords(name), `who calls ${name}`]),
    tasks: orElse(
      dataFor(repo, "retrieval-reference.jsonl").map(({ task }) => task),
      later.map(inWords),
    ),
    mixed: orElse(
      dataFor(repo, "gate.jsonl").map(({ request }) => request),
      later.map((name) => `who calls ${name}`),
    ),
  };
}
