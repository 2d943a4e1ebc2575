import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { awaitCall } from "./slow-calls.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const never = () => new Promise<never>(() => {});

test("a slow call reports progress, and ends with how far the index is", async () => {
  const report = vi.fn();
  let done = 0;
  const job = async () => ({ repo: "shop", progress: { phase: "LINK" as const, done: ++done, total: 900 } });
  const outcome = awaitCall(never(), { seconds: 50, job, report }).catch((error) => error);
  await vi.advanceTimersByTimeAsync(50_000);

  expect(await outcome).toMatchObject({
    code: "TIMEOUT",
    message: expect.stringMatching(/^Still indexing shop: linking, (49|50) of 900 files\./),
  });
  expect(report.mock.calls.slice(0, 3).map(([count]) => count)).toEqual([1, 2, 3]);
  expect(vi.getTimerCount()).toBe(0);
});

test("the deadline holds while the question about jobs hangs too, and that question is not piled up", async () => {
  const job = vi.fn(never);
  const outcome = awaitCall(never(), { seconds: 50, job, report() {} }).catch((error) => error.code);
  await vi.advanceTimersByTimeAsync(50_000);

  expect([await outcome, job.mock.calls.length]).toEqual(["TIMEOUT", 1]);
});

test("a quick call asks and reports nothing", async () => {
  const [job, report] = [vi.fn(), vi.fn()];

  expect(await awaitCall(Promise.resolve("answer"), { seconds: 50, job, report })).toBe("answer");
  expect([job.mock.calls, report.mock.calls, vi.getTimerCount()]).toEqual([[], [], 0]);
});
