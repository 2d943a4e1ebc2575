/** A small project that has something for every kind of request. */
export const SHOP = `
  //- package.json
  { "name": "shop", "devDependencies": { "vitest": "4" } }
  //- src/core/cache.ts
  /** Caching of responses, by key. */
  export const CACHE_TIMEOUT = 30000;
  export interface Store {
    save(key: string, value: string): void;
  }
  /** Keeps cached responses in memory until they expire. */
  export class MemoryStore implements Store {
    private entries = new Map<string, { value: string; until: number }>();
    save(key: string, value: string): void {
      const until = Date.now() + CACHE_TIMEOUT;
      if (key === "") throw new Error("a key must not be empty");
      this.entries.set(key, { value, until });
    }
  }
  //- src/core/parser.ts
  export class Parser {
    /** Splits an order into its words. */
    parse(text: string): string[] {
      const trimmed = text.trim().toLowerCase();
      const words = trimmed.split(/\\s+/);
      const wanted = words.filter((word) => word.length > 1);
      return wanted.sort();
    }
  }
  function neverCalled() {}
  //- src/orders/place.ts
  import { MemoryStore } from "../core/cache";
  import { Parser } from "../core/parser";
  export function placeOrder(text: string) {
    // TODO: check the stock
    const words = new Parser().parse(text);
    new MemoryStore().save(words[0], text);
  }
  //- src/main.ts
  import { placeOrder } from "./orders/place";
  export function main() {
    placeOrder("two apples");
  }
  //- src/orders/place.test.ts
  import { test } from "vitest";
  import { placeOrder } from "./place";
  test("places an order", () => placeOrder("pears"));
`;
