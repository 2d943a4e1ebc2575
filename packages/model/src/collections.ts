/** Orders by UTF-16 code unit, so that no locale and no store's collation can change an answer. */
export const compareText = (a: string, b: string): number => (a === b ? 0 : a < b ? -1 : 1);

/** A comparator that orders by each key in turn. */
export function byKeys<T>(...keys: ((item: T) => string | number)[]): (a: T, b: T) => number {
  return (a, b) => {
    for (const key of keys) {
      const left = key(a);
      const right = key(b);
      if (left !== right) return left < right ? -1 : 1;
    }
    return 0;
  };
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

export function append<K, T>(lists: Map<K, T[]>, key: K, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** A Map or a WeakMap. */
type Memory<K, V> = Pick<Map<K, V>, "get" | "has"> & { set(key: K, value: V): unknown };

/** The value under a key, which is made and kept if there is none yet. */
export function cached<K, V>(values: Memory<K, V>, key: K, make: () => V): V {
  const known = values.get(key);
  if (known !== undefined || values.has(key)) return known as V;
  const value = make();
  values.set(key, value);
  return value;
}

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

export function* batchesOf<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Works a value out once for each object, and keeps it as long as that object lives. The object must not change. */
export function perObject<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key);
    if (value !== undefined || known.has(key)) return value as Value;
    const derived = derive(key);
    known.set(key, derived);
    return derived;
  };
}
