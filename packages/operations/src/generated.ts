// `npm run schema` writes this file from the schema and documents/*.graphql. Edit those instead.
// biome-ignore-all format: The file is generated.
import type { Operation } from "./operation.js";

/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type ApiChangeKind =
  | 'ADDED'
  | 'CHANGED'
  | 'REMOVED';

export type BreakageKind =
  | 'ARGUMENTS'
  | 'IMPLEMENTATION'
  | 'TYPE'
  | 'UNRESOLVED'
  | 'VISIBILITY';

export type Certainty =
  | 'CONVENTION'
  | 'DISPATCH'
  | 'POSSIBLE'
  | 'RESOLVED';

export type ChangeKind =
  | 'ADDED'
  | 'BODY'
  | 'MOVED'
  | 'REMOVED'
  | 'RENAMED'
  | 'SIGNATURE';

export type CitationStatus =
  | 'AMBIGUOUS'
  | 'EXISTS'
  | 'MISMATCH'
  | 'MOVED'
  | 'NO_SUCH_FILE'
  | 'NO_SUCH_LINE'
  | 'UNREADABLE'
  | 'VERIFIED';

export type ClaimKind =
  | 'NAME'
  | 'QUOTE';

export type Ecosystem =
  | 'BUILTIN'
  | 'CARGO'
  | 'CMAKE'
  | 'GO'
  | 'MAVEN'
  | 'NPM'
  | 'NUGET'
  | 'PYPI';

export type EdgeKind =
  | 'CALLS'
  | 'CONTAINS'
  | 'EXTENDS'
  | 'IMPLEMENTS'
  | 'IMPORTS'
  | 'OVERRIDES'
  | 'REFERENCES';

export type ExportKind =
  | 'CALLS'
  | 'ENDPOINTS'
  | 'GRAPH';

export type FileRole =
  | 'DOCUMENT'
  | 'EXAMPLE'
  | 'GENERATED'
  | 'OTHER'
  | 'PRODUCTION'
  | 'TEST';

export type Freshness =
  | 'FRESH'
  | 'NOT_INDEXED'
  | 'STALE'
  | 'UNCHECKED'
  | 'UNREACHABLE';

export type GateTier =
  | 'CALLER'
  | 'FALLBACK'
  | 'MODEL'
  | 'PROBE'
  | 'RULE';

export type Grouping =
  | 'FILE'
  | 'FOLDER'
  | 'PACKAGE';

export type Intent =
  | 'IMPACT'
  | 'MUTATE'
  | 'SEMANTIC'
  | 'STATEFUL'
  | 'STRUCTURE'
  | 'SYMBOL'
  | 'TEXT';

export type JobPhase =
  | 'EXTRACT'
  | 'FETCH'
  | 'LINK'
  | 'PUBLISH'
  | 'READ';

export type JobState =
  | 'DONE'
  | 'FAILED'
  | 'RETRYING'
  | 'RUNNING'
  | 'WAITING';

export type LanguageSupport =
  | 'LINKED'
  | 'OUTLINED'
  | 'TEXT';

export type OverviewTopic =
  | 'ABOUT'
  | 'ENDPOINTS'
  | 'ENTRY_POINTS'
  | 'LANGUAGES'
  | 'LIBRARIES'
  | 'MODULES'
  | 'READ_FIRST'
  | 'SERVICES'
  | 'TESTS';

export type PatchedCommit = {
  patch?: string | null | undefined;
  rev: string;
};

export type PlanAction =
  | 'DELETE'
  | 'RENAME'
  | 'SIGNATURE'
  | 'VALUE';

export type ReportFormat =
  | 'HTML'
  | 'MARKDOWN'
  | 'SARIF'
  | 'TEXT';

export type ReviewSides = {
  base: PatchedCommit;
  head: PatchedCommit;
};

export type Risk =
  | 'HIGH'
  | 'LOW'
  | 'MEDIUM'
  | 'NONE'
  | 'UNKNOWN';

export type SourceKind =
  | 'FOLDER'
  | 'GIT'
  | 'URL';

export type SymbolKind =
  | 'CLASS'
  | 'CONSTRUCTOR'
  | 'ENUM'
  | 'FIELD'
  | 'FILE'
  | 'FUNCTION'
  | 'INTERFACE'
  | 'METHOD'
  | 'NAMESPACE'
  | 'ROUTE'
  | 'TEST'
  | 'TYPE'
  | 'VARIABLE';

export type TestRunner =
  | 'BUN'
  | 'CARGO_TEST'
  | 'CTEST'
  | 'DJANGO'
  | 'DOTNET'
  | 'GO_TEST'
  | 'GRADLE'
  | 'JEST'
  | 'MAVEN'
  | 'MOCHA'
  | 'NODE_TEST'
  | 'PLAYWRIGHT'
  | 'PYTEST'
  | 'REACT_SCRIPTS'
  | 'VITEST';

export type PlacedSymbolFragment = { packageRoot: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number };

export type SiteUsesFragment = { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } };

export type ExplorerRepositoryNamesQueryVariables = Exact<{ [key: string]: never; }>;


export type ExplorerRepositoryNamesQuery = { repositories: { nodes: Array<{ name: string }> } };

export type ExplorerRepositoriesQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ExplorerRepositoriesQuery = { repositories: { totalCount: number, nodes: Array<{ name: string, freshness: Freshness, commit: string | null, indexedAt: string | null, totals: { files: number, languages: Array<{ name: string }> } | null, error: { message: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ExplorerJobsQueryVariables = Exact<{ [key: string]: never; }>;


export type ExplorerJobsQuery = { jobs: Array<{ id: string, repo: string, state: JobState, progress: { phase: JobPhase, done: number, total: number } | null }> };

export type ServiceArrowFragment = { kind: string, certainty: Certainty, requests: number, from: { repo: string, name: string }, to: { repo: string, name: string } };

export type ExplorerMapQueryVariables = Exact<{
  repo?: string | null | undefined;
}>;


export type ExplorerMapQuery = { services: { links: { totalCount: number, nodes: Array<{ kind: string, certainty: Certainty, requests: number, from: { repo: string, name: string }, to: { repo: string, name: string } }> }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> }, repositoryDependencies: { dependencies: { totalCount: number, nodes: Array<{ from: string, to: string, package: string }> } } };

export type ExplorerServiceCallsQueryVariables = Exact<{
  repo: string;
}>;


export type ExplorerServiceCallsQuery = { services: { links: { nodes: Array<{ kind: string, certainty: Certainty, requests: number, calls: { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, from: { repo: string, name: string }, to: { repo: string, name: string } }> } } };

export type ExplorerLibraryUsesQueryVariables = Exact<{
  name: string;
  within?: Array<string> | null | undefined;
  after?: string | null | undefined;
}>;


export type ExplorerLibraryUsesQuery = { packageUses: { uses: { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type ExplorerAskQueryVariables = Exact<{
  request: string;
  budget?: number | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ExplorerAskQuery = { ask: { text: string, route: string, slices: Array<{ repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ExplorerFolderQueryVariables = Exact<{
  path?: string | null | undefined;
  after?: string | null | undefined;
  repo: string;
  rev?: string | null | undefined;
}>;


export type ExplorerFolderQuery = { tree: { entries: { totalCount: number, nodes: Array<{ path: string, name: string, isFolder: boolean, files: number, lines: number, summary: string, names: Array<string> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ExplorerFileQueryVariables = Exact<{
  path: string;
  repo: string;
  rev?: string | null | undefined;
}>;


export type ExplorerFileQuery = { file: { text: string | null, file: { language: string | null, lines: number, skipped: string | null }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ExplorerNameQueryVariables = Exact<{
  path: string;
  line: number;
  column: number;
  repo: string;
  rev?: string | null | undefined;
}>;


export type ExplorerNameQuery = { file: { nameAt: { declared: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, uses: Array<{ kind: EdgeKind, certainty: Certainty, name: string, package: string | null, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }> } } };

export type ExplorerOutlineQueryVariables = Exact<{
  target: string;
  after?: string | null | undefined;
  repo: string;
  rev?: string | null | undefined;
}>;


export type ExplorerOutlineQuery = { outline: { entries: { totalCount: number, nodes: Array<{ depth: number, symbol: { id: string, kind: SymbolKind, name: string, startLine: number } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type ExplorerSymbolQueryVariables = Exact<{
  target: string;
  repo: string;
  rev?: string | null | undefined;
}>;


export type ExplorerSymbolQuery = { symbol: { target: { doc: string, name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ExplorerReferencesQueryVariables = Exact<{
  target: string;
  after?: string | null | undefined;
  repo: string;
  rev?: string | null | undefined;
}>;


export type ExplorerReferencesQuery = { references: { uses: { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ExplorerImplementationsQueryVariables = Exact<{
  target: string;
  repo: string;
  rev?: string | null | undefined;
}>;


export type ExplorerImplementationsQuery = { implementations: { relatives: { totalCount: number, nodes: Array<{ symbol: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }> }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ExplorerTestsQueryVariables = Exact<{
  target: string;
  repo: string;
  rev?: string | null | undefined;
}>;


export type ExplorerTestsQuery = { plan: { tests: { totalCount: number, nodes: Array<{ certainty: Certainty, symbol: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }> }, testCommands: Array<{ command: string }> } };

export type ExplorerImpactQueryVariables = Exact<{
  target: string;
  depth?: number | null | undefined;
  after?: string | null | undefined;
  repo: string;
  rev?: string | null | undefined;
}>;


export type ExplorerImpactQuery = { impact: { target: { packageRoot: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, summary: { sites: number, files: number }, dependents: { totalCount: number, nodes: Array<{ role: FileRole, depth: number, certainty: Certainty, symbol: { packageRoot: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, path: Array<{ id: string }>, sites: { nodes: Array<{ repo: string, path: string, line: number, column: number, text: string }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ExplorerReviewQueryVariables = Exact<{
  repo: string;
  base?: string | null | undefined;
  head?: string | null | undefined;
}>;


export type ExplorerReviewQuery = { review: { risk: Risk, reasons: Array<{ message: string }>, base: { repo: string, commit: string | null, dirty: boolean }, head: { repo: string, commit: string | null, dirty: boolean }, broken: { totalCount: number, nodes: Array<{ reason: string, certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string }, user: { id: string } }> }, changes: { totalCount: number, nodes: Array<{ kinds: Array<ChangeKind>, before: { packageRoot: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, after: { packageRoot: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }> }, apiChanges: { totalCount: number, nodes: Array<{ change: ApiChangeKind, name: string, path: string, line: number }> }, reach: { totalCount: number, nodes: Array<{ depth: number, certainty: Certainty, isTest: boolean, symbol: { packageRoot: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, path: Array<{ id: string }>, site: { repo: string, path: string, line: number, column: number, text: string } }> }, tests: { totalCount: number }, testCommands: Array<{ repo: string, command: string }>, untested: { totalCount: number, nodes: Array<{ id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }> }, notAnalysed: { totalCount: number, nodes: Array<{ path: string, reason: string }> }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type DependentFragment = { role: FileRole, depth: number, certainty: Certainty, link: EdgeKind, symbol: { name: string, endLine: number, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, path: Array<{ id: string, qualifiedName: string }>, sites: { totalCount: number, nodes: Array<{ repo: string, path: string, line: number, column: number, text: string }> } };

export type ImpactHeadFragment = { folder: string | null, summary: { files: number, sites: number, tests: number }, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }> };

export type ImpactFragment = { folder: string | null, dependents: { totalCount: number, totalIsExact: boolean, nodes: Array<{ role: FileRole, depth: number, certainty: Certainty, link: EdgeKind, symbol: { name: string, endLine: number, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, path: Array<{ id: string, qualifiedName: string }>, sites: { totalCount: number, nodes: Array<{ repo: string, path: string, line: number, column: number, text: string }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, summary: { files: number, sites: number, tests: number }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }>, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }> };

export type ImpactQueryVariables = Exact<{
  target: string;
  depth?: number | null | undefined;
  sites?: number | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ImpactQuery = { impact: { folder: string | null, dependents: { totalCount: number, totalIsExact: boolean, nodes: Array<{ role: FileRole, depth: number, certainty: Certainty, link: EdgeKind, symbol: { name: string, endLine: number, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, path: Array<{ id: string, qualifiedName: string }>, sites: { totalCount: number, nodes: Array<{ repo: string, path: string, line: number, column: number, text: string }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, summary: { files: number, sites: number, tests: number }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }>, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }> } };

export type ImpactChartQueryVariables = Exact<{
  target: string;
  depth?: number | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ImpactChartQuery = { impact: { mermaid: string, folder: string | null, summary: { files: number, sites: number, tests: number }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }>, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }> } };

export type ImpactTextQueryVariables = Exact<{
  target: string;
  depth?: number | null | undefined;
  budget?: number | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ImpactTextQuery = { impact: { text: string, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type OverviewFragment = { repo: string, sections: Array<{ topic: OverviewTopic, title: string, totalCount: number, items: Array<{ name: string, detail: string, path: string, line: number | null }> }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type OverviewQueryVariables = Exact<{
  limit?: number | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type OverviewQuery = { overview: { repo: string, sections: Array<{ topic: OverviewTopic, title: string, totalCount: number, items: Array<{ name: string, detail: string, path: string, line: number | null }> }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type OwnershipFragment = { repo: string, path: string, symbol: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, owners: { totalCount: number, totalIsExact: boolean, nodes: Array<{ name: string, files: number }> }, authors: { totalCount: number, totalIsExact: boolean, nodes: Array<{ name: string, commits: number, lastChange: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type OwnersQueryVariables = Exact<{
  target: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type OwnersQuery = { owners: { repo: string, path: string, symbol: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, owners: { totalCount: number, totalIsExact: boolean, nodes: Array<{ name: string, files: number }> }, authors: { totalCount: number, totalIsExact: boolean, nodes: Array<{ name: string, commits: number, lastChange: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type HotspotsFragment = { repo: string, path: string, commitsRead: number, hotspots: { totalCount: number, totalIsExact: boolean, nodes: Array<{ path: string, commits: number, dependents: number, functions: number, untested: number }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type HotspotsQueryVariables = Exact<{
  path?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type HotspotsQuery = { hotspots: { repo: string, path: string, commitsRead: number, hotspots: { totalCount: number, totalIsExact: boolean, nodes: Array<{ path: string, commits: number, dependents: number, functions: number, untested: number }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type PlannedSiteFragment = { note: string, site: { repo: string, commit: string | null, path: string, line: number, column: number, text: string } };

export type PlanReportQueryVariables = Exact<{
  action: PlanAction;
  target: string;
  to?: string | null | undefined;
  limit?: number | null | undefined;
  color?: boolean | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type PlanReportQuery = { plan: { report: string, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type PlanPatchQueryVariables = Exact<{
  action: PlanAction;
  target: string;
  to?: string | null | undefined;
  limit?: number | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type PlanPatchQuery = { plan: { report: string, patch: string | null, target: { repo: string }, otherPatches: Array<{ repo: string, patch: string }>, clashes: { totalCount: number } } };

export type PlanQueryVariables = Exact<{
  action: PlanAction;
  target: string;
  to?: string | null | undefined;
  declarations?: string | null | undefined;
  sites?: string | null | undefined;
  clashes?: string | null | undefined;
  possibleUses?: string | null | undefined;
  mentions?: string | null | undefined;
  tests?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type PlanQuery = { plan: { action: PlanAction, patch: string | null, target: { id: string, kind: SymbolKind, name: string, qualifiedName: string, repo: string, path: string, startLine: number, endLine: number }, source: Array<{ repo: string, commit: string | null, path: string, startLine: number, endLine: number, text: string }>, otherPatches: Array<{ repo: string, patch: string }>, testCommands: Array<{ repo: string, runner: TestRunner, command: string, args: Array<string>, directory: string }>, declarations: { totalCount: number, totalIsExact: boolean, nodes: Array<{ id: string, kind: SymbolKind, name: string, qualifiedName: string, repo: string, path: string, startLine: number, endLine: number }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, sites: { totalCount: number, totalIsExact: boolean, nodes: Array<{ note: string, site: { repo: string, commit: string | null, path: string, line: number, column: number, text: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, clashes: { totalCount: number, totalIsExact: boolean, nodes: Array<{ note: string, site: { repo: string, commit: string | null, path: string, line: number, column: number, text: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, possibleUses: { totalCount: number, totalIsExact: boolean, nodes: Array<{ note: string, site: { repo: string, commit: string | null, path: string, line: number, column: number, text: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, mentions: { totalCount: number, totalIsExact: boolean, nodes: Array<{ note: string, site: { repo: string, commit: string | null, path: string, line: number, column: number, text: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, tests: { totalCount: number, totalIsExact: boolean, nodes: Array<{ repo: string, path: string, name: string | null, fullName: string | null, depth: number, certainty: Certainty, reason: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type TotalsFragment = { files: number, codeFiles: number, symbols: number, resolvedCalls: number, externalCalls: number, unresolvedCalls: number, languages: Array<{ name: string, support: LanguageSupport, files: number, lines: number }>, problems: Array<{ code: string, files: number }> };

export type ProblemFileFragment = { path: string, code: string, message: string };

export type ProblemPageFragment = { totalCount: number, nodes: Array<{ path: string, code: string, message: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } };

export type RepositoryStatusFragment = { name: string, freshness: Freshness, commit: string | null, dirty: boolean, indexedAt: string | null, staleFileCount: number, staleFiles: Array<string>, source: { kind: SourceKind, location: string, worktree: string | null, branch: string | null }, totals: { files: number, codeFiles: number, symbols: number, resolvedCalls: number, externalCalls: number, unresolvedCalls: number, languages: Array<{ name: string, support: LanguageSupport, files: number, lines: number }>, problems: Array<{ code: string, files: number }> } | null, problemFiles: { totalCount: number, nodes: Array<{ path: string, code: string, message: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, error: { code: string, message: string } | null };

export type StatusQueryVariables = Exact<{
  repo?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type StatusQuery = { repositories: { totalCount: number, nodes: Array<{ name: string, freshness: Freshness, commit: string | null, dirty: boolean, indexedAt: string | null, staleFileCount: number, staleFiles: Array<string>, source: { kind: SourceKind, location: string, worktree: string | null, branch: string | null }, totals: { files: number, codeFiles: number, symbols: number, resolvedCalls: number, externalCalls: number, unresolvedCalls: number, languages: Array<{ name: string, support: LanguageSupport, files: number, lines: number }>, problems: Array<{ code: string, files: number }> } | null, problemFiles: { totalCount: number, nodes: Array<{ path: string, code: string, message: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, error: { code: string, message: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ProblemsQueryVariables = Exact<{
  repo?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ProblemsQuery = { repositories: { nodes: Array<{ problemFiles: { totalCount: number, nodes: Array<{ path: string, code: string, message: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } }> } };

export type RepositoriesQueryVariables = Exact<{
  repo?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type RepositoriesQuery = { repositories: { totalCount: number, nodes: Array<{ name: string, commit: string | null, indexedAt: string | null, source: { kind: SourceKind, location: string, worktree: string | null, branch: string | null } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type RemoveRepositoryMutationVariables = Exact<{
  name: string;
}>;


export type RemoveRepositoryMutation = { removeRepository: string };

export type JobStatusFragment = { id: string, repo: string, state: JobState, attempts: number, workers: number | null, progress: { phase: JobPhase, done: number, total: number } | null, error: { code: string, message: string } | null };

export type UnfinishedJobsQueryVariables = Exact<{ [key: string]: never; }>;


export type UnfinishedJobsQuery = { jobs: Array<{ id: string, repo: string, state: JobState, attempts: number, workers: number | null, progress: { phase: JobPhase, done: number, total: number } | null, error: { code: string, message: string } | null }> };

export type IndexSummaryFragment = { commit: string | null, dirty: boolean, changed: boolean, filesWritten: number, filesLinked: number, milliseconds: number, totals: { files: number, codeFiles: number, symbols: number, resolvedCalls: number, externalCalls: number, unresolvedCalls: number, languages: Array<{ name: string, support: LanguageSupport, files: number, lines: number }>, problems: Array<{ code: string, files: number }> }, problemFiles: Array<{ path: string, code: string, message: string }> };

export type JobFragment = { id: string, repo: string, state: JobState, attempts: number, workers: number | null, summary: { commit: string | null, dirty: boolean, changed: boolean, filesWritten: number, filesLinked: number, milliseconds: number, totals: { files: number, codeFiles: number, symbols: number, resolvedCalls: number, externalCalls: number, unresolvedCalls: number, languages: Array<{ name: string, support: LanguageSupport, files: number, lines: number }>, problems: Array<{ code: string, files: number }> }, problemFiles: Array<{ path: string, code: string, message: string }> } | null, progress: { phase: JobPhase, done: number, total: number } | null, error: { code: string, message: string } | null };

export type IndexMutationVariables = Exact<{
  source?: string | null | undefined;
  name?: string | null | undefined;
  branch?: string | null | undefined;
  rebuild?: boolean | null | undefined;
}>;


export type IndexMutation = { job: { id: string, repo: string, state: JobState, attempts: number, workers: number | null, summary: { commit: string | null, dirty: boolean, changed: boolean, filesWritten: number, filesLinked: number, milliseconds: number, totals: { files: number, codeFiles: number, symbols: number, resolvedCalls: number, externalCalls: number, unresolvedCalls: number, languages: Array<{ name: string, support: LanguageSupport, files: number, lines: number }>, problems: Array<{ code: string, files: number }> }, problemFiles: Array<{ path: string, code: string, message: string }> } | null, progress: { phase: JobPhase, done: number, total: number } | null, error: { code: string, message: string } | null } };

export type IndexProgressSubscriptionVariables = Exact<{
  id: string;
}>;


export type IndexProgressSubscription = { job: { id: string, repo: string, state: JobState, attempts: number, workers: number | null, summary: { commit: string | null, dirty: boolean, changed: boolean, filesWritten: number, filesLinked: number, milliseconds: number, totals: { files: number, codeFiles: number, symbols: number, resolvedCalls: number, externalCalls: number, unresolvedCalls: number, languages: Array<{ name: string, support: LanguageSupport, files: number, lines: number }>, problems: Array<{ code: string, files: number }> }, problemFiles: Array<{ path: string, code: string, message: string }> } | null, progress: { phase: JobPhase, done: number, total: number } | null, error: { code: string, message: string } | null } };

export type SyncJobFragment = { id: string, repo: string, state: JobState, attempts: number, workers: number | null, summary: { commit: string | null, changed: boolean } | null, progress: { phase: JobPhase, done: number, total: number } | null, error: { code: string, message: string } | null };

export type SyncIndexMutationVariables = Exact<{
  source?: string | null | undefined;
  name?: string | null | undefined;
  branch?: string | null | undefined;
}>;


export type SyncIndexMutation = { job: { id: string } };

export type SyncProgressSubscriptionVariables = Exact<{
  id: string;
}>;


export type SyncProgressSubscription = { job: { id: string, repo: string, state: JobState, attempts: number, workers: number | null, summary: { commit: string | null, changed: boolean } | null, progress: { phase: JobPhase, done: number, total: number } | null, error: { code: string, message: string } | null } };

export type SymbolRangeFragment = { id: string, kind: SymbolKind, name: string, qualifiedName: string, repo: string, path: string, startLine: number, endLine: number };

export type CommittedSiteFragment = { repo: string, commit: string | null, path: string, line: number, column: number, text: string };

export type AffectedTestFragment = { repo: string, path: string, name: string | null, fullName: string | null, depth: number, certainty: Certainty, reason: string };

export type TestCommandFragment = { repo: string, runner: TestRunner, command: string, args: Array<string>, directory: string };

export type ChangeFragment = { kinds: Array<ChangeKind>, isPublic: boolean, implied: boolean, before: { id: string, kind: SymbolKind, name: string, qualifiedName: string, repo: string, path: string, startLine: number, endLine: number } | null, after: { id: string, kind: SymbolKind, name: string, qualifiedName: string, repo: string, path: string, startLine: number, endLine: number } | null };

export type VerdictFragment = { risk: Risk, comment?: string, reasons: Array<{ rule: string, risk: Risk, message: string }>, untestedCount: { totalCount: number } };

export type ReviewReportQueryVariables = Exact<{
  repo: string;
  base?: string | null | undefined;
  head?: string | null | undefined;
  diff?: string | null | undefined;
  between?: ReviewSides | null | undefined;
  within?: Array<string> | null | undefined;
  depth?: number | null | undefined;
  post: boolean;
  webUrl?: string | null | undefined;
  format: ReportFormat;
  limit?: number | null | undefined;
  color?: boolean | null | undefined;
}>;


export type ReviewReportQuery = { review: { report: string, risk: Risk, comment?: string, reasons: Array<{ rule: string, risk: Risk, message: string }>, untestedCount: { totalCount: number } } };

export type ReviewCommandsQueryVariables = Exact<{
  repo: string;
  base?: string | null | undefined;
  head?: string | null | undefined;
  diff?: string | null | undefined;
  between?: ReviewSides | null | undefined;
  within?: Array<string> | null | undefined;
  depth?: number | null | undefined;
  post: boolean;
  webUrl?: string | null | undefined;
}>;


export type ReviewCommandsQuery = { review: { risk: Risk, comment?: string, testCommands: Array<{ repo: string, runner: TestRunner, command: string, args: Array<string>, directory: string }>, caveats: Array<{ code: string, message: string }>, reasons: Array<{ rule: string, risk: Risk, message: string }>, untestedCount: { totalCount: number } } };

export type ReviewQueryVariables = Exact<{
  repo: string;
  base?: string | null | undefined;
  head?: string | null | undefined;
  diff?: string | null | undefined;
  between?: ReviewSides | null | undefined;
  within?: Array<string> | null | undefined;
  depth?: number | null | undefined;
  post: boolean;
  webUrl?: string | null | undefined;
  changes?: string | null | undefined;
  apiChanges?: string | null | undefined;
  broken?: string | null | undefined;
  reach?: string | null | undefined;
  tests?: string | null | undefined;
  untested?: string | null | undefined;
  notAnalysed?: string | null | undefined;
}>;


export type ReviewQuery = { review: { risk: Risk, comment?: string, base: { commit: string | null, dirty: boolean }, head: { commit: string | null, dirty: boolean }, testCommands: Array<{ repo: string, runner: TestRunner, command: string, args: Array<string>, directory: string }>, changes: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kinds: Array<ChangeKind>, isPublic: boolean, implied: boolean, before: { id: string, kind: SymbolKind, name: string, qualifiedName: string, repo: string, path: string, startLine: number, endLine: number } | null, after: { id: string, kind: SymbolKind, name: string, qualifiedName: string, repo: string, path: string, startLine: number, endLine: number } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, apiChanges: { totalCount: number, totalIsExact: boolean, nodes: Array<{ change: ApiChangeKind, kind: string, name: string, formerName: string | null, service: string, isContract: boolean, path: string, line: number }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, broken: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: BreakageKind, reason: string, certainty: Certainty, owners: Array<string>, site: { repo: string, commit: string | null, path: string, line: number, column: number, text: string }, cause: { kinds: Array<ChangeKind>, isPublic: boolean, implied: boolean, before: { id: string, kind: SymbolKind, name: string, qualifiedName: string, repo: string, path: string, startLine: number, endLine: number } | null, after: { id: string, kind: SymbolKind, name: string, qualifiedName: string, repo: string, path: string, startLine: number, endLine: number } | null } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, reach: { totalCount: number, totalIsExact: boolean, nodes: Array<{ depth: number, certainty: Certainty, module: string, owners: Array<string>, isTest: boolean, symbol: { id: string, kind: SymbolKind, name: string, qualifiedName: string, repo: string, path: string, startLine: number, endLine: number }, path: Array<{ id: string }>, site: { repo: string, commit: string | null, path: string, line: number, column: number, text: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, tests: { totalCount: number, totalIsExact: boolean, nodes: Array<{ repo: string, path: string, name: string | null, fullName: string | null, depth: number, certainty: Certainty, reason: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, untested: { totalCount: number, totalIsExact: boolean, nodes: Array<{ id: string, kind: SymbolKind, name: string, qualifiedName: string, repo: string, path: string, startLine: number, endLine: number }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, notAnalysed: { totalCount: number, totalIsExact: boolean, nodes: Array<{ path: string, reason: string, isCode: boolean }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, reasons: Array<{ rule: string, risk: Risk, message: string }>, untestedCount: { totalCount: number }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ReviewTextQueryVariables = Exact<{
  repo: string;
  base?: string | null | undefined;
  head?: string | null | undefined;
  diff?: string | null | undefined;
  budget?: number | null | undefined;
}>;


export type ReviewTextQuery = { review: { text: string, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type GrepHitFragment = { repo: string, path: string, line: number, column: number, text: string, symbol: { id: string, kind: SymbolKind, qualifiedName: string } | null, surroundings: { startLine: number, endLine: number, text: string } };

export type GrepQueryVariables = Exact<{
  pattern: string;
  regex?: boolean | null | undefined;
  ignoreCase?: boolean | null | undefined;
  word?: boolean | null | undefined;
  context?: number | null | undefined;
  paths?: Array<string> | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type GrepQuery = { grep: { hits: { totalCount: number, totalIsExact: boolean, nodes: Array<{ repo: string, path: string, line: number, column: number, text: string, symbol: { id: string, kind: SymbolKind, qualifiedName: string } | null, surroundings: { startLine: number, endLine: number, text: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type GrepTextQueryVariables = Exact<{
  pattern: string;
  regex?: boolean | null | undefined;
  ignoreCase?: boolean | null | undefined;
  word?: boolean | null | undefined;
  context?: number | null | undefined;
  paths?: Array<string> | null | undefined;
  budget?: number | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type GrepTextQuery = { grep: { text: string, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type GlobQueryVariables = Exact<{
  pattern: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type GlobQuery = { glob: { files: { totalCount: number, totalIsExact: boolean, nodes: Array<{ repo: string, path: string, language: string | null, role: FileRole, lines: number, skipped: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type GlobTextQueryVariables = Exact<{
  pattern: string;
  budget?: number | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type GlobTextQuery = { glob: { text: string, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type SearchQueryVariables = Exact<{
  query: string;
  kinds?: Array<SymbolKind> | null | undefined;
  paths?: Array<string> | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type SearchQuery = { search: { hits: { totalCount: number, totalIsExact: boolean, nodes: Array<{ repo: string, path: string, startLine: number, endLine: number, role: FileRole, score: number, preview: string, symbol: { id: string, kind: SymbolKind, qualifiedName: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ServiceFragment = { repo: string, name: string };

export type RequestsFragment = { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }> };

export type EndpointFragment = { kind: string, method: string, path: string, file: string, line: number, endLine: number, service: { repo: string, name: string }, handler: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, callers: { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }> }, tests: { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }> } };

export type EndpointPageFragment = { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: string, method: string, path: string, file: string, line: number, endLine: number, service: { repo: string, name: string }, handler: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, callers: { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }> }, tests: { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } };

export type EndpointsFragment = { endpoints: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: string, method: string, path: string, file: string, line: number, endLine: number, service: { repo: string, name: string }, handler: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, callers: { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }> }, tests: { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type EndpointsQueryVariables = Exact<{
  match?: string | null | undefined;
  method?: string | null | undefined;
  kind?: string | null | undefined;
  service?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type EndpointsQuery = { endpoints: { endpoints: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: string, method: string, path: string, file: string, line: number, endLine: number, service: { repo: string, name: string }, handler: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, callers: { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }> }, tests: { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ServiceGraphFragment = { serviceCount: { totalCount: number }, unmatchedCount: { totalCount: number }, uncalledCount: { totalCount: number }, links?: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: string, certainty: Certainty, endpoints: Array<string>, endpointCount: number, requests: number, from: { repo: string, name: string }, to: { repo: string, name: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, unmatched?: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, uncalled?: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: string, method: string, path: string, file: string, line: number, endLine: number, service: { repo: string, name: string }, handler: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, callers: { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }> }, tests: { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type ServicesQueryVariables = Exact<{
  links: boolean;
  unmatched: boolean;
  uncalled: boolean;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ServicesQuery = { services: { serviceCount: { totalCount: number }, unmatchedCount: { totalCount: number }, uncalledCount: { totalCount: number }, links?: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: string, certainty: Certainty, endpoints: Array<string>, endpointCount: number, requests: number, from: { repo: string, name: string }, to: { repo: string, name: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, unmatched?: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, uncalled?: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: string, method: string, path: string, file: string, line: number, endLine: number, service: { repo: string, name: string }, handler: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, callers: { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }> }, tests: { totalCount: number, nodes: Array<{ certainty: Certainty, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ServicesChartQueryVariables = Exact<{
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ServicesChartQuery = { services: { mermaid: string, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type CaveatFragment = { code: string, message: string };

export type StateFragment = { repo: string, commit: string | null, dirty: boolean };

type Result_H48YxnbYWbLrzddbPhacpS1bipy7J8siKk5gld8Hf3o_Fragment = { describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

type Result_O096VCxF9gn01Zq1YaMb6eIyjFOwqhVx9GjkIebbyM_Fragment = { describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type ResultFragment =
  | Result_H48YxnbYWbLrzddbPhacpS1bipy7J8siKk5gld8Hf3o_Fragment
  | Result_O096VCxF9gn01Zq1YaMb6eIyjFOwqhVx9GjkIebbyM_Fragment
;

export type PageEndFragment = { hasNextPage: boolean, endCursor: string | null };

export type SymbolFragment = { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number };

export type DeclarationFragment = { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number };

export type LookupFragment = { target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }> };

export type SiteFragment = { repo: string, path: string, line: number, column: number, text: string };

export type SliceFragment = { repo: string, commit: string | null, path: string, startLine: number, endLine: number, text: string };

export type UseFragment = { kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null };

export type TreeFragment = { repo: string, path: string, entries: { totalCount: number, totalIsExact: boolean, nodes: Array<{ path: string, name: string, isFolder: boolean, depth: number, files: number, lines: number, role: FileRole, summary: string, names: Array<string> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type TreeQueryVariables = Exact<{
  path?: string | null | undefined;
  depth?: number | null | undefined;
  otherFiles?: boolean | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type TreeQuery = { tree: { repo: string, path: string, entries: { totalCount: number, totalIsExact: boolean, nodes: Array<{ path: string, name: string, isFolder: boolean, depth: number, files: number, lines: number, role: FileRole, summary: string, names: Array<string> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type DependencyFragment = { from: string, to: string, outside: boolean, imports: number };

export type DependenciesFragment = { repo: string, path: string, root: string, dependencies: { totalCount: number, totalIsExact: boolean, nodes: Array<{ from: string, to: string, outside: boolean, imports: number, site: { repo: string, path: string, line: number, column: number, text: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type DependenciesQueryVariables = Exact<{
  path?: string | null | undefined;
  by?: Grouping | null | undefined;
  depth?: number | null | undefined;
  tests?: boolean | null | undefined;
  outside?: boolean | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type DependenciesQuery = { dependencies: { repo: string, path: string, root: string, dependencies: { totalCount: number, totalIsExact: boolean, nodes: Array<{ from: string, to: string, outside: boolean, imports: number, site: { repo: string, path: string, line: number, column: number, text: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type DependenciesChartQueryVariables = Exact<{
  path?: string | null | undefined;
  by?: Grouping | null | undefined;
  depth?: number | null | undefined;
  tests?: boolean | null | undefined;
  outside?: boolean | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type DependenciesChartQuery = { dependencies: { repo: string, path: string, root: string, mermaid: string, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type CyclesFragment = { repo: string, path: string, cycles: { totalCount: number, totalIsExact: boolean, nodes: Array<{ fileCount: number, paths: Array<string>, steps: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type CyclesQueryVariables = Exact<{
  path?: string | null | undefined;
  lazy?: boolean | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type CyclesQuery = { cycles: { repo: string, path: string, cycles: { totalCount: number, totalIsExact: boolean, nodes: Array<{ fileCount: number, paths: Array<string>, steps: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type CyclesChartQueryVariables = Exact<{
  path?: string | null | undefined;
  lazy?: boolean | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type CyclesChartQuery = { cycles: { repo: string, path: string, mermaid: string, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type RepositoryDependenciesFragment = { dependencies: { totalCount: number, totalIsExact: boolean, nodes: Array<{ from: string, to: string, package: string, range: string | null, version: string | null, excluded: boolean }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type RepositoryDependenciesQueryVariables = Exact<{
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type RepositoryDependenciesQuery = { repositoryDependencies: { dependencies: { totalCount: number, totalIsExact: boolean, nodes: Array<{ from: string, to: string, package: string, range: string | null, version: string | null, excluded: boolean }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type RepositoryDependenciesChartQueryVariables = Exact<{
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type RepositoryDependenciesChartQuery = { repositoryDependencies: { mermaid: string, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ExportQueryVariables = Exact<{
  kind: ExportKind;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ExportQuery = { export: { text: string, caveats: Array<{ code: string, message: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type SourceFragment = { target: { doc: string, exported: boolean, name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number, source: { repo: string, commit: string | null, path: string, startLine: number, endLine: number, text: string } | null } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type SourceQueryVariables = Exact<{
  target: string;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type SourceQuery = { symbol: { target: { doc: string, exported: boolean, name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number, source: { repo: string, commit: string | null, path: string, startLine: number, endLine: number, text: string } | null } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type OutlineFragment = { entries: { totalCount: number, totalIsExact: boolean, nodes: Array<{ depth: number, symbol: { exported: boolean, name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type OutlineQueryVariables = Exact<{
  target: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type OutlineQuery = { outline: { entries: { totalCount: number, totalIsExact: boolean, nodes: Array<{ depth: number, symbol: { exported: boolean, name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type HierarchyFragment = { relatives: { totalCount: number, totalIsExact: boolean, nodes: Array<{ name: string, depth: number, kind: EdgeKind, symbol: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, via: { id: string, qualifiedName: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type SupertypesQueryVariables = Exact<{
  target: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type SupertypesQuery = { supertypes: { relatives: { totalCount: number, totalIsExact: boolean, nodes: Array<{ name: string, depth: number, kind: EdgeKind, symbol: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, via: { id: string, qualifiedName: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type SupertypesChartQueryVariables = Exact<{
  target: string;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type SupertypesChartQuery = { supertypes: { mermaid: string, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type SubtypesQueryVariables = Exact<{
  target: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type SubtypesQuery = { subtypes: { relatives: { totalCount: number, totalIsExact: boolean, nodes: Array<{ name: string, depth: number, kind: EdgeKind, symbol: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, via: { id: string, qualifiedName: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type SubtypesChartQueryVariables = Exact<{
  target: string;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type SubtypesChartQuery = { subtypes: { mermaid: string, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ImplementationsQueryVariables = Exact<{
  target: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ImplementationsQuery = { implementations: { relatives: { totalCount: number, totalIsExact: boolean, nodes: Array<{ name: string, depth: number, kind: EdgeKind, symbol: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, via: { id: string, qualifiedName: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ImplementationsChartQueryVariables = Exact<{
  target: string;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ImplementationsChartQuery = { implementations: { mermaid: string, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type UnusedFragment = { symbols: { totalCount: number, totalIsExact: boolean, nodes: Array<{ exported: boolean, name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type UnusedQueryVariables = Exact<{
  path?: string | null | undefined;
  exported?: boolean | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type UnusedQuery = { unused: { symbols: { totalCount: number, totalIsExact: boolean, nodes: Array<{ exported: boolean, name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type TextFragment = { text: string, tokens?: number, slices?: Array<{ repo: string, commit: string | null, path: string, startLine: number, endLine: number, text: string }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type AskQueryVariables = Exact<{
  request: string;
  intent?: Intent | null | undefined;
  budget?: number | null | undefined;
  session?: string | null | undefined;
  afresh?: boolean | null | undefined;
  json?: boolean;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type AskQuery = { ask: { intent: Intent, decidedBy: GateTier, rule: string | null, route: string, text: string, tokens?: number, slices?: Array<{ repo: string, commit: string | null, path: string, startLine: number, endLine: number, text: string }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ContextQueryVariables = Exact<{
  task: string;
  paths?: Array<string> | null | undefined;
  budget?: number | null | undefined;
  session?: string | null | undefined;
  afresh?: boolean | null | undefined;
  json?: boolean;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ContextQuery = { context: { intent: Intent, decidedBy: GateTier, text: string, tokens?: number, slices?: Array<{ repo: string, commit: string | null, path: string, startLine: number, endLine: number, text: string }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ReadQueryVariables = Exact<{
  path: string;
  startLine?: number | null | undefined;
  endLine?: number | null | undefined;
  purpose?: string | null | undefined;
  budget?: number | null | undefined;
  session?: string | null | undefined;
  afresh?: boolean | null | undefined;
  json?: boolean;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ReadQuery = { read: { complete: boolean, nextLine: number | null, text: string, tokens?: number, file: { repo: string, path: string, lines: number }, slices?: Array<{ repo: string, commit: string | null, path: string, startLine: number, endLine: number, text: string }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type PackQueryVariables = Exact<{
  path?: string | null | undefined;
  budget?: number | null | undefined;
  json?: boolean;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type PackQuery = { pack: { text: string, tokens?: number, slices?: Array<{ repo: string, commit: string | null, path: string, startLine: number, endLine: number, text: string }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type VerifyQueryVariables = Exact<{
  text: string;
  budget?: number | null | undefined;
  json?: boolean;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type VerifyQuery = { verifyCitations: { falseCount: number, text: string, citations?: Array<{ cited: string, path: string, startLine: number, endLine: number, status: CitationStatus, message: string, claims: Array<{ kind: ClaimKind, text: string, found: boolean, line: number | null }>, source: { repo: string, path: string, startLine: number, endLine: number, text: string } | null, symbol: { id: string, qualifiedName: string } | null, correction: { repo: string, path: string, line: number } | null }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type CondenseQueryVariables = Exact<{
  output: string;
  budget?: number | null | undefined;
  json?: boolean;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type CondenseQuery = { condense: { id: string, abstract: string, text: string, changed: boolean, tokens?: number, caveats: Array<{ code: string, message: string }> } };

export type OriginalQueryVariables = Exact<{
  id: string;
  startLine?: number | null | undefined;
  budget?: number | null | undefined;
}>;


export type OriginalQuery = { original: { text: string, startLine: number, endLine: number, totalLines: number } };

export type TokenFragment = { id: string, name: string, admin: boolean, repos: Array<string>, createdAt: string, expiresAt: string | null };

export type CreateTokenMutationVariables = Exact<{
  name: string;
  repos?: Array<string> | null | undefined;
  admin?: boolean | null | undefined;
  days?: number | null | undefined;
}>;


export type CreateTokenMutation = { createToken: { secret: string, token: { id: string, name: string, admin: boolean, repos: Array<string>, createdAt: string, expiresAt: string | null } } };

export type TokensQueryVariables = Exact<{ [key: string]: never; }>;


export type TokensQuery = { tokens: Array<{ id: string, name: string, admin: boolean, repos: Array<string>, createdAt: string, expiresAt: string | null }> };

export type RevokeTokenMutationVariables = Exact<{
  name: string;
}>;


export type RevokeTokenMutation = { revokeToken: { id: string, name: string, admin: boolean, repos: Array<string>, createdAt: string, expiresAt: string | null } };

export type UseListFragment = { uses: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type CallersQueryVariables = Exact<{
  target: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type CallersQuery = { callers: { uses: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type CallersChartQueryVariables = Exact<{
  target: string;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type CallersChartQuery = { callers: { mermaid: string, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type CalleesQueryVariables = Exact<{
  target: string;
  outside?: boolean | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type CalleesQuery = { callees: { uses: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type CalleesChartQueryVariables = Exact<{
  target: string;
  outside?: boolean | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type CalleesChartQuery = { callees: { mermaid: string, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ReferencesQueryVariables = Exact<{
  target: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ReferencesQuery = { references: { uses: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ReferencesChartQueryVariables = Exact<{
  target: string;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ReferencesChartQuery = { references: { mermaid: string, target: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type CallPathHeadFragment = { from: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, to: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, steps: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }> };

export type CallPathFragment = { from: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, to: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, steps: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type CallPathQueryVariables = Exact<{
  from: string;
  to: string;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type CallPathQuery = { callPath: { from: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, to: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, steps: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type CallPathChartQueryVariables = Exact<{
  from: string;
  to: string;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type CallPathChartQuery = { callPath: { mermaid: string, from: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, to: { name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null, candidates: Array<{ name: string, endLine: number, signature: string, id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }>, steps: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }>, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ImportListFragment = { repo: string, path: string, uses: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type ImportsQueryVariables = Exact<{
  target: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ImportsQuery = { imports: { repo: string, path: string, uses: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ImportsChartQueryVariables = Exact<{
  target: string;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ImportsChartQuery = { imports: { repo: string, path: string, mermaid: string, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ImportersQueryVariables = Exact<{
  target: string;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ImportersQuery = { importers: { repo: string, path: string, uses: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type ImportersChartQueryVariables = Exact<{
  target: string;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type ImportersChartQuery = { importers: { repo: string, path: string, mermaid: string, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export type PackageUsesFragment = { name: string, requirements: { totalCount: number, nodes: Array<{ repo: string, manifest: string, range: string | null }> }, uses: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> };

export type PackageUsesQueryVariables = Exact<{
  name: string;
  ecosystem?: Ecosystem | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
  repo?: string | null | undefined;
  rev?: string | null | undefined;
  within?: Array<string> | null | undefined;
}>;


export type PackageUsesQuery = { packageUses: { name: string, requirements: { totalCount: number, nodes: Array<{ repo: string, manifest: string, range: string | null }> }, uses: { totalCount: number, totalIsExact: boolean, nodes: Array<{ kind: EdgeKind, certainty: Certainty, role: FileRole, name: string, package: string | null, site: { repo: string, path: string, line: number, column: number, text: string }, from: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number }, to: { id: string, kind: SymbolKind, qualifiedName: string, repo: string, path: string, startLine: number } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, describes: Array<{ repo: string, commit: string | null, dirty: boolean }>, caveats: Array<{ code: string, message: string }> } };

export const ExplorerRepositoryNamesDocument: Operation<ExplorerRepositoryNamesQuery, ExplorerRepositoryNamesQueryVariables> = "query ExplorerRepositoryNames{repositories(first:1000){nodes{name}}}";

export const ExplorerRepositoriesDocument: Operation<ExplorerRepositoriesQuery, ExplorerRepositoriesQueryVariables> = "query ExplorerRepositories($after:String){repositories(first:1000 after:$after){nodes{name freshness commit indexedAt totals{files languages{name}}error{message}}totalCount pageInfo{...PageEnd}}}fragment PageEnd on PageInfo{hasNextPage endCursor}";

export const ExplorerJobsDocument: Operation<ExplorerJobsQuery, ExplorerJobsQueryVariables> = "query ExplorerJobs{jobs{id repo state progress{phase done total}}}";

export const ExplorerMapDocument: Operation<ExplorerMapQuery, ExplorerMapQueryVariables> = "fragment ServiceArrow on ServiceLink{from{...Service}to{...Service}kind certainty requests}query ExplorerMap($repo:String){services(repo:$repo){links(first:500){nodes{...ServiceArrow}totalCount}...Result}repositoryDependencies(repo:$repo){dependencies(first:500){nodes{from to package}totalCount}}}fragment Service on Service{repo name}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}";

export const ExplorerServiceCallsDocument: Operation<ExplorerServiceCallsQuery, ExplorerServiceCallsQueryVariables> = "fragment SiteUses on UseConnection{nodes{certainty site{...Site}}totalCount pageInfo{...PageEnd}}fragment ServiceArrow on ServiceLink{from{...Service}to{...Service}kind certainty requests}query ExplorerServiceCalls($repo:String!){services(repo:$repo){links(first:100){nodes{...ServiceArrow calls(first:30){...SiteUses}}}}}fragment Service on Service{repo name}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Site on Site{repo path line column text}";

export const ExplorerLibraryUsesDocument: Operation<ExplorerLibraryUsesQuery, ExplorerLibraryUsesQueryVariables> = "fragment SiteUses on UseConnection{nodes{certainty site{...Site}}totalCount pageInfo{...PageEnd}}query ExplorerLibraryUses($name:String!$within:[String!]$after:String){packageUses(name:$name within:$within){uses(first:50 after:$after){...SiteUses}}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Site on Site{repo path line column text}";

export const ExplorerAskDocument: Operation<ExplorerAskQuery, ExplorerAskQueryVariables> = "query ExplorerAsk($request:String!$budget:Int$repo:String$rev:String$within:[String!]){ask(request:$request budget:$budget repo:$repo rev:$rev within:$within){text route slices{repo path startLine}...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}";

export const ExplorerFolderDocument: Operation<ExplorerFolderQuery, ExplorerFolderQueryVariables> = "query ExplorerFolder($path:String$after:String$repo:String!$rev:String){tree(path:$path depth:1 otherFiles:true repo:$repo rev:$rev){entries(first:300 after:$after){nodes{path name isFolder files lines summary names}totalCount pageInfo{...PageEnd}}...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}";

export const ExplorerFileDocument: Operation<ExplorerFileQuery, ExplorerFileQueryVariables> = "query ExplorerFile($path:String!$repo:String!$rev:String){file(path:$path repo:$repo rev:$rev){file{language lines skipped}text ...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}";

export const ExplorerNameDocument: Operation<ExplorerNameQuery, ExplorerNameQueryVariables> = "query ExplorerName($path:String!$line:Int!$column:Int!$repo:String!$rev:String){file(path:$path repo:$repo rev:$rev){nameAt(line:$line column:$column){declared{...Symbol}uses{kind certainty name package to{...Symbol}}}}}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}";

export const ExplorerOutlineDocument: Operation<ExplorerOutlineQuery, ExplorerOutlineQueryVariables> = "query ExplorerOutline($target:String!$after:String$repo:String!$rev:String){outline(target:$target repo:$repo rev:$rev){entries(first:1000 after:$after){nodes{depth symbol{id kind name startLine}}totalCount pageInfo{...PageEnd}}}}fragment PageEnd on PageInfo{hasNextPage endCursor}";

export const ExplorerSymbolDocument: Operation<ExplorerSymbolQuery, ExplorerSymbolQueryVariables> = "query ExplorerSymbol($target:String!$repo:String!$rev:String){symbol(target:$target repo:$repo rev:$rev){target{...Declaration doc}...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}";

export const ExplorerReferencesDocument: Operation<ExplorerReferencesQuery, ExplorerReferencesQueryVariables> = "fragment SiteUses on UseConnection{nodes{certainty site{...Site}}totalCount pageInfo{...PageEnd}}query ExplorerReferences($target:String!$after:String$repo:String!$rev:String){references(target:$target repo:$repo rev:$rev within:[\"*\"]){uses(first:100 after:$after){...SiteUses}...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Site on Site{repo path line column text}";

export const ExplorerImplementationsDocument: Operation<ExplorerImplementationsQuery, ExplorerImplementationsQueryVariables> = "query ExplorerImplementations($target:String!$repo:String!$rev:String){implementations(target:$target repo:$repo rev:$rev within:[\"*\"]){relatives(first:200){nodes{symbol{...Symbol}}totalCount}...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}";

export const ExplorerTestsDocument: Operation<ExplorerTestsQuery, ExplorerTestsQueryVariables> = "query ExplorerTests($target:String!$repo:String!$rev:String){plan(action:VALUE target:$target repo:$repo rev:$rev){tests(first:200){nodes{certainty symbol{...Symbol}}totalCount}testCommands{command}}}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}";

export const ExplorerImpactDocument: Operation<ExplorerImpactQuery, ExplorerImpactQueryVariables> = "fragment PlacedSymbol on Symbol{...Symbol packageRoot}query ExplorerImpact($target:String!$depth:Int$after:String$repo:String!$rev:String){impact(target:$target depth:$depth repo:$repo rev:$rev){target{...PlacedSymbol}candidates{...Symbol}summary{sites files}dependents(first:1000 after:$after){nodes{symbol{...PlacedSymbol}role depth certainty path{id}sites(first:2){nodes{...Site}}}totalCount pageInfo{...PageEnd}}...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Site on Site{repo path line column text}";

export const ExplorerReviewDocument: Operation<ExplorerReviewQuery, ExplorerReviewQueryVariables> = "fragment PlacedSymbol on Symbol{...Symbol packageRoot}query ExplorerReview($repo:String!$base:String$head:String){review(repo:$repo base:$base head:$head){risk reasons{message}base{...State}head{...State}broken(first:200){nodes{site{...Site}reason certainty user{id}}totalCount}changes(first:200){nodes{kinds before{...PlacedSymbol}after{...PlacedSymbol}}totalCount}apiChanges(first:100){nodes{change name path line}totalCount}reach(first:1000){nodes{symbol{...PlacedSymbol}depth certainty isTest path{id}site{...Site}}totalCount}tests(first:0){totalCount}testCommands{repo command}untested(first:100){nodes{...Symbol}totalCount}notAnalysed(first:100){nodes{path reason}totalCount}...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Site on Site{repo path line column text}";

export const ImpactDocument: Operation<ImpactQuery, ImpactQueryVariables> = "fragment Dependent on Dependent{symbol{...Symbol name endLine}role depth certainty link path{id qualifiedName}sites(first:$sites){nodes{...Site}totalCount}}fragment ImpactHead on Impact{...Lookup folder summary{files sites tests}}fragment Impact on Impact{...ImpactHead dependents(first:$first after:$after){nodes{...Dependent}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query Impact($target:String!$depth:Int$sites:Int$first:Int$after:String$repo:String$rev:String$within:[String!]){impact(target:$target depth:$depth repo:$repo rev:$rev within:$within){...Impact}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}fragment Site on Site{repo path line column text}";

export const ImpactChartDocument: Operation<ImpactChartQuery, ImpactChartQueryVariables> = "fragment ImpactHead on Impact{...Lookup folder summary{files sites tests}}query ImpactChart($target:String!$depth:Int$repo:String$rev:String$within:[String!]){impact(target:$target depth:$depth repo:$repo rev:$rev within:$within){...ImpactHead mermaid ...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}";

export const ImpactTextDocument: Operation<ImpactTextQuery, ImpactTextQueryVariables> = "query ImpactText($target:String!$depth:Int$budget:Int$repo:String$rev:String$within:[String!]){impact(target:$target depth:$depth repo:$repo rev:$rev within:$within){text(budget:$budget)...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}";

export const OverviewDocument: Operation<OverviewQuery, OverviewQueryVariables> = "fragment Overview on Overview{repo sections{topic title items{name detail path line}totalCount}...Result}query Overview($limit:Int$repo:String$rev:String$within:[String!]){overview(limit:$limit repo:$repo rev:$rev within:$within){...Overview}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}";

export const OwnersDocument: Operation<OwnersQuery, OwnersQueryVariables> = "fragment Ownership on Ownership{repo path symbol{...Symbol}owners(first:20){nodes{name files}totalCount totalIsExact}authors(first:$first after:$after){nodes{name commits lastChange}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query Owners($target:String!$first:Int$after:String$repo:String$rev:String$within:[String!]){owners(target:$target repo:$repo rev:$rev within:$within){...Ownership}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}";

export const HotspotsDocument: Operation<HotspotsQuery, HotspotsQueryVariables> = "fragment Hotspots on HotspotList{repo path commitsRead hotspots(first:$first after:$after){nodes{path commits dependents functions untested}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query Hotspots($path:String$first:Int$after:String$repo:String$rev:String$within:[String!]){hotspots(path:$path repo:$repo rev:$rev within:$within){...Hotspots}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}";

export const PlanReportDocument: Operation<PlanReportQuery, PlanReportQueryVariables> = "query PlanReport($action:PlanAction!$target:String!$to:String$limit:Int$color:Boolean$repo:String$rev:String$within:[String!]){plan(action:$action target:$target to:$to repo:$repo rev:$rev within:$within){report(limit:$limit color:$color)...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}";

export const PlanPatchDocument: Operation<PlanPatchQuery, PlanPatchQueryVariables> = "query PlanPatch($action:PlanAction!$target:String!$to:String$limit:Int$repo:String$rev:String$within:[String!]){plan(action:$action target:$target to:$to repo:$repo rev:$rev within:$within){report(limit:$limit color:false)target{repo}patch otherPatches{repo patch}clashes(first:0){totalCount}}}";

export const PlanDocument: Operation<PlanQuery, PlanQueryVariables> = "fragment PlannedSite on PlannedSite{site{...CommittedSite}note}query Plan($action:PlanAction!$target:String!$to:String$declarations:String$sites:String$clashes:String$possibleUses:String$mentions:String$tests:String$repo:String$rev:String$within:[String!]){plan(action:$action target:$target to:$to repo:$repo rev:$rev within:$within){action target{...SymbolRange}source{...Slice}patch otherPatches{repo patch}testCommands{...TestCommand}...Result declarations(first:1000 after:$declarations){nodes{...SymbolRange}totalCount totalIsExact pageInfo{...PageEnd}}sites(first:1000 after:$sites){nodes{...PlannedSite}totalCount totalIsExact pageInfo{...PageEnd}}clashes(first:1000 after:$clashes){nodes{...PlannedSite}totalCount totalIsExact pageInfo{...PageEnd}}possibleUses(first:1000 after:$possibleUses){nodes{...PlannedSite}totalCount totalIsExact pageInfo{...PageEnd}}mentions(first:1000 after:$mentions){nodes{...PlannedSite}totalCount totalIsExact pageInfo{...PageEnd}}tests(first:1000 after:$tests){nodes{...AffectedTest}totalCount totalIsExact pageInfo{...PageEnd}}}}fragment SymbolRange on Symbol{id kind name qualifiedName repo path startLine endLine}fragment CommittedSite on Site{repo commit path line column text}fragment AffectedTest on AffectedTest{repo path name fullName depth certainty reason}fragment TestCommand on TestCommand{repo runner command args directory}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Slice on Slice{repo commit path startLine endLine text}";

export const StatusDocument: Operation<StatusQuery, StatusQueryVariables> = "fragment Totals on IndexTotals{files codeFiles symbols resolvedCalls externalCalls unresolvedCalls languages{name support files lines}problems{code files}}fragment ProblemFile on ProblemFile{path code message}fragment ProblemPage on ProblemFileConnection{nodes{...ProblemFile}totalCount pageInfo{...PageEnd}}fragment RepositoryStatus on Repository{name source{kind location worktree branch}freshness commit dirty indexedAt totals{...Totals}staleFileCount staleFiles problemFiles(first:1000){...ProblemPage}error{code message}}query Status($repo:String$first:Int$after:String){repositories(repo:$repo first:$first after:$after){nodes{...RepositoryStatus}totalCount pageInfo{...PageEnd}}}fragment PageEnd on PageInfo{hasNextPage endCursor}";

export const ProblemsDocument: Operation<ProblemsQuery, ProblemsQueryVariables> = "fragment ProblemFile on ProblemFile{path code message}fragment ProblemPage on ProblemFileConnection{nodes{...ProblemFile}totalCount pageInfo{...PageEnd}}query Problems($repo:String$first:Int$after:String){repositories(repo:$repo){nodes{problemFiles(first:$first after:$after){...ProblemPage}}}}fragment PageEnd on PageInfo{hasNextPage endCursor}";

export const RepositoriesDocument: Operation<RepositoriesQuery, RepositoriesQueryVariables> = "query Repositories($repo:String$first:Int$after:String){repositories(repo:$repo first:$first after:$after){nodes{name commit indexedAt source{kind location worktree branch}}totalCount pageInfo{...PageEnd}}}fragment PageEnd on PageInfo{hasNextPage endCursor}";

export const RemoveRepositoryDocument: Operation<RemoveRepositoryMutation, RemoveRepositoryMutationVariables> = "mutation RemoveRepository($name:String!){removeRepository(name:$name)}";

export const UnfinishedJobsDocument: Operation<UnfinishedJobsQuery, UnfinishedJobsQueryVariables> = "fragment JobStatus on Job{id repo state attempts workers progress{phase done total}error{code message}}query UnfinishedJobs{jobs{...JobStatus}}";

export const IndexDocument: Operation<IndexMutation, IndexMutationVariables> = "fragment Totals on IndexTotals{files codeFiles symbols resolvedCalls externalCalls unresolvedCalls languages{name support files lines}problems{code files}}fragment ProblemFile on ProblemFile{path code message}fragment JobStatus on Job{id repo state attempts workers progress{phase done total}error{code message}}fragment IndexSummary on IndexSummary{commit dirty changed filesWritten filesLinked milliseconds totals{...Totals}problemFiles{...ProblemFile}}fragment Job on Job{...JobStatus summary{...IndexSummary}}mutation Index($source:String$name:String$branch:String$rebuild:Boolean){job:indexRepository(source:$source name:$name branch:$branch rebuild:$rebuild){...Job}}";

export const IndexProgressDocument: Operation<IndexProgressSubscription, IndexProgressSubscriptionVariables> = "fragment Totals on IndexTotals{files codeFiles symbols resolvedCalls externalCalls unresolvedCalls languages{name support files lines}problems{code files}}fragment ProblemFile on ProblemFile{path code message}fragment JobStatus on Job{id repo state attempts workers progress{phase done total}error{code message}}fragment IndexSummary on IndexSummary{commit dirty changed filesWritten filesLinked milliseconds totals{...Totals}problemFiles{...ProblemFile}}fragment Job on Job{...JobStatus summary{...IndexSummary}}subscription IndexProgress($id:ID!){job:jobProgress(id:$id){...Job}}";

export const SyncIndexDocument: Operation<SyncIndexMutation, SyncIndexMutationVariables> = "mutation SyncIndex($source:String$name:String$branch:String){job:indexRepository(source:$source name:$name branch:$branch){id}}";

export const SyncProgressDocument: Operation<SyncProgressSubscription, SyncProgressSubscriptionVariables> = "fragment JobStatus on Job{id repo state attempts workers progress{phase done total}error{code message}}fragment SyncJob on Job{...JobStatus summary{commit changed}}subscription SyncProgress($id:ID!){job:jobProgress(id:$id){...SyncJob}}";

export const ReviewReportDocument: Operation<ReviewReportQuery, ReviewReportQueryVariables> = "fragment Verdict on Review{risk reasons{rule risk message}untestedCount:untested(first:0){totalCount}comment:report(format:MARKDOWN webUrl:$webUrl)@include(if:$post)}query ReviewReport($repo:String!$base:String$head:String$diff:String$between:ReviewSides$within:[String!]$depth:Int$post:Boolean!$webUrl:String$format:ReportFormat!$limit:Int$color:Boolean){review(repo:$repo base:$base head:$head diff:$diff between:$between within:$within depth:$depth){...Verdict report(format:$format limit:$limit color:$color webUrl:$webUrl)}}";

export const ReviewCommandsDocument: Operation<ReviewCommandsQuery, ReviewCommandsQueryVariables> = "fragment TestCommand on TestCommand{repo runner command args directory}fragment Verdict on Review{risk reasons{rule risk message}untestedCount:untested(first:0){totalCount}comment:report(format:MARKDOWN webUrl:$webUrl)@include(if:$post)}query ReviewCommands($repo:String!$base:String$head:String$diff:String$between:ReviewSides$within:[String!]$depth:Int$post:Boolean!$webUrl:String){review(repo:$repo base:$base head:$head diff:$diff between:$between within:$within depth:$depth){...Verdict testCommands{...TestCommand}caveats{code message}}}";

export const ReviewDocument: Operation<ReviewQuery, ReviewQueryVariables> = "fragment SymbolRange on Symbol{id kind name qualifiedName repo path startLine endLine}fragment CommittedSite on Site{repo commit path line column text}fragment AffectedTest on AffectedTest{repo path name fullName depth certainty reason}fragment TestCommand on TestCommand{repo runner command args directory}fragment Change on SymbolChange{kinds isPublic implied before{...SymbolRange}after{...SymbolRange}}fragment Verdict on Review{risk reasons{rule risk message}untestedCount:untested(first:0){totalCount}comment:report(format:MARKDOWN webUrl:$webUrl)@include(if:$post)}query Review($repo:String!$base:String$head:String$diff:String$between:ReviewSides$within:[String!]$depth:Int$post:Boolean!$webUrl:String$changes:String$apiChanges:String$broken:String$reach:String$tests:String$untested:String$notAnalysed:String){review(repo:$repo base:$base head:$head diff:$diff between:$between within:$within depth:$depth){...Verdict base{commit dirty}head{commit dirty}testCommands{...TestCommand}...Result changes(first:1000 after:$changes){nodes{...Change}totalCount totalIsExact pageInfo{...PageEnd}}apiChanges(first:1000 after:$apiChanges){nodes{change kind name formerName service isContract path line}totalCount totalIsExact pageInfo{...PageEnd}}broken(first:1000 after:$broken){nodes{kind site{...CommittedSite}reason certainty owners cause{...Change}}totalCount totalIsExact pageInfo{...PageEnd}}reach(first:1000 after:$reach){nodes{symbol{...SymbolRange}depth certainty path{id}site{...CommittedSite}module owners isTest}totalCount totalIsExact pageInfo{...PageEnd}}tests(first:1000 after:$tests){nodes{...AffectedTest}totalCount totalIsExact pageInfo{...PageEnd}}untested(first:1000 after:$untested){nodes{...SymbolRange}totalCount totalIsExact pageInfo{...PageEnd}}notAnalysed(first:1000 after:$notAnalysed){nodes{path reason isCode}totalCount totalIsExact pageInfo{...PageEnd}}}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}";

export const ReviewTextDocument: Operation<ReviewTextQuery, ReviewTextQueryVariables> = "query ReviewText($repo:String!$base:String$head:String$diff:String$budget:Int){review(repo:$repo base:$base head:$head diff:$diff){text(budget:$budget)...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}";

export const GrepDocument: Operation<GrepQuery, GrepQueryVariables> = "fragment GrepHit on GrepHit{repo path line column text symbol{id kind qualifiedName}surroundings{startLine endLine text}}query Grep($pattern:String!$regex:Boolean$ignoreCase:Boolean$word:Boolean$context:Int$paths:[String!]$first:Int$after:String$repo:String$rev:String$within:[String!]){grep(pattern:$pattern regex:$regex ignoreCase:$ignoreCase word:$word context:$context paths:$paths first:$first after:$after repo:$repo rev:$rev within:$within){hits{nodes{...GrepHit}totalCount totalIsExact pageInfo{...PageEnd}}...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}";

export const GrepTextDocument: Operation<GrepTextQuery, GrepTextQueryVariables> = "query GrepText($pattern:String!$regex:Boolean$ignoreCase:Boolean$word:Boolean$context:Int$paths:[String!]$budget:Int$repo:String$rev:String$within:[String!]){grep(pattern:$pattern regex:$regex ignoreCase:$ignoreCase word:$word context:$context paths:$paths budget:$budget repo:$repo rev:$rev within:$within){text ...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}";

export const GlobDocument: Operation<GlobQuery, GlobQueryVariables> = "query Glob($pattern:String!$first:Int$after:String$repo:String$rev:String$within:[String!]){glob(pattern:$pattern first:$first after:$after repo:$repo rev:$rev within:$within){files{nodes{repo path language role lines skipped}totalCount totalIsExact pageInfo{...PageEnd}}...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}";

export const GlobTextDocument: Operation<GlobTextQuery, GlobTextQueryVariables> = "query GlobText($pattern:String!$budget:Int$repo:String$rev:String$within:[String!]){glob(pattern:$pattern budget:$budget repo:$repo rev:$rev within:$within){text ...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}";

export const SearchDocument: Operation<SearchQuery, SearchQueryVariables> = "query Search($query:String!$kinds:[SymbolKind!]$paths:[String!]$first:Int$after:String$repo:String$rev:String$within:[String!]){search(query:$query kinds:$kinds paths:$paths first:$first after:$after repo:$repo rev:$rev within:$within){hits{nodes{repo path startLine endLine role score preview symbol{id kind qualifiedName}}totalCount totalIsExact pageInfo{...PageEnd}}...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}";

export const EndpointsDocument: Operation<EndpointsQuery, EndpointsQueryVariables> = "fragment Service on Service{repo name}fragment Requests on UseConnection{nodes{certainty site{...Site}from{...Symbol}}totalCount}fragment Endpoint on Endpoint{kind method path service{...Service}handler{...Symbol}file line endLine callers(first:3){...Requests}tests(first:3){...Requests}}fragment EndpointPage on EndpointConnection{nodes{...Endpoint}totalCount totalIsExact pageInfo{...PageEnd}}fragment Endpoints on EndpointList{endpoints(first:$first after:$after){...EndpointPage}...Result}query Endpoints($match:String$method:String$kind:String$service:String$first:Int$after:String$repo:String$rev:String$within:[String!]){endpoints(match:$match method:$method kind:$kind service:$service repo:$repo rev:$rev within:$within){...Endpoints}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Site on Site{repo path line column text}";

export const ServicesDocument: Operation<ServicesQuery, ServicesQueryVariables> = "fragment Service on Service{repo name}fragment Requests on UseConnection{nodes{certainty site{...Site}from{...Symbol}}totalCount}fragment Endpoint on Endpoint{kind method path service{...Service}handler{...Symbol}file line endLine callers(first:3){...Requests}tests(first:3){...Requests}}fragment EndpointPage on EndpointConnection{nodes{...Endpoint}totalCount totalIsExact pageInfo{...PageEnd}}fragment ServiceGraph on ServiceGraph{serviceCount:services(first:0){totalCount}unmatchedCount:unmatched(first:0){totalCount}uncalledCount:uncalled(first:0){totalCount}links(first:$first after:$after)@include(if:$links){nodes{from{...Service}to{...Service}kind certainty endpoints endpointCount requests}totalCount totalIsExact pageInfo{...PageEnd}}unmatched(first:$first after:$after)@include(if:$unmatched){nodes{...Use}totalCount totalIsExact pageInfo{...PageEnd}}uncalled(first:$first after:$after)@include(if:$uncalled){...EndpointPage}...Result}query Services($links:Boolean!$unmatched:Boolean!$uncalled:Boolean!$first:Int$after:String$repo:String$rev:String$within:[String!]){services(repo:$repo rev:$rev within:$within){...ServiceGraph}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Site on Site{repo path line column text}fragment Use on Use{kind certainty role name package site{...Site}from{...Symbol}to{...Symbol}}";

export const ServicesChartDocument: Operation<ServicesChartQuery, ServicesChartQueryVariables> = "query ServicesChart($repo:String$rev:String$within:[String!]){services(repo:$repo rev:$rev within:$within){mermaid ...Result}}fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}";

export const TreeDocument: Operation<TreeQuery, TreeQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Tree on Tree{repo path entries(first:$first after:$after){nodes{path name isFolder depth files lines role summary names}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query Tree($path:String$depth:Int$otherFiles:Boolean$first:Int$after:String$repo:String$rev:String$within:[String!]){tree(path:$path depth:$depth otherFiles:$otherFiles repo:$repo rev:$rev within:$within){...Tree}}";

export const DependenciesDocument: Operation<DependenciesQuery, DependenciesQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Site on Site{repo path line column text}fragment Dependency on Dependency{from to outside imports}fragment Dependencies on DependencyGraph{repo path root dependencies(first:$first after:$after){nodes{...Dependency site{...Site}}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query Dependencies($path:String$by:Grouping$depth:Int$tests:Boolean$outside:Boolean$first:Int$after:String$repo:String$rev:String$within:[String!]){dependencies(path:$path by:$by depth:$depth tests:$tests outside:$outside repo:$repo rev:$rev within:$within){...Dependencies}}";

export const DependenciesChartDocument: Operation<DependenciesChartQuery, DependenciesChartQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}query DependenciesChart($path:String$by:Grouping$depth:Int$tests:Boolean$outside:Boolean$repo:String$rev:String$within:[String!]){dependencies(path:$path by:$by depth:$depth tests:$tests outside:$outside repo:$repo rev:$rev within:$within){repo path root mermaid ...Result}}";

export const CyclesDocument: Operation<CyclesQuery, CyclesQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Site on Site{repo path line column text}fragment Use on Use{kind certainty role name package site{...Site}from{...Symbol}to{...Symbol}}fragment Cycles on CycleList{repo path cycles(first:$first after:$after){nodes{fileCount paths steps{...Use}}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query Cycles($path:String$lazy:Boolean$first:Int$after:String$repo:String$rev:String$within:[String!]){cycles(path:$path lazy:$lazy repo:$repo rev:$rev within:$within){...Cycles}}";

export const CyclesChartDocument: Operation<CyclesChartQuery, CyclesChartQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}query CyclesChart($path:String$lazy:Boolean$repo:String$rev:String$within:[String!]){cycles(path:$path lazy:$lazy repo:$repo rev:$rev within:$within){repo path mermaid ...Result}}";

export const RepositoryDependenciesDocument: Operation<RepositoryDependenciesQuery, RepositoryDependenciesQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment RepositoryDependencies on RepositoryGraph{dependencies(first:$first after:$after){nodes{from to package range version excluded}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query RepositoryDependencies($first:Int$after:String$repo:String$rev:String$within:[String!]){repositoryDependencies(repo:$repo rev:$rev within:$within){...RepositoryDependencies}}";

export const RepositoryDependenciesChartDocument: Operation<RepositoryDependenciesChartQuery, RepositoryDependenciesChartQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}query RepositoryDependenciesChart($repo:String$rev:String$within:[String!]){repositoryDependencies(repo:$repo rev:$rev within:$within){mermaid ...Result}}";

export const ExportDocument: Operation<ExportQuery, ExportQueryVariables> = "fragment Caveat on Caveat{code message}fragment PageEnd on PageInfo{hasNextPage endCursor}query Export($kind:ExportKind!$after:String$repo:String$rev:String$within:[String!]){export(kind:$kind after:$after repo:$repo rev:$rev within:$within){text caveats{...Caveat}pageInfo{...PageEnd}}}";

export const SourceDocument: Operation<SourceQuery, SourceQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}fragment Slice on Slice{repo commit path startLine endLine text}fragment Source on SymbolLookup{...Lookup target{doc exported source(doc:true){...Slice}}...Result}query Source($target:String!$repo:String$rev:String$within:[String!]){symbol(target:$target repo:$repo rev:$rev within:$within){...Source}}";

export const OutlineDocument: Operation<OutlineQuery, OutlineQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}fragment Outline on Outline{...Lookup entries(first:$first after:$after){nodes{depth symbol{...Declaration exported}}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query Outline($target:String!$first:Int$after:String$repo:String$rev:String$within:[String!]){outline(target:$target repo:$repo rev:$rev within:$within){...Outline}}";

export const SupertypesDocument: Operation<SupertypesQuery, SupertypesQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}fragment Hierarchy on Hierarchy{...Lookup relatives(first:$first after:$after){nodes{symbol{...Symbol}name depth kind via{id qualifiedName}}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query Supertypes($target:String!$first:Int$after:String$repo:String$rev:String$within:[String!]){supertypes(target:$target repo:$repo rev:$rev within:$within){...Hierarchy}}";

export const SupertypesChartDocument: Operation<SupertypesChartQuery, SupertypesChartQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}query SupertypesChart($target:String!$repo:String$rev:String$within:[String!]){supertypes(target:$target repo:$repo rev:$rev within:$within){...Lookup mermaid ...Result}}";

export const SubtypesDocument: Operation<SubtypesQuery, SubtypesQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}fragment Hierarchy on Hierarchy{...Lookup relatives(first:$first after:$after){nodes{symbol{...Symbol}name depth kind via{id qualifiedName}}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query Subtypes($target:String!$first:Int$after:String$repo:String$rev:String$within:[String!]){subtypes(target:$target repo:$repo rev:$rev within:$within){...Hierarchy}}";

export const SubtypesChartDocument: Operation<SubtypesChartQuery, SubtypesChartQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}query SubtypesChart($target:String!$repo:String$rev:String$within:[String!]){subtypes(target:$target repo:$repo rev:$rev within:$within){...Lookup mermaid ...Result}}";

export const ImplementationsDocument: Operation<ImplementationsQuery, ImplementationsQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}fragment Hierarchy on Hierarchy{...Lookup relatives(first:$first after:$after){nodes{symbol{...Symbol}name depth kind via{id qualifiedName}}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query Implementations($target:String!$first:Int$after:String$repo:String$rev:String$within:[String!]){implementations(target:$target repo:$repo rev:$rev within:$within){...Hierarchy}}";

export const ImplementationsChartDocument: Operation<ImplementationsChartQuery, ImplementationsChartQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}query ImplementationsChart($target:String!$repo:String$rev:String$within:[String!]){implementations(target:$target repo:$repo rev:$rev within:$within){...Lookup mermaid ...Result}}";

export const UnusedDocument: Operation<UnusedQuery, UnusedQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Unused on Unused{symbols(first:$first after:$after){nodes{...Declaration exported}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query Unused($path:String$exported:Boolean$first:Int$after:String$repo:String$rev:String$within:[String!]){unused(path:$path exported:$exported repo:$repo rev:$rev within:$within){...Unused}}";

export const AskDocument: Operation<AskQuery, AskQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Slice on Slice{repo commit path startLine endLine text}fragment Text on Rendered{text tokens@include(if:$json)slices@include(if:$json){...Slice}...Result}query Ask($request:String!$intent:Intent$budget:Int$session:ID$afresh:Boolean$json:Boolean!=false$repo:String$rev:String$within:[String!]){ask(request:$request intent:$intent budget:$budget session:$session afresh:$afresh repo:$repo rev:$rev within:$within){intent decidedBy rule route ...Text}}";

export const ContextDocument: Operation<ContextQuery, ContextQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Slice on Slice{repo commit path startLine endLine text}fragment Text on Rendered{text tokens@include(if:$json)slices@include(if:$json){...Slice}...Result}query Context($task:String!$paths:[String!]$budget:Int$session:ID$afresh:Boolean$json:Boolean!=false$repo:String$rev:String$within:[String!]){context(task:$task paths:$paths budget:$budget session:$session afresh:$afresh repo:$repo rev:$rev within:$within){intent decidedBy ...Text}}";

export const ReadDocument: Operation<ReadQuery, ReadQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Slice on Slice{repo commit path startLine endLine text}fragment Text on Rendered{text tokens@include(if:$json)slices@include(if:$json){...Slice}...Result}query Read($path:String!$startLine:Int$endLine:Int$purpose:String$budget:Int$session:ID$afresh:Boolean$json:Boolean!=false$repo:String$rev:String$within:[String!]){read(path:$path startLine:$startLine endLine:$endLine purpose:$purpose budget:$budget session:$session afresh:$afresh repo:$repo rev:$rev within:$within){file{repo path lines}complete nextLine ...Text}}";

export const PackDocument: Operation<PackQuery, PackQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Slice on Slice{repo commit path startLine endLine text}fragment Text on Rendered{text tokens@include(if:$json)slices@include(if:$json){...Slice}...Result}query Pack($path:String$budget:Int$json:Boolean!=false$repo:String$rev:String$within:[String!]){pack(path:$path budget:$budget repo:$repo rev:$rev within:$within){...Text}}";

export const VerifyDocument: Operation<VerifyQuery, VerifyQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}query Verify($text:String!$budget:Int$json:Boolean!=false$repo:String$rev:String$within:[String!]){verifyCitations(text:$text budget:$budget repo:$repo rev:$rev within:$within){falseCount text ...Result citations@include(if:$json){cited path startLine endLine status message claims{kind text found line}source{repo path startLine endLine text}symbol{id qualifiedName}correction{repo path line}}}}";

export const CondenseDocument: Operation<CondenseQuery, CondenseQueryVariables> = "fragment Caveat on Caveat{code message}query Condense($output:String!$budget:Int$json:Boolean!=false$repo:String$rev:String$within:[String!]){condense(output:$output budget:$budget repo:$repo rev:$rev within:$within){id abstract text changed tokens@include(if:$json)caveats{...Caveat}}}";

export const OriginalDocument: Operation<OriginalQuery, OriginalQueryVariables> = "query Original($id:ID!$startLine:Int$budget:Int){original(id:$id startLine:$startLine budget:$budget){text startLine endLine totalLines}}";

export const CreateTokenDocument: Operation<CreateTokenMutation, CreateTokenMutationVariables> = "fragment Token on AccessToken{id name admin repos createdAt expiresAt}mutation CreateToken($name:String!$repos:[String!]$admin:Boolean$days:Int){createToken(name:$name repos:$repos admin:$admin days:$days){secret token{...Token}}}";

export const TokensDocument: Operation<TokensQuery, TokensQueryVariables> = "fragment Token on AccessToken{id name admin repos createdAt expiresAt}query Tokens{tokens{...Token}}";

export const RevokeTokenDocument: Operation<RevokeTokenMutation, RevokeTokenMutationVariables> = "fragment Token on AccessToken{id name admin repos createdAt expiresAt}mutation RevokeToken($name:String!){revokeToken(name:$name){...Token}}";

export const CallersDocument: Operation<CallersQuery, CallersQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}fragment Site on Site{repo path line column text}fragment Use on Use{kind certainty role name package site{...Site}from{...Symbol}to{...Symbol}}fragment UseList on UseList{...Lookup uses(first:$first after:$after){nodes{...Use}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query Callers($target:String!$first:Int$after:String$repo:String$rev:String$within:[String!]){callers(target:$target repo:$repo rev:$rev within:$within){...UseList}}";

export const CallersChartDocument: Operation<CallersChartQuery, CallersChartQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}query CallersChart($target:String!$repo:String$rev:String$within:[String!]){callers(target:$target repo:$repo rev:$rev within:$within){...Lookup mermaid ...Result}}";

export const CalleesDocument: Operation<CalleesQuery, CalleesQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}fragment Site on Site{repo path line column text}fragment Use on Use{kind certainty role name package site{...Site}from{...Symbol}to{...Symbol}}fragment UseList on UseList{...Lookup uses(first:$first after:$after){nodes{...Use}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query Callees($target:String!$outside:Boolean$first:Int$after:String$repo:String$rev:String$within:[String!]){callees(target:$target outside:$outside repo:$repo rev:$rev within:$within){...UseList}}";

export const CalleesChartDocument: Operation<CalleesChartQuery, CalleesChartQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}query CalleesChart($target:String!$outside:Boolean$repo:String$rev:String$within:[String!]){callees(target:$target outside:$outside repo:$repo rev:$rev within:$within){...Lookup mermaid ...Result}}";

export const ReferencesDocument: Operation<ReferencesQuery, ReferencesQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}fragment Site on Site{repo path line column text}fragment Use on Use{kind certainty role name package site{...Site}from{...Symbol}to{...Symbol}}fragment UseList on UseList{...Lookup uses(first:$first after:$after){nodes{...Use}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query References($target:String!$first:Int$after:String$repo:String$rev:String$within:[String!]){references(target:$target repo:$repo rev:$rev within:$within){...UseList}}";

export const ReferencesChartDocument: Operation<ReferencesChartQuery, ReferencesChartQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Lookup on TargetResult{target{...Declaration}candidates{...Declaration}}query ReferencesChart($target:String!$repo:String$rev:String$within:[String!]){references(target:$target repo:$repo rev:$rev within:$within){...Lookup mermaid ...Result}}";

export const CallPathDocument: Operation<CallPathQuery, CallPathQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Site on Site{repo path line column text}fragment Use on Use{kind certainty role name package site{...Site}from{...Symbol}to{...Symbol}}fragment CallPathHead on CallPath{from{...Declaration}to{...Declaration}candidates{...Declaration}steps{...Use}}fragment CallPath on CallPath{...CallPathHead ...Result}query CallPath($from:String!$to:String!$repo:String$rev:String$within:[String!]){callPath(from:$from to:$to repo:$repo rev:$rev within:$within){...CallPath}}";

export const CallPathChartDocument: Operation<CallPathChartQuery, CallPathChartQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Declaration on Symbol{...Symbol name endLine signature}fragment Site on Site{repo path line column text}fragment Use on Use{kind certainty role name package site{...Site}from{...Symbol}to{...Symbol}}fragment CallPathHead on CallPath{from{...Declaration}to{...Declaration}candidates{...Declaration}steps{...Use}}query CallPathChart($from:String!$to:String!$repo:String$rev:String$within:[String!]){callPath(from:$from to:$to repo:$repo rev:$rev within:$within){...CallPathHead mermaid ...Result}}";

export const ImportsDocument: Operation<ImportsQuery, ImportsQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Site on Site{repo path line column text}fragment Use on Use{kind certainty role name package site{...Site}from{...Symbol}to{...Symbol}}fragment ImportList on ImportList{repo path uses(first:$first after:$after){nodes{...Use}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query Imports($target:String!$first:Int$after:String$repo:String$rev:String$within:[String!]){imports(target:$target repo:$repo rev:$rev within:$within){...ImportList}}";

export const ImportsChartDocument: Operation<ImportsChartQuery, ImportsChartQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}query ImportsChart($target:String!$repo:String$rev:String$within:[String!]){imports(target:$target repo:$repo rev:$rev within:$within){repo path mermaid ...Result}}";

export const ImportersDocument: Operation<ImportersQuery, ImportersQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Site on Site{repo path line column text}fragment Use on Use{kind certainty role name package site{...Site}from{...Symbol}to{...Symbol}}fragment ImportList on ImportList{repo path uses(first:$first after:$after){nodes{...Use}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query Importers($target:String!$first:Int$after:String$repo:String$rev:String$within:[String!]){importers(target:$target repo:$repo rev:$rev within:$within){...ImportList}}";

export const ImportersChartDocument: Operation<ImportersChartQuery, ImportersChartQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}query ImportersChart($target:String!$repo:String$rev:String$within:[String!]){importers(target:$target repo:$repo rev:$rev within:$within){repo path mermaid ...Result}}";

export const PackageUsesDocument: Operation<PackageUsesQuery, PackageUsesQueryVariables> = "fragment Caveat on Caveat{code message}fragment State on RepositoryState{repo commit dirty}fragment Result on Result{describes{...State}caveats{...Caveat}}fragment PageEnd on PageInfo{hasNextPage endCursor}fragment Symbol on Symbol{id kind qualifiedName repo path startLine}fragment Site on Site{repo path line column text}fragment Use on Use{kind certainty role name package site{...Site}from{...Symbol}to{...Symbol}}fragment PackageUses on PackageUses{name requirements{nodes{repo manifest range}totalCount}uses(first:$first after:$after){nodes{...Use}totalCount totalIsExact pageInfo{...PageEnd}}...Result}query PackageUses($name:String!$ecosystem:Ecosystem$first:Int$after:String$repo:String$rev:String$within:[String!]){packageUses(name:$name ecosystem:$ecosystem repo:$repo rev:$rev within:$within){...PackageUses}}";
