interface Entry<V> {
  /** The result of a computation that never ran dry, and the fuel that it took. */
  complete: V | undefined;
  cost: number;
  /** Results that ran dry, by the fuel that they started with. */
  starved: Map<number, V> | null;
}

export type Memo<K, V> = Map<K, Entry<V>>;

/** For keys such as the expressions of a body, which are let go after their file. */
export type WeakMemo<K extends object, V> = WeakMap<K, Entry<V>>;

const TANK = 60;

/**
 * Ends cycles without making any result depend on what was computed before it.
 *
 * Marking a computation "in progress" would cut a cycle wherever it was first entered. Instead, each step from one
 * declaration to another burns fuel, so a result is a pure function of the question and the fuel at hand, and the
 * memo returns exactly what computing it again would.
 */
export class Fuel {
  #left = TANK;
  /** The least fuel left at any point of the current computation; negative once it ran dry. */
  #lowest = TANK;

  burn<V>(amount: number, dry: V, compute: () => V): V {
    this.#lowest = Math.min(this.#lowest, this.#left - amount);
    if (this.#left < amount) return dry;
    this.#left -= amount;
    const result = compute();
    this.#left += amount;
    return result;
  }

  remember<K, V>(
    memo: Pick<Memo<K, V>, "get"> & { set(key: K, entry: Entry<V>): unknown },
    key: K,
    compute: (key: K) => V,
  ): V {
    const left = this.#left;
    const known = memo.get(key);
    if (known?.complete !== undefined && known.cost <= left) {
      this.#lowest = Math.min(this.#lowest, left - known.cost);
      return known.complete;
    }
    const starved = known?.starved?.get(left);
    if (starved !== undefined) {
      this.#lowest = -1;
      return starved;
    }
    const outer = this.#lowest;
    this.#lowest = left;
    const result = compute(key);
    const entry = memo.get(key) ?? { complete: undefined, cost: 0, starved: null };
    memo.set(key, entry);
    if (this.#lowest >= 0) {
      entry.complete = result;
      entry.cost = left - this.#lowest;
    } else entry.starved = (entry.starved ?? new Map()).set(left, result);
    this.#lowest = Math.min(outer, this.#lowest);
    return result;
  }

  refill(): void {
    this.#left = TANK;
    this.#lowest = TANK;
  }
}
