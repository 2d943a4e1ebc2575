import { expect, onTestFinished, test } from "vitest";
import { done, heldRunner, queueContract, RETRIES, sync } from "../../../test/contract/queue-contract.js";
import { openLocalQueue } from "./local-queue.js";

queueContract(async (runner, concurrency, surroundings) => {
  const queue = openLocalQueue({ runner, concurrency, surroundings, retries: RETRIES });
  onTestFinished(() => queue.close());
  return queue;
});

test("closing fails the running and the waiting jobs, so that nobody waits for them", async () => {
  const queue = openLocalQueue({ runner: heldRunner().runner, concurrency: 1, retries: RETRIES });
  const ids = [await queue.add(sync("a")), await queue.add(sync("b"))];
  await queue.close();
  for (const id of ids) await expect(done(queue, id)).rejects.toMatchObject({ code: "UNAVAILABLE" });
  await expect(queue.add(sync("c"))).rejects.toMatchObject({ code: "UNAVAILABLE" });
});
