import { LINK_MODE, SUBMODULE_MODE } from "../files/commit.js";
import { decode } from "../files/decode.js";
import { BINARY } from "../files/intake.js";
import { select } from "../files/selection.js";
import {
  byPath,
  type Entry,
  type FileLimits,
  linkEntry,
  oversizedEntry,
  readInBatches,
  skipped,
  submoduleEntry,
  type Tree,
} from "../files/tree.js";
import { blobIdOf } from "../git/objects.js";
import { applyHunks } from "./hunks.js";
import { badPatch, type FileChange, parseChanges } from "./parse.js";

/** A file while the patch is applied: one of the commit, moved or not, or text that the patch made. */
type Version = { entry: Entry; text: string | null } | { entry: null; text: string };

const OTHER_BASE = "Name the commit that the diff was made against as the base.";

async function readTexts(base: Tree, entries: readonly Entry[]): Promise<Map<string, string | null>> {
  const texts = new Map<string, string | null>();
  for await (const batch of readInBatches(base, entries)) {
    for (const { entry, bytes } of batch) texts.set(entry.path, entry.skip ? null : await decode(bytes));
  }
  return texts;
}

function changed({ to, from, mode, isBinary, hunks }: FileChange, before: Version): Version {
  const path = to ?? from ?? "";
  if (mode === LINK_MODE) return { entry: linkEntry(path), text: null };
  if (mode === SUBMODULE_MODE) return { entry: submoduleEntry(path), text: null };
  if (isBinary) return { entry: skipped(path, BINARY.code, "The diff does not give its text."), text: null };
  // A file whose text was never read stays unread, for the same reason.
  if (before.text === null || hunks.length === 0) return before;
  return { entry: null, text: applyHunks(path, before.text, hunks).replace(/^\ufeff/, "") };
}

/** A commit's tree with a diff applied in memory. The commit's exclusions stay, whatever the diff does to them. */
export async function patchedTree(base: Tree, patch: string, limits: FileLimits): Promise<Tree> {
  const committed = new Map(base.entries.map((entry) => [entry.path, entry]));
  const changes = parseChanges(patch, (path) => committed.has(path));
  const named = new Set(changes.flatMap(({ from, to }) => [from ?? [], to ?? []].flat()));
  const paths = new Set([...base.entries.flatMap(({ path, skip }) => (skip ? [] : path)), ...named]);
  const candidates = [...paths].map((path) => ({ path, tracked: false }));
  const { kept, left } = await select("The patched commit", candidates, limits, base.exclude);
  const readable = new Set(kept.map(({ path }) => path));
  const wanted = base.entries.filter(({ path, skip }) => !skip && named.has(path));
  const texts = await readTexts(base, wanted);
  const original = (path: string): Version | null => {
    const entry = committed.get(path);
    return entry ? { entry, text: texts.get(path) ?? null } : null;
  };
  /** The listing has one entry for a folder that is not read, so what lies in it is taken on trust. */
  const unlisted = (path: string): Version | null =>
    !readable.has(path) || base.entries.some((entry) => entry.skip && path.startsWith(`${entry.path}/`))
      ? { entry: skipped(path, "EXCLUDED", "It comes from a folder that is not read."), text: null }
      : null;

  const versions = new Map<string, Version | null>();
  const current = (path: string): Version | null =>
    versions.has(path) ? (versions.get(path) ?? null) : original(path);
  for (const change of changes) {
    const { from, to, isCopy } = change;
    let before: Version | null = { entry: null, text: "" };
    // Within one commit's diff, a copy is made of the file as it was.
    if (from !== null) before = (isCopy && original(from)) || (current(from) ?? unlisted(from));
    else if (to !== null && current(to)) throw badPatch(`The diff creates ${to}, which exists already. ${OTHER_BASE}`);
    if (before === null) throw badPatch(`The diff changes ${from}, which does not exist. ${OTHER_BASE}`);
    const after = changed(change, before);
    if (from !== null && !isCopy) versions.set(from, null);
    if (to !== null) versions.set(to, after);
  }

  const entries = base.entries.filter(({ path }) => !versions.has(path));
  const made = new Map<string, Buffer>();
  const unread = new Map(left.map((entry) => [entry.path, entry]));
  for (const [path, version] of versions) {
    if (version === null) continue;
    const entry = readable.has(path) ? version.entry : unread.get(path);
    if (entry) entries.push({ ...entry, path });
    if (entry !== null) continue;
    const bytes = Buffer.from(version.text ?? "");
    made.set(path, bytes);
    entries.push(
      oversizedEntry(path, bytes.length, limits) ?? { path, blobId: blobIdOf(bytes), bytes: bytes.length, skip: null },
    );
  }
  return {
    commit: base.commit,
    exclude: base.exclude,
    entries: entries.sort(byPath),
    async read(asked) {
      const inMemory = asked.flatMap((entry) => {
        const bytes = made.get(entry.path);
        return bytes ? { entry, bytes } : [];
      });
      return [...inMemory, ...(await base.read(asked.filter(({ path }) => !made.has(path))))];
    },
  };
}
