import { expect, test } from "vitest";
import { indexProject } from "../../../test/support/indexed.js";
import { HeldUnits } from "./held-units.js";

test.each([0, 1000])("with room for %i plain rows, a unit comes back once, as it was", async (room) => {
  const { graph } = await indexProject({ "a.py": "def größe():\n    größe()\n" });
  const files = await graph.reader.files("app");
  const [symbols, edges] = await Promise.all([graph.reader.symbolsIn(files), graph.reader.edgesIn(files)]);
  const unit = { file: files[0], symbols, edges, keys: [], memo: "kept" };
  const held = new HeldUnits(room);
  held.add(unit);
  expect(edges).toHaveLength(1);
  expect(held.memoOf("a.py")).toBe("kept");
  expect([held.take("a.py"), held.take("a.py")]).toEqual([unit, undefined]);
});
