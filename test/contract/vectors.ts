import { hashOf, type Store } from "@codereach/model";
import { afterEach, expect, test } from "vitest";
import { publish, stack, unit } from "./rows.js";

const at = (degrees: number) =>
  Float32Array.of(Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180), 0);
const passage = (line: number, degrees: number) => ({ line, key: `key ${degrees}`, vector: at(degrees) });

/** What every store's vectors must do. */
export function vectorsContract(openStore: () => Store): void {
  const opened: Store[] = [];
  afterEach(() => Promise.all(opened.splice(0).map((store) => store.close())));
  function open() {
    const store = openStore();
    opened.push(store);
    const put = (byText: object, model = "m") =>
      store.vectors.put(model, new Map(Object.entries(byText).map(([text, passages]) => [hashOf(text), passages])));
    const nearest = async (pins, degrees: number, limit = 10, model = "m") =>
      (await store.vectors.nearest(model, pins, at(degrees), limit)).map((it) => `${it.repo}:${it.path}:${it.line}`);
    return { store, put, nearest };
  }

  test("the nearest passages come best first, with their cosine, from one model alone", async () => {
    const { store, put, nearest } = open();
    const pin = await publish(store, [unit("a.ts"), unit("b.ts"), unit("copy.ts", { text: "b.ts" })]);
    expect(await nearest([pin], 0)).toEqual([]);

    await put({ "a.ts": [passage(1, 0), passage(5, 120)], "b.ts": [passage(2, 60)] });
    await put({ "a.ts": [{ line: 9, key: "key 0", vector: Float32Array.of(1, 2) }] }, "other");
    expect(await nearest([pin], 100)).toEqual(["app:a.ts:5", "app:b.ts:2", "app:copy.ts:2", "app:a.ts:1"]);
    expect(await nearest([pin], 10, 1)).toEqual(["app:a.ts:1"]);
    const found = await store.vectors.nearest("m", [pin], at(0), 4);
    expect(found.map(({ similarity }) => similarity.toFixed(3))).toEqual(["1.000", "0.500", "0.500", "-0.500"]);
  });

  test("a view sees its own files, however many nearer ones others have", async () => {
    const { store, put, nearest } = open();
    const old = await publish(store, [unit("a.ts", { text: "old" }), unit("b.ts")]);
    const base = await publish(store, [unit("a.ts", { text: "new" })]);
    const edited = await stack(store, base, "edits", [unit("a.ts", { text: "edited" })], ["b.ts"]);
    const crowd = await publish(store, [unit("crowd.ts", { repo: "crowd" })], [], "crowd");
    await put({
      old: [passage(1, 70)],
      new: [passage(2, 71)],
      edited: [passage(3, 72)],
      "b.ts": [passage(4, 80)],
      "crowd.ts": Array.from({ length: 60 }, (_, index) => passage(index + 1, index)),
    });
    expect(await nearest([old], 0, 2)).toEqual(["app:a.ts:1", "app:b.ts:4"]);
    expect(await nearest([base], 0, 2)).toEqual(["app:a.ts:2", "app:b.ts:4"]);
    expect(await nearest([edited], 0, 2)).toEqual(["app:a.ts:3"]);
    expect(await nearest([edited, crowd], 75, 2)).toEqual(["app:a.ts:3", "crowd:crowd.ts:60"]);
  });

  test("vectors are put once, found by key, and go with their content", async () => {
    const { store, put, nearest } = open();
    const pin = await publish(store, [unit("a.ts"), unit("empty.ts"), unit("later.ts")]);
    const given = { "a.ts": [passage(1, 30)], "empty.ts": [], "never stored": [passage(1, 40)] };
    await Promise.all([put(given), put(given)]);
    const embedded = (model = "m") => store.vectors.embedded(model, [...Object.keys(given), "later.ts"].map(hashOf));
    expect(await embedded()).toEqual(new Set(["a.ts", "empty.ts"].map(hashOf)));
    expect(await embedded("other")).toEqual(new Set());
    expect(await nearest([pin], 0)).toEqual(["app:a.ts:1"]);
    expect(await store.vectors.cached("m", ["key 30", "key 40"])).toEqual(new Map([["key 30", at(30)]]));
    expect(await store.vectors.cached("other", ["key 30"])).toEqual(new Map());

    await publish(store, [], ["a.ts"]);
    await store.collect({ now: Date.now(), replacedBefore: Date.now() + 1000, putBefore: Date.now() + 1000 });
    expect(await embedded()).toEqual(new Set([hashOf("empty.ts")]));
    expect(await store.vectors.cached("m", ["key 30"])).toEqual(new Map());
  });
}
