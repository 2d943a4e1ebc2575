import { type FSWatcher, readdirSync, statfsSync, watch } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";

/** ext4, XFS, Btrfs, ZFS, F2FS, tmpfs and overlayfs. Of a network or a virtual machine's share, the kernel hears too little. */
const LOCAL_FILE_SYSTEMS = [0xef53, 0x58465342, 0x9123683e, 0x2fc12fc1, 0xf2f52010, 0x01021994, 0x794c7630];
/** In this process. Editors and build tools draw on the same allowance. */
const MAX_WATCHED_FOLDERS = 10_000;
const FOLDERS_PER_TURN = 200;
/** The kernel drops events once 16,384 are waiting, whichever folders they are for, and Node does not tell of that. */
const FLOOD = 1000;

const open = new Set<Watch>();
let watchedFolders = 0;
let eventsThisTurn = 0;

/**
 * Tells whether anything has happened in some folders. Linux alone queues the event before the write returns, so there
 * alone no news is proof.
 */
export class Watch {
  /** From the root; that of the root is empty. */
  readonly folders = new Set<string>();
  readonly #watchers: FSWatcher[] = [];

  /** Null where a change might go unheard. Each folder is watched before it is read, so no new one slips between. */
  static async start(root: string, enters: (folder: string, name: string) => boolean): Promise<Watch | null> {
    if (process.platform !== "linux") return null;
    const it = new Watch();
    open.add(it);
    try {
      for (const folder of it.folders.add("")) {
        if (it.#watchers.length % FOLDERS_PER_TURN === FOLDERS_PER_TURN - 1) await nextTurn();
        if (!open.has(it)) break;
        it.#add(join(root, folder));
        for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
          const path = folder ? `${folder}/${entry.name}` : entry.name;
          if (entry.isDirectory() && enters(path, entry.name)) it.folders.add(path);
        }
      }
      return it;
    } catch {
      it.close();
      return null;
    }
  }

  #add(folder: string): void {
    if (watchedFolders >= MAX_WATCHED_FOLDERS || !LOCAL_FILE_SYSTEMS.includes(statfsSync(folder).type)) {
      throw new RangeError(`${folder} cannot be watched.`);
    }
    const heard = (): void => this.#heard();
    this.#watchers.push(watch(folder, { persistent: false }, heard).on("error", heard));
    watchedFolders++;
  }

  /** It listens on until the end of the turn, so that every waiting event is counted. */
  #heard(): void {
    if (open.delete(this)) setImmediate(() => this.close());
    if (++eventsThisTurn === 1) setImmediate(() => (eventsThisTurn = 0));
    if (eventsThisTurn === FLOOD) for (const other of open) other.close();
  }

  async isQuiet(): Promise<boolean> {
    // Only between two turns is the event loop sure to have asked the kernel.
    await nextTurn();
    await nextTurn();
    return open.has(this);
  }

  close(): void {
    open.delete(this);
    watchedFolders -= this.#watchers.length;
    for (const watcher of this.#watchers.splice(0)) watcher.close();
  }
}
