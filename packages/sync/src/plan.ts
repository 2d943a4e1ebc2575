import { basename } from "node:path";
import { addressOf, checkUrl } from "@codereach/indexer/git/urls";
import { locateSource } from "@codereach/indexer/locate";
import { byKeys, type ErrorData, hasCode, type LocatedSource, toErrorData } from "@codereach/model";
import type { SyncFile } from "./file.js";
import type { Entry } from "./file-schema.js";
import { filterOf, type ListingOptions, listOwner, nameMatcher, type OwnerEntry } from "./listing.js";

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
  /** Its forge lists it as having no commit. */
  mayBeEmpty: boolean;
  /** Set when its pull requests are to be reviewed: the entry that says so, and a URL that tells its forge. */
  reviewed?: { entry: OwnerEntry | Entry<"url">; url: string } | undefined;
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
  reviewed?: Wanted["reviewed"];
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
export async function planSync(file: SyncFile, holdings: readonly Held[], options: ListingOptions): Promise<Plan> {
  const failures: ListingFailure[] = [];
  const explicit: Found[] = [];
  const listed: Found[] = [];
  const anonymous: { owner: string; shown: Set<string> }[] = [];

  async function addUrl(entry: Entry<"url">): Promise<void> {
    const reviewed = entry.review ? { entry, url: entry.url } : undefined;
    explicit.push({ ...entry, input: entry.url, reviewed, ...(await locateSource(entry.url, entry)) });
  }

  async function addOwner(entry: OwnerEntry): Promise<void> {
    const listing = await listOwner(entry, options);
    const isReviewed = nameMatcher(entry.review);
    for (const { name, cloneUrl, sshUrl, mayBeEmpty } of listing.repositories.filter(filterOf(entry))) {
      const location = checkUrl((entry.ssh && sshUrl) || cloneUrl);
      const { defaultName } = await locateSource(location);
      listed.push({
        input: location,
        line: entry.line,
        source: { kind: "url", location, branch: null },
        // Subgroups often repeat a name.
        defaultName: name.includes("/") ? name : defaultName,
        // After a prefix, a name may start with a dot.
        name: entry.prefix ? entry.prefix + name : undefined,
        mayBeEmpty,
        reviewed: isReviewed(name) ? { entry, url: cloneUrl } : undefined,
      });
    }
    if (!listing.publicOnly) return;
    const shown = new Set(listing.repositories.map(({ cloneUrl }) => addressOf(cloneUrl)));
    anonymous.push({ owner: `${addressOf(listing.url)}/`, shown });
  }

  for (const entry of file.entries) {
    try {
      if ("url" in entry) await addUrl(entry);
      else if (!("folder" in entry)) await addOwner(entry);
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
    const { line, branch, mayBeEmpty = false, reviewed } = found;
    return { name, source, branch, line, held, moved: held !== undefined && !stays, mayBeEmpty, reviewed };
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
