import { byKeys, CodereachError, hashOf, type Repository, type Source, type Store, unique } from "@codereach/model";
import { deleteOverlays, RETIRE_OVERLAY } from "./collect.js";
import type { Database } from "./database.js";
import { type Glancing, NEW_EDITION, renewEdition } from "./glances.js";
import { LOCK_OWNER, lock, unlessFenced } from "./lock.js";
import { ALL_REPOSITORIES, NAMED_REPOSITORIES } from "./patterns.js";
import { decode, encode } from "./text.js";
import { deleteAbove } from "./versions.js";

// A removed repository keeps its node, without a source, so that its tokens and generation numbers are never used again.
// `head` is the current generation with its number: being one property, it is read whole even while it is replaced.

type Stored = [name: string, source: string | null, head: string | null];

const repositoryOf = (name: string, source: string, head: string | null): Repository => ({
  name: decode(name),
  source: JSON.parse(source),
  current: head === null ? null : JSON.parse(head),
});

/** What tells one state of a repository from every other, in a few bytes. */
const stampOf = ([name, source, head]: Stored): string => `${head === null ? "" : hashOf(head)}\n${source}\n${name}`;

const STAMPS = `${ALL_REPOSITORIES}
  RETURN collect(coalesce(r.headHash, '') + '\\n' + r.origin + '\\n' + r.name)`;

const nameIn = (stamp: string): string => decode(stamp.split("\n").slice(2).join("\n"));

const byName = byKeys<Repository>((repository) => repository.name);

/** By stamp. */
async function readRepositories(db: Database, names?: readonly string[]): Promise<Map<string, Repository>> {
  const match = names ? NAMED_REPOSITORIES : ALL_REPOSITORIES;
  const rows = await db.read<Stored>(`${match} RETURN r.name, r.origin, r.head`, {
    graphs: unique(names ?? []).map((name) => db.qualify(name)),
  });
  const found = new Map<string, Repository>();
  for (const row of rows) {
    const [name, source, head] = row;
    if (source !== null) found.set(stampOf(row), repositoryOf(name, source, head));
  }
  return found;
}

interface Listing {
  edition: string | null;
  byStamp: Map<string, Repository>;
  sorted: readonly Repository[];
}

/**
 * Every query lists all repositories, so the list is kept until its edition changes. A head holds all of its manifests,
 * so even then only those that changed are read again.
 */
export function repositoryLister(db: Database, glance: Glancing): Store["repositories"] {
  let latest: Listing = { edition: null, byStamp: new Map(), sorted: [] };

  async function refreshed(known: ReadonlyMap<string, Repository>): Promise<Map<string, Repository>> {
    const [[stamps] = [[]]] = await db.read<[string[]]>(STAMPS);
    const changed = stamps.filter((stamp) => !known.has(stamp));
    const found = changed.length > 0 ? await readRepositories(db, changed.map(nameIn)) : new Map<string, Repository>();
    for (const stamp of stamps) {
      const repository = known.get(stamp);
      if (repository) found.set(stamp, repository);
    }
    return found;
  }

  async function listAt(edition: string | null): Promise<readonly Repository[]> {
    const before = latest;
    const byStamp = await (before.byStamp.size === 0 ? readRepositories(db) : refreshed(before.byStamp));
    const isSame = byStamp.size === before.byStamp.size && [...byStamp.keys()].every((it) => before.byStamp.has(it));
    latest = { edition, byStamp, sorted: isSame ? before.sorted : [...byStamp.values()].sort(byName) };
    return latest.sorted;
  }

  const running = new Map<string, Promise<readonly Repository[]>>();

  return async (names) => {
    if (names) return [...(await readRepositories(db, names)).values()].sort(byName);
    const { edition } = await glance();
    if (edition === null) return listAt(edition);
    if (edition === latest.edition) return latest.sorted;
    const listing = running.get(edition) ?? listAt(edition).finally(() => running.delete(edition));
    running.set(edition, listing);
    return listing;
  };
}

export async function register(db: Database, name: string, source: Source): Promise<Repository> {
  const [[location, head] = []] = await db.write<[string, string | null]>(
    `MERGE (r:CodeOwner {graph: $graph})
     ON CREATE SET r:CodeRepository, r.namespace = $namespace, r.name = $name, r.token = 0, r.current = 0, r.last = 0
     ${lock("r")}
     FOREACH (_ IN CASE WHEN coalesce(r.location, $location) = $location THEN [1] ELSE [] END |
       SET r.location = $location, r.origin = $source)
     WITH r ${NEW_EDITION}
     RETURN r.location, r.head`,
    { graph: db.qualify(name), name: encode(name), location: encode(source.location), source: JSON.stringify(source) },
  );
  await renewEdition(db);
  if (location === encode(source.location)) return { name, source, current: head ? JSON.parse(head) : null };
  throw new CodereachError(
    "NAME_TAKEN",
    `The name "${name}" already stands for ${decode(location ?? "")}. Choose another with --name, or remove that repository first.`,
  );
}

/** With the pointer at 0 every row lies above it, so if this is cut short, the next writer or collection finishes it. */
export async function remove(db: Database, repo: string): Promise<boolean> {
  const graph = db.qualify(repo);
  const [removed] = await db.write<[number, string[]]>(
    `${LOCK_OWNER} WITH owner WHERE owner.origin IS NOT NULL
     SET owner.token = owner.token + 1, owner.current = 0
     REMOVE owner.origin, owner.location, owner.head, owner.headHash
     WITH owner ${NEW_EDITION}
     CALL (owner) { MATCH (owner)-[:HAS_GENERATION]->(g) DETACH DELETE g }
     CALL (owner) { MATCH (owner)-[:HAS_OVERLAY]->(o) ${RETIRE_OVERLAY} RETURN collect(o.graph) AS overlays }
     RETURN owner.token, overlays`,
    { graph },
  );
  if (!removed) return false;
  await renewEdition(db);
  const [token, overlays] = removed;
  await deleteOverlays(db, repo, overlays);
  await unlessFenced(deleteAbove({ db, repo, graph, token }, 0));
  return true;
}
