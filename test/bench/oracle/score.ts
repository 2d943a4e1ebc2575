import { append, groupBy } from "@codereach/model";

/** A declaration. `line` is that of its name; `startLine` includes its decorators and doc comment. */
export interface Target {
  file: string;
  line: number;
  startLine: number;
  endLine: number;
}

/** A call as the compiler sees it. Any one of its targets is a hit. */
export interface Site {
  file: string;
  line: number;
  /** Where its chain of calls starts. */
  exprLine?: number;
  name: string;
  status: "internal" | "external" | "unknown";
  targets: Target[];
}

/** A row of `codereach export calls`. */
export interface Edge {
  file: string;
  line: number;
  name: string;
  toFile: string;
  toLine: number;
  toEndLine: number;
}

export interface Score {
  correct: number;
  wrong: { edge: Edge; site: Site }[];
  missed: Site[];
  /** Edges from a call that the compiler could not resolve, or does not count as a call. */
  unscored: Edge[];
  precision: number;
  recall: number;
}

/** An edge must start between a declaration's doc comment and its name, and must not enclose it. */
function pointsAt(edge: Edge, site: Site): boolean {
  const targets = site.targets.filter(({ file }) => file === edge.toFile);
  const lastLine = Math.max(...targets.map(({ endLine }) => endLine));
  return (
    targets.some(({ startLine, line }) => startLine <= edge.toLine && edge.toLine <= line) &&
    edge.toEndLine <= lastLine + 1
  );
}

function indexBy(sites: readonly Site[], keysOf: (site: Site) => string[]): Map<string, Site[]> {
  const index = new Map<string, Site[]>();
  for (const site of sites) for (const key of new Set(keysOf(site))) append(index, key, site);
  return index;
}

const lastSegment = (name: string) => name.replace(/^.*[.:#]/, "");
export const locationsOf = (site: Site) => site.targets.map(({ file, line }) => `${file}:${line}`).join(" ");
const unitOf = (site: Site) => `${site.file}:${site.line} ${locationsOf(site)}`;

/** Scores by call site: one unit is a file, a line and a target. */
export function score(sites: readonly Site[], edges: readonly Edge[]): Score {
  const expected = new Map(sites.filter(({ status }) => status === "internal").map((site) => [unitOf(site), site]));
  const sitesAt = indexBy(sites, (site) =>
    [site.line, site.exprLine ?? site.line].map((line) => `${site.file}:${line}`),
  );
  const callsInto = indexBy([...expected.values()], ({ targets }) => targets.map(({ file }) => file));

  /** The sites that a wrong edge can have come from: those with its name, or with a name for its target, or its line. */
  function origins(edge: Edge, nearby: Site[]): Site[] {
    const named = (names: string[]) => nearby.filter((site) => names.map(lastSegment).includes(lastSegment(site.name)));
    const direct = named([edge.name]);
    if (direct.length > 0) return direct;
    const aliases = (callsInto.get(edge.toFile) ?? []).filter((site) => pointsAt(edge, site)).map(({ name }) => name);
    const aliased = named(aliases.filter((name) => name !== "this" && name !== "super"));
    return aliased.length > 0 ? aliased : nearby.filter(({ line }) => line === edge.line);
  }

  const found = new Set<string>();
  const wrong: Score["wrong"] = [];
  const unscored: Edge[] = [];
  for (const copies of groupBy(
    edges,
    (edge) => `${edge.file}:${edge.line} ${edge.toFile}:${edge.toLine}:${edge.toEndLine}`,
  ).values()) {
    const [edge] = copies;
    const nearby = sitesAt.get(`${edge.file}:${edge.line}`) ?? [];
    const hits = nearby.filter((site) => pointsAt(edge, site));
    if (hits.length > 0) {
      // Calls in one chain share a first line, so each edge placed there accounts for only one of them.
      const exact = hits.filter(({ line }) => line === edge.line);
      for (const site of exact) found.add(unitOf(site));
      const chained = [...new Set(hits.map(unitOf))].filter((unit) => !found.has(unit));
      for (const unit of chained.slice(0, Math.max(0, copies.length - exact.length))) found.add(unit);
      continue;
    }
    const from = origins(edge, nearby);
    if (from.length === 0 || from.some(({ status }) => status === "unknown")) unscored.push(edge);
    else wrong.push({ edge, site: from.find(({ line }) => line === edge.line) ?? from[0] });
  }
  const missed = [...expected].filter(([unit]) => !found.has(unit)).map(([, site]) => site);
  const correct = found.size;
  return {
    correct,
    wrong,
    missed,
    unscored,
    precision: correct / (correct + wrong.length) || 0,
    recall: correct / (correct + missed.length) || 0,
  };
}
