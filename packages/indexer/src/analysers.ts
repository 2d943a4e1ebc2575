import type { Analyser, Family } from "@codereach/languages";

/** A compiler's state is large, so only the latest repositories keep theirs. */
const WARM_REPOSITORIES = 2;

/** Keeps analysers warm between jobs. An analyser is out of the pool while it works, so no two jobs share one. */
export class AnalyserPool {
  /** By repository, least recently used first, then by family. */
  readonly #idle = new Map<string, Map<string, Analyser>>();

  async take(repo: string, family: Family): Promise<Analyser> {
    const warm = this.#idle.get(repo)?.get(family.id);
    this.#idle.get(repo)?.delete(family.id);
    return warm ?? family.createAnalyser();
  }

  async giveBack(repo: string, family: Family, analyser: Analyser): Promise<void> {
    const analysers = this.#idle.get(repo) ?? new Map<string, Analyser>();
    const replaced = analysers.get(family.id);
    this.#idle.delete(repo);
    this.#idle.set(repo, analysers.set(family.id, analyser));
    await replaced?.close();
    for (const cold of [...this.#idle.keys()].slice(0, -WARM_REPOSITORIES)) await this.drop(cold);
  }

  async drop(repo: string): Promise<void> {
    const analysers = [...(this.#idle.get(repo)?.values() ?? [])];
    this.#idle.delete(repo);
    for (const analyser of analysers) await analyser.close();
  }

  async close(): Promise<void> {
    for (const repo of [...this.#idle.keys()]) await this.drop(repo);
  }
}
