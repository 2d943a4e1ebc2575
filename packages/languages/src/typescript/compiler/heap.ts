import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const BYTES_PER_TYPE = 700;
/** A collection takes time in proportion to the heap, so it must free a fair share of it. */
const SHARE_WORTH_COLLECTING = 0.25;

let dropped = 0;
let collect: (() => void) | undefined;

/**
 * To be called once nothing refers to a checker. V8 lets its heap grow to four times what is live before it collects,
 * so the next checkers would otherwise take new memory beside this one's.
 */
export function reclaim(types: number): void {
  dropped += types * BYTES_PER_TYPE;
  if (dropped < SHARE_WORTH_COLLECTING * getHeapStatistics().used_heap_size) return;
  dropped = 0;
  if (!collect) {
    setFlagsFromString("--expose-gc");
    collect = runInNewContext("gc") as () => void;
  }
  collect();
}
