import type { KeyRow, Pin, Store } from "@codereach/model";
import { expect, test } from "vitest";
import { idOf, publish, stack, unit } from "./rows.js";

const names = async (rows: Promise<KeyRow[]>) => (await rows).map(({ name }) => name);
const serving = (path: string, name: string, repo = "app") =>
  unit(path, { repo, declares: ["f"], keys: [{ from: "f", name }] });

export function keysContract(store: () => Store): void {
  /** What the view holds, which every way of finding keys must agree on. */
  async function seen(...pins: Pin[]): Promise<string[]> {
    const reader = store().read(pins);
    const refs = ["app", "hidden"].flatMap((repo) => ["a.ts", "b.ts", "c.ts"].map((path) => ({ repo, path })));
    const all = await names(reader.keysOfKind("http"));
    expect(await names(reader.keysWithTerms(["users"], { kind: "http" }))).toEqual(all);
    expect(await names(reader.keysIn(refs))).toEqual(all);
    expect(await names(reader.keysFrom(refs.map(({ repo, path }) => idOf(path, "f", repo))))).toEqual(all);
    return all;
  }

  test("a key comes back whole and once, whatever its text", async () => {
    const terms = ["", "Users", "a\0b", 'say "hi"', "\uD800", "😀", "x".repeat(20_000), "Users"];
    const detail = { segments: ["users", { hole: "id" }], order: 1.5, strict: false, host: null };
    const written = unit("ü.ts", { declares: ["f"], keys: [{ from: "f", name: "GET /\uD800", terms, detail }] });
    const reader = store().read([await publish(store(), [written])]);

    expect(await reader.keysIn([written.file, written.file])).toEqual(written.keys);
    expect(await reader.keysFrom([idOf("ü.ts", "f")])).toEqual(written.keys);
    expect(await reader.keysIn([written.file], { holding: "get" })).toEqual(written.keys);
    expect(await reader.keysIn([written.file], { holding: "g_t" })).toEqual([]);
    expect(await reader.keysWithTerms(terms, { kind: "http" })).toEqual(written.keys);
    for (const term of terms) expect(await reader.keysWithTerms([term], { kind: "http" })).toEqual(written.keys);
    expect(await reader.keysWithTerms(["users", "a", "x".repeat(19_999)], { kind: "http" })).toEqual([]);
    expect([await reader.keysWithTerms([], { kind: "http" }), await reader.keysFrom([])]).toEqual([[], []]);
  });

  test("kind, roles and repositories apply before the page is cut", async () => {
    const keys = [
      { from: "f", name: "topic", kind: "topic" },
      { from: "f", name: "client", role: "use" as const },
      { from: "f", name: "handler" },
      { from: "f", name: "no terms", role: "declare" as const, terms: [] },
    ];
    const written = unit("a.ts", { declares: ["f"], keys });
    const lib = await publish(store(), [serving("a.ts", "lib", "lib")], [], "lib");
    const reader = store().read([await publish(store(), [written]), lib]);
    const first = { kind: "http", roles: ["serve"], limit: 1 } as const;

    expect(await names(reader.keysWithTerms(["users"], first))).toEqual(["handler"]);
    expect(await names(reader.keysWithTerms(["users"], { ...first, repos: ["lib"] }))).toEqual(["lib"]);
    expect(await names(reader.keysIn([written.file], first))).toEqual(["handler"]);
    expect(await names(reader.keysFrom([idOf("a.ts", "f")], first))).toEqual(["handler"]);
    expect(await names(reader.keysOfKind("http", { repos: ["app"], offset: 1 }))).toEqual(["handler", "no terms"]);
    expect(await names(reader.keysOfKind("topic", { limit: Infinity }))).toEqual(["topic"]);
    for (const none of [{ repos: [] }, { repos: ["unknown"] }, { roles: [] }, { limit: 0 }]) {
      expect(await reader.keysOfKind("http", none)).toEqual([]);
    }
  });

  test("pages follow the symbol, the site and the name, and not the order of writing", async () => {
    const at = (from: string, line: number, column: number, name: string) => ({ from, name, site: { line, column } });
    const keys = [
      at("B", 11, 1, "1"),
      at("a", 9, 2, "2"),
      at("a", 9, 10, "3"),
      at("a", 10, 1, "4"),
      at("a", 10, 1, "5"),
    ];
    const units = [serving("b.ts", "6"), unit("a.ts", { declares: ["a", "B"], keys: keys.reverse() })];
    const reader = store().read([await publish(store(), units)]);

    const pages = await Promise.all([0, 4, 8].map((offset) => names(reader.keysOfKind("http", { offset, limit: 4 }))));
    expect(pages).toEqual([["1", "2", "3", "4"], ["5", "6"], []]);
  });

  test("keys follow their file through generations, overlays, a rollback and a collection", async () => {
    const first = await publish(store(), [serving("a.ts", "a1"), serving("b.ts", "b1")]);
    const edited = await stack(store(), first, "edit", [serving("a.ts", "a2"), serving("c.ts", "c2")], ["b.ts"]);
    const killed = await store().beginGeneration("app");
    await killed.write({ units: [serving("b.ts", "lost"), serving("c.ts", "lost")], removed: [] });
    await killed.write({ units: [], removed: [] });
    const second = await publish(store(), [serving("a.ts", "a3")]);

    expect(await seen(first)).toEqual(["a1", "b1"]);
    expect(await seen(edited)).toEqual(["a2", "c2"]);
    expect(await seen(second)).toEqual(["a3", "b1"]);

    const later = Date.now() + 7_200_000;
    await store().collect({ now: later, replacedBefore: later, putBefore: later });
    expect(await seen(first)).toEqual(["b1"]);
    expect(await seen(second)).toEqual(["a3", "b1"]);
    await store().remove("app");
    expect(await seen(await publish(store(), [unit("a.ts"), unit("b.ts")]))).toEqual([]);
  });

  test("a repository outside a narrow or a wide view takes no place in a page", async () => {
    await publish(store(), [serving("a.ts", "secret", "hidden")], [], "hidden");
    const shown = await publish(store(), [serving("a.ts", "shown", "shown")], [], "shown");
    const others = Array.from({ length: 40 }, (_, index) => ({ ...shown, repo: `other${index}` }));

    for (const pins of [[shown], [shown, ...others]]) {
      const reader = store().read(pins);
      expect(await names(reader.keysWithTerms(["users"], { kind: "http", limit: 1 }))).toEqual(["shown"]);
      expect(await reader.keysOfKind("http", { repos: ["hidden"] })).toEqual([]);
      expect(await reader.keysFrom([idOf("a.ts", "f", "hidden")])).toEqual([]);
      expect(await reader.keysIn([{ repo: "hidden", path: "a.ts" }])).toEqual([]);
    }
  });
}
