import { counted, fileId, hasCode, listSome, repoOfId, unique } from "@codereach/model";
import { packageCaveats, unreadFileCaveats } from "../blind-spots.js";
import { type Area, findArea, isAtOrBelow } from "../targets/paths.js";
import type { Scope } from "../targets/scope.js";
import { resolveTarget } from "../targets/target.js";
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

export const unreadIn = (scope: Scope, area: Area) =>
  unreadFileCaveats(scope.graph.within([area.repo]), {
    languages: area.files.map(({ language }) => language),
    holds: ({ path }) => isAtOrBelow(area.path, path),
  });

/** What a file imports, or what a folder imports from outside itself. An import of several files is a use of each. */
export async function importsOf(scope: Scope, text: string): Promise<Imports> {
  const area = await areaOrHome(scope, text);
  const own = idsOf(area);
  const all = (await scope.graph.edgesIn(area.files, { kinds: ["IMPORTS"] })).filter(({ to }) => !own.has(to));
  const findings = all.slice(0, MAX_EDGES).map((edge) => ({ edge }));
  const uses = (await usesOf(scope.graph, findings)).sort(compareUses);
  const lost = unique(all.filter(({ resolution }) => resolution === "unresolved").map(({ to }) => to));
  const message = `${counted(lost.length, "import")} could not be resolved: ${listSome(lost)}.`;
  const complete = all.length <= MAX_EDGES;
  const crosses = all.some(({ resolution, to }) => resolution === "resolved" && repoOfId(to) !== area.repo);
  const caveats = [
    ...(lost.length > 0 ? [{ code: "UNRESOLVED_IMPORTS", message }] : []),
    ...truncation(complete, uses.length, "import"),
    ...(await unreadIn(scope, area)),
    ...(crosses ? packageCaveats(scope.graph, [area.repo], "out") : []),
  ];
  return { area, uses, complete, caveats };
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
  const caveats = [
    ...truncation(complete, uses.length, "import"),
    ...(await unreadFileCaveats(graph, { languages: area.files.map(({ language }) => language) })),
    ...packageCaveats(graph, [area.repo], "in"),
    ...consumerCaveats(scope, area.repo),
  ];
  return { area, uses, complete, caveats };
}
