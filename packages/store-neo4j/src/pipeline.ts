/**
 * Sends each batch while the one before it runs, so that the server need not wait for the next to be packed, sent and
 * unpacked. Nothing is in flight when this ends, and nothing is sent after a failure.
 */
export async function inPipeline<T>(batches: Iterable<T>, send: (batch: T) => Promise<unknown>): Promise<void> {
  const next = batches[Symbol.iterator]();
  const failures: unknown[] = [];
  async function lane(): Promise<void> {
    try {
      for (let batch = next.next(); !batch.done && failures.length === 0; batch = next.next()) await send(batch.value);
    } catch (error) {
      failures.push(error);
    }
  }
  await Promise.all([lane(), lane()]);
  if (failures.length > 0) throw failures[0];
}
