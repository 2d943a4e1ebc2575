/** A token of JSON, with the keys and indexes that lead to it. A bracket has the path of its own list or object. */
export interface Token {
  text: string;
  start: number;
  path: readonly (string | number)[];
}

export const isNotebook = (path: string): boolean => path.endsWith(".ipynb");

/** The strings and brackets of a notebook, without its keys. `JSON.parse` would not say where they stand. */
export function* tokensOf(json: string): Generator<Token> {
  const path: (string | number)[] = [];
  for (const { 0: text, 1: key, 2: colon, index } of json.matchAll(/"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?|[[\]{},]/g)) {
    const last = path.at(-1);
    if (colon) path.splice(-1, 1, key ?? "");
    else if (text === ",") {
      if (typeof last === "number") path.splice(-1, 1, last + 1);
    } else {
      if (text === "]" || text === "}") path.pop();
      yield { text, start: index, path };
      if (text === "[" || text === "{") path.push(text === "[" ? 0 : "");
    }
  }
}

/** Empties each output and attachment, and keeps its lines, so that all else stays on its own line. */
export function withoutOutputs(json: string): string {
  let [shown, from] = ["", 0];
  for (const { text, start, path } of tokensOf(json)) {
    const isResult = path.length === 4 && path[0] === "cells" && (path[2] === "outputs" || path[2] === "attachments");
    if (!isResult || (text !== "{" && text !== "}")) continue;
    const opens = text === "{";
    const passed = json.slice(from, start);
    const indent = /\n( *)$/.exec(passed.slice(-100))?.[1] ?? "";
    shown += (opens ? passed : passed.replace(/[^\r\n]+/g, "") + indent) + text;
    from = start + 1;
  }
  return shown + json.slice(from);
}
