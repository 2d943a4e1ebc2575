import { byKeys, type Caveat, CodereachError, groupBy, hasCode, listSome, type SymbolRow } from "@codereach/model";
import { type Area, findArea, readingsOf } from "../graph/targets/paths.js";
import type { Scope } from "../graph/targets/scope.js";
import { resolveTarget } from "../graph/targets/target.js";
import { codeowners } from "../review/owners.js";
import { asCommitted, directoryOf, noHistory, type Past } from "./history.js";

export interface Owner {
  name: string;
  /** How many of the files in question it owns. */
  files: number;
}

export interface Author {
  name: string;
  commits: number;
  /** ISO 8601. */
  lastChange: string;
}

export interface Ownership {
  area: Area;
  /** Null for a file or a folder. */
  symbol: SymbolRow | null;
  owners: Owner[];
  authors: Author[];
  caveats: Caveat[];
}

export const RECENT_COMMITS = 100;
/** A commit counts half as much as one that is this much newer, so that whoever left years ago does not lead. */
const HALF_LIFE_DAYS = 365;
const DAY_MS = 86_400_000;
const BOT = /\[bot\]$|[ -]bot$/i;

/** A path as written wins over a symbol, and a symbol over a path that only ends so. */
async function subjectOf(scope: Scope, text: string): Promise<Pick<Ownership, "area" | "symbol" | "caveats">> {
  const place = findArea(scope, text);
  const area = await place.catch((error) => {
    if (!hasCode(error, "UNKNOWN_PATH", "BAD_INPUT")) throw error;
  });
  if (area && readingsOf(text, scope.folder).includes(area.path)) return { area, symbol: null, caveats: [] };
  const { target, candidates, caveats } = await resolveTarget(scope, text || ".");
  if (target) {
    const { repo, path } = target;
    const files = await scope.graph.reader.filesAt([target]);
    return { area: { repo, path, files }, symbol: target.kind === "FILE" ? null : target, caveats };
  }
  if (area || caveats[0]?.code !== "AMBIGUOUS_SYMBOL") return { area: await place, symbol: null, caveats: [] };
  throw new CodereachError(
    "BAD_INPUT",
    `"${text}" could be ${listSome(candidates.map(({ id }) => id))}. Give one of these ids.`,
  );
}

async function authorsOf(
  past: Past,
  scope: Scope,
  { repo, path }: Area,
  symbol: SymbolRow | null,
): Promise<Pick<Ownership, "authors" | "caveats">> {
  const rev = scope.graph.pin(repo).snapshot.commit;
  if (rev === null) return { authors: [], caveats: [noHistory(repo)] };
  const committed = symbol && (await asCommitted(past, scope.graph, symbol, rev));
  if (committed === undefined) {
    return {
      authors: [],
      caveats: [{ code: "NO_HISTORY", message: `${symbol?.qualifiedName} is new: no commit has it yet.` }],
    };
  }
  const { commits } = await past.views.history(repo, {
    kind: "log",
    rev,
    path: path || undefined,
    lines: committed ? { start: committed.startLine, end: committed.endLine } : undefined,
    limit: RECENT_COMMITS,
    ...directoryOf(past),
  });
  const byPeople = commits.filter(({ author }) => !BOT.test(author));
  const daysOf = (date = ""): number => Math.floor(Date.parse(date) / DAY_MS);
  const weightOf = (own: typeof commits): number =>
    own.reduce((sum, { date }) => sum + 0.5 ** ((daysOf(byPeople[0]?.date) - daysOf(date)) / HALF_LIFE_DAYS), 0);
  // The sort is stable, so among equals the latest to commit comes first.
  const authors = [...groupBy(byPeople, ({ author }) => author)]
    .sort(byKeys(([, own]) => -weightOf(own)))
    .map(([name, own]) => ({ name, commits: own.length, lastChange: own[0]?.date ?? "" }));
  return { authors, caveats: [] };
}

/** Who answers for a file, a folder or a symbol by CODEOWNERS, and who made its latest commits. */
export async function ownershipOf(past: Past, scope: Scope, text: string): Promise<Ownership> {
  const { area, symbol, caveats } = await subjectOf(scope, text.trim());
  const [named, history] = await Promise.all([
    Promise.all(area.files.map(codeowners(scope.graph))),
    authorsOf(past, scope, area, symbol),
  ]);
  const owners = [...groupBy(named.flat(), (name) => name)].map(([name, { length }]) => ({ name, files: length }));
  owners.sort(
    byKeys(
      ({ files }) => -files,
      ({ name }) => name,
    ),
  );
  return { area, symbol, owners, authors: history.authors, caveats: [...caveats, ...history.caveats] };
}
