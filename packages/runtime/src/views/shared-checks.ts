/**
 * Lets callers who ask the same share the work. A result is never older than its request: whoever comes while a check
 * runs waits for the next one, which all who came meanwhile share.
 */
export class SharedChecks<T> {
  readonly #running = new Map<string, { result: Promise<T>; next?: Promise<T> }>();

  run(key: string, check: () => Promise<T>): Promise<T> {
    const running = this.#running.get(key);
    if (running) {
      const again = (): Promise<T> => this.run(key, check);
      running.next ??= running.result.then(again, again);
      return running.next;
    }
    const result = check().finally(() => this.#running.delete(key));
    this.#running.set(key, { result });
    return result;
  }
}
