import type { Caveat, Graph, Revision, SymbolRow, View, Views } from "@codereach/model";

/** What a question needs to look into git's history. */
export interface Past {
  views: Views;
  open(view: View): Graph;
  /** The state that was asked about, unless it is the default. */
  revision?: Revision;
}

export const directoryOf = ({ revision }: Pick<Past, "revision">): { directory?: string } =>
  revision && "directory" in revision ? { directory: revision.directory } : {};

export const noHistory = (repo: string): Caveat => ({
  code: "NO_HISTORY",
  message: `${repo} has no commit, so it has no history.`,
});

/** A symbol as the commit has it, since git knows nothing of the lines of uncommitted edits. */
export async function asCommitted(
  past: Past,
  graph: Graph,
  symbol: SymbolRow,
  rev: string,
): Promise<SymbolRow | undefined> {
  if (!graph.pin(symbol.repo).dirty) return symbol;
  const view = await past.views.ensureView({
    repo: symbol.repo,
    revision: { kind: "commit", rev, ...directoryOf(past) },
  });
  return (await past.open(view).symbols([symbol.id])).get(symbol.id);
}
