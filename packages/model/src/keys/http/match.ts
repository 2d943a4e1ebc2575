import { byKeys } from "../../collections.js";
import type { HOLE } from "../holes.js";
import type { KeyKind, KeyMatch } from "../kind.js";
import type { KeyRow } from "../rows.js";
import { fitsSegment } from "./parameters.js";
import type { RequestDetail } from "./requests.js";
import { ANY_METHOD, type Route, type RouteParameter } from "./routes.js";
import { literalOf, type PathSegment, splitSegments } from "./segments.js";
import { hasVariableLength } from "./words.js";

type Wanted = PathSegment<typeof HOLE>;
type Offered = PathSegment<RouteParameter>;

/** How a request fits a route: whatever its holes hold, by values for parameters, or by holes that spell out text. */
const FITS = ["always", "as-values", "as-text"] as const;
type Fit = (typeof FITS)[number];

const weakest = (fits: readonly Fit[]): Fit => FITS.findLast((fit) => fits.includes(fit)) ?? "always";

/** Segments that so many services have that they tell none apart. */
const COMMON_SEGMENT =
  /^(?:api|rest|v\d+|actuator|_?health[\w-]*|live(?:z|ness)?|read(?:yz?|iness)|status|ping|metrics|version|info|index(?:\.html)?|log(?:in|out)|graphql|docs|static|favicon\.ico|robots\.txt)$/i;

const parametersOf = (segment: Offered): RouteParameter[] => segment.filter((part) => typeof part !== "string");
const edgeText = <Gap>(part: string | Gap | undefined): string => (typeof part === "string" ? part : "");

function fitOfSegment(wanted: Wanted, offered: Offered, isLast: boolean): Fit | null {
  const text = literalOf(wanted);
  if (text !== undefined) return fitsSegment(offered, text) ? "always" : null;
  const [start, end] = [edgeText(wanted[0]), edgeText(wanted.at(-1))];
  const literal = literalOf(offered);
  // What follows the whole of the last segment is nearly always a query.
  if (literal !== undefined && isLast && wanted.length === 2 && start === literal) return "as-values";
  if (literal !== undefined) return literal.startsWith(start) && literal.endsWith(end) ? "as-text" : null;
  const [prefix, suffix] = [edgeText(offered[0]), edgeText(offered.at(-1))];
  if (start.startsWith(prefix) && end.endsWith(suffix)) return "as-values";
  const mayStart = start.startsWith(prefix) || prefix.startsWith(start);
  return mayStart && (end.endsWith(suffix) || suffix.endsWith(end)) ? "as-text" : null;
}

interface PathFit {
  fit: Fit;
  /** The literal segments of the route that the request spells out. */
  literals: string[];
}

/** The segments that one wildcard takes. */
function asOne(segments: Wanted[]): Wanted {
  if (segments.length === 1) return segments[0] as Wanted;
  const run = segments.flatMap((each, index) => (index > 0 ? ["/", ...each] : each));
  return run.every((part) => part !== null) ? [run.join("")] : run;
}

/** A hole is taken to lie within one segment. */
function fitOfPath(wanted: Wanted[], offered: Offered[]): PathFit | null {
  // For the route's segments so far, a way to have taken each number of the request's.
  let ways = new Map<number, PathFit>([[0, { fit: "always", literals: [] }]]);
  for (const [at, segment] of offered.entries()) {
    const parameters = parametersOf(segment);
    const next = new Map(parameters.some(({ optional }) => optional) ? ways : undefined);
    for (const [taken, way] of ways) {
      const most = parameters.some(({ wildcard }) => wildcard) ? wanted.length : Math.min(taken + 1, wanted.length);
      // The last segment must take all that is left.
      for (let end = at === offered.length - 1 ? Math.max(wanted.length, taken + 1) : taken + 1; end <= most; end++) {
        const fit = next.has(end)
          ? null
          : fitOfSegment(asOne(wanted.slice(taken, end)), segment, end === wanted.length);
        const literal = fit === "as-text" ? undefined : literalOf(segment);
        if (fit) next.set(end, { fit: weakest([way.fit, fit]), literals: way.literals.concat(literal ?? []) });
      }
    }
    ways = next;
  }
  return ways.get(wanted.length) ?? null;
}

/** A path that ends is looser than one that goes on with a segment, and stricter than one that only may. */
const END_OF_PATH = 4;

/** Text comes before a segment that is partly text, and that before constrained, free and wildcard parameters. */
function looseness(segment: Offered): number {
  const parameters = parametersOf(segment);
  if (parameters.length === 0) return 0;
  if (hasVariableLength(segment)) return END_OF_PATH + 1;
  if (parameters.length < segment.length) return 1;
  return parameters.some(({ constraint }) => constraint) ? 2 : 3;
}

interface Candidate extends PathFit {
  provider: KeyRow;
  route: Route;
  /** A digit for each segment, so that the more literal route sorts first. */
  looseness: string;
  /** It answers only for want of a route with the request's own method or slash. */
  isFallback: boolean;
}

function candidateOf({ method, path }: RequestDetail, provider: KeyRow): Candidate | null {
  const route = provider.detail as Route;
  const hasMethod = method === null || route.method === method || route.method === ANY_METHOD;
  if (!path || !(hasMethod || (method === "HEAD" && route.method === "GET"))) return null;
  const inOneCase = <Gap>(parts: readonly (string | Gap)[]): readonly (string | Gap)[] =>
    route.ignoresCase ? parts.map((part) => (typeof part === "string" ? part.toLowerCase() : part)) : parts;
  const [wanted, offered] = [splitSegments(inOneCase(path)), splitSegments(inOneCase(route.path))];
  const isOpen = hasVariableLength(offered.segments.at(-1) ?? []);
  const hasSlash = wanted.endsInSlash === offered.endsInSlash || (isOpen && !offered.endsInSlash);
  const found = hasSlash || route.lenientSlash ? fitOfPath(wanted.segments, offered.segments) : null;
  if (!found) return null;
  const isFallback = !hasSlash || !hasMethod;
  return { provider, route, looseness: offered.segments.map(looseness).join("") + END_OF_PATH, isFallback, ...found };
}

const byPrecedence = byKeys<Candidate>(
  ({ isFallback }) => Number(isFallback),
  ({ route, looseness }) => (route.precedence === "specificity" ? looseness : ""),
  ({ route }) => Number(route.precedence === "specificity" && route.method === ANY_METHOD),
  ({ route }) => route.order ?? 0,
  ({ provider }) => provider.from,
);

/** Whether an earlier route takes every request that would fit a later one, whatever the holes and the method are. */
function shadows(earlier: Candidate, later: Candidate, { method }: RequestDetail): boolean {
  if (method === null && earlier.route.method !== later.route.method && earlier.route.method !== ANY_METHOD)
    return false;
  const isFree = earlier.route.path.every((part) => typeof part === "string" || !part.constraint);
  // A hole may hold what a constraint refuses, but it seldom does so to reach a route of another shape.
  const hasOtherShape = later.provider.name !== earlier.provider.name && later.fit === "as-values";
  return earlier.fit === "always" || (earlier.fit === "as-values" && (isFree || hasOtherShape));
}

function sharedBy({ literals, looseness }: Candidate): KeyMatch["shared"] {
  if (literals.some((text) => !COMMON_SEGMENT.test(text))) return "telling";
  return literals.length > 0 || looseness === String(END_OF_PATH) ? "common" : "nothing";
}

/** The route as a request would fit it if its base URL ended in the route's first segments, which must be text. */
function matchBehindPrefix(request: RequestDetail, provider: KeyRow): KeyMatch[] {
  const { segments } = splitSegments((provider.detail as Route).path);
  const length = segments.length - splitSegments(request.path ?? []).segments.length;
  const prefix = segments.slice(0, Math.max(length, 0)).flatMap((segment) => literalOf(segment) ?? []);
  if (length <= 0 || prefix.length < length) return [];
  const found = candidateOf({ ...request, path: [`/${prefix.join("/")}`, ...(request.path ?? [])] }, provider);
  if (!found || found.fit === "as-text" || found.literals.length <= length) return [];
  const shared = sharedBy({ ...found, literals: found.literals.slice(length) });
  // A base URL often ends in `/api/v1`, and seldom in the name of a resource.
  return [{ provider, isSure: prefix.every((text) => COMMON_SEGMENT.test(text)), shared, assumesPrefix: true }];
}

export const byRoute: KeyKind = {
  match(use, providers) {
    const request = use.detail as RequestDetail;
    const chosen: Candidate[] = [];
    for (const candidate of providers.flatMap((each) => candidateOf(request, each) ?? []).sort(byPrecedence)) {
      if (!chosen.some((earlier) => shadows(earlier, candidate, request))) chosen.push(candidate);
    }
    const matches = chosen.map((it) => ({ provider: it.provider, isSure: it.fit !== "as-text", shared: sharedBy(it) }));
    if (!request.hasUnknownBase || matches.some(({ shared }) => shared !== "nothing")) return matches;
    return [...matches, ...providers.flatMap((provider) => matchBehindPrefix(request, provider))];
  },
  takesAnything(provider) {
    const { segments } = splitSegments((provider.detail as Route).path);
    return segments.length > 0 && segments.every((segment) => literalOf(segment) === undefined);
  },
};
