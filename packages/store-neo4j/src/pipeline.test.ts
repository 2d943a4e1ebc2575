import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { Pipeline } from "./pipeline.js";

test("three writes are in flight at most, and a failure waits for the others and starts no more", async () => {
  const pipeline = new Pipeline();
  const writes: { resolve(value?: unknown): void; reject(error: Error): void }[] = [];
  const outcomes: string[] = [];
  const calls = [1, 2, 3, 4, 5].map(() =>
    pipeline.start(() => new Promise((resolve, reject) => writes.push({ resolve, reject }))),
  );
  for (const call of [...calls, pipeline.finish()]) {
    call.then(
      () => outcomes.push("started"),
      ({ message }) => outcomes.push(message),
    );
  }
  const after = async (step: () => void) => {
    step();
    await nextTurn();
    return [writes.length, outcomes.length];
  };
  expect(await after(() => {})).toEqual([3, 3]);
  expect(await after(() => writes[1].resolve())).toEqual([4, 4]);
  expect(await after(() => writes[0].reject(new Error("refused")))).toEqual([4, 4]);
  expect(await after(() => writes[2].resolve())).toEqual([4, 4]);
  expect(await after(() => writes[3].resolve())).toEqual([4, 6]);
  expect(outcomes.slice(3)).toEqual(["started", "refused", "refused"]);
});
