import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Unsealed } from "./units.js";

/** Up to this many rows wait as they are, which costs no time. */
const MAX_PLAIN_ROWS = 100_000;

type Held = Pick<Unsealed, "file" | "memo"> & { rows: Pick<Unsealed, "symbols" | "edges" | "keys"> | Uint8Array };

/** The units that wait for the frameworks. Those of a large repository wait compressed, outside the heap. */
export class HeldUnits {
  readonly #units = new Map<string, Held>();
  #room: number;

  constructor(plainRows = MAX_PLAIN_ROWS) {
    this.#room = plainRows;
  }

  add({ file, memo, ...rows }: Unsealed): void {
    this.#room -= rows.symbols.length + rows.edges.length;
    // A small buffer is a view of a larger one, which a copy lets go of.
    const kept = this.#room >= 0 ? rows : new Uint8Array(deflateRawSync(JSON.stringify(rows), { level: 1 }));
    this.#units.set(file.path, { file, memo, rows: kept });
  }

  has(path: string): boolean {
    return this.#units.has(path);
  }

  memoOf(path: string): string | undefined {
    return this.#units.get(path)?.memo;
  }

  /** Gives a unit back and forgets it. */
  take(path: string): Unsealed | undefined {
    const held = this.#units.get(path);
    if (!held) return undefined;
    this.#units.delete(path);
    const { file, memo, rows } = held;
    return { file, memo, ...(rows instanceof Uint8Array ? JSON.parse(inflateRawSync(rows).toString()) : rows) };
  }
}
