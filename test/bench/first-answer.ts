import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { codereach, git, installation, withScratchFolder } from "./support/command.js";
import { demand, median, printHead, printRow, seconds, timed } from "./support/figures.js";

export const usage =
  "first-answer CHECKOUT... [--runs N]   the first source question on a repository without an index, against a whole index";

/** The arguments of each question about one function and its file. */
const QUESTIONS: Record<string, (name: string, path: string) => string[]> = {
  grep: (name) => ["grep", name],
  read: (_, path) => ["read", path],
  search: (name) => ["search", name],
  symbol: (name, path) => ["symbol", `${path}#${name}`],
};

/** A function from the middle of the repository's source. */
async function subjectOf(checkout: string): Promise<[name: string, path: string]> {
  const pattern = "^(export function|func|def) [A-Za-z]{8,}\\(";
  const found = (await git(checkout, "grep", "-zoE", pattern, "--", "*.ts", "*.go", "*.py")).trim().split("\n");
  const [path, declaration] = found[Math.floor(found.length / 2)].split("\0");
  return [/(\w+)\($/.exec(declaration)![1], path];
}

async function measure(checkout: string, runs: number): Promise<string[]> {
  const [name, path] = await subjectOf(checkout);
  const times = new Map<string, number[]>();
  async function time(title: string, home: string, args: string[]): Promise<string> {
    const [taken, output] = await timed(() => codereach(installation(home), ...args));
    times.set(title, [...(times.get(title) ?? []), taken]);
    return output;
  }
  // A question registers the repository that it is asked in.
  process.chdir(checkout);
  for (let run = 0; run < runs; run++) {
    await withScratchFolder(async (scratch) => {
      await time("index", join(scratch, "index"), ["index"]);
      for (const [title, argsOf] of Object.entries(QUESTIONS)) {
        const answer = await time(title, join(scratch, title), [...argsOf(name, path), "--json"]);
        demand(answer.includes(name) && answer.includes("NOT_LINKED"), `${title} finds ${name} before linking`);
      }
      await time("again", join(scratch, "grep"), ["grep", name]);
    });
  }
  const whole = median(times.get("index")!);
  return [...times].map(([title, taken]) =>
    title in QUESTIONS ? `${seconds(median(taken))} (${(median(taken) / whole).toFixed(2)})` : seconds(median(taken)),
  );
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { runs: { type: "string", default: "1" } },
  });
  const runs = Number(values.runs);
  if (positionals.length === 0 || !Number.isInteger(runs) || runs < 1) {
    console.error(`Usage: npm run bench -- ${usage}`);
    process.exitCode = 2;
    return;
  }
  const checkouts = positionals.map((checkout) => resolve(checkout));
  printHead(
    "Repository",
    "Whole index",
    ...Object.keys(QUESTIONS).map((title) => `First \`${title}\``),
    "Second `grep`",
  );
  for (const checkout of checkouts) printRow(basename(checkout), ...(await measure(checkout, runs)));
}
