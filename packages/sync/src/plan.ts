import { basename } from "node:path";
import { addressOf, checkUrl } from "@codereach/indexer/git/urls";
import { locateSource } from "@codereach/indexer/locate";
import { byKeys, type ErrorData, hasCode, type LocatedSource, toErrorData } from "@codereach/model";
import type { SyncFile } from "./file.js";
import type { Entry } from "./file-schema.js";
import { filterOf, type GithubOptions, listOrganisation } from "./github.js";

/** A repository as the index has it. */
export interface Held {
  name: string;
  location: string;
  worktree: string | null;
  branch: string | null;
  indexed: boolean;
}

/** A repository as the file wants it. */
export interface Wanted {
  name: string;
  /** A git URL or an absolute path. */
  source: string;
  branch: string | undefined;
  line: number;
  /** The indexed repository that has this name now. */
  held: Held | undefined;
  /** Whether `held` was indexed from another source. */
  moved: boolean;
  /** Why `held` may be missing from a listing by mistake, and so must not be replaced. */
  doubt: string | null;
  /** GitHub gives it no size, which is also true for a while after a first push. */
  mayBeEmpty: boolean;
}

export interface ListingFailure extends ErrorData {
  line: number;
}

export interface Plan {
  wanted: Wanted[];
  /** Entries, or repositories of an organisation, that gave nothing to index. */
  failures: ListingFailure[];
  /** In the index and not in the file, with the reason when it may be missing from a listing by mistake. */
  unlisted: (Held & { doubt: string | null })[];
}

interface Found extends LocatedSource {
  input: string;
  line: number;
  name?: string;
  branch?: string;
  mayBeEmpty?: boolean;
}

async function locateFolder(folder: string, branch: string | undefined): Promise<LocatedSource> {
  try {
    return await locateSource(folder, { branch });
  } catch (error) {
    // The folder may exist only on the workers. If it is missing there too, its job reports that.
    if (!hasCode(error, "BAD_SOURCE", "GIT_FAILED")) throw error;
    return { source: { kind: "folder", location: folder }, defaultName: basename(folder) };
  }
}

const spelling = (location: string): string => location.replace(/\.git$/, "");

const isAt = (held: Held, { source }: Found): boolean =>
  source.kind === "url"
    ? spelling(held.location) === spelling(source.location)
    : [held.location, held.worktree, held.location.replace(/^file:\/\//, "")].includes(source.location);

/** A source that is indexed already keeps its name, unless the file gives that name to another. */
function nameOf(found: Found, holdings: readonly Held[], chosen: ReadonlySet<string | undefined>): string {
  if (found.name !== undefined) return found.name;
  const same = holdings.filter((held) => isAt(held, found) && !chosen.has(held.name));
  if (same.some(({ name }) => name === found.defaultName)) return found.defaultName;
  return same.find(({ branch }) => branch === (found.branch ?? null))?.name ?? found.defaultName;
}

/** Works out what a sync would do. It changes nothing. */
export async function planSync(file: SyncFile, holdings: readonly Held[], options: GithubOptions): Promise<Plan> {
  const failures: ListingFailure[] = [];
  const explicit: Found[] = [];
  const listed: Found[] = [];
  const anonymous: { owner: string; shown: Set<string> }[] = [];

  async function addOrganisation(entry: Entry<"github">): Promise<void> {
    const listing = await listOrganisation(entry, options);
    for (const { name, clone_url, ssh_url, size } of listing.repositories.filter(filterOf(entry))) {
      const location = checkUrl((entry.ssh && ssh_url) || clone_url);
      const { defaultName } = await locateSource(location);
      listed.push({
        input: location,
        line: entry.line,
        source: { kind: "url", location, branch: null },
        defaultName,
        // After a prefix, a name may start with a dot.
        name: entry.prefix ? entry.prefix + name : undefined,
        mayBeEmpty: size === 0,
      });
    }
    if (!listing.anonymous) return;
    const shown = new Set(listing.repositories.map(({ clone_url }) => addressOf(clone_url)));
    anonymous.push({ owner: `${addressOf(`${listing.origin}/${entry.github}`)}/`, shown });
  }

  for (const entry of file.entries) {
    try {
      if ("github" in entry) await addOrganisation(entry);
      else if ("url" in entry) explicit.push({ ...entry, input: entry.url, ...(await locateSource(entry.url, entry)) });
      else explicit.push({ ...entry, input: entry.folder, ...(await locateFolder(entry.folder, entry.branch)) });
    } catch (error) {
      options.signal?.throwIfAborted();
      failures.push({ line: entry.line, ...toErrorData(error) });
    }
  }

  // An entry of its own gives one repository of an organisation another name or branch.
  const singledOut = new Set(explicit.map(({ source }) => addressOf(source.location)));
  const all = [...explicit, ...listed.filter(({ source }) => !singledOut.has(addressOf(source.location)))];
  const chosen = new Set(all.map(({ name }) => name));
  const byName = new Map(holdings.map((held) => [held.name, held]));
  const candidates = all.map((found): Omit<Wanted, "doubt"> => {
    const name = nameOf(found, holdings, chosen);
    const held = byName.get(name);
    const stays = held !== undefined && isAt(held, found);
    const source =
      stays && found.input === found.source.location && found.source.kind === "url" ? held.location : found.input;
    const { line, branch, mayBeEmpty = false } = found;
    return { name, source, branch, line, held, moved: held !== undefined && !stays, mayBeEmpty };
  });

  const wanted = new Map<string, Omit<Wanted, "doubt">>();
  // When two sources want one name, the one that is indexed under it keeps it.
  for (const it of candidates.sort(
    byKeys(
      ({ moved }) => Number(moved),
      ({ line }) => line,
    ),
  )) {
    const first = wanted.get(it.name);
    if (!first) wanted.set(it.name, it);
    else if (first.source !== it.source || first.branch !== it.branch) {
      const message = `${it.source} would be called "${it.name}", like ${first.source} from line ${first.line}. Give one of them a \`name\` or a \`prefix\`.`;
      failures.push({ line: it.line, code: "NAME_TAKEN", message });
    }
  }

  function doubtAbout({ location }: Held): string | null {
    if (failures.length > 0) return "part of the file could not be listed";
    const address = addressOf(location);
    const hidden = anonymous.some(({ owner, shown }) => address.startsWith(owner) && !shown.has(address));
    return hidden ? "it may be private, and its organisation was listed without a token" : null;
  }

  return {
    wanted: [...wanted.values()]
      .sort(byKeys(({ line }) => line))
      .map((it) => ({ ...it, doubt: it.moved && it.held ? doubtAbout(it.held) : null })),
    failures: failures.sort(byKeys(({ line }) => line)),
    unlisted: holdings.filter(({ name }) => !wanted.has(name)).map((held) => ({ ...held, doubt: doubtAbout(held) })),
  };
}
