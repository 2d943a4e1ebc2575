import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Rendering } from "@codereach/retrieval";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect } from "vitest";

export const tokensOf = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });

export const refusal = (code: string, text: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(text) });

/** A text keeps to its budget, and shows exactly its slices, which are the files' own lines, each once. */
export function checkRendering({ text, slices }: Rendering, budget: number, folder: string): void {
  expect(tokensOf(text)).toBeLessThanOrEqual(budget);
  const places: string[] = [];
  const numbered = slices.flatMap(({ path, startLine, endLine, text: source }) => {
    const file = readFileSync(join(folder, path), "utf8").replace(/^\uFEFF/, "");
    const lines = file.split(/(?<=\n)/).slice(startLine - 1, endLine);
    expect(source).toBe(lines.join(""));
    places.push(...lines.map((_, index) => `${path}:${startLine + index}`));
    return lines.map((line, index) => `${startLine + index}\t${line.replace(/\r?\n$/, "")}`);
  });
  expect(text.split("\n").filter((line) => /^\d+\t/.test(line))).toEqual(numbered);
  expect(new Set(places).size).toBe(places.length);
}

const steps = (count: number, word: string): string =>
  Array.from({ length: count }, (_, index) => `  ${word}.push(${word}.length * ${index + 2});`).join("\n");

/** A small shop, with the kinds of file that ranking must tell apart. */
export const SHOP = {
  "README.md": "# Shop\n\nSells things.\n\n## Seasonal sales\n\nA winter markdown is handled by `applyRebate()`.\n",
  "src/money.ts": `/** Rounding and formatting of amounts. */

/** Rounds to whole cents. */
export function roundHalfUp(amount: number): number {
  return Math.floor(amount * 100 + 0.5) / 100;
}

export function formatPrice(amount: number): string {
  return "$" + roundHalfUp(amount).toFixed(2);
}
`,
  "src/cart.ts": `import { roundHalfUp } from "./money";
import { levy } from "./rates";

export class Cart {
  items: number[] = [];

  /** The invoice total, with sales tax. */
  invoiceTotal(): number {
    const net = this.items.reduce((sum, item) => sum + item, 0);
    return roundHalfUp(net + levy(net));
  }

  clear(): void {
    this.items = [];
  }
}
`,
  "src/rates.ts": `export function levy(base: number): number {
  return base * 0.2;
}

export function applyRebate(base: number): number {
  return base * 0.9;
}

export function settle(base: number): number {
  return base - 1;
}

export const TIMEOUT_MS = 30000;
`,
  "src/long.ts": `${Array.from({ length: 12 }, (_, n) => `export function stage${n}(queue: number[]): void {\n${steps(15, "queue")}\n}\n`).join("\n")}
export function evictStaleSessions(sessions: Map<string, number>): void {
  for (const [key, age] of sessions) if (age > 60) sessions.delete(key);
}
`,
  "src/odd.ts": '\uFEFFexport function oddlySaved() {\r\n  return "<|endoftext|> naïve 日本語 😀";  \r\n}',
  "src/rates.test.ts": `import { test } from "vitest";
import { settle } from "./rates";

test("a refund is credited back to the customer", () => {
  settle(5);
});
`,
  "examples/demo.ts": 'export function formatPriceDemo() {\n  return "format a price";\n}\n',
  "app/[id]/page.ts": "export const page = 1;\n",
  "empty.txt": "",
  "logo.png": "\0\0\0\0",
};
