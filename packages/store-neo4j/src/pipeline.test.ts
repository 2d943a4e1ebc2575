import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { inPipeline } from "./pipeline.js";

test("two batches are in flight at most, and a failure waits for the other and sends no more", async () => {
  const events: string[] = [];
  const send = async (batch: number) => {
    events.push(`send ${batch}`);
    if (batch === 3) throw new Error("refused");
    if (batch === 2) await sleep(5);
    await Promise.resolve();
    events.push(`done ${batch}`);
  };
  await expect(inPipeline([1, 2, 3, 4], send)).rejects.toThrow("refused");
  expect(events).toEqual(["send 1", "send 2", "done 1", "send 3", "done 2"]);
});
