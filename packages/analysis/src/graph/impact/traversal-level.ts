import {
  byKeys,
  CERTAINTIES,
  type Certainty,
  type EdgeRow,
  fileOfEdge,
  type Graph,
  type SymbolId,
  type SymbolRow,
  weakerOf,
} from "@codereach/model";
import { keyUsesOf } from "../keys/key-uses.js";
import { isRoute } from "../keys/routes.js";
import { isShipped, lookUpFiles } from "../roles.js";
import { hostsOf } from "../structure/containment.js";
import { type Dependent, isClause, type Link } from "./dependent.js";
import { type Arrival, arrivalsAt } from "./incoming-uses.js";

export interface LinkRules {
  /** What overrides a seed depends on it. Default true; turn it off when only a body changed. */
  overriders?: boolean;
  /** The importers of a file depend on its top-level code. By default only a file that is a seed has that effect. */
  moduleLoads?: boolean;
  /** Leaves out tests and examples. */
  shippedOnly?: boolean;
}

/** A symbol whose uses are followed next: a dependent, or with no `step` a seed or part of one. */
export interface Reached {
  symbol: SymbolRow;
  step: Dependent | null;
  seed: SymbolRow;
}

/** One symbol's best way into a level. */
export interface Offer {
  to: Reached;
  certainty: Certainty;
  link: Link;
  edges: EdgeRow[];
}

export const strength = (certainty: Certainty): number => CERTAINTIES.indexOf(certainty);
const LINKS: Link[] = ["CALLS", "OVERRIDES", "EXTENDS", "IMPLEMENTS", "REFERENCES", "IMPORTS", "CONTAINS"];

const compareOffers = byKeys<Offer>(
  (offer) => strength(offer.certainty),
  (offer) => LINKS.indexOf(offer.link),
);

export function propose(
  offers: Map<SymbolId, Offer>,
  edge: EdgeRow,
  to: Reached,
  certainty: Certainty,
  link: Link,
): void {
  const offer = { to, certainty, link, edges: [edge] };
  const held = offers.get(edge.from);
  const samePath = held?.to.step === to.step && held.to.seed === to.seed;
  const best = held && compareOffers(held, offer) <= 0 ? held : offer;
  if (samePath) best.edges = held.edges.includes(edge) ? held.edges : [...held.edges, edge];
  offers.set(edge.from, best);
}

function isFollowed({ kind }: EdgeRow, { step }: Reached, options: LinkRules): boolean {
  if (kind === "OVERRIDES") return step ? step.link === "OVERRIDES" : options.overriders !== false;
  if (kind === "IMPORTS") return !step || !!options.moduleLoads || step.edges.some((edge) => edge.kind === "IMPORTS");
  return true;
}

/** A field whose initialiser calls something does so for whoever constructs its class. */
const runsOnConstruction = ({ symbol, step }: Reached): boolean =>
  step?.link === "CALLS" && symbol.kind === "FIELD" && symbol.overloads.length === 0;

/** Shipped code does not depend on a test's stand-in for something that it calls. */
async function withoutStandIns(graph: Graph, arrivals: Arrival[], level: Map<SymbolId, Reached>): Promise<Arrival[]> {
  const isStandIn = ({ symbol, dispatched }: Arrival): boolean =>
    dispatched && !isShipped(level.get(symbol.id)?.step?.role ?? "PRODUCTION");
  const fileAt = await lookUpFiles(
    graph,
    arrivals.filter(isStandIn).map(({ edge }) => fileOfEdge(edge)),
  );
  return arrivals.filter((each) => !(isStandIn(each) && isShipped(fileAt(fileOfEdge(each.edge)).role)));
}

/** Everything that directly depends on one level. */
export async function expand(graph: Graph, level: Map<SymbolId, Reached>, limit: number, options: LinkRules) {
  const reached = [...level.values()];
  const [{ arrivals, complete }, byKey, hosts] = await Promise.all([
    arrivalsAt(
      graph,
      reached.map(({ symbol }) => symbol),
      {
        limit,
        shippedOnly: options.shippedOnly,
        constructed: reached.filter(runsOnConstruction).map(({ symbol }) => symbol),
      },
    ),
    keyUsesOf(graph, [...level.keys()]),
    hostsOf(
      graph,
      reached.flatMap(({ symbol, step }) => (step && !isRoute(symbol) ? symbol : [])),
    ),
  ]);
  const uses = new Map<SymbolId, Offer>();
  const clauses = new Map<SymbolId, Offer>();
  const guesses = new Map<SymbolId, Offer>();
  const withoutClauses = new Map<EdgeRow, EdgeRow>();
  for (const { edge, symbol, dispatched } of await withoutStandIns(graph, arrivals, level)) {
    const to = level.get(symbol.id);
    if (!to || !isFollowed(edge, to, options)) continue;
    const certainty = weakerOf(
      dispatched || edge.kind === "OVERRIDES" ? "DISPATCH" : "RESOLVED",
      to.step?.certainty ?? "RESOLVED",
    );
    const sites = edge.kind === "IMPORTS" ? edge.sites : edge.sites.filter((site) => !isClause(site));
    const use = withoutClauses.get(edge) ?? { ...edge, sites };
    withoutClauses.set(edge, use);
    if (sites.length > 0) propose(uses, use, to, certainty, edge.kind);
    else if (!to.step) propose(clauses, edge, to, certainty, "IMPORTS");
  }
  const fileAt = await lookUpFiles(graph, options.shippedOnly ? byKey.map(({ edge }) => fileOfEdge(edge)) : []);
  for (const { edge, certainty, isAddressOnly } of byKey) {
    const to = level.get(edge.to);
    if (to && !(isAddressOnly && to.step) && isShipped(fileAt(fileOfEdge(edge)).role))
      propose(certainty === "POSSIBLE" ? guesses : uses, edge, to, certainty, edge.kind);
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
  return { uses, clauses, guesses, complete };
}
