import type { Phase, Progress } from "@codereach/model";
import { laneOf, repoOf, type Task } from "./tasks.js";

export interface Entrant {
  task: Task;
  /** The git host that the task may have to wait for. */
  host: string | null;
}

export interface Place {
  onProgress(progress: Progress): void;
  leave(): void;
}

interface Holder extends Entrant {
  isOld: boolean;
  phase: Phase;
}

/** How many jobs a lane may run beyond its concurrency, in the place of slow ones. */
export const SPARE_PLACES = 2;
const SLOW_MS = 1000;

/** An index is expected to take long, and needs its memory, so it counts only while it waits for its host. */
const isSlow = ({ isOld, task, host, phase }: Holder): boolean =>
  isOld && (laneOf(task) === "quick" || (host !== null && phase === "FETCH"));

/**
 * Says which jobs of one lane may run. A slow job opens a spare place. Its repository gets none of those and its host
 * gets one, so neither can take the whole lane.
 */
export class Places {
  readonly #holders = new Set<Holder>();
  readonly #concurrency: number;
  readonly #onSlow: (() => void) | undefined;

  constructor(concurrency: number, onSlow?: () => void) {
    this.#concurrency = concurrency;
    this.#onSlow = onSlow;
  }

  get taken(): number {
    return this.#holders.size;
  }

  hasRoom(): boolean {
    return this.taken < this.#concurrency + Math.min(this.#count(isSlow), SPARE_PLACES);
  }

  isWithinShare({ task, host }: Entrant): boolean {
    return (
      this.#count((other) => repoOf(other.task) === repoOf(task)) < this.#concurrency &&
      (host === null || this.#count((other) => other.host === host) <= this.#concurrency)
    );
  }

  take({ task, host }: Entrant): Place {
    const holder: Holder = { task, host, isOld: false, phase: "FETCH" };
    this.#holders.add(holder);
    const timer = setTimeout(() => {
      holder.isOld = true;
      this.#onSlow?.();
    }, SLOW_MS).unref();
    return {
      onProgress({ phase }) {
        holder.phase = phase;
      },
      leave: () => {
        clearTimeout(timer);
        this.#holders.delete(holder);
      },
    };
  }

  #count(matches: (holder: Holder) => boolean): number {
    return [...this.#holders].filter(matches).length;
  }
}
