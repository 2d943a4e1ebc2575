import {
  compareText,
  type EdgeFilter,
  type EdgeRow,
  type FileRef,
  type FileRow,
  repoOfId,
  type StoreReader,
  type SymbolRow,
  unique,
} from "@codereach/model";
import { unpackSymbol } from "@codereach/model/packed-rows";
import { sqliteKeyReader } from "./keys.js";
import { KINDS, type PackedEdge, RESOLUTIONS, unpackEdge, unpackFile } from "./rows.js";
import { trigramWords } from "./trigrams.js";
import { GIVEN_UNITS, type Scope, VISIBLE } from "./visibility.js";

// CROSS JOIN fixes the join order, so that every query starts from the set it was given.
const GIVEN_LABELS = "json_each(?) given CROSS JOIN labels l ON l.text = given.value";
const UNIT_OF_SYMBOL = "CROSS JOIN units u ON u.id = s.unit";
const UNIT_OF_EDGE = "CROSS JOIN units u ON u.id = e.unit";
const LABEL_OF_SYMBOL = "CROSS JOIN labels l ON l.id = s.label";

/** Sorts after every character, so `text < prefix + LAST` ends the range of a prefix. */
const LAST = "\u{10FFFF}";
const MAX_TRIGRAMS = 48;
/** Fewer edges than this are sorted in no time. */
const MIN_HUB = 200;

const setOf = (values: readonly string[]): string => JSON.stringify(unique(values));
const foldedSetOf = (values: readonly string[]): string => setOf(values.map((value) => value.toLowerCase()));
const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

export function sqliteReader(scope: Scope): StoreReader {
  type Values = (string | number)[];

  const files = (from: string, ...values: Values): FileRow[] =>
    scope
      .rows<[number, string, string | null, string]>(
        `SELECT u.repo, u.path, u.content, u.file FROM ${from} AND ${VISIBLE}`,
        ...values,
      )
      .map(([repo, path, content, data]) => unpackFile({ repo: scope.nameOf(repo), path }, content, data));

  const refs = (from: string, values: Values, limit = -1): FileRef[] =>
    scope
      .rows<[number, string]>(`SELECT u.repo, u.path FROM ${from} AND ${VISIBLE} LIMIT ?`, ...values, limit)
      .map(([repo, path]) => ({ repo: scope.nameOf(repo), path }));

  const matching = (table: "terms" | "trigrams", query: string, limit?: number): FileRef[] =>
    refs(
      `${table} CROSS JOIN contents c ON c.id = ${table}.rowid CROSS JOIN units u ON u.content = c.hash
       WHERE ${table} MATCH ?`,
      [query],
      limit,
    );

  const symbols = (from: string, order: string, ...values: Values): SymbolRow[] =>
    scope
      .rows<[string, number, string, string]>(
        `SELECT l.text, u.repo, u.path, s.data FROM ${from} WHERE ${VISIBLE} ${order}`,
        ...values,
      )
      .map(([id, repo, path, data]) => unpackSymbol(id, scope.nameOf(repo), path, data));

  function edges(from: string, values: Values, filter: EdgeFilter = {}, source = "origin"): EdgeRow[] {
    const { kinds = KINDS, roles, limit } = filter;
    const wanted = KINDS.reduce((mask, kind, index) => (kinds.includes(kind) ? mask | (1 << index) : mask), 0);
    const first = limit === undefined ? "" : `ORDER BY ${source}.text, e.kind, e.resolution, goal.text, u.path LIMIT ?`;
    const inRole = roles ? "AND u.file ->> 'role' IN (SELECT value FROM json_each(?))" : "";
    return scope
      .rows<PackedEdge>(
        `SELECT e.kind, origin.text, e.resolution, goal.text, e.sites, u.path FROM ${from}
         CROSS JOIN labels origin ON origin.id = e.source CROSS JOIN labels goal ON goal.id = e.target
         WHERE (? >> e.kind) & 1 AND ${VISIBLE} ${inRole} ${first}`,
        ...values,
        wanted,
        ...(roles ? [setOf(roles)] : []),
        ...(limit === undefined ? [] : [limit]),
      )
      .map(unpackEdge);
  }

  /**
   * Where symbols have far more edges than the limit, goes through their repository's symbols in order and stops at the
   * limit, so nothing is sorted. Null if that has cost as much as a sort would, or is not likely to pay.
   */
  function firstEdgesInto(ids: readonly string[], filter: EdgeFilter = {}): EdgeRow[] | null {
    const [repo, other] = unique(ids.map(repoOfId));
    if (filter.limit === undefined || filter.roles || repo === undefined || other !== undefined) return null;
    const [[degree] = [0]] = scope.rows<[number]>(
      `SELECT count(*) FROM ${GIVEN_LABELS} CROSS JOIN edges e ON e.target = l.id`,
      setOf(ids),
    );
    if (degree < Math.max(2 * filter.limit, MIN_HUB)) return null;
    const [start, end] = [`${repo}:`, `${repo};`];
    const [[last] = [end]] = scope.rows<[string]>(
      "SELECT text FROM labels WHERE text >= ? AND text < ? ORDER BY text LIMIT 1 OFFSET ?",
      start,
      end,
      degree,
    );
    const found = edges(
      `labels near CROSS JOIN edges e INDEXED BY edges_by_source ON near.text >= ? AND near.text < ? AND e.source = near.id
         AND e.resolution = ? AND +e.target IN (SELECT l.id FROM ${GIVEN_LABELS}) ${UNIT_OF_EDGE}`,
      [start, last, RESOLUTIONS.indexOf("resolved"), setOf(ids)],
      filter,
      "near",
    );
    return found.length === filter.limit || last === end ? found : null;
  }

  return {
    ...sqliteKeyReader(scope),

    files: async (repo, under) =>
      under
        ? files(
            "units u WHERE u.repo = ? AND u.path >= ? AND u.path < ? AND (u.path = ? OR u.path > ?)",
            scope.idOf(repo),
            under,
            `${under}0`,
            under,
            `${under}/`,
          )
        : files("units u WHERE u.repo = ?", scope.idOf(repo)),
    filesAt: async (given) => files(`${GIVEN_UNITS} WHERE true`, scope.refs(given)),
    problemFiles: async () => files("units u WHERE u.has_problem"),
    memos: async (repo) =>
      new Map(
        scope.rows<[string, string]>(`SELECT path, memo FROM units u WHERE repo = ? AND ${VISIBLE}`, scope.idOf(repo)),
      ),

    symbols: async (ids) =>
      symbols(`${GIVEN_LABELS} CROSS JOIN symbols s ON s.label = l.id ${UNIT_OF_SYMBOL}`, "", setOf(ids)),
    symbolsIn: async (given) =>
      symbols(`${GIVEN_UNITS} CROSS JOIN symbols s ON s.unit = u.id ${LABEL_OF_SYMBOL}`, "", scope.refs(given)),
    symbolsNamed: async (names, limit) =>
      symbols(
        `json_each(?) given CROSS JOIN symbols s ON s.folded_name = given.value ${UNIT_OF_SYMBOL} ${LABEL_OF_SYMBOL}`,
        "ORDER BY l.text LIMIT ?",
        foldedSetOf(names),
        limit,
      ),
    names: async (prefixes, limit) =>
      scope
        .rows<[string]>(
          `SELECT DISTINCT s.data ->> 1 FROM json_each(?) given
           CROSS JOIN symbols s ON s.folded_name >= given.value AND s.folded_name < given.value || ? ${UNIT_OF_SYMBOL}
           WHERE NOT s.is_test AND ${VISIBLE} ORDER BY 1 LIMIT ?`,
          foldedSetOf(prefixes),
          LAST,
          limit,
        )
        .flat()
        .sort(compareText),

    edgesFrom: async (ids, filter) =>
      edges(`${GIVEN_LABELS} CROSS JOIN edges e ON e.source = l.id ${UNIT_OF_EDGE}`, [setOf(ids)], filter),
    edgesTo: async (resolution, targets, filter) =>
      (resolution === "resolved" && firstEdgesInto(targets, filter)) ||
      edges(
        `${GIVEN_LABELS} CROSS JOIN edges e ON e.target = l.id AND e.resolution = ? ${UNIT_OF_EDGE}`,
        [setOf(targets), RESOLUTIONS.indexOf(resolution)],
        filter,
      ),
    edgesToPackage: async (prefix, filter) =>
      edges(
        `labels l CROSS JOIN edges e ON l.text >= ? AND l.text < ? AND e.target = l.id AND e.resolution = ?
         ${UNIT_OF_EDGE}`,
        [prefix, prefix + LAST, RESOLUTIONS.indexOf("external")],
        filter,
      ),
    edgesIn: async (given, filter) =>
      edges(`${GIVEN_UNITS} CROSS JOIN edges e ON e.unit = u.id`, [scope.refs(given)], filter),

    readAhead: async () => [],

    filesWithTerms: async (terms, limit) =>
      new Map(
        unique(terms)
          .filter((term) => /^[\p{L}\p{N}\p{M}]+$/u.test(term))
          .map((term) => [term, matching("terms", quoted(term), limit)] as const)
          .filter(([, found]) => found.length > 0),
      ),
    async filesContaining(literals) {
      const trigrams = trigramWords(literals.join("\n")).split(" ").filter(Boolean).slice(0, MAX_TRIGRAMS);
      return trigrams.length > 0
        ? matching("trigrams", trigrams.map(quoted).join(" AND "))
        : refs("units u WHERE u.content IS NOT NULL", []);
    },
  };
}
