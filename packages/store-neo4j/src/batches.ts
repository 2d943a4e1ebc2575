/** What one transaction writes at most: a batch ends at either bound, and one larger item goes alone. */
export const MAX_ROWS = 5000;
export const MAX_FILES = 250;
const MAX_CHARACTERS = 4_000_000;

export function* boundedBatches<T>(items: Iterable<T>, count: number, sizeOf: (item: T) => number): Generator<T[]> {
  let batch: T[] = [];
  let characters = 0;
  for (const item of items) {
    const size = sizeOf(item);
    if (batch.length >= count || (batch.length > 0 && characters + size > MAX_CHARACTERS)) {
      yield batch;
      batch = [];
      characters = 0;
    }
    batch.push(item);
    characters += size;
  }
  if (batch.length > 0) yield batch;
}
