import { createHash } from "node:crypto";
import { rm } from "node:fs/promises";
import { resolve } from "node:path";

const AREAS = ["mirrors", "stat-cache"] as const;

/** A readable file name that differs for different texts, also where the file system ignores case. */
export const fileNameFor = (text: string): string =>
  `${text.slice(-40).replace(/[^A-Za-z0-9]+/g, "_")}-${createHash("sha256").update(text).digest("hex").slice(0, 16)}`;

/** Where one repository keeps something below the data folder. */
export const folderFor = (home: string, area: (typeof AREAS)[number], repo: string): string =>
  resolve(home, area, fileNameFor(repo));

/** Whether a git directory is a copy of ours, which may be deleted, and not a user's repository. */
export const isMirror = (directory: string): boolean => /[\\/]mirrors(?:[\\/]\w*-[0-9a-f]{16}){2}$/.test(directory);

export async function removeFolders(home: string, repo: string): Promise<void> {
  for (const area of AREAS) await rm(folderFor(home, area, repo), { recursive: true, force: true, maxRetries: 3 });
}
