import { expect, test } from "vitest";
import { rateLimiter } from "./rate-limit.js";

test("each caller earns requests back evenly, and saves up no more than a minute's", () => {
  let now = 0;
  const wait = rateLimiter(2, () => now);
  expect([wait("a"), wait("a"), wait("a"), wait("b")]).toEqual([0, 0, 30, 0]);
  now = 20_000;
  expect(wait("a")).toBe(10);
  now = 30_000;
  expect([wait("a"), wait("a")]).toEqual([0, 30]);
  now = 3_600_000;
  expect([wait("a"), wait("a"), wait("a")]).toEqual([0, 0, 30]);
  expect(rateLimiter(0)("a")).toBe(0);
});
