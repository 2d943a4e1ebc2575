import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");

const FENCE = /^```(\w*)\n(.*?)^```$/gms;

export const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

export const proseOf = (page: string): string => read(page).replace(FENCE, "");

/** The fenced examples in one language, from every page. */
export const examples = (language: string): { page: string; text: string }[] =>
  PAGES.flatMap((page) =>
    [...read(page).matchAll(FENCE)].flatMap(([, tag, text]) => (tag === language ? { page, text } : [])),
  );

const WORD = /"([^"]*)"|'([^']*)'|(\S+)/g;

/** The arguments of each `codereach` in a shell script, up to a pipe, a redirection or a comment. */
export function commandLines(script: string): string[][] {
  return [...script.matchAll(/(?:^ *|\$ |[|&] |-- |run: |=\S+ )codereach (.*)/gm)].map(([, rest]) => {
    const words = [...rest.matchAll(WORD)];
    const end = words.findIndex(([word]) => /^[|&>#]/.test(word));
    return words.slice(0, end < 0 ? undefined : end).map(([, double, single, bare]) => double ?? single ?? bare);
  });
}
