import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { Backlog } from "./backlog.js";

function recording() {
  const log = [];
  const write = (name, error?) => async () => {
    log.push(`${name} starts`);
    await nextTurn();
    if (error) throw error;
    log.push(`${name} ends`);
  };
  return { backlog: new Backlog(), log, write };
}

test("held writes wait, and then all run one at a time, in order", async () => {
  const { backlog, log, write } = recording();
  await backlog.hold(1, write("texts"));
  await nextTurn();
  expect(log).toEqual([]);
  await backlog.add(1, write("rows"));
  await backlog.finish();
  expect(log).toEqual(["texts starts", "texts ends", "rows starts", "rows ends"]);
});

test("a job waits when too much is unwritten", async () => {
  const { backlog, log, write } = recording();
  await backlog.hold(2 ** 30, write("large"));
  expect(log).toEqual(["large starts", "large ends"]);
});

test("nothing is written after a failure, which every later call throws", async () => {
  const { backlog, log, write } = recording();
  const full = new Error("full");
  await backlog.add(1, write("first", full));
  await backlog.add(1, write("second"));
  await expect(backlog.finish()).rejects.toBe(full);
  await expect(backlog.add(1, write("third"))).rejects.toBe(full);
  await expect(backlog.breathe()).rejects.toBe(full);
  expect(log).toEqual(["first starts"]);
});

test("a job that fails waits for the write under way, and drops the rest", async () => {
  const { backlog, log, write } = recording();
  await backlog.add(1, write("first"));
  await backlog.add(1, write("second"));
  await backlog.abandon(new Error("failed"));
  expect(log).toEqual(["first starts", "first ends"]);
});
