import { expect, test } from "vitest";
import { isTimeout, withTimeLimit } from "./limits.js";

test("work that never ends is stopped, and later work runs", () => {
  const endless = () => {
    for (;;) Math.random();
  };
  expect(() => withTimeLimit(20, endless)).toThrow(expect.toSatisfy(isTimeout));
  expect(withTimeLimit(60_000, () => 1)).toBe(1);
});
