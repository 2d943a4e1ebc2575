/** How one request shares a thread with others. Long work asks for its turn at each small step. */
export interface Pace {
  /** Aborted once nobody wants the result: the request has passed a limit, its client has left, or it is answered. */
  signal: AbortSignal;
  /** Gives a promise to wait for when others should go first. Fails with the signal's reason. */
  turn(): Promise<void> | undefined;
}

/** As `map`, for work that a caller can make slow. */
export async function mapAtPace<T, R>(
  items: readonly T[],
  map: (item: T, index: number) => R,
  pace?: Pace,
): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) {
    const turn = pace?.turn();
    if (turn) await turn;
    results.push(map(item, results.length));
  }
  return results;
}

export async function filterAtPace<T>(items: readonly T[], keeps: (item: T) => boolean, pace?: Pace): Promise<T[]> {
  const kept = await mapAtPace(items, (item) => keeps(item), pace);
  return items.filter((_, index) => kept[index]);
}
