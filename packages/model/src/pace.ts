/** How one request shares a thread with others. Long work asks for its turn at each small step. */
export interface Pace {
  /** Aborted once nobody wants the result: the request has passed a limit, its client has left, or it is answered. */
  signal: AbortSignal;
  /** Gives a promise to wait for when others should go first. Fails with the signal's reason. */
  turn(): Promise<void> | undefined;
}

/** As `filter`, for a test that a caller can make slow. */
export async function filterAtPace<T>(items: readonly T[], keeps: (item: T) => boolean, pace?: Pace): Promise<T[]> {
  const kept: T[] = [];
  for (const item of items) {
    const turn = pace?.turn();
    if (turn) await turn;
    if (keeps(item)) kept.push(item);
  }
  return kept;
}
