import { groupBy, type SymbolId, type SymbolRow, unique } from "@codereach/model";
import { isProven } from "../result.js";
import type { Rows } from "../rows.js";
import { MAX_VISITS, type Step, sharedSuiteOf, stepsFrom } from "./steps.js";

/** Beyond this many classes, the farther ones are taken to be made by every test. */
const MAX_CLASSES = 256;

/** Spreads sets, as bits, along the steps until nothing changes. A step passes on what its `gate` lets through. */
function spread(start: Map<SymbolId, bigint>, links: readonly Step[], gate: (step: Step) => bigint, backwards = false) {
  const next = groupBy(links, (step) => (backwards ? step.user : step.used));
  const bits = new Map(start);
  const pending = new Set(start.keys());
  for (const id of pending) {
    pending.delete(id);
    for (const step of next.get(id) ?? []) {
      const to = backwards ? step.used : step.user;
      const held = bits.get(to) ?? 0n;
      const joined = held | ((bits.get(id) ?? 0n) & gate(step));
      if (joined !== held) pending.add(to);
      bits.set(to, joined);
    }
  }
  return bits;
}

const ALL = -1n;
const bit = (index: number): bigint => 1n << BigInt(index);

/** For each class, the tests that can make an object of it. One that no test is seen to make has no entry. */
async function makersOf(rows: Rows, classes: SymbolId[], tests: readonly SymbolId[]): Promise<Map<SymbolId, bigint>> {
  const seen = new Set(classes);
  let links: Step[] = [];
  for (let frontier = classes; frontier.length > 0; ) {
    if (seen.size > MAX_VISITS) return new Map();
    const steps = (await stepsFrom(rows, frontier)).filter((step) => !step.isTypeOnly);
    links = links.concat(steps);
    frontier = steps.map((step) => step.user).filter((id) => !seen.has(id) && seen.add(id));
  }
  const made = spread(new Map(classes.map((id, index) => [id, bit(index)])), links, () => ALL);
  // A shared suite is handed its objects by the files that call it.
  const isShared = (test: SymbolRow | undefined): boolean =>
    test !== undefined && sharedSuiteOf(rows, test) !== undefined;
  const ofTests = tests.map((id) => (isShared(rows.symbol(id)) ? ALL : (made.get(id) ?? 0n)));
  const madeByAny = tests.reduce((all, id) => all | (made.get(id) ?? 0n), 0n);
  return new Map(
    classes.flatMap((id, index) => {
      const own = bit(index);
      const digits = ofTests.map((classBits) => (classBits & own ? "1" : "0")).reverse();
      return madeByAny & own ? [[id, BigInt(`0b${digits.join("")}`)] as const] : [];
    }),
  );
}

/**
 * A call through an interface lands in an implementation only if the test can make an object of its class. Of the
 * tests that the steps lead to, this keeps those with a path on which that holds, and names the symbols on such paths.
 */
export async function narrowTests(
  rows: Rows,
  seeds: readonly SymbolId[],
  steps: readonly Step[],
  tests: readonly SymbolId[],
): Promise<{ running: Set<SymbolId>; tested: Set<SymbolId> }> {
  const classes = unique(steps.flatMap((step) => step.needs ?? [])).slice(0, MAX_CLASSES);
  const makers = await makersOf(rows, tests.length > 0 ? classes : [], tests);
  // A guess counts only for the tests that are seen to make the class. A proven step counts for all when none is.
  const gate = (step: Step): bigint => (step.needs ? (makers.get(step.needs) ?? (isProven(step) ? ALL : 0n)) : ALL);
  const allowed = spread(new Map(seeds.map((id) => [id, ALL])), steps, gate);
  const running = tests.filter((id, index) => (allowed.get(id) ?? 0n) & bit(index));
  const tested = spread(new Map(running.map((id) => [id, 1n])), steps, () => ALL, true);
  return { running: new Set(running), tested: new Set(tested.keys()) };
}
