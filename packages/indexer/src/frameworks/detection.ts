import { FRAMEWORKS, type FrameworkEntry } from "@codereach/frameworks";
import { profileOf, type SourceTree } from "@codereach/languages";
import { append, batchesOf, unique } from "@codereach/model";

const BATCH = 200;

/** By id, each framework that is in use, with the path of one file that shows it, or for `listsMentions` of all. */
export type Witnesses = Record<string, string | string[]>;

const canShow = (
  { mentions, mentionedIn, languages, listsMentions }: FrameworkEntry,
  path: string,
  language = profileOf(path)?.id,
): boolean =>
  mentions !== undefined &&
  ((listsMentions ? Boolean(language) : languages.includes(language ?? "")) || mentionedIn?.test(path) === true);

/** Finds the frameworks that a state uses. It looks at the texts that are read anyway, and at others only if it must. */
export class Detection {
  readonly #found = new Map<string, string | string[]>();
  readonly #listed = new Map<string, string[]>();
  readonly #seen = new Set<string>();

  see(path: string, text: string): void {
    this.#seen.add(path);
    const language = profileOf(path)?.id ?? "";
    for (const entry of FRAMEWORKS) {
      if (this.#found.has(entry.id) || !canShow(entry, path, language) || !entry.mentions?.test(text)) continue;
      if (entry.listsMentions) append(this.#listed, entry.id, path);
      else this.#found.set(entry.id, path);
    }
  }

  /** `before` is that of the state whose files, where they were not seen, are the same. */
  async witnesses(tree: SourceTree, before: Witnesses): Promise<Witnesses> {
    const paths = [...tree.files.keys()];
    for (const entry of FRAMEWORKS) {
      const { id, files } = entry;
      const earlier = before[id];
      const kept = [earlier ?? []].flat().filter((path) => tree.files.has(path) && !this.#seen.has(path));
      const named = files && paths.find((path) => files.test(path));
      if (entry.listsMentions) {
        const all = unique([...kept, ...(this.#listed.get(id) ?? [])]).filter((path) => tree.files.has(path));
        if (all.length > 0 || named) this.#found.set(id, all.sort());
        continue;
      }
      const witness = named ?? kept[0] ?? this.#found.get(id);
      if (witness) this.#found.set(id, witness);
      else if (earlier !== undefined) await this.#search(tree, entry);
    }
    return Object.fromEntries(
      FRAMEWORKS.filter(({ id }) => this.#found.has(id)).map(({ id }) => [id, this.#found.get(id) ?? ""]),
    );
  }

  /** The file that showed a framework no longer does, but another may. */
  async #search(tree: SourceTree, entry: FrameworkEntry): Promise<void> {
    const unseen = [...tree.files.keys()].filter((path) => !this.#seen.has(path) && canShow(entry, path));
    for (const batch of batchesOf(unseen, BATCH)) {
      const witness = [...(await tree.read(batch))].find(([, text]) => entry.mentions?.test(text));
      if (witness) return void this.#found.set(entry.id, witness[0]);
    }
  }
}

export const frameworksOf = (witnesses: Witnesses): FrameworkEntry[] => FRAMEWORKS.filter(({ id }) => id in witnesses);

export const mentioningIn = (witnesses: Witnesses): string[] =>
  unique(
    Object.values(witnesses)
      .filter((it) => Array.isArray(it))
      .flat(),
  ).sort();
