import { fileSymbol } from "@codereach/languages";
import type { FileRef, Position, SymbolId } from "@codereach/model";
import type { Changes } from "../changes/changes.js";
import type { Comparison } from "../changes/comparison.js";
import type { Breakage, SymbolChange } from "../result.js";
import type { Rows } from "../rows.js";

/** What each check for broken code works from. */
export interface Evidence {
  comparison: Comparison;
  changes: Changes;
  base: Rows;
  head: Rows;
}

/** A breakage before its source and owners are looked up. Its place and user are those of the head. */
export interface Finding extends Pick<Breakage, "kind" | "cause" | "reason" | "certainty"> {
  at: FileRef & Position & { name?: string };
  userId: SymbolId;
}

/** A change to a file that is not code, of which a comparison has no symbols. */
export function changeOfFile({ repo, base, head }: Comparison, path: string): SymbolChange {
  const [before = null, after = null] = [base, head].map(({ files }) => {
    const file = files.get(path);
    return file && fileSymbol(repo, path, { count: file.lines });
  });
  return { kinds: [after ? "BODY" : "REMOVED"], before, after, isPublic: false, implied: false };
}

/** What happened to a symbol that can no longer be used as it was, as a sentence without its full stop. */
export function fateOf({ kinds, before, after }: SymbolChange): string {
  const name = (before ?? after)?.qualifiedName;
  if (!after) return `${name} was removed`;
  if (!before) return `${name} was added`;
  if (kinds.includes("RENAMED")) return `${name} was renamed to ${after.name}`;
  if (kinds.includes("MOVED")) return `${name} was moved to ${after.path}`;
  if (before.exported && !after.exported) return `${name} is no longer exported`;
  return kinds.includes("SIGNATURE") ? `The signature of ${name} changed` : `${name} changed`;
}
