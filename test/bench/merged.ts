import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { codereach, git, installation, withScratchFolder } from "./support/command.js";
import { printHead, printRow } from "./support/figures.js";
import { query, withGateway } from "./support/service.js";

export const usage =
  "merged CHECKOUT... [--commits N] [--reasons]    the risk and the alarms that reviews give to merged commits";

const CODE = ["*.py", "*.ts", "*.tsx", "*.js", "*.go", "*.java", "*.rs", "*.cs", "*.kt", "*.c", "*.cc", "*.cpp"];
const RISKS = ["NONE", "LOW", "MEDIUM", "HIGH", "UNKNOWN"];
const REVIEW = `query($repo: String!, $base: String, $head: String) {
  review(repo: $repo, base: $base, head: $head) {
    risk
    reasons { risk message }
    broken(first: 50) { nodes { certainty reason site { path line } } }
  }
}`;

/** The risk of each of the last commits that changed code. What is called broken goes to stderr, to be read by hand. */
async function risksOf(checkout: string, scratch: string, count: string, showsReasons: boolean): Promise<string[]> {
  const [repo, clone, env] = [basename(checkout), join(scratch, "clone"), installation(join(scratch, "home"))];
  await git(scratch, "clone", "-q", "--shared", checkout, clone);
  await codereach(env, "index", clone, "--name", repo);
  const commits = await git(clone, "rev-list", "--first-parent", "--min-parents=1", "-n", count, "HEAD", "--", ...CODE);
  return withGateway(env, async (gateway) => {
    const risks: string[] = [];
    for (const head of commits.match(/\w+/g) ?? []) {
      const base = (await git(clone, "rev-parse", `${head}^`)).trim();
      const { review } = await query(gateway, REVIEW, { repo, base, head });
      const tell = (text: string) => console.error(`${repo} ${head.slice(0, 8)}: ${text}`);
      for (const { certainty, site, reason } of review.broken.nodes) {
        if (certainty !== "POSSIBLE") tell(`${site.path}:${site.line} ${reason}`);
      }
      for (const { risk, message } of showsReasons ? review.reasons : []) if (risk !== "LOW") tell(message);
      risks.push(review.risk);
    }
    return risks;
  });
}

function printRisks(label: string, commit: string, risks: string[]): void {
  const counts = RISKS.map((risk) => risks.filter((each) => each === risk).length);
  printRow(label, commit, ...counts, (1 - (counts[0] + counts[1]) / risks.length).toFixed(2));
}

export async function run(args: string[]): Promise<void> {
  const options = { commits: { type: "string", default: "40" }, reasons: { type: "boolean", default: false } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length === 0) throw new Error(`Usage: npm run bench -- ${usage}`);
  printHead("Repository", "Commit", "None", "Low", "Medium", "High", "Unknown", "Share above Low");
  const all: string[] = [];
  for (const checkout of positionals.map((path) => resolve(path))) {
    const risks = await withScratchFolder((scratch) => risksOf(checkout, scratch, values.commits, values.reasons));
    printRisks(basename(checkout), `\`${(await git(checkout, "rev-parse", "--short=7", "HEAD")).trim()}\``, risks);
    all.push(...risks);
  }
  printRisks("All", "", all);
}
