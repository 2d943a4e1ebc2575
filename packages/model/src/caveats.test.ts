import { expect, test } from "vitest";
import { grouped } from "./caveats.js";

test.each([0, 999, 1000, 12_345, 1_234_567, -4096, 1024.5, 0.125])("%d is grouped as English groups it", (number) =>
  expect(grouped(number)).toBe(number.toLocaleString("en-US")),
);
