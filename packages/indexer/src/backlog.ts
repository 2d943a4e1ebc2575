import { setImmediate as nextTurn } from "node:timers/promises";

/** Characters of text, or their equal in rows, that may wait to be written. */
const MAX_WEIGHT = 8 * 2 ** 20;

interface Write {
  weight: number;
  run(): Promise<void>;
}

/**
 * A job's writes to the store, made one at a time and in order while the job goes on: a server then works beside the
 * indexer, and the embedded store uses the time in which this thread would wait for the parsers'.
 * After a failure nothing more is written, and the next call throws it.
 */
export class Backlog {
  readonly #waiting: Write[] = [];
  #weight = 0;
  #current: Promise<void> | null = null;
  #failure: { error: unknown } | null = null;

  /** Adds a write that can wait for `start`. Returns when there is room for more. */
  async hold(weight: number, run: Write["run"]): Promise<void> {
    this.#throwFailure();
    this.#waiting.push({ weight, run });
    this.#weight += weight;
    await this.#until(() => this.#weight <= MAX_WEIGHT);
  }

  async add(weight: number, run: Write["run"]): Promise<void> {
    await this.hold(weight, run);
    this.start();
  }

  start(): void {
    const write = this.#current ? undefined : this.#waiting.shift();
    if (!write) return;
    this.#current = nextTurn()
      .then(write.run)
      .catch((error: unknown) => this.#drop(error))
      .then(() => {
        this.#weight -= write.weight;
        this.#current = null;
        this.start();
      });
  }

  /** Lets a write under way take its next step, which work that never waits would keep it from. */
  async breathe(): Promise<void> {
    if (this.#current) await nextTurn();
    this.#throwFailure();
  }

  finish(): Promise<void> {
    return this.#until(() => this.#current === null && this.#waiting.length === 0);
  }

  /** Drops what waits, and lets the write under way end, so that none outlives its job. */
  async abandon(reason: unknown): Promise<void> {
    this.#drop(reason);
    await this.#current;
  }

  #drop(error: unknown): void {
    this.#failure ??= { error };
    this.#waiting.length = 0;
  }

  async #until(done: () => boolean): Promise<void> {
    while (!this.#failure && !done()) {
      this.start();
      await this.#current;
    }
    this.#throwFailure();
  }

  #throwFailure(): void {
    if (this.#failure) throw this.#failure.error;
  }
}
