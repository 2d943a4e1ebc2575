import { readdirSync, readFileSync } from "node:fs";

interface Benchmark {
  usage: string;
  run(args: string[]): Promise<void>;
}

const here = new URL(".", import.meta.url);
const names = readdirSync(here)
  .filter((file) => file.endsWith(".ts") && /^export const usage\b/m.test(readFileSync(new URL(file, here), "utf8")))
  .map((file) => file.slice(0, -".ts".length));
const load = (name: string): Promise<Benchmark> => import(new URL(`${name}.ts`, here).href);

// npm runs scripts in the package's folder, but the paths that a user gives are relative to their own.
process.chdir(process.env.INIT_CWD ?? ".");

const [name, ...args] = process.argv.slice(2);
if (names.includes(name)) {
  await (await load(name)).run(args);
} else {
  console.error("Usage: npm run bench -- NAME [ARGUMENTS]\n");
  for (const known of names) console.error(`  ${(await load(known)).usage}`);
  process.exitCode = name === undefined ? 0 : 2;
}
