import { expect, test } from "vitest";
import { formatId, nameOfId, type Segment } from "./ids.js";

test.each<[Segment[], string]>([
  [[], ""],
  [[{ name: "run" }], "run"],
  [[{ name: "Shop" }, { name: "add", parameters: ["java.util.List", "int"], ordinal: 2 }], "add"],
  [
    [
      { name: "a", parameters: [] },
      { name: "GET /v1.0/#top (50%)", ordinal: 3 },
    ],
    "GET /v1.0/#top (50%)",
  ],
])("the name of an id with the segments %j is %j", (segments, name) => {
  expect(nameOfId(formatId({ repo: "a.b", path: "c#/d.ts", segments }))).toBe(name);
});
