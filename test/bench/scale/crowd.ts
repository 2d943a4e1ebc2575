import { batchesOf, type Snapshot } from "@codereach/model";
import { openStore } from "@codereach/runtime/stores";
import { readSettings } from "@codereach/settings";
import type { Env } from "../support/command.js";

const OWN_NEEDS = 3;
const OUTSIDE_NEEDS = 60;
const AT_ONCE = 4;

function snapshotOf(number: number): Snapshot {
  const own = Array.from({ length: Math.min(number, OWN_NEEDS) }, (_, at) => `@crowd/p${number >> (at + 1)}`);
  const outside = Array.from({ length: OUTSIDE_NEEDS }, (_, at) => `outside-${(number + 7 * at) % 500}`);
  return {
    commit: number.toString(16).padStart(40, "0"),
    indexedAt: new Date().toISOString(),
    recipe: JSON.stringify({ rules: "", files: "", languages: {} }),
    totals: {
      files: 0,
      codeFiles: 0,
      symbols: 0,
      resolvedCalls: 0,
      externalCalls: 0,
      unresolvedCalls: 0,
      problems: {},
    },
    provides: [{ ecosystem: "npm", name: `@crowd/p${number}`, version: "1.0.0", root: "", entries: [] }],
    needs: [...own, ...outside].map((name) => ({ ecosystem: "npm", name, range: "^1.0.0", manifest: "package.json" })),
  };
}

/**
 * Publishes repositories that have a manifest and no code, straight into the store. Every query lists them and joins
 * their packages, whatever it is about. Their sources are never fetched.
 */
export async function addCrowd(env: Env, count: number): Promise<void> {
  const store = await openStore(readSettings({}, env));
  async function add(number: number): Promise<void> {
    await store.register(`crowd-${number}`, { kind: "url", location: `file:///crowd/${number}.git`, branch: null });
    await (await store.beginGeneration(`crowd-${number}`)).publish(snapshotOf(number));
  }
  try {
    for (const numbers of batchesOf([...Array(count).keys()], AT_ONCE)) await Promise.all(numbers.map(add));
  } finally {
    await store.close();
  }
}
