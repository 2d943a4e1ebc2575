import { expect, test } from "vitest";
import { forestOf } from "./dependents.js";

test("5,000 dependents in one file are all in the graph, and no box opens more than 50", () => {
  const symbol = (id) => ({ id, qualifiedName: id, kind: "FUNCTION", repo: "app", path: "all.go", packageRoot: "" });
  const dependents = Array.from({ length: 5000 }, (_, index) => ({
    symbol: symbol(`Use${index}`),
    via: "Hub",
    depth: 1,
  }));
  const boxes = forestOf([symbol("Hub")], dependents);
  for (const { children } of boxes) boxes.push(...children);
  expect(boxes.filter(({ reached }) => reached)).toHaveLength(5000);
  expect(Math.max(...boxes.map(({ children }) => children.length))).toBe(50);
});
