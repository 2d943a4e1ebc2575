import { Lines, parseRecord } from "@codereach/model";
import type { EmbeddedCode } from "../linker/embedded.js";
import { tokensOf } from "./profile/notebook.js";

interface Notebook {
  cells?: ({ cell_type?: unknown } | null)[];
  metadata?: { kernelspec?: { language?: unknown }; language_info?: { name?: unknown } };
}

interface Cell {
  code: string;
  /** For each character, its offset in the file. */
  origins: number[];
}

/** A cell under any other `%%` command is not Python. */
const FOREIGN_CELL = /^\s*%%(?!(?:time|timeit|capture|prun|debug)\b)/;
const TIMED = /^([ \t]*)(%time(?:it)?[ \t]+)(?=[^\s-])(.*)/gm;
const COMMAND = /^([ \t]*(?:[\w, ]+=[ \t]*)?)((?:!(?!=)|%%?[A-Za-z]|\?)(?:.*\\\n)*.*|[\w.]+\?\??[ \t]*$)/gm;

/** Replaces IPython's commands by Python of the same length. */
const withoutCommands = (code: string): string =>
  code
    .replace(TIMED, (_, indent: string, command: string, rest: string) => indent + "0;".padEnd(command.length) + rest)
    .replace(COMMAND, (_, before: string, command: string) => `${before}0${command.slice(1).replace(/./g, " ")}`);

function codeCells(json: string, { cells }: Notebook): Cell[] {
  const found = new Map<number, Cell>();
  for (const { text, start, path } of tokensOf(json)) {
    const [list, index, key] = path;
    if (list !== "cells" || key !== "source" || typeof index !== "number" || !text.startsWith('"')) continue;
    if (cells?.[index]?.cell_type !== "code") continue;
    const cell = found.get(index) ?? { code: "", origins: [] };
    found.set(index, cell);
    cell.code += String(JSON.parse(text));
    for (const unit of text.slice(1, -1).matchAll(/\\u.{4}|\\?[\s\S]/g)) cell.origins.push(start + 1 + unit.index);
  }
  return [...found.values()].filter(({ code }) => code !== "" && !FOREIGN_CELL.test(code));
}

/** The code cells as one module. Where the file has a line for each line of code, they keep their numbers. */
export function notebookCode(json: string): EmbeddedCode {
  const notebook = parseRecord<Notebook>(json);
  const language = notebook?.metadata?.kernelspec?.language ?? notebook?.metadata?.language_info?.name ?? "python";
  if (!notebook || !Array.isArray(notebook.cells)) {
    const message = "It is not a notebook of format 4, so its code is missing. Save it again with Jupyter.";
    return { text: "", origins: [], problem: { code: "SYNTAX", message } };
  }
  const lines = new Lines(json);
  const result: EmbeddedCode = { text: "", origins: [] };
  let line = 1;
  for (const { code, origins } of /python/i.test(String(language)) ? codeCells(json, notebook) : []) {
    const [first = 0, last = 0] = [origins[0], origins.at(-1)];
    const gap = Math.max(lines.positionAt(first).line - line, 0);
    result.text += `${"\n".repeat(gap)}${withoutCommands(code)}\n`;
    for (const origin of [...Array<number>(gap).fill(first), ...origins, last + 1]) result.origins.push(origin);
    line += gap + code.split("\n").length;
  }
  return result;
}
