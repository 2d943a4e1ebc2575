import {
  append,
  type BulkReader,
  byKeys,
  type KeyFilter,
  type KeyReader,
  type KeyRow,
  perObject,
  repoOfId,
  reposWithKeys,
  unique,
} from "@codereach/model";
import { type Memory, wholeCall } from "./row-cache.js";
import { isSortedAlike } from "./symbols.js";
import { isDueWholesale, MAX_REPOSITORIES, MAX_WHOLESALE } from "./wholesale.js";

const ALL_KEYS = wholeCall<KeyRow>("keys", (repo) => repo);

/** The positions of one repository's keys, by their symbol and by their terms. */
const indexOf = perObject((rows: readonly KeyRow[]) => {
  const [bySymbol, byTerm] = [new Map<string, number[]>(), new Map<string, number[]>()];
  for (const [position, { from, terms }] of rows.entries()) {
    append(bySymbol, from, position);
    for (const term of terms) append(byTerm, term, position);
  }
  return { bySymbol, byTerm };
});

/** Joining keys takes two reads at each step of a search, so those of a repository that is asked often are read whole. */
export function cachedKeys(
  memory: Memory,
  reader: () => KeyReader,
  bulk: () => BulkReader,
): Pick<KeyReader, "keysFrom" | "keysWithTerms"> {
  /** The keys of each repository in the order of their ids, or nothing if the store has to be asked. */
  async function keysOfAll(repos: readonly string[]): Promise<(readonly KeyRow[])[] | undefined> {
    const held = repos.length === 1 && memory.get(ALL_KEYS, repos[0] ?? "");
    if (held) return [held];
    if (repos.length > MAX_REPOSITORIES || !repos.every(isSortedAlike)) return undefined;
    const pins = repos.flatMap((repo) => memory.pin(repo) ?? []).sort(byKeys(({ repo }) => `${repo}:`));
    if (pins.reduce((sum, { snapshot }) => sum + (snapshot.totals.keys ?? 0), 0) > MAX_WHOLESALE) return undefined;
    const lists = await Promise.all(
      pins.map(async (pin) => {
        const known = memory.get(ALL_KEYS, pin.repo);
        if (known || !isDueWholesale(pin, "keys", memory.isLasting)) return known;
        const rows = await bulk().keysOf(pin.repo);
        memory.set(ALL_KEYS, pin.repo, rows);
        return rows;
      }),
    );
    return lists.every((list) => list !== undefined) ? lists : undefined;
  }

  function chosen(
    lists: (readonly KeyRow[])[],
    index: keyof ReturnType<typeof indexOf>,
    names: readonly string[],
    { kind, roles, offset = 0, limit = Infinity }: KeyFilter = {},
  ): KeyRow[] {
    const found: KeyRow[] = [];
    for (const rows of lists) {
      const positionsOf = indexOf(rows)[index];
      const positions = new Set<number>();
      for (const name of names) positionsOf.get(name)?.forEach((position) => void positions.add(position));
      for (const position of Uint32Array.from(positions).sort()) {
        const row = rows[position] as KeyRow;
        if ((kind === undefined || row.kind === kind) && (roles?.includes(row.role) ?? true)) found.push(row);
      }
    }
    return found.slice(offset, offset + limit);
  }

  return {
    async keysFrom(ids, filter) {
      const lists = filter?.holding === undefined && (await keysOfAll(unique(ids.map(repoOfId))));
      return lists ? chosen(lists, "bySymbol", ids, filter) : reader().keysFrom(ids, filter);
    },
    async keysWithTerms(terms, filter) {
      const lists =
        filter.holding === undefined && (await keysOfAll(unique(filter.repos ?? reposWithKeys(memory.pins))));
      return lists ? chosen(lists, "byTerm", terms, filter) : reader().keysWithTerms(terms, filter);
    },
  };
}
