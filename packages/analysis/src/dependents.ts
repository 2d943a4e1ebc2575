import {
  byKeys,
  type Caveat,
  CERTAINTIES,
  type Certainty,
  compareSites,
  compareSymbols,
  compareText,
  counted,
  type EdgeKind,
  type EdgeRow,
  type FileRef,
  type FileRole,
  fileIdOf,
  fileOfEdge,
  type Graph,
  type Site,
  type SymbolId,
  type SymbolRow,
} from "@codereach/model";
import { arrivalsAt } from "./arrivals.js";
import { contentsOf, hostsOf } from "./containment.js";
import { possibleCaveats, possibleUses } from "./possible.js";
import { lookUpFiles, rankOfRole } from "./roles.js";

/** How one symbol depends on the next. A function CONTAINS a local declaration that does. */
export type Link = EdgeKind | "CONTAINS";

export interface Dependent {
  symbol: SymbolRow;
  role: FileRole;
  depth: number;
  /** The weakest link on the best path: the most certain one, and then the shortest. */
  certainty: Certainty;
  link: Link;
  /** Where it uses the next symbol on that path, or a member of it, or something that it overrides. */
  edges: EdgeRow[];
  /** Null when the next symbol is the seed. */
  next: Dependent | null;
  seed: SymbolRow;
}

export interface TraversalOptions {
  depth: number;
  /** Stops at this many dependents. */
  limit?: number;
  /** A use of anything inside a seed is a use of the seed. Default true. */
  members?: boolean;
  /** What overrides a seed depends on it. Default true; turn it off when only a body changed. */
  overriders?: boolean;
  /** Whose unresolved namesakes are offered as POSSIBLE. Default "seeds". */
  possible?: "seeds" | "all" | "none";
  /** The importers of a file depend on its top-level code. By default only a file that is a seed has that effect. */
  moduleLoads?: boolean;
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

/** A symbol whose uses are followed next: a dependent, or with no `step` a seed or part of one. */
interface Reached {
  symbol: SymbolRow;
  step: Dependent | null;
  seed: SymbolRow;
}

/** One symbol's best way into a level. */
interface Offer {
  to: Reached;
  certainty: Certainty;
  link: Link;
  edges: EdgeRow[];
}

const strength = (certainty: Certainty): number => CERTAINTIES.indexOf(certainty);
const LINKS: Link[] = ["CALLS", "OVERRIDES", "EXTENDS", "IMPLEMENTS", "REFERENCES", "IMPORTS", "CONTAINS"];

/** An import or export clause must follow a rename, but runs nothing, so no path goes on from it. */
export const isClause = ({ form }: Site): boolean => form === "import" || form === "export";

const compareOffers = byKeys<Offer>(
  (offer) => strength(offer.certainty),
  (offer) => LINKS.indexOf(offer.link),
);

function propose(offers: Map<SymbolId, Offer>, edge: EdgeRow, to: Reached, certainty: Certainty, link: Link): void {
  const offer = { to, certainty, link, edges: [edge] };
  const held = offers.get(edge.from);
  const samePath = held?.to.step === to.step && held.to.seed === to.seed;
  const best = held && compareOffers(held, offer) <= 0 ? held : offer;
  if (samePath) best.edges = held.edges.includes(edge) ? held.edges : [...held.edges, edge];
  offers.set(edge.from, best);
}

function isFollowed({ kind }: EdgeRow, { step }: Reached, options: TraversalOptions): boolean {
  if (kind === "OVERRIDES") return step ? step.link === "OVERRIDES" : options.overriders !== false;
  if (kind === "IMPORTS") return !step || !!options.moduleLoads || step.edges.some((edge) => edge.kind === "IMPORTS");
  return true;
}

/** A field whose initialiser calls something does so for whoever constructs its class. */
const runsOnConstruction = ({ symbol, step }: Reached): boolean =>
  step?.link === "CALLS" && symbol.kind === "FIELD" && symbol.overloads.length === 0;

/** Everything that directly depends on one level. */
async function expand(graph: Graph, level: Map<SymbolId, Reached>, limit: number, options: TraversalOptions) {
  const reached = [...level.values()];
  const [{ arrivals, complete }, hosts] = await Promise.all([
    arrivalsAt(
      graph,
      reached.map(({ symbol }) => symbol),
      { limit, constructed: reached.filter(runsOnConstruction).map(({ symbol }) => symbol) },
    ),
    hostsOf(
      graph,
      reached.flatMap(({ symbol, step }) => (step ? symbol : [])),
    ),
  ]);
  const uses = new Map<SymbolId, Offer>();
  const clauses = new Map<SymbolId, Offer>();
  const withoutClauses = new Map<EdgeRow, EdgeRow>();
  for (const { edge, symbol, dispatched } of arrivals) {
    const to = level.get(symbol.id);
    if (!to || !isFollowed(edge, to, options)) continue;
    const certainty = dispatched || edge.kind === "OVERRIDES" ? "DISPATCH" : (to.step?.certainty ?? "RESOLVED");
    const sites = edge.kind === "IMPORTS" ? edge.sites : edge.sites.filter((site) => !isClause(site));
    const use = withoutClauses.get(edge) ?? { ...edge, sites };
    withoutClauses.set(edge, use);
    if (sites.length > 0) propose(uses, use, to, certainty, edge.kind);
    else if (!to.step) propose(clauses, edge, to, certainty, "IMPORTS");
  }
  for (const to of reached) {
    const { id, path, name, nameLine: line, nameColumn: column } = to.symbol;
    const from = hosts.get(id)?.id;
    if (!from || !to.step || uses.has(from)) continue;
    const sites = [{ line, column, name }];
    propose(
      uses,
      { kind: "REFERENCES", from, resolution: "resolved", to: id, path, sites },
      to,
      to.step.certainty,
      "CONTAINS",
    );
  }
  return { uses, clauses, complete };
}

async function dependentsOf(graph: Graph, offers: [SymbolId, Offer][]): Promise<Dependent[]> {
  const symbols = await graph.symbols(offers.map(([id]) => id));
  const fileAt = await lookUpFiles(graph, symbols.values());
  return offers.flatMap(([id, { to, certainty, link, edges }]) => {
    const symbol = symbols.get(id);
    if (!symbol) return [];
    const depth = (to.step?.depth ?? 0) + 1;
    return { symbol, role: fileAt(symbol).role, depth, certainty, link, edges, next: to.step, seed: to.seed };
  });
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
  const { uses, complete } = await possibleUses(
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

/**
 * What depends on the seeds, level by level. A symbol is followed again when a longer path to it is more certain,
 * so each is expanded at most twice.
 */
export async function findDependents(
  graph: Graph,
  seeds: readonly SymbolRow[],
  options: TraversalOptions,
): Promise<Traversal> {
  const { limit = MAX_DEPENDENTS, possible = "seeds" } = options;
  const start = await startOf(graph, seeds, options.members !== false);
  const found = new Map<SymbolId, Dependent>();
  let complete = true;

  const admit = async (offers: Iterable<[SymbolId, Offer]>): Promise<Dependent[]> => {
    let room = limit - found.size;
    const better = [...offers].filter(([id, offer]) => {
      const held = found.get(id);
      return !start.has(id) && (held ? strength(offer.certainty) < strength(held.certainty) : room-- > 0);
    });
    if (room < 0) complete = false;
    const dependents = await dependentsOf(graph, better);
    for (const dependent of dependents) found.set(dependent.symbol.id, dependent);
    return dependents;
  };

  let level = start;
  let clauses: [SymbolId, Offer][] = [];
  for (let depth = 1; depth <= options.depth && level.size > 0 && complete; depth++) {
    const next = await expand(graph, level, limit * EDGES_A_DEPENDENT, options);
    level = new Map((await admit(next.uses)).map(reachedBy));
    complete &&= next.complete;
    if (depth === 1) {
      const using = new Set([...next.uses.keys()].map(fileIdOf));
      clauses = [...next.clauses].filter(([id]) => !using.has(fileIdOf(id)));
    }
  }

  const open = possible === "all" ? [...found.values()].filter(({ depth }) => depth < options.depth) : [];
  const maybe = await possibleOffers(graph, new Map(possible === "none" ? [] : [...start, ...open.map(reachedBy)]));
  await admit(clauses);
  await admit(maybe.offers);
  complete &&= maybe.complete;

  const message = `The search stopped at ${counted(found.size, "dependent")}, and there are more. Ask about a narrower target, a smaller depth or fewer repositories.`;
  return {
    dependents: [...found.values()].sort((a, b) => compareRanks(a, b) || compareSymbols(a.symbol, b.symbol)),
    complete,
    frontier: [...level.values()].map(({ symbol }) => symbol),
    caveats: [...maybe.caveats, ...(complete ? [] : [{ code: "TRUNCATED", message }])],
  };
}

/** The dependent and each symbol after it on its best path, without the seed. */
export function pathOf(dependent: Dependent): Dependent[] {
  const path = [];
  for (let step: Dependent | null = dependent; step; step = step.next) path.push(step);
  return path;
}

/** Where a dependent uses the next symbol on its path, in source order. */
export function sitesOf({ edges }: Dependent): (FileRef & Site)[] {
  const sites = edges.flatMap((edge) => edge.sites.map((site) => ({ ...fileOfEdge(edge), ...site })));
  const distinct = new Map(sites.map((site) => [`${site.path}:${site.line}:${site.column}`, site]));
  return [...distinct.values()].sort((a, b) => compareText(a.path, b.path) || compareSites(a, b));
}

export const summaryOf = (dependents: readonly Dependent[]) => ({
  files: new Set(dependents.map(({ symbol }) => fileIdOf(symbol.id))).size,
  sites: dependents.reduce((sum, dependent) => sum + sitesOf(dependent).length, 0),
  tests: dependents.filter(({ role }) => role === "TEST").length,
});
