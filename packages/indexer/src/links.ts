import { isDeepStrictEqual } from "node:util";
import {
  append,
  byKeys,
  type Ecosystem,
  folderOf,
  type Generation,
  hashOf,
  type NeededPackage,
  type ProvidedPackage,
  packageAt,
  pathBelow,
  perObject,
  type Repository,
  type Snapshot,
  type Store,
} from "@codereach/model";
import { isAside } from "./files/roles.js";
import { type Recipe, recipeOf, surfaceOf } from "./recipe.js";

/** Repositories needed only through others are linked nearest first, up to this many. Direct ones always are. */
const MAX_INDIRECT = 32;

/** Another repository's generation, with the packages that it was chosen for. */
export interface Link {
  repo: string;
  generation: Generation;
  provides: ProvidedPackage[];
  digest: string;
}

type Manifests = Pick<Snapshot, "provides" | "needs">;

interface Provider {
  repo: string;
  generation: Generation;
  recipe: Recipe;
  provided: ProvidedPackage;
}

const keyOf = ({ ecosystem, name }: { ecosystem: Ecosystem; name: string }): string => `${ecosystem}:${name}`;

/** A package needs what its own manifests ask for, and what those above it do, such as a parent POM. */
function needsOf({ generation, provided }: Provider): NeededPackage[] {
  return generation.needs.filter(
    ({ ecosystem, manifest }) =>
      ecosystem === provided.ecosystem &&
      (packageAt(generation.provides, manifest, ecosystem)?.root === provided.root ||
        pathBelow(folderOf(manifest), provided.root) !== null),
  );
}

/** Which published repository provides each package. */
export class Providers {
  readonly #byPackage = new Map<string, Provider[]>();

  /** The repositories come sorted by name, and of two that provide one package the first is chosen, as in a view. */
  constructor(repositories: readonly Repository[]) {
    for (const { name: repo, current: generation } of repositories) {
      if (generation === null) continue;
      const recipe = recipeOf(generation);
      for (const provided of generation.provides) {
        // A fixture or an example may carry the name of a real package.
        if (!isAside(`${provided.root}/`))
          append(this.#byPackage, keyOf(provided), { repo, generation, recipe, provided });
      }
    }
  }

  static async load(store: Store, { needs }: Manifests): Promise<Providers> {
    return providersAmong(needs.length > 0 ? await store.repositories() : []);
  }

  /** What one language of a repository links against, sorted by name. */
  linksOf(repo: string, language: string, ecosystems: readonly Ecosystem[], own: Manifests): Link[] {
    const seen = new Set(own.provides.filter(({ root }) => !isAside(`${root}/`)).map(keyOf));
    const chosen = new Map<string, Provider[]>();
    let most = Number.POSITIVE_INFINITY;
    let needs = own.needs.filter(({ ecosystem }) => ecosystems.includes(ecosystem));
    while (needs.length > 0) {
      const found: Provider[] = [];
      for (const key of needs.map(keyOf).sort()) {
        if (seen.has(key)) continue;
        seen.add(key);
        const provider = this.#byPackage.get(key)?.find((it) => it.repo !== repo && it.recipe.languages[language]);
        if (!provider || (chosen.size >= most && !chosen.has(provider.repo))) continue;
        append(chosen, provider.repo, provider);
        found.push(provider);
      }
      most = Math.min(most, chosen.size + MAX_INDIRECT);
      needs = found.flatMap(needsOf);
    }
    const links = [...chosen.values()].flatMap(([first, ...rest]): Link[] => {
      if (!first) return [];
      const provides = [first, ...rest].map(({ provided }) => provided).sort(byKeys(keyOf));
      const packages = provides.map((provided) => [keyOf(provided), provided.root]);
      const recipe = first.recipe.languages[language];
      const digest = hashOf(JSON.stringify([recipe && surfaceOf(recipe), packages]));
      return [{ repo: first.repo, generation: first.generation, provides, digest }];
    });
    return links.sort(byKeys((link) => link.repo));
  }

  /** By language, what a snapshot would be linked against now. */
  digestsFor(repo: string, snapshot: Snapshot): Record<string, Record<string, string>> {
    const languages = Object.entries(recipeOf(snapshot).languages);
    return Object.fromEntries(
      languages.map(([id, { ecosystems }]) => [id, digestsOf(this.linksOf(repo, id, ecosystems, snapshot))]),
    );
  }

  /** Empty when a snapshot's links are current; else each repository that it was, or would now be, linked against. */
  missedBy(repo: string, snapshot: Snapshot): string[] {
    const wanted = this.digestsFor(repo, snapshot);
    return Object.entries(recipeOf(snapshot).languages).flatMap(([id, { links }]) =>
      isDeepStrictEqual(links, wanted[id]) ? [] : Object.keys({ ...links, ...wanted[id] }),
    );
  }
}

const providersAmong = perObject((repositories: readonly Repository[]) => new Providers(repositories));

export const digestsOf = (links: readonly Link[]): Record<string, string> =>
  Object.fromEntries(links.map(({ repo, digest }) => [repo, digest]));

export async function linksAreCurrent(store: Store, repo: string, snapshot: Snapshot): Promise<boolean> {
  return (await Providers.load(store, snapshot)).missedBy(repo, snapshot).length === 0;
}

/** The repositories that need a package of this one, directly or through others. */
function needing(repositories: readonly Repository[], repo: string): Set<string> {
  const users = new Map<string, Repository[]>();
  for (const user of repositories) for (const needed of user.current?.needs ?? []) append(users, keyOf(needed), user);
  const reached = new Set(repositories.filter(({ name }) => name === repo));
  for (const { current } of reached)
    for (const provided of current?.provides ?? [])
      for (const user of users.get(keyOf(provided)) ?? []) reached.add(user);
  return new Set([...reached].map(({ name }) => name));
}

/**
 * The repositories to sync after one was published or removed, sorted. Those that need it through others are among
 * them, and those that are linked already are not, so following each sync with this call comes to an end.
 */
export async function dependentsOf(store: Store, repo: string): Promise<string[]> {
  const repositories = await store.repositories();
  const providers = providersAmong(repositories);
  const users = needing(repositories, repo);
  const wasLinked = (snapshot: Snapshot): boolean =>
    Object.values(recipeOf(snapshot).languages).some(({ links }) => Object.hasOwn(links, repo));
  return repositories
    .filter(({ name, current }) => name !== repo && current && (users.has(name) || wasLinked(current)))
    .filter(({ name, current }) => current && providers.missedBy(name, current).includes(repo))
    .map(({ name }) => name);
}
