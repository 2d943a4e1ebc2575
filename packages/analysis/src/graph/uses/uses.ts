import {
  byKeys,
  type Caveat,
  CERTAINTIES,
  type Certainty,
  counted,
  type EdgeKind,
  type EdgeRow,
  type FileRef,
  type FileRole,
  fileOfEdge,
  type Graph,
  listSome,
  repoOfId,
  type Site,
  type SymbolId,
  type SymbolRow,
  unique,
} from "@codereach/model";
import { withConsumers } from "../packages/providers.js";
import { lookUpFiles, rankOfRole } from "../roles.js";
import type { Scope } from "../targets/scope.js";

/** One place where one symbol uses another. */
export interface Use {
  kind: EdgeKind;
  certainty: Certainty;
  site: FileRef & Site;
  /** Of the site's file. */
  role: FileRole;
  from: SymbolRow;
  /** Null when what it uses is outside the index, or unknown. */
  to: SymbolRow | null;
  /** The key of what it uses outside the index. */
  outside: string | null;
}

export interface Uses {
  uses: Use[];
  /** False when the search stopped at its bound. */
  complete: boolean;
  caveats: Caveat[];
}

export const NO_USES = { uses: [], complete: true };
export const MAX_EDGES = 10_000;

/** An edge, with how sure it is and, where that is not what it names, the symbol that it reaches. */
export interface Finding {
  edge: EdgeRow;
  certainty?: Certainty;
  reaches?: SymbolId;
}

const targetOf = ({ edge, reaches }: Finding): SymbolId | undefined =>
  reaches ?? (edge.resolution === "resolved" ? edge.to : undefined);

/** One use for each site of each finding, in their order. */
export async function usesOf(graph: Graph, findings: readonly Finding[]): Promise<Use[]> {
  const [symbols, fileAt] = await Promise.all([
    graph.symbols(findings.flatMap((finding) => [finding.edge.from, targetOf(finding) ?? finding.edge.from])),
    lookUpFiles(
      graph,
      findings.map(({ edge }) => fileOfEdge(edge)),
    ),
  ]);
  return findings.flatMap((finding) => {
    const { edge, certainty = edge.resolution === "unresolved" ? "POSSIBLE" : "RESOLVED" } = finding;
    const from = symbols.get(edge.from);
    if (!from) return [];
    const file = fileOfEdge(edge);
    const to = symbols.get(targetOf(finding) ?? "") ?? null;
    const outside = edge.resolution === "external" ? edge.to : null;
    const { role } = fileAt(file);
    return edge.sites.map((site) => ({
      kind: edge.kind,
      certainty,
      site: { repo: file.repo, path: file.path, ...site },
      role,
      from,
      to,
      outside,
    }));
  });
}

/** Proven before possible, production before tests, then by position; at one site, the most certain first. */
export const compareUses = byKeys<Use>(
  (use) => Number(use.certainty === "POSSIBLE"),
  (use) => rankOfRole(use.role),
  (use) => use.site.repo,
  (use) => use.site.path,
  (use) => use.site.line,
  (use) => use.site.column,
  (use) => CERTAINTIES.indexOf(use.certainty),
  (use) => use.kind,
  (use) => use.to?.id ?? use.outside ?? "",
);

/** Sorted, and with each site once, however many targets it has. */
export function oncePerSite(uses: readonly Use[]): Use[] {
  const seen = new Set<string>();
  return uses.toSorted(compareUses).filter(({ site }) => {
    const key = `${site.repo}:${site.path}:${site.line}:${site.column}`;
    return !seen.has(key) && seen.add(key);
  });
}

export const truncation = (complete: boolean, count: number, noun: string): Caveat[] =>
  complete
    ? []
    : [
        {
          code: "TRUNCATED",
          message: `The search stopped at ${counted(count, noun)}. Narrow the question for the rest.`,
        },
      ];

export const elsewhereCaveats = (repos: readonly string[], what: string): Caveat[] =>
  repos.length > 0
    ? [{ code: "OTHER_REPOSITORIES", message: `${listSome(repos)} ${what}. Set \`within\` to "*" to include all.` }]
    : [];

/** Says so when the results leave out repositories that depend on the subject's, or that use its keys. */
export function consumerCaveats({ graph, results }: Scope, repo: string, requesters: readonly string[] = []): Caveat[] {
  const others = unique([...withConsumers(graph, [repo]), ...requesters])
    .filter((each) => each !== repo && !results.has(each))
    .sort();
  return elsewhereCaveats(others, `may use ${repo} too`);
}

/** The graph in which to look for the uses of something in `repo`, and the test that a result must pass. */
export function audienceOf({ graph, results }: Scope, repo: string) {
  return { graph: graph.around(results, [repo]), shows: (edge: EdgeRow) => results.has(repoOfId(edge.from)) };
}
