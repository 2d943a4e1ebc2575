import { append, batchesOf, byKeys } from "@codereach/model";
import { LRUCache } from "lru-cache";
import { isSourceOf } from "../../language.js";
import { profile } from "../profile/index.js";
import { type Facts, isOffered } from "../update/surface.js";
import { configOf } from "./layout.js";
import { type Link, type Repo, resolveModule } from "./modules.js";
import { suffixesOf } from "./platforms.js";
import { fileNameOf, readSources, type Source } from "./sources.js";

/** A source file of the repository or of one that it depends on. */
export interface Unit {
  repo: Repo;
  path: string;
  fileName: string;
  /** Names this version of the file in the caches. */
  key: string;
}

export const compareUnits = byKeys<Unit>(({ fileName }) => fileName);

/** Syntax trees take some 25 bytes for each character of source. */
const CACHED_CHARACTERS = 12_000_000;
const CACHED_FACTS = 200_000;
const READ_BATCH = 200;

/** What outlives one analysis. Each entry is a function of the files that its key names, so none can change a result. */
export const createCaches = () => ({
  sources: new LRUCache<string, Source>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: ({ text }) => text.length + 500,
  }),
  facts: new LRUCache<string, Facts>({ maxSize: CACHED_FACTS, sizeCalculation: () => 1 }),
});

export type Caches = ReturnType<typeof createCaches>;

/** One state of a repository and its dependencies, as a graph of modules. */
export class Workspace {
  readonly own: Repo;
  /** The repository's own source files, by path. */
  readonly units: Unit[];
  readonly #dependencies: readonly Repo[];
  readonly #caches: Caches;
  readonly #byName = new Map<string, Unit>();
  readonly #facts = new Map<Unit, Facts>();
  readonly #links = new Map<Unit, Map<string, Link>>();
  readonly #imported = new Map<Unit, Unit[]>();

  constructor(own: Repo, dependencies: readonly Repo[], caches: Caches) {
    this.own = own;
    this.#dependencies = dependencies;
    this.#caches = caches;
    this.units = [...own.tree.files.keys()]
      .filter((path) => isSourceOf(profile, path, own.tree))
      .map((path) => this.unitAt(own, path));
  }

  unitAt(repo: Repo, path: string): Unit {
    const fileName = fileNameOf(repo.tree.repo, path);
    let unit = this.#byName.get(fileName);
    if (!unit) {
      unit = { repo, path, fileName, key: `${repo.tree.files.get(path)}${fileName}` };
      this.#byName.set(fileName, unit);
    }
    return unit;
  }

  async sourcesOf(units: readonly Unit[]): Promise<Map<Unit, Source>> {
    const sources = new Map<Unit, Source>();
    const missing = new Map<Repo, Unit[]>();
    for (const unit of units) {
      const source = this.#caches.sources.get(unit.key);
      if (source) sources.set(unit, source);
      else append(missing, unit.repo, unit);
    }
    for (const [repo, unread] of missing) {
      const { tree } = repo;
      for (const batch of batchesOf(unread, READ_BATCH)) {
        const texts = await tree.read(batch.map(({ path }) => path));
        const read = readSources(
          tree.repo,
          batch.map(({ path }) => [path, texts.get(path) ?? ""]),
        );
        for await (const source of read) {
          const unit = this.unitAt(repo, source.path);
          sources.set(unit, source);
          this.#caches.sources.set(unit.key, source);
          this.#caches.facts.set(unit.key, source.facts);
        }
      }
    }
    return sources;
  }

  /** Spares a file its parsing, with the facts from its memo. */
  remember(unit: Unit, facts: Facts): void {
    this.#facts.set(unit, facts);
  }

  /** Makes `factsOf` and `importedBy` answer for these files. */
  async scan(units: readonly Unit[]): Promise<void> {
    const unknown = units.filter((unit) => {
      const facts = this.#facts.get(unit) ?? this.#caches.facts.get(unit.key);
      if (facts) this.#facts.set(unit, facts);
      return !facts;
    });
    for (const batch of batchesOf(unknown, READ_BATCH)) {
      for (const [unit, { facts }] of await this.sourcesOf(batch)) this.#facts.set(unit, facts);
    }
  }

  factsOf(unit: Unit): Facts {
    const facts = this.#facts.get(unit);
    if (!facts) throw new Error(`${unit.path} has not been scanned.`);
    return facts;
  }

  /** Where each of a scanned file's specifiers leads. */
  linksOf(unit: Unit): ReadonlyMap<string, Link> {
    let links = this.#links.get(unit);
    if (!links) {
      const others = this.#dependencies.filter((repo) => repo !== unit.repo);
      const place = { repo: unit.repo, path: unit.path, config: configOf(unit.repo.layout, unit.path) };
      const importer = { ...place, suffixes: suffixesOf(place) };
      const resolve = (specifier: string): Link => {
        const link = resolveModule(importer, specifier, others);
        return link.kind === "file" && link.repo !== unit.repo && !isOffered(link.path) ? { kind: "missing" } : link;
      };
      links = new Map(this.factsOf(unit).specifiers.map((specifier) => [specifier, resolve(specifier)]));
      this.#links.set(unit, links);
    }
    return links;
  }

  /** The files that one of a file's links leads to. */
  unitsAt({ repo }: Unit, link: Link): Unit[] {
    if (link.kind === "matches") return link.paths.map((path) => this.unitAt(repo, path));
    return link.kind === "file"
      ? [link.path, ...(link.variants ?? [])].map((path) => this.unitAt(link.repo, path))
      : [];
  }

  importedBy(unit: Unit): Unit[] {
    let imported = this.#imported.get(unit);
    if (!imported) {
      imported = [...this.linksOf(unit).values()].flatMap((link) => this.unitsAt(unit, link));
      this.#imported.set(unit, imported);
    }
    return imported;
  }

  /** Files with all that they import, directly or not. */
  async closureOf(roots: readonly Unit[]): Promise<Unit[]> {
    const reached = new Set(roots);
    for (let frontier = [...reached]; frontier.length > 0; ) {
      await this.scan(frontier);
      frontier = frontier
        .flatMap((unit) => this.importedBy(unit))
        .filter((unit) => !reached.has(unit) && reached.add(unit));
    }
    return [...reached];
  }
}
