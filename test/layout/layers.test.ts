import { expect, test } from "vitest";
import { LAYERED, layerFaults } from "./layers.js";
import { sourceOf, WORKSPACES } from "./sources.js";

test("every workspace has its place in the layer rule", () => {
  expect(WORKSPACES.map(({ name }) => name).sort()).toEqual(LAYERED.toSorted());
});

test("imports point down, and each driver and parser has one owner", () => {
  expect(WORKSPACES.flatMap(({ sources }) => sources.flatMap(layerFaults))).toEqual([]);
});

test.each([
  ["packages/analysis/src/a.ts", 'import { x } from "@codereach/gate";', "gate does not lie below analysis"],
  ["packages/analysis/src/a.ts", 'await import("@codereach/retrieval/tokens");', "retrieval does not lie below"],
  ["packages/model/src/a.ts", 'import type { X } from "../../api/src/index.js";', "imported by its name"],
  ["packages/frameworks/src/a/b.ts", 'import Parser from "tree-sitter";', "it belongs to languages"],
  ["packages/frameworks/src/a/b.ts", 'export * from "@codereach/languages";', "languages does not lie below"],
  ["packages/frameworks/src/a/b.ts", 'import { readFileSync } from "node:fs";', "frameworks does no I/O"],
])("%s may not hold %s", (path, text, reason) => {
  expect(layerFaults(sourceOf(path, text))).toEqual([expect.stringContaining(reason)]);
});
