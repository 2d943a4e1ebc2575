import type { Derived } from "@codereach/frameworks";
import { batchesOf, Lines } from "@codereach/model";
import { type Base, unitsIn } from "../base.js";
import type { Intake } from "../files/intake.js";
import type { DeltaWriter, Unsealed } from "../units.js";
import type { Derivations, Subject } from "./derivations.js";
import { withDerived, withoutDerived } from "./derived-rows.js";
import { additionsIn, digestIn, formatMemo, type Memo, parseMemo } from "./memo.js";

export interface FrameworkStep extends Omit<Subject, "paths" | "memos"> {
  /** Sorted by path. */
  files: readonly Intake[];
  base: Base | null;
  /** It has been given every file, and holds the units that were added to it. */
  out: DeltaWriter;
}

const BATCH = 100;

/** A unit with what frameworks find now, in place of what they found before. */
function rederived(unit: Unsealed, memo: Memo, derived: Derived | undefined, digest: string, text: string): Unsealed {
  const before = additionsIn(memo);
  const plain = before ? withoutDerived(unit, before) : unit;
  const { rows, additions } = derived ? withDerived(plain, derived, new Lines(text)) : { rows: plain, additions: null };
  const added = additions ? JSON.stringify({ digest, ...additions }) : "";
  return { ...rows, file: { ...unit.file, digest: undefined }, memo: formatMemo({ ...memo, additions: added }) };
}

/**
 * Runs the frameworks over the facts of every file, and passes on the units that the writer held. A file that no
 * language touched is written again only if what frameworks find in it has changed.
 */
export async function runFrameworks(derivations: Derivations, step: FrameworkStep): Promise<void> {
  const { files, base, out, ...subject } = step;
  const held = out.release();
  const stored = base ? await base.memos() : new Map<string, string>();
  const memos = new Map(files.map(({ path }) => [path, parseMemo(held.memoOf(path) ?? stored.get(path) ?? "")]));
  const paths = new Map(files.filter(({ contentHash }) => contentHash).map(({ path, role }) => [path, role]));
  const found = await derivations.of({ ...subject, paths, memos });

  const changed: string[] = [];
  for (const [path, memo] of memos) {
    if ((found.get(path)?.digest ?? "") !== digestIn(memo)) changed.push(path);
    else if (held.has(path)) await out.add(held.take(path) as Unsealed);
  }

  for (const batch of batchesOf(changed, BATCH)) {
    const carried = batch.flatMap((path) => (held.has(path) ? [] : (out.rows.get(path) ?? [])));
    const units = [...batch.flatMap((path) => held.take(path) ?? []), ...(base ? await unitsIn(base, carried) : [])];
    const texts = await step.tree.read(batch.filter((path) => found.get(path)?.derived.symbols.length));
    for (const unit of units) {
      const { path } = unit.file;
      const { derived, digest = "" } = found.get(path) ?? {};
      await out.add(rederived(unit, memos.get(path) as Memo, derived, digest, texts.get(path) ?? ""));
    }
  }
}
