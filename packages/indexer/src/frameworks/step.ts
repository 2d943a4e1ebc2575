import type { Derived, FrameworkEntry, StoredFacts } from "@codereach/frameworks";
import type { SourceTree } from "@codereach/languages";
import { batchesOf, CodereachError, type FileUnit, hashOf, Lines, messageOf, type Snapshot } from "@codereach/model";
import { type Base, unitsIn } from "../base.js";
import { type DeltaWriter, withRows } from "../units.js";
import { withDerived, withoutDerived } from "./derived-rows.js";
import { additionsIn, factsIn, formatMemo, type Memo, parseMemo } from "./memo.js";

export interface FrameworkStep extends Pick<Snapshot, "provides" | "needs"> {
  frameworks: readonly FrameworkEntry[];
  mentioning: readonly string[];
  tree: SourceTree;
  base: Base | null;
  /** It has every file's row, and holds the units that were added to it. */
  out: DeltaWriter;
}

const BATCH = 100;

async function deriveAll(step: FrameworkStep, memos: ReadonlyMap<string, Memo>): Promise<Map<string, Derived>> {
  const { frameworks, mentioning, tree, out, provides, needs } = step;
  if (frameworks.length === 0) return new Map();
  const facts = new Map<string, StoredFacts>();
  for (const [path, memo] of memos) {
    const stored = factsIn(memo);
    if (stored) facts.set(path, stored);
  }
  const paths = new Map([...tree.files.keys()].map((path) => [path, out.rows.get(path)?.role ?? "OTHER"]));
  try {
    const { derive } = await import("@codereach/frameworks/derive");
    const loaded = await Promise.all(frameworks.map(({ load }) => load()));
    return await derive({ repo: tree.repo, paths, read: tree.read, facts, provides, needs, mentioning }, loaded);
  } catch (cause) {
    if (cause instanceof CodereachError) throw cause;
    const names = frameworks.map(({ id }) => id).join(", ");
    throw new CodereachError(
      "INDEX_FAILED",
      `The frameworks of ${tree.repo} (${names}) could not be analysed: ${messageOf(cause)}. Leave the files at fault out with CODEREACH_EXCLUDE, and report this.`,
      { cause },
    );
  }
}

/** A unit with what frameworks find now, in place of what they found before. */
function rederived(unit: FileUnit, memo: Memo, derived: Derived | undefined, digest: string, text: string): FileUnit {
  const before = additionsIn(memo);
  const plain = before ? withoutDerived(unit, before) : unit;
  if (!derived) return withRows(unit.file, { ...plain, memo: formatMemo({ ...memo, additions: "" }) });
  const { rows, additions } = withDerived(plain, derived, new Lines(text));
  return withRows(unit.file, {
    ...rows,
    memo: formatMemo({ ...memo, additions: JSON.stringify({ digest, ...additions }) }),
  });
}

/**
 * Runs the frameworks over the facts of every file, and passes on the units that the writer held. A file that no
 * language touched is written again only if what frameworks find in it has changed.
 */
export async function runFrameworks(step: FrameworkStep): Promise<void> {
  const { tree, base, out } = step;
  const held = out.release();
  const stored = base ? await base.memos() : new Map<string, string>();
  const memos = new Map(
    [...out.rows.keys()].map((path) => [path, parseMemo(held.memoOf(path) ?? stored.get(path) ?? "")]),
  );
  const found = await deriveAll(step, memos);

  const digests = new Map<string, string>();
  for (const [path, memo] of memos) {
    const digest = found.has(path) ? hashOf(JSON.stringify(found.get(path))) : "";
    if (digest !== (additionsIn(memo)?.digest ?? "")) digests.set(path, digest);
    const unit = digests.has(path) ? undefined : held.take(path);
    if (unit) await out.add(unit);
  }
  for (const batch of batchesOf([...digests.keys()], BATCH)) {
    const carried = batch.flatMap((path) => (held.has(path) ? [] : (out.rows.get(path) ?? [])));
    const units = [...batch.flatMap((path) => held.take(path) ?? []), ...(base ? await unitsIn(base, carried) : [])];
    const texts = await tree.read(batch.filter((path) => found.get(path)?.symbols.length));
    for (const unit of units) {
      const { path } = unit.file;
      const memo = memos.get(path) ?? parseMemo("");
      await out.add(rederived(unit, memo, found.get(path), digests.get(path) ?? "", texts.get(path) ?? ""));
    }
  }
}
