import type { Store } from "@codereach/model";
import { afterEach, beforeEach, describe } from "vitest";
import { hubContract } from "./hubs.js";
import { keysContract } from "./keys.js";
import { readingContract } from "./reading.js";
import { recordsContract } from "./records.js";
import { versionsContract } from "./versions.js";

/** What every store must do. `open` gives an empty store each time. */
export function storeContract(open: () => Store | Promise<Store>): void {
  let store: Store;
  beforeEach(async () => {
    store = await open();
  });
  afterEach(() => store.close());

  describe("reading", () => readingContract(() => store));
  describe("keys", () => keysContract(() => store));
  describe("hubs", () => hubContract(() => store));
  describe("versions", () => versionsContract(() => store));
  describe("records", () => recordsContract(() => store.records));
}
