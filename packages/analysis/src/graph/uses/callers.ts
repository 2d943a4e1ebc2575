import {
  type Caveat,
  counted,
  type EdgeKind,
  type Graph,
  listSome,
  repoOfId,
  type SymbolRow,
  unique,
} from "@codereach/model";
import { packageCaveats } from "../blind-spots.js";
import { hiddenUseCaveats } from "../impact/impact.js";
import { arrivalsAt } from "../impact/incoming-uses.js";
import { keyCallsOf, keyUsesBy, keyUsesOf, unknownKeyCaveats } from "../keys/key-uses.js";
import { routesTo } from "../keys/routes.js";
import { contentsOf, isType, membersOf } from "../structure/containment.js";
import type { Scope } from "../targets/scope.js";
import { aboutTarget, type Resolved } from "../targets/target.js";
import { possibleCaveats, soughtNames, spokenName, unprovenUses } from "./possible.js";
import { isEvident, unseenUseCaveats } from "./unseen.js";
import {
  audienceOf,
  compareUses,
  consumerCaveats,
  MAX_EDGES,
  NO_USES,
  oncePerSite,
  truncation,
  type Uses,
  usesOf,
} from "./uses.js";

/** A class is called, and named, through its constructors too. */
async function withConstructors(graph: Graph, target: SymbolRow): Promise<SymbolRow[]> {
  const members = isType(target) ? (await membersOf(graph, [target])).get(target.id) : undefined;
  return [target, ...(members ?? []).filter(({ kind }) => kind === "CONSTRUCTOR")];
}

async function incomingUses(scope: Scope, target: SymbolRow, kinds?: EdgeKind[]): Promise<Uses> {
  const { graph, shows } = audienceOf(scope, target.repo);
  await graph.readAhead([target.id], 0, MAX_EDGES + 1, soughtNames([target]));
  const served = [target.id, ...(await routesTo(graph, target.id))];
  const [proven, byKey, possible, hidden, unknown] = await Promise.all([
    withConstructors(graph, target).then((symbols) => arrivalsAt(graph, symbols, { kinds, limit: MAX_EDGES })),
    kinds?.includes("CALLS") ? keyCallsOf(scope.graph, served) : keyUsesOf(scope.graph, served, kinds),
    unprovenUses(graph, [target], kinds),
    hiddenUseCaveats(graph, target, target.kind === "FILE" ? undefined : [spokenName(target)]),
    unknownKeyCaveats(scope.graph, served),
  ]);
  const unresolved = possible.uses.map(({ edge }) => edge).filter(shows);
  const uses = oncePerSite(
    await usesOf(graph, [
      ...proven.arrivals
        .filter(({ edge }) => shows(edge))
        .map(({ edge, dispatched }) => ({ edge, certainty: dispatched ? ("DISPATCH" as const) : undefined })),
      ...byKey.filter(({ edge }) => shows(edge)),
      ...unresolved.map((edge) => ({ edge })),
    ]),
  );
  const complete = proven.complete && possible.complete;
  const isUsed = uses.some(({ certainty, kind, site }) => certainty !== "POSSIBLE" && isEvident(kind, site));
  const unseen = isUsed ? [] : await unseenUseCaveats(scope.graph, [target]);
  const caveats = [
    ...possibleCaveats(unresolved),
    ...truncation(complete, uses.length, "use"),
    ...hidden,
    ...unknown,
    ...unseen,
  ];
  const requesters = byKey.map(({ edge }) => repoOfId(edge.from));
  return { uses, complete, caveats: [...caveats, ...consumerCaveats(scope, target.repo, requesters)] };
}

/** A function that is passed as a value is called by whatever receives it, which no call edge shows. */
async function uncalledUseCaveats(scope: Scope, target: SymbolRow, called: boolean): Promise<Caveat[]> {
  if (called && isType(target)) return [];
  const { graph, shows } = audienceOf(scope, target.repo);
  const edges = await graph.incoming([target.id], { kinds: ["REFERENCES", "IMPORTS"], limit: 1000 });
  const routes = called ? await routesTo(graph, target.id) : [];
  // A template calls a method by naming it, on a value whose type is seldom known.
  const possible = called ? [] : (await unprovenUses(graph, [target], ["REFERENCES"])).uses.map(({ edge }) => edge);
  const places = [...edges, ...possible]
    .filter((edge) => shows(edge) && !routes.includes(edge.from))
    .flatMap(({ path, sites }) => {
      return sites.filter(({ form }) => !called || !form || form === "shorthand").map(({ line }) => `${path}:${line}`);
    });
  const message = `It ${edges.length > 0 ? "is" : "may be"} used without a call at ${listSome(unique(places), 2)}. Ask for its references.`;
  return places.length > 0 ? [{ code: "USED_WITHOUT_CALL", message }] : [];
}

/** The calls that reach a symbol: directly, through what it overrides, through its routes and keys, and possibly by its name. */
export const callersOf = (scope: Scope, text: string): Promise<Resolved & Uses> =>
  aboutTarget<Uses>(scope, text, NO_USES, async (target) => {
    const found = await incomingUses(scope, target, ["CALLS"]);
    return {
      ...found,
      caveats: [...found.caveats, ...(await uncalledUseCaveats(scope, target, found.uses.length > 0))],
    };
  });

/** Every use of a symbol: calls, imports, types, values, subtypes and overrides. */
export const referencesOf = (scope: Scope, text: string): Promise<Resolved & Uses> =>
  aboutTarget<Uses>(scope, text, NO_USES, (target) => incomingUses(scope, target));

/** The calls in a symbol and in everything inside it. Those that leave the index are counted, or with `all` listed. */
export const calleesOf = (scope: Scope, text: string, all = false): Promise<Resolved & Uses> =>
  aboutTarget<Uses>(scope, text, NO_USES, async (target) => {
    const { graph } = scope;
    const inside = (await contentsOf(graph, [target])).get(target.id) ?? [];
    const ids = inside.map(({ id }) => id);
    const [edges, byKey] = await Promise.all([
      graph.outgoing(ids, { kinds: ["CALLS"], limit: MAX_EDGES + 1 }),
      keyUsesBy(graph, ids, ["CALLS"]),
    ]);
    const found = await usesOf(graph, [...edges.slice(0, MAX_EDGES).map((edge) => ({ edge })), ...byKey]);
    found.sort(compareUses);
    const uses = found.filter(({ to }) => (to ? to.repo === target.repo || scope.reach.has(to.repo) : all));
    const leftOut = (code: string, what: string, certainty: string): Caveat[] => {
      const names = found.filter((use) => !use.to && use.certainty === certainty).map(({ site }) => site.name);
      const message = `${counted(names.length, "call")} ${what}: ${listSome(unique(names), 6)}.`;
      return names.length > 0 && !all ? [{ code, message }] : [];
    };
    const complete = edges.length <= MAX_EDGES;
    const caveats = [
      ...leftOut("OUTSIDE_CALLS", "into code outside the index", "RESOLVED"),
      ...leftOut("UNRESOLVED_CALLS", "could not be resolved", "POSSIBLE"),
      ...truncation(complete, uses.length, "call"),
      ...(found.some(({ to }) => to && to.repo !== target.repo) ? packageCaveats(graph, [target.repo], "out") : []),
    ];
    return { uses, complete, caveats };
  });
