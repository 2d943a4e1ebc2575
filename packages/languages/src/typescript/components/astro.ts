import { writeBraced } from "./braces.js";
import type { Dialect } from "./dialect.js";

export const astro: Dialect = {
  syntax: () => ({
    opener: "{",
    nests: true,
    isRaw: ({ attributes }) => attributes.some(({ name }) => name === "is:raw"),
  }),
  frontMatter(text) {
    const [start, end] = /^\s*(?:<!--[\s\S]*?-->\s*)?---([\s\S]*?\n)[ \t]*---/d.exec(text)?.indices?.[1] ?? [];
    return start === undefined || end === undefined ? undefined : { start, end };
  },
  hasNestedScripts: true,
  entries: /(?:^|\/)pages\//,
  write(code, markup, { propsType = "any" }) {
    code.write(`declare const Astro: { props: ${propsType}; [name: string]: any };\n`);
    writeBraced(code, markup);
  },
};
