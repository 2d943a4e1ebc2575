/** One runs, one waits for the lock, and one is being packed and sent. */
const IN_FLIGHT = 3;

/**
 * Runs writes that may come in any order beside each other, so that the server need not wait for the next to be packed,
 * sent and unpacked. After one has failed no other starts, and every call fails alike once none is in flight.
 */
export class Pipeline {
  readonly #running = new Set<Promise<void>>();
  #admitted: Promise<unknown> = Promise.resolve();
  #failure: { error: unknown } | null = null;

  /** Resolves when the write has started. */
  start(write: () => Promise<unknown>): Promise<void> {
    return this.#whenFewerThan(IN_FLIGHT, () => {
      const running: Promise<void> = write()
        .catch((error: unknown) => {
          this.#failure ??= { error };
        })
        .then(() => void this.#running.delete(running));
      this.#running.add(running);
    });
  }

  finish(): Promise<void> {
    return this.#whenFewerThan(1, () => {});
  }

  #whenFewerThan(count: number, then: () => void): Promise<void> {
    const turn = this.#admitted.then(async () => {
      while (this.#running.size >= (this.#failure ? 1 : count)) await Promise.race(this.#running);
      if (this.#failure) throw this.#failure.error;
      then();
    });
    this.#admitted = turn.catch(() => {});
    return turn;
  }
}
