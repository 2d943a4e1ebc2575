import type { SourceTree } from "@codereach/languages";
import {
  batchesOf,
  CodereachError,
  type Content,
  type FileRow,
  hasCode,
  hasExtension,
  type Store,
  unique,
} from "@codereach/model";
import { LRUCache } from "lru-cache";
import type { Backlog } from "./backlog.js";
import { byPath } from "./files/tree.js";

const REMEMBERED_CHARACTERS = 24 * 2 ** 20;
const BATCH = 200;

export const withPlainLineEnds = (text: string): string => text.replaceAll("\r\n", "\n");

export const damaged = (repo: string, what: string): CodereachError =>
  new CodereachError(
    "STORE_DAMAGED",
    `The index of ${repo} has lost ${what}. Run \`codereach index --repo ${repo} --rebuild\`.`,
  );

/** Stored texts by hash, with the latest kept in memory. */
export class Texts {
  readonly #store: Store;
  readonly #latest: LRUCache<string, string>;
  /** Hashes that were looked for in vain. */
  readonly #missed: LRUCache<string, true>;
  /** Texts that wait in a backlog. */
  readonly #unwritten = new Map<string, string>();

  constructor(store: Store, shared?: Texts) {
    this.#store = store;
    this.#latest = shared
      ? shared.#latest
      : new LRUCache({ maxSize: REMEMBERED_CHARACTERS, sizeCalculation: (text) => text.length + 100 });
    this.#missed = shared ? shared.#missed : new LRUCache({ max: 10 * BATCH });
  }

  /** The same memory, apart from the texts that a job has yet to write, which go with the job if it fails. */
  forJob(): Texts {
    return new Texts(this.#store, this);
  }

  /** The texts can be read at once. */
  putLater(contents: readonly Content[], replace: boolean, backlog: Backlog): Promise<void> {
    for (const { hash, text } of contents) this.#unwritten.set(hash, text);
    return backlog.hold(
      contents.reduce((sum, { text }) => sum + text.length, 0),
      async () => {
        await this.put(contents, replace);
        for (const { hash } of contents) this.#unwritten.delete(hash);
      },
    );
  }

  async put(contents: readonly Content[], replace: boolean): Promise<void> {
    if (contents.length === 0) return;
    await this.#store.putContents(
      contents.map(({ hash, text }) => ({ hash, text })),
      { replace },
    );
    for (const { hash, text } of contents) {
      this.#latest.set(hash, text);
      this.#missed.delete(hash);
    }
  }

  /** Replaces those that the store gives back wrong. A rebuild reads one commit, so it cannot mend an overlay's texts. */
  async mend(contents: readonly Content[]): Promise<void> {
    if (contents.length === 0) return;
    const stored = await this.#store.contents(contents.map(({ hash }) => hash)).catch((error: unknown) => {
      if (hasCode(error, "STORE_DAMAGED")) return new Map<string, string>();
      throw error;
    });
    await this.put(
      contents.filter(({ hash, text }) => stored.get(hash) !== text),
      true,
    );
  }

  /** Text may be collected under a job, which then starts again from a newer state. Missing twice, it is lost. */
  #missing(repo: string, hashes: readonly string[]): CodereachError {
    if (hashes.some((hash) => this.#missed.has(hash))) return damaged(repo, "the text of some files");
    for (const hash of hashes) this.#missed.set(hash, true);
    return new CodereachError("FENCED", `Stored text of ${repo} was collected during indexing. Try again.`);
  }

  /** Puts texts again, so that collection counts their age from now. */
  async renew(repo: string, hashes: readonly string[]): Promise<void> {
    for (const batch of batchesOf(hashes, BATCH)) {
      const texts = await this.get(repo, batch);
      await this.#store.putContents([...texts].map(([hash, text]) => ({ hash, text })));
    }
  }

  async get(repo: string, hashes: readonly string[]): Promise<Map<string, string>> {
    const texts = new Map<string, string>();
    const absent: string[] = [];
    for (const hash of unique(hashes)) {
      const text = this.#unwritten.get(hash) ?? this.#latest.get(hash);
      if (text === undefined) absent.push(hash);
      else texts.set(hash, text);
    }
    for (const batch of batchesOf(absent, BATCH)) {
      const stored = await this.#store.contents(batch);
      const lost = batch.filter((hash) => !stored.has(hash));
      if (lost.length > 0) throw this.#missing(repo, lost);
      for (const [hash, text] of stored) {
        texts.set(hash, text);
        this.#latest.set(hash, text);
      }
    }
    return texts;
  }

  /** What a language sees of these files. It never sees CRLF, which moves no line or column, so rows cannot depend on it. */
  sourceTree(repo: string, rows: Iterable<Pick<FileRow, "path" | "contentHash" | "language">>): SourceTree {
    const sorted = [...rows].sort(byPath);
    const files = new Map(
      sorted.flatMap(({ path, contentHash }) => (contentHash ? [[path, contentHash] as const] : [])),
    );
    return {
      repo,
      files,
      scripts: new Map(
        sorted.flatMap(({ path, language }) => (language && !hasExtension(path) ? [[path, language]] : [])),
      ),
      read: async (paths) => {
        const hashes = paths.flatMap((path) => files.get(path) ?? []);
        const texts = await this.get(repo, hashes);
        const known = paths.filter((path) => files.has(path));
        return new Map(known.map((path) => [path, withPlainLineEnds(texts.get(files.get(path) ?? "") ?? "")]));
      },
    };
  }
}
