import { isUnsupportedSource, languageNameOf } from "@codereach/languages";
import {
  baseNameOf,
  type Caveat,
  counted,
  type EdgeRow,
  fileId,
  groupBy,
  hasCode,
  listSome,
  repoOfId,
  unique,
} from "@codereach/model";
import { packageCaveats, unreadFileCaveats } from "../blind-spots.js";
import { type Area, findArea, isAtOrBelow } from "../targets/paths.js";
import type { Scope } from "../targets/scope.js";
import { resolveTarget } from "../targets/target.js";
import { referencesOf } from "../uses/callers.js";
import {
  audienceOf,
  compareUses,
  consumerCaveats,
  MAX_EDGES,
  oncePerSite,
  truncation,
  type Uses,
  usesOf,
} from "../uses/uses.js";

export interface Imports extends Uses {
  area: Area;
}

/** A file, a folder or a package; or the file that holds a symbol. */
async function areaOrHome(scope: Scope, text: string): Promise<Area> {
  try {
    return await findArea(scope, text);
  } catch (error) {
    const target = hasCode(error, "UNKNOWN_PATH", "BAD_INPUT") && (await resolveTarget(scope, text)).target;
    if (!target) throw error;
    return { repo: target.repo, path: target.path, files: await scope.graph.reader.filesAt([target]) };
  }
}

const idsOf = ({ files }: Area): Set<string> => new Set(files.map(({ repo, path }) => fileId(repo, path)));

/** The files of an area whose imports are not all known. */
export async function unreadIn(scope: Scope, area: Area): Promise<Caveat[]> {
  // Of the main language, every answer says so already.
  const main = scope.graph.pin(area.repo).snapshot.totals.languages?.[0]?.name;
  const foreign = area.files.filter(
    (file) => !file.language && isUnsupportedSource(file.path) && languageNameOf(file) !== main,
  );
  const message = `The imports of ${counted(foreign.length, "file")} in a language that is not analysed are unknown: ${listSome(foreign.map(({ path }) => path))}.`;
  return [
    ...(foreign.length > 0 ? [{ code: "UNLINKED_LANGUAGE", message }] : []),
    ...(await unreadFileCaveats(scope.graph.within([area.repo]), {
      languages: area.files.map(({ language }) => language),
      holds: ({ path }) => isAtOrBelow(area.path, path),
    })),
  ];
}

export function unresolvedImportCaveats(edges: readonly EdgeRow[]): Caveat[] {
  const lost = edges.filter(({ resolution }) => resolution === "unresolved");
  const described = [...groupBy(lost, ({ to }) => to)].map(
    ([name, [first]]) => `${name} (${first?.path}:${first?.sites[0]?.line})`,
  );
  const message = `${counted(described.length, "import")} could not be resolved: ${listSome(described)}.`;
  return lost.length > 0 ? [{ code: "UNRESOLVED_IMPORTS", message }] : [];
}

/** What a file imports, or what a folder imports from outside itself. An import of several files is a use of each. */
export async function importsOf(scope: Scope, text: string): Promise<Imports> {
  const area = await areaOrHome(scope, text);
  const own = idsOf(area);
  const all = (await scope.graph.edgesIn(area.files, { kinds: ["IMPORTS"] })).filter(({ to }) => !own.has(to));
  const findings = all.slice(0, MAX_EDGES).map((edge) => ({ edge }));
  const uses = (await usesOf(scope.graph, findings)).sort(compareUses);
  const complete = all.length <= MAX_EDGES;
  const crosses = all.some(({ resolution, to }) => resolution === "resolved" && repoOfId(to) !== area.repo);
  const caveats = [
    ...unresolvedImportCaveats(all),
    ...truncation(complete, uses.length, "import"),
    ...(await unreadIn(scope, area)),
    ...(crosses ? packageCaveats(scope.graph, [area.repo], "out") : []),
  ];
  return { area, uses, complete, caveats };
}

/** A file that nothing imports may be started by a script, a manifest or a page. */
async function otherUseCaveats(scope: Scope, { repo, path }: Area): Promise<Caveat[]> {
  const { uses, caveats } = await referencesOf(scope, fileId(repo, path));
  const places = unique(uses.map(({ site }) => `${site.path}:${site.line}`));
  const message = `It is used without an import at ${listSome(places)}. See \`references\`.`;
  if (places.length > 0) return [{ code: "IMPORTS_ONLY", message }];
  // A mention of a name that several files have is likely to mean another.
  const name = baseNameOf(path);
  const namesakes = (await scope.graph.reader.files(repo)).filter((file) => baseNameOf(file.path) === name);
  return namesakes.length > 1 ? [] : caveats.filter(({ code }) => code === "MENTIONED");
}

/** The imports of a file, or of anything in a folder from outside it. */
export async function importersOf(scope: Scope, text: string): Promise<Imports> {
  const area = await areaOrHome(scope, text);
  const own = idsOf(area);
  const { graph, shows } = audienceOf(scope, area.repo);
  const limit = MAX_EDGES + 20 * own.size;
  const edges = await graph.incoming([...own], { kinds: ["IMPORTS"], limit: limit + 1 });
  const findings = edges.filter((edge) => shows(edge) && !own.has(edge.from)).map((edge) => ({ edge }));
  const uses = oncePerSite(await usesOf(graph, findings));
  const complete = edges.length <= limit;
  const isLoneFile = uses.length === 0 && area.files[0]?.path === area.path;
  const caveats = [
    ...truncation(complete, uses.length, "import"),
    ...(isLoneFile ? await otherUseCaveats(scope, area) : []),
    ...(await unreadFileCaveats(graph, { languages: area.files.map(({ language }) => language) })),
    ...packageCaveats(graph, [area.repo], "in"),
    ...consumerCaveats(scope, area.repo),
  ];
  return { area, uses, complete, caveats };
}
