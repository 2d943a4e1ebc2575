import { CodereachError, hashOf, parseRecord, type Records } from "@codereach/model";

/** Where one caller's sessions and originals are kept. No other caller can name them. */
export interface Memory {
  records: Records;
  owner: string;
}

/** One kind of thing that is remembered, and its bounds. */
export interface Shelf {
  space: string;
  /** For each caller; the least recently written go first. */
  most: number;
  keptHours: number;
}

const MAX_ID = 200;

function keyOf({ owner }: Memory, id: string): string {
  if (id.trim() !== "" && id.length <= MAX_ID) return hashOf(JSON.stringify([owner, id]));
  throw new CodereachError("BAD_INPUT", `An id must have from 1 to ${MAX_ID} characters.`);
}

export const recall = (memory: Memory, { space }: Shelf, id: string): Promise<string | null> =>
  memory.records.get(space, keyOf(memory, id));

/** Two writes at once may each miss the other in the list; what slips through still expires. */
export async function remember(memory: Memory, shelf: Shelf, id: string, value: string): Promise<void> {
  const { records } = memory;
  const [key, listSpace, listKey] = [keyOf(memory, id), `${shelf.space}-of`, hashOf(memory.owner)];
  const expiresAt = Date.now() + shelf.keptHours * 3_600_000;
  const listed = parseRecord<string[]>(await records.get(listSpace, listKey)) ?? [];
  const keys = [key, ...listed.filter((other) => other !== key)];
  await Promise.all([
    records.put(shelf.space, key, value, expiresAt),
    records.put(listSpace, listKey, JSON.stringify(keys.slice(0, shelf.most)), expiresAt),
    ...keys.slice(shelf.most).map((old) => records.delete(shelf.space, old)),
  ]);
}
