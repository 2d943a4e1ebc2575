import { expect, test } from "vitest";
import { SharedChecks } from "./shared-checks.js";

test("those who come during a check share the next one, even if the first fails", async () => {
  const checks = new SharedChecks<number>();
  let started = 0;
  const check = async () => (++started === 1 ? Promise.reject(new Error("first")) : started);
  const asked = ["a", "a", "b", "a"].map((key) => checks.run(key, check).catch(({ message }) => message));
  expect(await Promise.all(asked)).toEqual(["first", 3, 2, 3]);
  expect(await checks.run("a", check)).toBe(4);
});
