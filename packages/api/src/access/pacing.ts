import type { Pace, Store } from "@codereach/model";
import { overriding } from "./overriding.js";

/** How long a request may work in one turn of the event loop. */
const SLICE_MS = 10;

/** Gives `Pace.turn` for the time now: nothing while the request's slice lasts, and after that a promise to wait for. */
export function timeSlices(): (now: number) => Promise<void> | undefined {
  const waiting: (() => void)[] = [];
  let sliceEnd: number | undefined;

  function hasTime(now: number): boolean {
    if (sliceEnd === undefined) {
      sliceEnd = now + SLICE_MS;
      setImmediate(nextSlice);
    }
    return now < sliceEnd;
  }

  /** The latest step goes first, so that an answer is finished branch by branch and few steps wait at once. */
  async function nextSlice(): Promise<void> {
    sliceEnd = undefined;
    while (waiting.length > 0 && hasTime(performance.now())) {
      waiting.pop()?.();
      // Lets the step run before the clock is read again.
      await Promise.resolve();
    }
  }

  return (now) => (hasTime(now) ? undefined : new Promise((resume) => waiting.push(resume)));
}

/** An embedded store and a cache answer without giving way to other requests, so each read asks for its turn. */
export function pacedStore(store: Store, pace: Pace): Store {
  function inTurn<T>(read: () => Promise<T>): Promise<T> {
    try {
      return pace.turn()?.then(read) ?? read();
    } catch (error) {
      return Promise.reject(error);
    }
  }
  const { lines } = store;
  return overriding(store, {
    pace,
    lines: lines && ((hashes) => inTurn(() => lines(hashes))),
    read: (pins) =>
      new Proxy(store.read(pins), {
        get:
          (reader, name) =>
          (...args: unknown[]) =>
            inTurn(() => Reflect.get(reader, name).apply(reader, args)),
      }),
    contents: (hashes) => inTurn(() => store.contents(hashes)),
  });
}
