/** Costs are rounded to this many steps, which bounds the work whatever the capacity. */
const STEPS = 500;

/** The items, in their order, whose values add up to the most within a capacity. */
export function mostValuable<T extends { value: number; cost: number }>(items: readonly T[], capacity: number): T[] {
  if (capacity <= 0) return [];
  const step = Math.ceil(capacity / STEPS);
  const room = Math.floor(capacity / step);
  const totals = new Float64Array(room + 1);
  const rounds = items.map((item) => {
    const cost = Math.ceil(item.cost / step);
    const taken = new Uint8Array(room + 1);
    for (let left = room; left >= cost; left--) {
      const total = (totals[left - cost] ?? 0) + item.value;
      if (total <= (totals[left] ?? 0)) continue;
      totals[left] = total;
      taken[left] = 1;
    }
    return { item, cost, taken };
  });
  const chosen: T[] = [];
  let left = room;
  for (const { item, cost, taken } of rounds.reverse()) {
    if (!taken[left]) continue;
    chosen.unshift(item);
    left -= cost;
  }
  return chosen;
}
