import { type Stats, statSync } from "node:fs";

/** Coarser than any file system's clock: a file changed again within one tick would keep its times. */
const RACY_MS = 2500;

/** The change time is part of it because, unlike the modification time, no tool can set it back. */
export const stampOf = ({ mtimeMs, ctimeMs, size, ino }: Stats): string => `${mtimeMs} ${ctimeMs} ${size} ${ino} `;

/** Whether any change after `now` must give the file another stamp. */
export const isSettled = ({ mtimeMs, ctimeMs }: Stats, now: number): boolean =>
  Math.max(mtimeMs, ctimeMs) < now - RACY_MS;

/** A text that changes when one of these files does, appears or goes. Null while that cannot be promised. */
export function stampFiles(files: readonly string[]): string | null {
  const now = Date.now();
  let stamps = "";
  try {
    for (const file of files) {
      const stats = statSync(file, { throwIfNoEntry: false });
      if (stats && !isSettled(stats, now)) return null;
      stamps += `${file}\0${stats ? stampOf(stats) : ""}\0`;
    }
  } catch {
    return null;
  }
  return stamps;
}
