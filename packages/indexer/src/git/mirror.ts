import { existsSync } from "node:fs";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join, relative } from "node:path";
import { CodereachError, messageOf, type Source } from "@codereach/model";
import { fileNameFor, folderFor } from "../home.js";
import { withLease } from "../lease.js";
import type { IndexerOptions } from "../port.js";
import { loginFor } from "./login.js";
import { checkRev, firstCommit, isCommitId, pullRequestRef, splitRev } from "./revisions.js";
import { complaintOf, type GitResult, gitFailure, tryGit } from "./run.js";
import { checkBranch, checkUrl } from "./urls.js";

const FETCH_SECONDS = 3600;
/** A pack appears whole or not at all. Unpacked, a fetch that is killed could leave a commit without its files. */
const KEEP_PACKS = "fetch.unpackLimit=1";
const BRANCHES_AND_TAGS = ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"];
const LOCK_FAILURE = /Unable to create '.*\.lock'|cannot lock ref/;
const PASSING =
  /resolve host|connect to|Connection (refused|reset|closed|timed out)|timed out|too slow|unreachable|early EOF|hung up|RPC failed|Empty reply|(Recv|Send) failure|returned error: (5\d\d|429|408)/i;
const DENIED = /Authentication failed|could not read (Username|Password)|Permission denied|returned error: 40[13]/i;
/** The remote's own complaints start with "remote:". */
const DAMAGED =
  /^(?:error|fatal): .*(?:does not match index|is corrupt|is empty$|bad object|bad config line|not a git repository: )/m;
const DISK_FULL = /No space left on device|Out of diskspace|quota exceeded|File too large/i;
const UNWRITABLE =
  /Read-only file system|insufficient permission|(?<=': |^E[A-Z]+: )(?:permission denied|operation not permitted|not a directory|file already exists)/i;

export interface RemoteHead {
  /** Null when the remote's HEAD is detached. */
  branch: string | null;
  commit: string;
}

/** A bare copy of a remote's branches and tags. It lies in the data folder, and is made when first needed. */
export class Mirror {
  readonly directory: string;
  readonly #options: IndexerOptions;
  readonly #url: string;
  readonly #branch: string | null;

  constructor(options: IndexerOptions, repo: string, source: Extract<Source, { kind: "url" }>) {
    this.#options = options;
    this.#url = checkUrl(source.location);
    this.#branch = source.branch === null ? null : checkBranch(source.branch);
    // A name that is removed elsewhere and bound to another URL must not find the old one's commits here.
    this.directory = join(folderFor(options.settings.home, "mirrors", repo), fileNameFor(this.#url));
  }

  /** Asks the remote where the tracked branch is, and fetches nothing. */
  async remoteHead(): Promise<RemoteHead> {
    const ref = this.#branch === null ? "HEAD" : `refs/heads/${this.#branch}`;
    await mkdir(this.directory, { recursive: true }).catch((error: unknown) => {
      throw this.#diskFailure(messageOf(error)) ?? error;
    });
    const result = await this.#reach(["ls-remote", "--symref", "--", this.#url, ref]);
    if (result.status !== 0) throw this.#failure(result);
    const lines = result.stdout.toString().split("\n");
    const values = lines.filter((line) => line.endsWith(`\t${ref}`)).map((line) => line.slice(0, -ref.length - 1));
    const commit = values.find(isCommitId);
    const named = values.find((value) => value.startsWith("ref: refs/heads/"))?.slice("ref: refs/heads/".length);
    if (commit !== undefined) return { branch: this.#branch ?? named ?? null, commit };
    if (this.#branch !== null) {
      throw new CodereachError("UNKNOWN_REVISION", `${this.#url} has no branch "${this.#branch}". Check --branch.`);
    }
    throw new CodereachError(
      "BAD_SOURCE",
      `${this.#url} is empty or has no default branch. Push a commit, or name a branch with --branch.`,
    );
  }

  /** The commit that a revision names on the remote now. Only a commit id that is present needs no network. */
  async resolve(rev: string): Promise<string> {
    const { name, steps } = splitRev(checkRev(rev));
    if (/^(origin\/)?HEAD$|^@$/.test(name)) return this.resolve((await this.remoteHead()).commit + steps);
    if (!this.#exists()) await this.#create();
    const request = pullRequestRef(name);
    let commit = isCommitId(name) ? await firstCommit(this.directory, [rev]) : null;
    if (commit === null && request !== null && (await this.#fetch([`+${request}:${request}`]))) {
      commit = await firstCommit(this.directory, [request + steps]);
    }
    if (commit === null) {
      await this.#fetch(BRANCHES_AND_TAGS);
      const spellings = request
        ? [`refs/heads/${rev}`]
        : [rev, rev.replace(/^(refs\/remotes\/)?origin\//, "refs/heads/")];
      commit = await firstCommit(this.directory, spellings);
    }
    // The commit of a pull request from a fork is on no branch.
    if (commit === null && isCommitId(name) && (await this.#fetch([name]))) {
      commit = await firstCommit(this.directory, [rev]);
    }
    if (commit !== null) return commit;
    throw new CodereachError(
      "UNKNOWN_REVISION",
      `${this.#url} has no branch, tag or commit "${rev}". Check its spelling, or push it first.`,
    );
  }

  #exists(): boolean {
    return ["HEAD", "config", "objects", "refs"].every((name) => existsSync(join(this.directory, name)));
  }

  async #create(): Promise<void> {
    const { commit } = await this.remoteHead();
    await this.#alone(async () => {
      if (this.#exists()) return;
      await this.#removeLocks();
      const format = commit.length === 64 ? "sha256" : "sha1";
      const args = ["init", "--quiet", "--bare", "--template=", `--object-format=${format}`];
      const result = await tryGit(this.directory, args);
      if (result.status !== 0) throw this.#diskFailure(result.stderr) ?? gitFailure(this.directory, result);
    });
  }

  /** False when the remote does not have what was asked for. */
  #fetch(refspecs: readonly string[]): Promise<boolean> {
    const flags = [
      // Progress is the sign of life that the stall limit looks for. Housekeeping gives none, so it runs apart.
      "--progress",
      "--no-auto-gc",
      "--prune",
      "--no-tags",
      "--no-recurse-submodules",
      "--update-shallow",
      "--update-head-ok",
    ];
    const args = ["fetch", ...flags, "--", this.#url, ...refspecs];
    return this.#alone(async () => {
      let result = await this.#reach(args);
      if (LOCK_FAILURE.test(result.stderr)) {
        await this.#removeLocks();
        result = await this.#reach(args);
      }
      if (result.status === 0) {
        await tryGit(this.directory, ["-c", "gc.autoDetach=false", "gc", "--auto", "--quiet"], {
          timeoutSeconds: FETCH_SECONDS,
        });
        return true;
      }
      if (/couldn't find remote ref|not our ref|unadvertised object/i.test(result.stderr)) return false;
      throw this.#failure(result);
    });
  }

  /** The inode tells the folders of two machines apart, and is the same for containers that share a volume. */
  async #alone<T>(work: () => Promise<T>): Promise<T> {
    const { store, settings } = this.#options;
    const { ino } = await stat(this.directory, { bigint: true });
    return withLease(store.records, `mirror ${ino} ${relative(settings.home, this.directory)}`, work);
  }

  /** With the lease held, any lock is one that a killed git left, and it would block its ref for good. */
  async #removeLocks(): Promise<void> {
    for (const name of await readdir(this.directory, { recursive: true })) {
      if (name.endsWith(".lock")) await rm(join(this.directory, name), { force: true });
    }
  }

  async #reach(args: readonly string[]): Promise<GitResult> {
    const login = await loginFor(this.#url, this.#options.settings.hostTokens);
    return tryGit(this.directory, ["-c", KEEP_PACKS, ...login.args, ...args], {
      network: { url: this.#url, stallSeconds: this.#options.settings.gitStallSeconds },
      timeoutSeconds: FETCH_SECONDS,
      env: login.env,
    });
  }

  /** Null unless this machine's disk is the cause, of which the remote's lines say nothing. */
  #diskFailure(said: string): CodereachError | null {
    const own = said.replace(/^remote: .*/gm, "");
    const problem = `The copy of ${this.#url} in ${this.directory} cannot be written`;
    const [full] = DISK_FULL.exec(own) ?? [];
    if (full) {
      const remedy = "Free some space and try again: the last index is intact.";
      return new CodereachError("STORE_FULL", `${problem} (${full}); its disk may be full. ${remedy}`);
    }
    const [refused] = UNWRITABLE.exec(own) ?? [];
    const remedy = "Change its permissions, or set CODEREACH_HOME to a folder that you can write to.";
    return refused ? new CodereachError("BAD_SETTINGS", `${problem} (${refused}). ${remedy}`) : null;
  }

  #failure(result: GitResult): CodereachError {
    const local = this.#diskFailure(result.stderr);
    if (local) return local;
    if (DAMAGED.test(result.stderr)) return gitFailure(this.directory, result);
    const problem = `${this.#url} cannot be fetched: ${complaintOf(result)}.`;
    if (DENIED.test(result.stderr)) {
      const remedy =
        "Check the URL, and set CODEREACH_GITHUB_TOKEN or CODEREACH_GITLAB_TOKEN, or give git a credential helper or an SSH key for this host.";
      return new CodereachError("BAD_SOURCE", `${problem} ${remedy}`);
    }
    if (PASSING.test(result.stderr)) return new CodereachError("UNAVAILABLE", `${problem} Try again later.`);
    return new CodereachError("BAD_SOURCE", `${problem} Check the URL with \`git ls-remote\`.`);
  }
}
