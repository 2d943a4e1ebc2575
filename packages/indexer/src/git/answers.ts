import { homedir } from "node:os";
import { join } from "node:path";
import { LRUCache } from "lru-cache";

/** Git's system-wide and included configuration is not looked at, so no answer is kept for longer than this. */
export const KEPT_MS = 60_000;
export const MOST_KEPT = 200;

/** The user's own configuration and ignore rules, where git looks for them. */
export function userFiles(): string[] {
  const folder = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git");
  return [
    process.env.GIT_CONFIG_GLOBAL || join(homedir(), ".gitconfig"),
    join(folder, "config"),
    join(folder, "ignore"),
  ];
}

/**
 * Starting git takes longer than most queries, so a running process keeps git's answers for as long as everything
 * that they came from looks the same.
 */
export class KeptAnswers<T> {
  readonly #kept = new LRUCache<string, { look: string | null; answer: T; at: number }>({ max: MOST_KEPT });

  /** The last answer, which may be out of date. It tells what there is to look at. */
  last(key: string): T | undefined {
    return this.#kept.get(key)?.answer;
  }

  /** `look` must be taken just before, so that a change while git runs shows the next time. Null matches nothing. */
  async get(key: string, look: string | null, ask: () => Promise<T>): Promise<T> {
    const at = Date.now();
    const kept = this.#kept.get(key);
    if (look !== null && kept?.look === look && Math.abs(at - kept.at) < KEPT_MS) return kept.answer;
    const answer = await ask();
    this.#kept.set(key, { look, answer, at });
    return answer;
  }
}
