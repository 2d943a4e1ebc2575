import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { glancing } from "./glances.js";

/** A database whose edition is the number of requests that had asked when the statement was sent. */
function counting() {
  let asked = 0;
  const sent: number[] = [];
  const glance = glancing({
    shelve: (name) => name,
    async read<Row>() {
      sent.push(asked);
      return [[String(asked), []]] as Row[];
    },
  });
  async function ask(): Promise<void> {
    const own = ++asked;
    expect(Number((await glance()).edition)).toBeGreaterThanOrEqual(own);
  }
  return { ask, sent };
}

async function statementsFor(requests: number, turnsApart: number): Promise<number[]> {
  const { ask, sent } = counting();
  const asking: Promise<void>[] = [];
  for (let request = 0; request < requests; request++) {
    // Scheduled first, so that the next request comes before the turn ends for the one that waits.
    const next = nextTurn();
    asking.push(ask());
    await next;
    for (let turn = 1; turn < turnsApart; turn++) await nextTurn();
  }
  await Promise.all(asking);
  return sent;
}

test("requests that come turn after turn share a statement, which is sent after all of them have asked", async () => {
  expect(await statementsFor(10, 1)).toEqual([10]);
});

test("a request does not wait for one that comes later, nor for the end of an endless stream", async () => {
  expect(await statementsFor(3, 4)).toEqual([1, 2, 3]);
  expect((await statementsFor(100, 1))[0]).toBeLessThan(20);
});
