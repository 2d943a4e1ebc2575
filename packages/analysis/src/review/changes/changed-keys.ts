import { fileId, isOldIndex, isPlainFile, type KeyRow, PROVIDER_ROLES, type SymbolRow } from "@codereach/model";
import { withoutUnlinkedFiles } from "../../graph/keys/key-targets.js";
import type { Comparison } from "./comparison.js";

/** All that a row says but its place, which any edit above it moves. */
const meaningOf = ({ role, kind, name, from, detail }: KeyRow): string =>
  JSON.stringify([role, kind, name, from, detail]);

/** `before` and `after` hold every provider of the files that differ. */
type ChangedProviders = Record<"before" | "after" | "lost" | "gained", KeyRow[]>;

const known = new WeakMap<Comparison, Promise<ChangedProviders>>();

async function compareProviders({ repo, base, head, comparable }: Comparison) {
  // An index from before there were keys says nothing of them.
  const areKnown = [base, head].every(({ graph }) => !isOldIndex(graph.pin(repo).snapshot));
  const files = (areKnown ? comparable : []).map((path) => ({ repo, path }));
  const [before, after] = await Promise.all([
    base.graph.keys.in(files, PROVIDER_ROLES),
    head.graph.keys.in(files, PROVIDER_ROLES),
  ]);
  const onlyIn = (rows: KeyRow[], others: KeyRow[]): KeyRow[] => {
    const meanings = new Set(others.map(meaningOf));
    return rows.filter((row) => !meanings.has(meaningOf(row)));
  };
  return { before, after, lost: onlyIn(before, after), gained: onlyIn(after, before) };
}

/** The providers that one side has and the other has not, or not in the same form. */
export function changedProviders(comparison: Comparison): Promise<ChangedProviders> {
  const changed = known.get(comparison) ?? compareProviders(comparison);
  known.set(comparison, changed);
  return changed;
}

/** The edited files that are not code, such as templates, but that have or make uses. */
export async function editedLinkedFiles({ repo, head, edited }: Comparison): Promise<SymbolRow[]> {
  const ids = [...edited].filter((path) => head.files.get(path)?.language === null).map((path) => fileId(repo, path));
  const symbols = await head.graph.symbols(ids);
  return withoutUnlinkedFiles(head.graph, ids.flatMap((id) => symbols.get(id) ?? []).filter(isPlainFile));
}
