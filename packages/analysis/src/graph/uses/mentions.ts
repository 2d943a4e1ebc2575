import { isUnsupportedSource, profileOf } from "@codereach/languages";
import {
  append,
  batchesOf,
  byKeys,
  type Caveat,
  type FileRef,
  type FileRow,
  fileId,
  fileOfEdge,
  type Graph,
  groupBy,
  type Lines,
  listSome,
  type Occurrence,
  occurrencesOf,
  type SymbolRow,
  searchTerms,
  unique,
} from "@codereach/model";
import { withConsumers } from "../packages/providers.js";
import { rankOfRole } from "../roles.js";
import { spokenName } from "./possible.js";

/** A line that holds a name as data, or in a file that is not analysed, and that no edge explains. */
export interface Mention extends FileRef {
  line: number;
}

export interface Mentions {
  /** Production code first. A symbol without any is left out. */
  places: Map<SymbolRow, Mention[]>;
  /** Names that too many files hold for all of them to be read. */
  tooCommon: string[];
}

const MAX_FILES_PER_NAME = 500;
const FILES_AT_ONCE = 200;
const CONTEXT = 80;

/** The rarest term that every text with this name has: a compound word whole, or the stem of a plain one. */
const termOf = (symbol: SymbolRow): string | undefined =>
  searchTerms(symbol.kind === "FILE" ? symbol.name.replace(/(?<=.)\.\w+$/, "") : spokenName(symbol)).at(-1);

function couldBeUse(symbol: SymbolRow, file: FileRow, lines: Lines, { line, column, within }: Occurrence): boolean {
  if (file.language ? within !== "string" : isUnsupportedSource(file.path)) return !file.language;
  const [text, name] = [lines.line(line), spokenName(symbol)];
  const end = column - 1 + name.length;
  const [before, after] = [text.slice(Math.max(0, column - 1 - CONTEXT), column - 1), text.slice(end, end + CONTEXT)];
  if (symbol.kind === "FILE") return !/[.-]$/.test(before);
  const isPartOfPath = /[/-]$/.test(before) || /^[/-]\w/.test(after);
  const isInSentence = /\p{L}[,.]? [`*]*$/u.test(before) || /^[`*]*[,.]? \p{L}/u.test(after);
  const looksLikeCode = /\w\.$|\{[^}]*$/.test(before) || after.startsWith("(");
  const isTelling = !file.language && /[a-z][A-Z]|[^_]_[^_]/.test(name);
  return isTelling || (!isPartOfPath && (looksLikeCode || !isInSentence));
}

const holds = (symbol: SymbolRow, { repo, path }: FileRef, line: number): boolean =>
  symbol.repo === repo && symbol.path === path && symbol.docLine <= line && line <= symbol.endLine;

/** The lines of these files on which the graph has a use, each with the name that it writes. */
async function explainedIn(graph: Graph, refs: FileRef[]): Promise<Set<string>> {
  const edges = await graph.reader.edgesIn(refs);
  return new Set(
    edges.flatMap((edge) => {
      const { repo, path } = fileOfEdge(edge);
      return edge.sites.map(
        ({ line, name }) => `${fileId(repo, path)}:${line}:${name.slice(name.lastIndexOf("/") + 1)}`,
      );
    }),
  );
}

/** Looks for the symbols' names in strings, templates, configuration and source that is not analysed. */
export async function mentionsOf(whole: Graph, symbols: readonly SymbolRow[]): Promise<Mentions> {
  const places = new Map<SymbolRow, Mention[]>();
  const byTerm = groupBy(symbols.filter(termOf), (symbol) => termOf(symbol) ?? "");
  if (byTerm.size === 0) return { places, tooCommon: [] };
  const graph = whole.within([...withConsumers(whole, unique(symbols.map(({ repo }) => repo)))]);
  const holders = [...(await graph.reader.filesWithTerms([...byTerm.keys()], MAX_FILES_PER_NAME + 1))];
  const tooCommon = holders.flatMap(([term, refs]) =>
    refs.length > MAX_FILES_PER_NAME ? (byTerm.get(term) ?? []) : [],
  );
  const searched = holders.filter(([, refs]) => refs.length <= MAX_FILES_PER_NAME);
  const wanted = new Map<string, SymbolRow[][]>();
  for (const [term, refs] of searched) {
    for (const { repo, path } of refs) append(wanted, fileId(repo, path), byTerm.get(term) ?? []);
  }
  const files = [...(await graph.files(searched.flatMap(([, refs]) => refs))).values()]
    .filter(({ role }) => role !== "DOCUMENT" && role !== "GENERATED")
    .sort(
      byKeys(
        ({ role }) => rankOfRole(role),
        ({ repo, path }) => fileId(repo, path),
      ),
    );

  for (const batch of batchesOf(files, FILES_AT_ONCE)) {
    const texts = await graph.readTexts(batch);
    const found = batch.flatMap((file) => {
      const id = fileId(file.repo, file.path);
      const lines = texts.get(id) as Lines;
      return (wanted.get(id) ?? []).flat().flatMap((symbol) =>
        occurrencesOf(spokenName(symbol), profileOf(file.path)?.syntax, lines)
          .filter((at) => !holds(symbol, file, at.line) && couldBeUse(symbol, file, lines, at))
          .map(({ line }) => ({ symbol, file, line, key: `${id}:${line}:${spokenName(symbol)}` })),
      );
    });
    const explained = await explainedIn(graph, unique(found.map(({ file }) => file)));
    for (const { symbol, file, line, key } of found) {
      if (!explained.has(key)) append(places, symbol, { repo: file.repo, path: file.path, line });
    }
  }
  return { places, tooCommon: unique(tooCommon.map(spokenName)).sort() };
}

const MAX_NAMES_SHOWN = 5;

export function mentionCaveats({ places, tooCommon }: Mentions): Caveat[] {
  const described = unique(
    [...places].map(([symbol, mentions]) => {
      const lines = mentions.map(({ repo, path, line }) => `${repo === symbol.repo ? "" : `${repo}:`}${path}:${line}`);
      return `${spokenName(symbol)} at ${listSome(unique(lines), places.size > 1 ? 2 : 6)}`;
    }),
  ).sort();
  const rest = described.splice(MAX_NAMES_SHOWN).length;
  const list = [...described, ...(rest > 0 ? [`and ${rest} more`] : [])].join("; ");
  const messages = [
    described.length > 0 && `A string, a template, a setting or code that is not analysed may use ${list}.`,
    tooCommon.length > 0 &&
      `More than ${MAX_FILES_PER_NAME} files hold ${listSome(tooCommon)}, so strings and templates were not searched. Use \`codereach grep\`.`,
  ];
  return messages.flatMap((message) => (message ? { code: "MENTIONED", message } : []));
}
