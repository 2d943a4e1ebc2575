// Asks toolchains for the members of their standard library's types, and writes that language's table.
// Usage: node infra/scripts/standard-members/generate.mjs python|java|go [PROGRAM...]
// With several programs, such as several releases of Python, the table holds what any of them has.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";

/** @type {Record<string, string[]>} */
const COMMANDS = {
  python: ["python3", "-I", "-S", "members.py"],
  java: ["java", "Members.java"],
  go: ["go", "run", "members.go"],
};

const [language = "", ...programs] = process.argv.slice(2);
const [usual, ...args] = COMMANDS[language] ?? [];
if (!usual) throw new Error(`Name one of ${Object.keys(COMMANDS).join(", ")}.`);

/** @type {Map<string, string[][]>} */
const types = new Map();
for (const program of programs.length > 0 ? programs : [usual]) {
  const options = { cwd: new URL(".", import.meta.url), env: { ...process.env, CGO_ENABLED: "0" }, maxBuffer: 2 ** 28 };
  for (const line of new Set(execFileSync(program, args, options).toString().split(/\r?\n/))) {
    const [name, ...columns] = line.split("\t");
    if (name) types.set(name, [...(types.get(name) ?? []), columns]);
  }
}

const lines = [...types].map(([name, rows]) => {
  const merged = [0, 1].map((at) => [...new Set(rows.flatMap((row) => row[at]?.match(/\S+/g) ?? []))].sort().join(" "));
  return [name, ...merged].join("|");
});
const folder = new URL(`../../../packages/languages/src/${language}/standard-members/`, import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(
  new URL("generated.ts", folder),
  `// Written by infra/scripts/standard-members/generate.mjs. Each line is a type, its bases and its members.
export const table: string = \`\n${lines.sort().join("\n")}\n\`;\n`,
);
