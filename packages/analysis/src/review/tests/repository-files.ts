import { allProfiles } from "@codereach/languages";
import { fileId, groupBy, type ImplicitLoad, type Profile, type RepositoryFiles, unique } from "@codereach/model";
import type { Rows } from "../rows.js";

/** Computes a value once for each repository of a graph. */
function perRepository<T>(compute: (rows: Rows, repo: string) => Promise<T>): typeof compute {
  const known = new WeakMap<Rows, Map<string, Promise<T>>>();
  return (rows, repo) => {
    const byRepo = known.get(rows) ?? new Map<string, Promise<T>>();
    const value = byRepo.get(repo) ?? compute(rows, repo);
    known.set(rows, byRepo.set(repo, value));
    return value;
  };
}

export const filesOf = perRepository(async (rows, repo): Promise<RepositoryFiles> => {
  const paths = new Set((await rows.listing(repo)).map(({ path }) => path));
  const read = async (path: string): Promise<string> =>
    (paths.has(path) && (await rows.graph.texts([{ repo, path }])).get(fileId(repo, path))?.text) || "";
  return {
    paths,
    read,
    async containing(literal) {
      const found = await rows.graph.within([repo]).reader.filesContaining([literal]);
      await rows.graph.texts(found);
      return found.map(({ path }) => path).sort();
    },
  };
});

/** What the runners and compilers of a repository's languages load without an import, by the path that is loaded. */
export const implicitLoadsOf = perRepository(async (rows, repo) => {
  const languages = new Set((await rows.listing(repo)).map(({ language }) => language));
  const files = await filesOf(rows, repo);
  const loads: (ImplicitLoad & { profile: Profile })[] = [];
  for (const profile of unique(allProfiles().filter(({ id }) => languages.has(id)))) {
    for (const load of (await profile.tests?.implicitLoads?.(files)) ?? []) loads.push({ ...load, profile });
  }
  return groupBy(loads, ({ path }) => path);
});
