import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SETTINGS } from "@codereach/settings/table";
import { expect, test } from "vitest";

const ROWS = readFileSync("docs/limits.md", "utf8")
  .split("\n## ")[0]
  .split("\n")
  .filter((line) => /^\| (?!What \||\*\*)/.test(line))
  .map((line) => line.split("|").map((cell) => cell.trim()))
  .map(([, what, limit, , setting]) => ({ what, limit, variable: setting.replaceAll("`", "") }));

const UNITS = { MiB: 2 ** 20, GiB: 2 ** 30, minutes: 60, hours: 3600 };

/** In bytes, seconds or items. */
function stated(limit: string): number {
  const [, number, unit] = /([\d,]+) ?(\w*)/.exec(limit)!;
  return Number(number.replaceAll(",", "")) * (UNITS[unit] ?? 1);
}

/** Most constants are private to their file, so they are read from its text, where each is a product of powers. */
function constant(link: string): number | undefined {
  const [, file, name] = /\((\S+) "(\w+)"\)$/.exec(link)!;
  const source = readFileSync(join("docs", file), "utf8");
  const written = new RegExp(`\\b${name}(?: =|:) (\\d[\\d_ *]*)`).exec(source)?.[1].replaceAll("_", "");
  const factors = written?.split(" * ").map((factor) => factor.split(" ** ").map(Number));
  const value = factors?.reduce((product, [base, exponent = 1]) => product * base ** exponent, 1);
  return value && (name.endsWith("_MS") ? value / 1000 : name.endsWith("Hours") ? value * 3600 : value);
}

test("each limit in the manual is its setting's default, or the constant that it links to", () => {
  const defaults = new Map<string, unknown>(Object.values(SETTINGS).map((it) => [it.variable, it.default]));
  expect(ROWS.map(({ what, limit }) => `${what}: ${stated(limit)}`)).toEqual(
    ROWS.map(({ what, limit, variable }) => `${what}: ${variable ? defaults.get(variable) : constant(limit)}`),
  );
});

test("each setting that is a limit has a row", () => {
  const limits = Object.values(SETTINGS).filter(({ variable }) => /_(MAX|TIMEOUT|WAIT|MEMORY|TTL)_/.test(variable));
  expect(ROWS.map(({ variable }) => variable)).toEqual(expect.arrayContaining(limits.map(({ variable }) => variable)));
});
