import { hashOf, NO_GENERATION, type Pin, type Store } from "@codereach/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { dump, dumpOf, folder, idOf, overlayOn, publish, putTexts, snapshot, stack, unit } from "./rows.js";

const HOUR = 3_600_000;
const failsWith = (code: string) => expect.objectContaining({ code });
const version = (path: string, n: number, repo = "app") =>
  unit(path, {
    repo,
    text: `${path} v${n}`,
    declares: [`f${n}`],
    uses: [{ from: `f${n}`, to: idOf("b.ts", "f1", repo) }],
  });

export function versionsContract(store: () => Store): void {
  const collectAll = (now = Date.now()) =>
    store().collect({ now, replacedBefore: Date.now() + HOUR, putBefore: Date.now() + HOUR });
  const current = async (): Promise<Pin> => {
    const [{ current }] = await store().repositories(["app"]);
    return { repo: "app", generation: current!.number, overlay: null };
  };

  test("a name is bound to one location, and a location may have several names", async () => {
    const url = { kind: "url", location: "https://example.com/a.git", branch: null } as const;
    await store().register("b", url);
    await store().register("a", url);
    await store().register("a", { ...url, branch: "next" });

    await expect(store().register("a", folder("a"))).rejects.toMatchObject({
      code: "NAME_TAKEN",
      message: expect.stringContaining("--name"),
    });
    expect(await store().repositories()).toEqual([
      { name: "a", source: { ...url, branch: "next" }, current: null },
      { name: "b", source: url, current: null },
    ]);
    expect(await store().repositories(["b", "absent"])).toHaveLength(1);
    await expect(store().beginGeneration("absent")).rejects.toEqual(failsWith("UNKNOWN_REPOSITORY"));
  });

  test("a pin sees its generation before, during and after an update", async () => {
    const first = [version("a.ts", 1), version("b.ts", 1), version("c.ts", 1)];
    const old = await publish(store(), first);
    const writer = await store().beginGeneration("app");
    await writer.write({ units: [version("a.ts", 2)], removed: [] });
    await writer.write({ units: [version("d.ts", 2)], removed: ["c.ts"] });

    expect(writer.previous).toEqual({ ...snapshot(), number: old.generation });
    expect(await dump(store(), await current())).toEqual(dumpOf(first));
    const published = await writer.publish(snapshot("c2"));
    expect((await store().repositories())[0].current).toEqual(published);
    expect(await dump(store(), await current())).toEqual(dumpOf([version("a.ts", 2), first[1], version("d.ts", 2)]));
    expect(await dump(store(), old)).toEqual(dumpOf(first));
    expect(await store().snapshots([old, await current()])).toMatchObject([snapshot("c1"), snapshot("c2")]);
  });

  test("a newer writer rolls back an unfinished one, which can write no more", async () => {
    const first = [version("a.ts", 1), version("b.ts", 1)];
    await publish(store(), first);
    const paused = await store().beginGeneration("app");
    await paused.write({ units: [version("a.ts", 2), version("c.ts", 2)], removed: ["b.ts"] });
    const successor = await store().beginGeneration("app");

    await expect(paused.write({ units: [version("d.ts", 2)], removed: [] })).rejects.toEqual(failsWith("FENCED"));
    await successor.write({ units: [version("e.ts", 3)], removed: [] });
    await successor.publish(snapshot("c3"));
    await expect(paused.publish(snapshot("c2"))).rejects.toEqual(failsWith("FENCED"));
    await expect(successor.write({ units: [], removed: ["a.ts"] })).rejects.toEqual(failsWith("FENCED"));
    expect(await dump(store(), await current())).toEqual(dumpOf([...first, version("e.ts", 3)]));
  });

  test("of writers that race, the graph is wholly one's", async () => {
    await publish(store(), [version("b.ts", 1)]);
    const unitsOf = (n: number) => ["a.ts", "b.ts", "c.ts"].map((path) => version(path, n));
    const results = await Promise.allSettled(
      [2, 3, 4].map(async (n) => {
        const writer = await store().beginGeneration("app");
        for (const one of unitsOf(n)) await writer.write({ units: [one], removed: [] });
        return writer.publish(snapshot(String(n)));
      }),
    );

    for (const result of results) if (result.status === "rejected") expect(result.reason.code).toBe("FENCED");
    const winner = Number((await store().repositories())[0].current!.commit);
    expect(await dump(store(), await current())).toEqual(dumpOf(unitsOf(winner)));
  });

  test("an overlay on no generation is read whole, and leaves the repository without an index", async () => {
    await store().register("app", folder("app"));
    const none = { repo: "app", generation: NO_GENERATION, overlay: null };
    const units = [version("a.ts", 1), version("b.ts", 1)];
    const preview = await stack(store(), none, "preview", units);
    const writer = await store().beginGeneration("app");
    await putTexts(store(), [version("c.ts", 2)]);
    await writer.write({ units: [version("c.ts", 2)], removed: [] });
    expect(await store().repositories()).toMatchObject([{ current: null }]);
    expect(await dump(store(), preview)).toEqual(dumpOf(units));

    await writer.publish(snapshot());
    expect(await dump(store(), await current())).toEqual(dumpOf([version("c.ts", 2)]));
    expect(await dump(store(), preview)).toEqual(dumpOf(units));
    await store().remove("app");
    expect(await store().snapshots([preview])).toEqual([null]);
    await expect(stack(store(), none, "late", units)).rejects.toEqual(failsWith("FENCED"));
  });

  test("an overlay replaces, adds and removes files for its own readers alone", async () => {
    const first = [version("a.ts", 1), version("b.ts", 1), version("c.ts", 1)];
    const base = await publish(store(), first);
    const mine = await stack(store(), base, "mine", [version("a.ts", 2), version("d.ts", 2)], ["c.ts"]);
    const theirs = await stack(store(), base, "theirs", [version("a.ts", 3)]);
    await stack(store(), base, "theirs", [version("a.ts", 3)]);
    await publish(store(), [version("b.ts", 4)]);
    const callers = await store()
      .read([mine])
      .edgesTo("resolved", [idOf("b.ts", "f1")]);

    expect(await dump(store(), mine)).toEqual(dumpOf([version("a.ts", 2), first[1], version("d.ts", 2)]));
    expect(await dump(store(), theirs)).toEqual(dumpOf([version("a.ts", 3), first[1], first[2]]));
    expect(await dump(store(), base)).toEqual(dumpOf(first));
    expect(callers.map(({ from }) => from).sort()).toEqual([
      idOf("a.ts", "f2"),
      idOf("b.ts", "f1"),
      idOf("d.ts", "f2"),
    ]);
    expect(await store().overlay("mine")).toEqual(overlayOn(base, "mine"));
    expect(await store().snapshots([mine, { ...mine, overlay: "absent" }])).toMatchObject([snapshot("c2"), null]);
  });

  test("a pin cannot borrow the overlay of another repository", async () => {
    const other = await publish(store(), [version("a.ts", 1, "other")], [], "other");
    await stack(store(), other, "foreign", [version("a.ts", 2, "other")]);
    const pin = await publish(store(), [version("a.ts", 1)]);

    expect(await store().snapshots([{ ...pin, overlay: "foreign" }])).toEqual([null]);
    await expect(dump(store(), { ...pin, overlay: "foreign" })).rejects.toEqual(failsWith("CURSOR_EXPIRED"));
  });

  test("an overlay keeps its base until it expires", async () => {
    const now = Date.now();
    const base = await publish(store(), [version("a.ts", 1), version("b.ts", 1)]);
    const edited = await stack(store(), base, "edit", [version("a.ts", 2)], [], now + HOUR);
    await publish(store(), [version("b.ts", 3)]);
    await store().overlay("edit", now + 3 * HOUR);
    await store().overlay("edit", now);
    await collectAll(now + 2 * HOUR);
    expect(await dump(store(), edited)).toEqual(dumpOf([version("a.ts", 2), version("b.ts", 1)]));

    await collectAll(now + 4 * HOUR);
    expect(await store().snapshots([base, edited])).toEqual([null, null]);
    await expect(dump(store(), edited)).rejects.toEqual(failsWith("CURSOR_EXPIRED"));
    expect([...(await store().contents(["a.ts v1", "a.ts v2", "b.ts v1"].map(hashOf))).values()]).toEqual(["a.ts v1"]);
    await expect(stack(store(), base, "late", [])).rejects.toEqual(failsWith("FENCED"));
  });

  test("collection spares recent generations, fresh content and a running writer", async () => {
    const old = await publish(store(), [version("a.ts", 1)]);
    await store().putFacts("ts@1", new Map([[hashOf("a.ts v1"), "[]"]]));
    const pin = await publish(store(), [version("a.ts", 2)]);
    await putTexts(store(), [version("a.ts", 3)]);
    await store().collect({ now: Date.now(), replacedBefore: Date.now() - HOUR, putBefore: Date.now() - HOUR });
    expect(await dump(store(), old)).toEqual(dumpOf([version("a.ts", 1)]));
    expect((await store().contents([hashOf("a.ts v3")])).size).toBe(1);

    const writer = await store().beginGeneration("app");
    await writer.write({ units: [version("a.ts", 3)], removed: [] });
    await collectAll();
    expect(await dump(store(), pin)).toEqual(dumpOf([version("a.ts", 2)]));
    await writer.publish(snapshot());
    expect(await dump(store(), await current())).toEqual(dumpOf([version("a.ts", 3)]));
    expect((await store().contents([hashOf("a.ts v3")])).size).toBe(1);
    expect((await store().facts("ts@1", [hashOf("a.ts v1")])).size).toBe(0);
    expect(await store().check()).toEqual([]);
  });

  test("removal fences writers, and the name starts again from nothing", async () => {
    const old = await publish(store(), [version("a.ts", 1)]);
    const edited = await stack(store(), old, "edit", [version("c.ts", 1)]);
    const other = await publish(store(), [version("a.ts", 1, "other")], [], "other");
    const writer = await store().beginGeneration("app");

    expect([await store().remove("app"), await store().remove("app")]).toEqual([true, false]);
    await store().register("app", folder("app"));
    await expect(writer.publish(snapshot())).rejects.toEqual(failsWith("FENCED"));
    const fresh = await publish(store(), [version("b.ts", 2)]);
    await collectAll();
    expect(fresh.generation).toBeGreaterThan(old.generation);
    expect(await store().snapshots([old, edited])).toEqual([null, null]);
    expect(await dump(store(), fresh)).toEqual(dumpOf([version("b.ts", 2)]));
    expect(await dump(store(), other)).toEqual(dumpOf([version("a.ts", 1, "other")]));
    expect((await store().contents([hashOf("a.ts v1")])).size).toBe(1);
  });

  test("any history of updates, overlays, crashes and collections reads as a map of files would", async () => {
    const changes = fc.dictionary(fc.constantFrom("a.ts", "b.ts", "c.ts"), fc.nat(3));
    const step = fc.record({ action: fc.constantFrom("publish", "overlay", "crash", "collect"), changes });
    let run = 0;
    const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 8 }), async (steps) => {
      const repo = `run${run++}`;
      const unitsOf = (state) => Object.entries(state).flatMap(([path, n]) => (n ? [version(path, n, repo)] : []));
      let head = { pin: await publish(store(), [], [], repo), state: {} };
      const overlays = [];
      for (const [index, { action, changes }] of steps.entries()) {
        const [units, removed] = [unitsOf(changes), Object.keys(changes).filter((path) => !changes[path])];
        const state = { ...head.state, ...changes };
        if (action === "publish") head = { pin: await publish(store(), units, removed, repo), state };
        if (action === "overlay")
          overlays.push({ pin: await stack(store(), head.pin, `${repo}-${index}`, units, removed), state });
        if (action === "crash") await (await store().beginGeneration(repo)).write({ units, removed });
        if (action === "collect") await collectAll();
      }
      for (const { pin, state } of [head, ...overlays])
        expect(await dump(store(), pin)).toEqual(dumpOf(unitsOf(state)));
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });
}
