import { expect, test } from "vitest";
import cases from "./data/cases.json";
import { analyse } from "./support/analyse.js";

const arrow = ({ from, to }) => `${from} -> ${to}`;

test.each(cases)("$id", async ({ files, calls, notCalls }) => {
  const { symbols, edges } = await analyse(files);
  const placeOf = new Map(symbols.map(({ id, path, nameLine }) => [id, `${path}:${nameLine}`]));
  const found = edges
    .filter((edge) => edge.kind === "CALLS" && edge.resolution === "resolved")
    .flatMap((edge) => edge.sites.map(({ line }) => arrow({ from: `${edge.path}:${line}`, to: placeOf.get(edge.to) })));

  expect(calls.map(arrow).filter((edge) => !found.includes(edge))).toEqual([]);
  expect(notCalls.map(arrow).filter((edge) => found.includes(edge))).toEqual([]);
});
