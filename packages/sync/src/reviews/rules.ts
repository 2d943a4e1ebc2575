import { type ForgeSettings, type ProjectPlace, projectAt } from "@codereach/forges";
import { addressOf } from "@codereach/indexer/git/urls";
import { hashOf, parseRecord, type Records } from "@codereach/model";
import type { SyncFile } from "../file.js";
import type { Entry } from "../file-schema.js";
import type { Plan } from "../plan.js";

/** That one repository's pull requests are reviewed, and how. */
export interface ReviewRule extends ProjectPlace {
  repo: string;
  /** The address of the URL that the repository is indexed from. */
  address: string;
  /** Patterns of the other repositories that the comment's readers may see. */
  visible: string[];
  failOn: string[];
  /** A hash of the entry that gave the rule. */
  entry: string;
}

const SPACE = "review-rules";
const KEY = "all";
/** Rules outlast a sync that is late, but not a schedule that was switched off. */
const GRACE_MS = 24 * 3_600_000;

const hashOfEntry = ({ line: _line, ...entry }: Entry): string => hashOf(JSON.stringify(entry));

/** The rules are in the store, so that gateways and workers follow one version of them and need no sync file. */
export const readRules = async (records: Records): Promise<ReviewRule[]> =>
  parseRecord<ReviewRule[]>((await records.get(SPACE, KEY)) ?? "[]") ?? [];

/** Replaces the rules with those of a plan. Returns the repositories that cannot be reviewed, since no forge has them. */
export async function writeRules(
  records: Records,
  forges: ForgeSettings,
  file: SyncFile,
  { wanted, failures }: Plan,
): Promise<string[]> {
  // An entry that could not be listed keeps its rules only while it is unchanged, since a change may hide a repository.
  const unlisted = file.entries.filter(({ line }) => failures.some((it) => it.line === line)).map(hashOfEntry);
  const rules = new Map<string, ReviewRule>();
  const add = (rule: ReviewRule): unknown => {
    // A commit has one status, so a project that is indexed under two names is reviewed under the first.
    const project = `${rule.forge} ${rule.path.toLowerCase()}`;
    return rules.has(project) || rules.set(project, rule);
  };
  const strangers: string[] = [];
  for (const { name: repo, source, reviewed } of wanted) {
    if (!reviewed) continue;
    const { url, entry } = reviewed;
    const place = projectAt(forges, url);
    if (!place) strangers.push(repo);
    else {
      const failOn = entry["fail-on"].length > 0 ? entry["fail-on"] : ["broken"];
      add({ ...place, repo, address: addressOf(source), visible: entry.visible, failOn, entry: hashOfEntry(entry) });
    }
  }
  for (const rule of await readRules(records)) if (unlisted.includes(rule.entry)) add(rule);
  await records.put(SPACE, KEY, JSON.stringify([...rules.values()]), Date.now() + file.everyMs + GRACE_MS);
  return strangers;
}
