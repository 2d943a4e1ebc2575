import fc from "fast-check";
import { expect, test } from "vitest";
import { componentsOf } from "./strong-components.js";

test("two nodes share a component exactly when each reaches the other", () => {
  const graphs = fc.array(fc.array(fc.nat(7).map(String), { maxLength: 3 }), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(graphs, (lists) => {
      const successors = new Map(lists.map((list, node) => [String(node), list]));
      const reaches = (from, to) => {
        const seen = new Set([from]);
        for (const node of seen) for (const next of successors.get(node)!) seen.add(next);
        return seen.has(to);
      };
      const components = componentsOf(successors);
      for (const a of successors.keys()) {
        const expected = [...successors.keys()].filter((b) => reaches(a, b) && reaches(b, a));
        expect(components.find((component) => component.includes(a))!.toSorted()).toEqual(expected);
      }
    }),
    { seed: 1 },
  );
});

test("a long chain needs no deep stack", () => {
  const size = 50_000;
  const ring = new Map(Array.from({ length: size }, (_, i) => [`${i}`, [`${(i + 1) % size}`]]));
  expect(componentsOf(ring).map((component) => component.length)).toEqual([size]);
});
