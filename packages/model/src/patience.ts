const TICK_MS = 250;

/**
 * Whether the work ends, well or badly, in the given time. Time is counted in ticks of the event loop: while a compiler
 * blocks this thread no answer can be read, and the server is not to blame for that.
 */
export function endsWithin(work: Promise<unknown>, milliseconds: number): Promise<boolean> {
  return new Promise((resolve) => {
    let ticks = milliseconds / TICK_MS;
    const finish = (ended: boolean): void => {
      clearInterval(timer);
      resolve(ended);
    };
    const timer = setInterval(() => --ticks <= 0 && finish(false), TICK_MS);
    const ended = (): void => finish(true);
    work.then(ended, ended);
  });
}
