import { readFileSync } from "node:fs";
import type { Slice } from "@codereach/model";

export interface Gold {
  file: string;
  name: string;
  startLine: number;
  endLine: number;
}

/** A request in plain words, with the declarations that answering it needs. */
export interface Task {
  repo: string;
  commit: string;
  task: string;
  gold: Gold[];
}

export type Shown = Pick<Slice, "path" | "startLine" | "endLine">;

/** The share of a declaration's lines that must be shown for it to count. */
const ENOUGH = 0.8;

export const readRows = <Row>(file: string | URL): Row[] =>
  readFileSync(file, "utf8")
    .split("\n")
    .flatMap((line) => (line.trim() ? JSON.parse(line) : []));

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

export const median = (values: readonly number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];

const length = ({ startLine, endLine }: Gold | Shown): number => endLine - startLine + 1;

export function linesShown(gold: Gold, shown: readonly Shown[]): number {
  const own = shown.filter(({ path }) => path === gold.file);
  let count = 0;
  for (let line = gold.startLine; line <= gold.endLine; line++) {
    if (own.some(({ startLine, endLine }) => startLine <= line && line <= endLine)) count++;
  }
  return count;
}

export const recallOf = ({ gold }: Task, shown: readonly Shown[]): number =>
  mean(gold.map((wanted) => Number(linesShown(wanted, shown) >= ENOUGH * length(wanted))));

/** The share of the lines shown that are gold. */
export function goldShareOf({ gold }: Task, shown: readonly Shown[]): number {
  const all = shown.reduce((sum, slice) => sum + length(slice), 0);
  return all === 0 ? 0 : Math.min(gold.reduce((sum, wanted) => sum + linesShown(wanted, shown), 0) / all, 1);
}
