import {
  byKeys,
  type Caveat,
  compareSymbols,
  counted,
  fileIdOf,
  fileOfEdge,
  type Graph,
  type SoughtNames,
  type SymbolId,
  type SymbolRow,
} from "@codereach/model";
import { isRoute } from "../keys/routes.js";
import { isShipped, lookUpFiles, rankOfRole } from "../roles.js";
import { contentsOf } from "../structure/containment.js";
import { possibleCaveats, soughtNames, unprovenUses } from "../uses/possible.js";
import type { Dependent } from "./dependent.js";
import { expand, type LinkRules, type Offer, propose, type Reached, strength } from "./traversal-level.js";

export * from "./dependent.js";

export interface TraversalOptions extends LinkRules {
  depth: number;
  /** Stops at this many dependents. */
  limit?: number;
  /** A use of anything inside a seed is a use of the seed. Default true. */
  members?: boolean;
  /** Whose unresolved namesakes are offered as POSSIBLE. Default "seeds". */
  possible?: "seeds" | "all" | "none";
}

export interface Traversal {
  /** Proven before possible, production before tests, then by depth and position. No seed is among them. */
  dependents: Dependent[];
  /** False when the traversal stopped at its bound. */
  complete: boolean;
  /** The symbols at the greatest depth, from which a deeper traversal would go on. */
  frontier: SymbolRow[];
  caveats: Caveat[];
}

export const MAX_DEPENDENTS = 5000;
/** Most dependents have an edge or two into a level, and their files an import. */
const EDGES_A_DEPENDENT = 3;
/** The members of a seed use each other, and those edges lead to no dependent. */
const EDGES_A_MEMBER = 10;

async function dependentsOf(graph: Graph, offers: [SymbolId, Offer][]): Promise<Dependent[]> {
  const symbols = await graph.symbols(offers.map(([id]) => id));
  const fileAt = await lookUpFiles(graph, symbols.values());
  return offers.flatMap(([id, { to, certainty, link, edges }]) => {
    const symbol = symbols.get(id);
    if (!symbol) return [];
    const depth = (to.step?.depth ?? 0) + (to.step && isRoute(to.symbol) ? 0 : 1);
    return { symbol, role: fileAt(symbol).role, depth, certainty, link, edges, next: to.step, seed: to.seed };
  });
}

/** Decides who gets the last places before the bound. */
async function productionFirst(graph: Graph, offers: [SymbolId, Offer][]): Promise<[SymbolId, Offer][]> {
  const filesOf = ([, { edges }]: [SymbolId, Offer]) => edges.slice(0, 1).map(fileOfEdge);
  const fileAt = await lookUpFiles(graph, offers.flatMap(filesOf));
  const ranks = new Map(offers.map((each) => [each, rankOfRole(filesOf(each).map(fileAt)[0]?.role ?? "OTHER")]));
  return offers.toSorted(byKeys((each) => ranks.get(each) ?? 0));
}

async function startOf(graph: Graph, seeds: readonly SymbolRow[], members: boolean): Promise<Map<SymbolId, Reached>> {
  const start = new Map<SymbolId, Reached>(seeds.map((seed) => [seed.id, { symbol: seed, step: null, seed }]));
  const contents = members ? await contentsOf(graph, seeds) : undefined;
  for (const seed of seeds) {
    for (const symbol of contents?.get(seed.id) ?? []) {
      if (!start.has(symbol.id)) start.set(symbol.id, { symbol, step: null, seed });
    }
  }
  return start;
}

const reachedBy = (step: Dependent): [SymbolId, Reached] => [
  step.symbol.id,
  { symbol: step.symbol, step, seed: step.seed },
];

async function possibleOffers(graph: Graph, reached: Map<SymbolId, Reached>) {
  const { uses, complete } = await unprovenUses(
    graph,
    [...reached.values()].map(({ symbol }) => symbol),
  );
  const offers = new Map<SymbolId, Offer>();
  const outside = uses.filter(({ edge }) => reached.get(edge.from)?.step !== null);
  for (const { edge, symbols } of outside) {
    const to = symbols[0] && reached.get(symbols[0].id);
    if (to) propose(offers, edge, to, "POSSIBLE", edge.kind);
  }
  return { offers, complete, caveats: possibleCaveats(outside.map(({ edge }) => edge)) };
}

const compareRanks = byKeys<Dependent>(
  (dependent) => Number(dependent.certainty === "POSSIBLE"),
  (dependent) => rankOfRole(dependent.role),
  (dependent) => dependent.depth,
  (dependent) => Number(dependent.symbol.repo !== dependent.seed.repo),
);

const ranked = (dependents: Dependent[]): Dependent[] =>
  dependents.sort((a, b) => compareRanks(a, b) || compareSymbols(a.symbol, b.symbol));

/**
 * What depends on the seeds, level by level. A symbol is followed again when a longer path to it is more certain,
 * so each is expanded at most once for each certainty.
 */
async function traverse(graph: Graph, seeds: readonly SymbolRow[], options: TraversalOptions): Promise<Traversal> {
  const { limit = MAX_DEPENDENTS, possible = "seeds" } = options;
  const start = await startOf(graph, seeds, options.members !== false);
  const found = new Map<SymbolId, Dependent>();
  let complete = true;

  const readAhead = (ids: SymbolId[], steps: number, names?: SoughtNames) =>
    graph.readAhead(ids, steps, limit * EDGES_A_DEPENDENT, names);

  /** Those that will be followed further are told how many steps are left. */
  const admit = async (offers: [SymbolId, Offer][], stepsLeft?: number): Promise<Dependent[]> => {
    let room = limit - found.size;
    const queue = offers.length > room ? await productionFirst(graph, offers) : offers;
    const better = queue.filter(([id, offer]) => {
      const held = found.get(id);
      return !start.has(id) && (held ? strength(offer.certainty) < strength(held.certainty) : room-- > 0);
    });
    if (room < 0) complete = false;
    if (stepsLeft !== undefined && room >= 0)
      await readAhead(
        better.map(([id]) => id),
        stepsLeft,
      );
    const dependents = await dependentsOf(graph, better);
    for (const dependent of dependents) found.set(dependent.symbol.id, dependent);
    return dependents;
  };

  const guesses: [SymbolId, Offer][] = [];
  const follow = async (from: Map<SymbolId, Reached>, depth: number, inner = 0) => {
    const next = await expand(graph, from, limit * EDGES_A_DEPENDENT + inner, options);
    const admitted = await admit([...next.uses], options.depth - depth);
    complete &&= next.complete;
    if (possible !== "none") guesses.push(...next.guesses);
    return { ...next, admitted };
  };

  const sought = possible === "none" ? undefined : soughtNames([...start.values()].map(({ symbol }) => symbol));
  await readAhead([...start.keys()], options.depth, sought);
  let level = start;
  let clauses: [SymbolId, Offer][] = [];
  for (let depth = 1; depth <= options.depth && level.size > 0 && complete; depth++) {
    const inner = depth === 1 ? (start.size - seeds.length) * EDGES_A_MEMBER : 0;
    const next = await follow(level, depth, inner);
    // A route only passes requests on, so they are as near as it is.
    const routes = next.admitted.filter(({ symbol }) => isRoute(symbol));
    const requests = routes.length > 0 ? (await follow(new Map(routes.map(reachedBy)), depth)).admitted : [];
    level = new Map([...next.admitted, ...requests].filter(({ symbol }) => !isRoute(symbol)).map(reachedBy));
    if (depth === 1) {
      const using = new Set([...next.uses.keys()].map(fileIdOf));
      clauses = [...next.clauses].filter(([id]) => !using.has(fileIdOf(id)));
    }
  }

  const open = possible === "all" ? [...found.values()].filter(({ depth }) => depth < options.depth) : [];
  const maybe = await possibleOffers(graph, new Map(possible === "none" ? [] : [...start, ...open.map(reachedBy)]));
  await admit(clauses);
  await admit([...new Map([...maybe.offers, ...guesses.reverse()])]);
  complete &&= maybe.complete;

  return {
    dependents: ranked([...found.values()]),
    complete,
    frontier: [...level.values()].map(({ symbol }) => symbol),
    caveats: maybe.caveats,
  };
}

/** What depends on the seeds. At the bound, tests near the seeds give up their places to shipped code further off. */
export async function findDependents(
  graph: Graph,
  seeds: readonly SymbolRow[],
  options: TraversalOptions,
): Promise<Traversal> {
  const all = await traverse(graph, seeds, options);
  if (all.complete) return all;
  const crowded = all.dependents.some(({ role }) => !isShipped(role));
  const shipped = crowded ? await traverse(graph, seeds, { ...options, shippedOnly: true }) : all;
  const first = shipped.dependents.filter(({ role }) => isShipped(role));
  const taken = new Set(first.map(({ symbol }) => symbol.id));
  const rest = all.dependents.filter(({ symbol }) => !taken.has(symbol.id));
  const dependents = ranked([...first, ...rest].slice(0, options.limit ?? MAX_DEPENDENTS));
  const more = shipped.complete ? "more in tests and examples" : "more, perhaps in production code too";
  const message = `The search stopped at ${counted(dependents.length, "dependent")}, and there are ${more}. Ask about a narrower target, a smaller depth or fewer repositories.`;
  return { ...all, dependents, caveats: [...all.caveats, { code: "TRUNCATED", message }] };
}
