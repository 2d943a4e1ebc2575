import { compareEdges, type Store } from "@codereach/model";
import { expect, test } from "vitest";
import { idOf, publish, unit } from "./rows.js";

export function hubContract(store: () => Store): void {
  test("the first edges into a hub are those that a sort gives, wherever its users lie among other symbols", async () => {
    const names = (count: number) => Array.from({ length: count }, (_, n) => `f${(n * 7) % count}`);
    const using = (path: string, hub: string, count = 120) =>
      unit(path, {
        declares: names(count),
        uses: names(count).flatMap((from) =>
          (["REFERENCES", "CALLS"] as const).map((kind) => ({ from, kind, to: idOf("hubs.ts", hub) })),
        ),
      });
    const hubs = unit("hubs.ts", { declares: ["early", "late"] });
    await publish(store(), [hubs, using("a.ts", "early", 10)]);
    const units = [using("b.ts", "early"), unit("m.ts", { declares: names(300) }), using("z.ts", "late")];
    const pins = [await publish(store(), units, ["a.ts"])];
    for (const hub of [idOf("hubs.ts", "early"), idOf("hubs.ts", "late")]) {
      for (const kinds of [undefined, ["CALLS" as const]]) {
        const first = (await store().read(pins).edgesTo("resolved", [hub], { kinds })).sort(compareEdges).slice(0, 9);
        const cut = await store().read(pins).edgesTo("resolved", [hub], { kinds, limit: 9 });
        expect(cut.sort(compareEdges)).toEqual(first);
        const unsorted = await store().readInBulk?.(pins).firstEdgesInto(hub, { kinds, limit: 9 });
        if (unsorted !== undefined) expect(unsorted).toEqual(hub.endsWith("early") ? first : null);
      }
    }
  });
}
