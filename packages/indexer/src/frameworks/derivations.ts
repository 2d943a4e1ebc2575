import type { Derived, FrameworkEntry, StoredFacts } from "@codereach/frameworks";
import type { Repository, Derivation as Result } from "@codereach/frameworks/derive";
import type { SourceTree } from "@codereach/languages";
import { CodereachError, hashOf, messageOf } from "@codereach/model";
import { LRUCache } from "lru-cache";
import { factsIn, type Memo } from "./memo.js";

/** One state, as far as frameworks can see it. */
export interface Subject extends Pick<Repository, "paths" | "provides" | "needs" | "mentioning"> {
  frameworks: readonly FrameworkEntry[];
  tree: SourceTree;
  memos: ReadonlyMap<string, Memo>;
}

/** By path, what frameworks find there. */
export type Found = ReadonlyMap<string, { derived: Derived; digest: string }>;

/** A result with all that it was made from. */
interface Derivation extends Omit<Result, "byPath"> {
  found: Found;
  /** Of all but facts and texts. */
  surroundings: string;
  /** The hashes of the facts that were decoded and of the texts that were read, by path. */
  facts: Map<string, string>;
  texts: Map<string, string | undefined>;
}

/** How many files, names and findings are remembered over all repositories. */
const MAX_REMEMBERED = 100_000;

const sizeOf = ({ found, searched, texts, names }: Derivation): number =>
  [...found.values()].reduce(
    (sum, { derived }) => sum + derived.keys.length + derived.symbols.length + derived.references.length,
    1 + searched.length + texts.size + names.size,
  );

function stillHolds({ facts, texts, names, searched }: Derivation, { tree, memos }: Subject): boolean {
  for (const [path, hash] of texts) if (tree.files.get(path) !== hash) return false;
  return searched.every((path) => {
    const memo = memos.get(path) as Memo;
    return facts.has(path) ? facts.get(path) === hashOf(memo.facts) : !factsIn(memo)?.names.some((it) => names.has(it));
  });
}

async function deriveAnew(subject: Subject, surroundings: string): Promise<Derivation> {
  const { frameworks, tree, memos, ...rest } = subject;
  const seen: Pick<Derivation, "facts" | "texts"> = { facts: new Map(), texts: new Map() };
  const facts = new Map<string, StoredFacts>();
  for (const [path, memo] of memos) {
    const stored = factsIn(memo);
    if (!stored) continue;
    const decode: StoredFacts["decode"] = () => {
      seen.facts.set(path, hashOf(memo.facts));
      return stored.decode();
    };
    facts.set(path, { names: stored.names, decode });
  }
  const read: Repository["read"] = (paths) => {
    for (const path of paths) seen.texts.set(path, tree.files.get(path));
    return tree.read(paths);
  };
  try {
    const { derive } = await import("@codereach/frameworks/derive");
    const loaded = await Promise.all(frameworks.map(({ load }) => load()));
    const { byPath, ...search } = await derive({ ...rest, repo: tree.repo, read, facts }, loaded);
    const found = [...byPath].map(
      ([path, derived]) => [path, { derived, digest: hashOf(JSON.stringify(derived)) }] as const,
    );
    return { ...seen, ...search, found: new Map(found), surroundings };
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

/** Runs the frameworks, unless their last run on a repository looked at nothing that has changed since. */
export class Derivations {
  readonly #latest = new LRUCache<string, Derivation>({ maxSize: MAX_REMEMBERED, sizeCalculation: sizeOf });

  async of(subject: Subject): Promise<Found> {
    const { frameworks, tree, memos, paths, provides, needs, mentioning } = subject;
    if (frameworks.length === 0) return new Map();
    const files = [...paths].map(([path, role]) => [path, role, Boolean(memos.get(path)?.facts)]);
    const surroundings = hashOf(JSON.stringify([frameworks.map(({ id }) => id), files, provides, needs, mentioning]));
    const latest = this.#latest.get(tree.repo);
    if (latest?.surroundings === surroundings && stillHolds(latest, subject)) return latest.found;
    const derivation = await deriveAnew(subject, surroundings);
    this.#latest.set(tree.repo, derivation);
    return derivation.found;
  }

  drop(repo: string): void {
    this.#latest.delete(repo);
  }
}
