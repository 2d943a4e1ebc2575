import {
  type Caveat,
  CodereachError,
  compareSymbols,
  counted,
  distinctCaveats,
  fileId,
  type Graph,
  hasCode,
  listSome,
  type SymbolRow,
} from "@codereach/model";
import { packageCaveats, unreadFileCaveats } from "../blind-spots.js";
import { keyUsesOf, unknownKeyCaveats } from "../keys/key-uses.js";
import { withConsumers, withProviders } from "../packages/providers.js";
import { lookUpFiles } from "../roles.js";
import { contentsOf } from "../structure/containment.js";
import { type Area, findArea } from "../targets/paths.js";
import type { Scope } from "../targets/scope.js";
import { type Resolved, resolveTarget } from "../targets/target.js";
import { describeKey } from "../uses/external-keys.js";
import { spokenName } from "../uses/possible.js";
import { isEvident, unseenUseCaveats } from "../uses/unseen.js";
import { type Dependent, findDependents, isClause, type Traversal } from "./dependents.js";

export const MAX_DEPTH = 100;
const MAX_FOLDER_FILES = 500;

export interface Impact extends Resolved {
  /** The folder that the text means, when it means no symbol. */
  area?: Area;
  dependents: Dependent[];
  complete: boolean;
}

export function checkDepth(depth: number): number {
  if (Number.isInteger(depth) && depth >= 1 && depth <= MAX_DEPTH) return depth;
  throw new CodereachError("BAD_INPUT", `The depth is ${depth}, and must be from 1 to ${MAX_DEPTH}.`);
}

/** What could hide uses of a symbol: files that were not read, doubtful packages, and callers outside the index. */
export async function hiddenUseCaveats(graph: Graph, target: SymbolRow, names?: string[]): Promise<Caveat[]> {
  const fileAt = await lookUpFiles(graph, [target]);
  const audience = graph.within([...withConsumers(graph, [target.repo])]);
  const overrides = await graph.outgoing([target.id], { kinds: ["OVERRIDES"] });
  const outside = overrides.filter(({ resolution }) => resolution === "external").map(({ to }) => describeKey(to));
  const message = `It overrides ${listSome(outside)}, so code outside the index may call it.`;
  return [
    ...(outside.length > 0 ? [{ code: "CALLED_FROM_OUTSIDE", message }] : []),
    ...(await unreadFileCaveats(audience, { languages: [fileAt(target).language], names })),
    ...packageCaveats(graph, [target.repo], "in"),
  ];
}

async function depthCaveats(graph: Graph, traversal: Traversal, inside: SymbolRow[], depth: number): Promise<Caveat[]> {
  if (!traversal.complete || traversal.frontier.length === 0) return [];
  const seen = new Set([...inside, ...traversal.dependents.map(({ symbol }) => symbol)].map(({ id }) => id));
  const ids = traversal.frontier.map(({ id }) => id);
  const [direct, byKey] = await Promise.all([
    graph.incoming(ids, { kinds: ["CALLS", "REFERENCES", "EXTENDS", "IMPLEMENTS"], limit: 2000 }),
    keyUsesOf(graph, ids),
  ]);
  const edges = [...direct, ...byKey.map(({ edge }) => edge)];
  const goesOn = edges.some(({ from, sites }) => !seen.has(from) && !sites.every(isClause));
  return goesOn ? [{ code: "DEPTH_LIMIT", message: `More depends on it beyond depth ${depth}.` }] : [];
}

type Dependents = Omit<Impact, "target" | "candidates">;

/** The seeds lie in one repository. Paths may cross repositories that `within` leaves out of the results. */
async function dependentsOfAll(scope: Scope, seeds: SymbolRow[], depth: number): Promise<Dependents> {
  const { graph: whole, reach } = scope;
  const graph =
    reach === whole
      ? whole
      : whole.within([...seeds.map(({ repo }) => repo), ...withProviders(whole, reach.repos), ...whole.keys.repos]);
  const traversal = await findDependents(graph, seeds, { depth });
  const inside = [...(await contentsOf(graph, seeds)).values()].flat();
  const followed = traversal.dependents.filter((each) => each.depth < depth && each.certainty !== "POSSIBLE");
  const names = [...inside, ...followed.map(({ symbol }) => symbol)].map(spokenName);
  const fileAt = await lookUpFiles(graph, seeds);
  const oneOfEachLanguage = new Map(seeds.map((seed) => [fileAt(seed).language, seed])).values();
  const hidden = [...oneOfEachLanguage].map((seed) =>
    hiddenUseCaveats(graph, seed, seed.kind === "FILE" ? undefined : names),
  );
  const isUsed = traversal.dependents.some(
    ({ certainty, edges, depth }) =>
      certainty !== "POSSIBLE" &&
      depth === 1 &&
      (seeds[0]?.kind === "FILE" || edges.some(({ kind, sites }) => sites.some((site) => isEvident(kind, site)))),
  );
  return {
    dependents: traversal.dependents.filter(({ symbol }) => reach.has(symbol.repo)),
    complete: traversal.complete,
    caveats: [
      ...traversal.caveats,
      ...(await depthCaveats(graph, traversal, inside, depth)),
      ...(await unknownKeyCaveats(
        graph,
        [...inside, ...traversal.dependents.map(({ symbol }) => symbol)].map(({ id }) => id),
      )),
      ...distinctCaveats((await Promise.all(hidden)).flat()),
      ...(isUsed ? [] : await unseenUseCaveats(scope.graph, seeds)),
    ],
  };
}

async function impactOfFolder(scope: Scope, text: string, depth: number): Promise<Impact | undefined> {
  const area = await findArea(scope, text.trim()).catch((error) => {
    if (!hasCode(error, "UNKNOWN_PATH", "BAD_INPUT")) throw error;
  });
  const files = area?.files.filter(({ language, path }) => language && path !== area.path) ?? [];
  if (!area || files.length === 0) return undefined;
  if (files.length > MAX_FOLDER_FILES) {
    const size = `${counted(files.length, "source file")}, and impact takes ${MAX_FOLDER_FILES} at most`;
    throw new CodereachError("LIMIT_EXCEEDED", `${text} has ${size}. Name a folder in it, or ask for its importers.`);
  }
  const seeds = await scope.graph.reader.symbols(files.map(({ repo, path }) => fileId(repo, path)));
  if (seeds.length === 0) return undefined;
  return { target: null, candidates: [], area, ...(await dependentsOfAll(scope, seeds.sort(compareSymbols), depth)) };
}

/** `src/router` also reads as any `router` below `src`, but a folder at that path is likelier to be meant. */
function mayBeFolder(text: string, { target, caveats }: Resolved): boolean {
  const looksLikePath = /^[^\s:#]*\w\/[^\s:#]*$/.test(text.trim());
  return caveats[0]?.code === "UNKNOWN_SYMBOL" || (looksLikePath && target?.kind !== "FILE");
}

/** What depends on a symbol, a file, or from outside on anything in a folder or a package. */
export async function impactOf(scope: Scope, text: string, depth = 3): Promise<Impact> {
  checkDepth(depth);
  const resolved = await resolveTarget(scope, text);
  const ofFolder = mayBeFolder(text, resolved) && (await impactOfFolder(scope, text, depth));
  if (ofFolder) return ofFolder;
  if (!resolved.target) return { ...resolved, dependents: [], complete: true };
  const found = await dependentsOfAll(scope, [resolved.target], depth);
  return { ...resolved, ...found, caveats: [...resolved.caveats, ...found.caveats] };
}
