import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { entryUrl } from "@codereach/model";
import { type Edge, locationsOf, type Site, score } from "./oracle/score.js";
import { filesOf, ORACLE_LANGUAGES, parseRows, truthOf } from "./oracle/truth.js";

export const usage =
  "accuracy ts|python|java|kotlin|go|rust|csharp|c|cpp CHECKOUT... [--misses N] [--truth FILE]    calls against the compiler; with several checkouts, the calls between them";

const repoOf = (file: string) => file.split("/")[0];

function callsOf(folders: string[], home: string): Edge[] {
  const env = { ...process.env, CODEREACH_HOME: home };
  const cli = (...args: string[]) =>
    execFileSync(process.execPath, [fileURLToPath(entryUrl("codereach")), ...args], {
      env,
      encoding: "utf8",
      maxBuffer: 2 ** 30,
      stdio: "pipe",
    });
  const names = folders.map((folder) => basename(folder));
  for (const [index, folder] of folders.entries()) cli("index", folder, "--name", names[index]);
  return names.flatMap((name) => {
    const calls = parseRows<Edge & { toRepo: string }>(cli("export", "calls", "--repo", name));
    if (names.length === 1) return calls.filter(({ toRepo }) => toRepo === name);
    return calls
      .filter(({ toRepo }) => toRepo !== name)
      .map((call) => ({ ...call, file: `${name}/${call.file}`, toFile: `${call.toRepo}/${call.toFile}` }));
  });
}

function sitesOf(language: string, folders: string[], scratch: string): Site[] {
  if (folders.length === 1) return truthOf(language, folders[0]);
  // In one tree, the compiler can see from each repository into the others.
  for (const folder of folders) {
    for (const path of filesOf(folder)) cpSync(join(folder, path), join(scratch, basename(folder), path));
  }
  // A call that stays at home counts as external, so that an edge from it into another repository is wrong.
  const staysHome = (site: Site) =>
    site.status === "internal" && site.targets.every(({ file }) => repoOf(file) === repoOf(site.file));
  return truthOf(language, scratch).map((site) =>
    staysHome(site) ? { ...site, status: "external", targets: [] } : site,
  );
}

/** Evenly spaced items, so that one file does not fill the sample. */
function printSample(title: string, lines: string[], limit: number): void {
  const count = Math.min(limit, lines.length);
  if (count > 0) console.log(`${title} (${count} of ${lines.length}):`);
  for (let index = 0; index < count; index++) console.log(`  ${lines[Math.floor((index * lines.length) / count)]}`);
}

export async function run(args: string[]): Promise<void> {
  const options = { misses: { type: "string", default: "0" }, truth: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [language, ...given] = positionals;
  const absent = given.find((folder) => !existsSync(folder));
  if (!ORACLE_LANGUAGES.includes(language) || given.length === 0 || absent || !/^\d+$/.test(values.misses)) {
    console.error(`${absent ? `There is no folder ${absent}.\n` : ""}Usage: npm run bench -- ${usage}`);
    process.exitCode = 2;
    return;
  }
  const folders = given.map((folder) => realpathSync(folder));
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "codereach-accuracy-")));
  try {
    const isSaved = values.truth !== undefined && existsSync(values.truth);
    const sites = isSaved
      ? parseRows<Site>(readFileSync(values.truth!, "utf8"))
      : sitesOf(language, folders, join(scratch, "tree"));
    if (values.truth && !isSaved)
      writeFileSync(values.truth, sites.map((site) => `${JSON.stringify(site)}\n`).join(""));
    const { correct, wrong, missed, unscored, precision, recall } = score(
      sites,
      callsOf(folders, join(scratch, "home")),
    );

    const describe = ({ edge, site }: (typeof wrong)[number]) =>
      `${edge.file}:${edge.line} ${edge.name} -> ${edge.toFile}:${edge.toLine}; the compiler says ${locationsOf(site) || site.status}`;
    printSample("Wrong", wrong.map(describe), Number(values.misses));
    printSample(
      "Missed",
      missed.map((site) => `${site.file}:${site.line} ${site.name} -> ${locationsOf(site)}`),
      Number(values.misses),
    );
    const name = folders.map((folder) => basename(folder)).join(" + ");
    console.log(
      "| Repository | Precision | Recall | Correct | Wrong | Missed | Unscored |\n|---|---|---|---|---|---|---|",
    );
    console.log(
      `| ${[name, precision.toFixed(3), recall.toFixed(3), correct, wrong.length, missed.length, unscored.length].join(" | ")} |`,
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
