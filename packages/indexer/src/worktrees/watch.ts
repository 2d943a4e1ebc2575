import { type FSWatcher, readdirSync, statfsSync, watch } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";

/** ext4, XFS, Btrfs, ZFS, F2FS, tmpfs and overlayfs. On a network or a virtual machine's share, the kernel misses changes. */
const LOCAL_FILE_SYSTEMS = [0xef53, 0x58465342, 0x9123683e, 0x2fc12fc1, 0xf2f52010, 0x01021994, 0x794c7630];
/** Editors and build tools draw on the same allowance of the system. */
const MAX_WATCHED_FOLDERS = 10_000;
const FOLDERS_PER_TURN = 200;
/** The kernel drops events once 16,384 are waiting, whichever folders they are for, and Node does not report that. */
const FLOOD = 1000;

export interface Watch {
  /** Whether nothing has happened in the watched folders since the start. */
  isQuiet(): Promise<boolean>;
  close(): void;
}

/**
 * Watches trees of folders, within one allowance. Only Linux queues the event before the write returns, so only there
 * does a silent watcher prove that nothing changed.
 */
export class Watches {
  readonly #quiet = new Set<Watch>();
  #folders = 0;
  #eventsThisTurn = 0;

  /** Null where a change might be missed. Each folder is watched before it is read, so no new one slips between. */
  async start(root: string, enters: (folder: string, name: string) => boolean): Promise<Watch | null> {
    if (process.platform !== "linux") return null;
    const watchers: FSWatcher[] = [];
    const it: Watch = {
      isQuiet: async () => {
        // Only between two turns is the event loop sure to have asked the kernel.
        await nextTurn();
        await nextTurn();
        return this.#quiet.has(it);
      },
      close: () => {
        this.#quiet.delete(it);
        this.#folders -= watchers.length;
        for (const watcher of watchers.splice(0)) watcher.close();
      },
    };
    this.#quiet.add(it);
    try {
      const folders = [""];
      for (const folder of folders) {
        if (watchers.length % FOLDERS_PER_TURN === FOLDERS_PER_TURN - 1) await nextTurn();
        if (!this.#quiet.has(it)) break;
        watchers.push(this.#watchFolder(join(root, folder), it));
        for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
          const path = folder ? `${folder}/${entry.name}` : entry.name;
          if (entry.isDirectory() && enters(path, entry.name)) folders.push(path);
        }
      }
      return it;
    } catch {
      it.close();
      return null;
    }
  }

  closeAll(): void {
    for (const each of this.#quiet) each.close();
  }

  #watchFolder(folder: string, owner: Watch): FSWatcher {
    if (this.#folders >= MAX_WATCHED_FOLDERS || !LOCAL_FILE_SYSTEMS.includes(statfsSync(folder).type)) {
      throw new RangeError(`${folder} cannot be watched.`);
    }
    const onEvent = (): void => this.#onEvent(owner);
    const watcher = watch(folder, { persistent: false }, onEvent).on("error", onEvent);
    this.#folders++;
    return watcher;
  }

  /** The watch listens on until the end of the turn, so that every waiting event is counted. */
  #onEvent(owner: Watch): void {
    if (this.#quiet.delete(owner)) setImmediate(owner.close);
    if (++this.#eventsThisTurn === 1) setImmediate(() => (this.#eventsThisTurn = 0));
    if (this.#eventsThisTurn === FLOOD) this.closeAll();
  }
}
