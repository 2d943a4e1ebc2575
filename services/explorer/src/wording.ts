export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

/** `NOT_INDEXED` gives "not indexed". */
export const inWords = (constant: string): string => constant.toLowerCase().replaceAll("_", " ");

export const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0));

export const labelOf = ({
  kind,
  qualifiedName,
  path,
}: {
  kind: string;
  qualifiedName: string;
  path: string;
}): string => (kind === "FILE" ? path.slice(path.lastIndexOf("/") + 1) : qualifiedName);

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return [...groups];
}
