// Settings that are written as a program are never run. These helpers read the literals in their text.

const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`\n]*`/g;
const COMMENT = new RegExp(`(${STRING.source})|(?<![\\\\:])//.*|/\\*[\\s\\S]*?(?:\\*/|$)`, "g");

export const withoutComments = (text: string): string => text.replace(COMMENT, (_, string = "") => string);

/** The values of the string literals in a piece of code. */
export const stringsIn = (text: string): string[] =>
  (text.match(STRING) ?? []).map((literal) => literal.slice(1, -1).replace(/\\(.)/g, "$1"));

const MAX_VALUE = 5000;
const TOKEN = new RegExp(`${STRING.source}|[[\\]{}(),\\n]`, "g");

/** The text of each value that is given to a key, in JSON, TOML or an object literal. `key` is a pattern. */
export function valuesOf(text: string, key: string): string[] {
  return [...text.matchAll(new RegExp(`(?<![\\w.-])(?:${key})["']?\\s*[:=]\\s*`, "g"))].map((found) => {
    const start = found.index + found[0].length;
    const rest = text.slice(start, start + MAX_VALUE);
    let depth = 0;
    for (const { 0: token, index } of rest.matchAll(TOKEN)) {
      if (depth === 0 && /^[\]}),\n]$/.test(token)) return rest.slice(0, index);
      if (/^[[{(]$/.test(token)) depth++;
      if (/^[\]})]$/.test(token)) depth--;
    }
    return rest;
  });
}

/** The strings that are given to a key, alone or in a list. */
export const stringsAt = (text: string, key: string): string[] => valuesOf(text, key).flatMap(stringsIn);
