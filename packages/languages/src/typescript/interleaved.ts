/** Runs several generators at once, and yields their values as they come. Each waits until its last value is taken. */
export async function* interleaved<T>(generators: readonly AsyncGenerator<T>[]): AsyncGenerator<T> {
  const ready: { generator: AsyncGenerator<T>; next: Promise<IteratorResult<T>> }[] = [];
  let wake = (): void => {};
  const pull = (generator: AsyncGenerator<T>): void => {
    const next = generator.next();
    const settled = (): void => {
      ready.push({ generator, next });
      wake();
    };
    next.then(settled, settled);
  };
  for (const generator of generators) pull(generator);
  try {
    for (let running = generators.length; running > 0; ) {
      const first = ready.shift();
      if (!first) {
        await new Promise<void>((resolve) => (wake = resolve));
        continue;
      }
      const result = await first.next;
      if (result.done) running--;
      else {
        yield result.value;
        pull(first.generator);
      }
    }
  } finally {
    await Promise.allSettled(generators.map((generator) => generator.return(undefined)));
  }
}
