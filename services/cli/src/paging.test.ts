import { expect, test } from "vitest";
import { fetchLists } from "./paging.js";

function pageOf(items, after) {
  const start = Number(after ?? 0);
  const nodes = items.slice(start, start + 2);
  const end = start + nodes.length;
  const pageInfo = { hasNextPage: end < items.length, endCursor: end > 0 ? String(end) : null };
  return { nodes, totalCount: items.length, pageInfo };
}

test("lists of different lengths are each fetched whole, and no item comes twice", async () => {
  const lists = { long: [1, 2, 3, 4, 5], short: [6], empty: [] };
  const answer = await fetchLists(Object.keys(lists), async (cursors) =>
    Object.fromEntries(Object.entries(lists).map(([name, items]) => [name, pageOf(items, cursors[name])])),
  );
  expect({ long: answer.long.nodes, short: answer.short.nodes, empty: answer.empty.nodes }).toEqual(lists);
  expect(answer.long.pageInfo.hasNextPage).toBe(false);
});
