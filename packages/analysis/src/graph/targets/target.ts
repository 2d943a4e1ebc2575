import { allProfiles } from "@codereach/languages";
import {
  baseNameOf,
  type Caveat,
  CodereachError,
  compareSymbols,
  counted,
  enclosingSymbol,
  fileId,
  type Graph,
  listSome,
  parseId,
  type SymbolRow,
} from "@codereach/model";
import { unreadFileCaveats } from "../blind-spots.js";
import { isMarkedVariable, variablesCalled } from "../keys/environment-targets.js";
import { explainRequest, routesAt, withoutUnlinkedFiles } from "../keys/key-targets.js";
import { isShipped, lookUpFiles } from "../roles.js";
import { isType } from "../structure/containment.js";
import { nearMisses, rankCandidates } from "./candidates.js";
import { matching, symbolsCalled } from "./names.js";
import { filesAtPath, isModule, nearPaths, readingsOf, slashed } from "./paths.js";
import { preferring } from "./prefer-matching.js";
import type { Scope } from "./scope.js";
import { type PlaceSelector, parseName, parsePlace } from "./selectors.js";

export interface Resolved {
  /** Null when the text is ambiguous or unknown; a caveat AMBIGUOUS_SYMBOL or UNKNOWN_SYMBOL then says which. */
  target: SymbolRow | null;
  /** What it could mean, best first; for an unknown name, its near misses. Empty when there is a target. */
  candidates: SymbolRow[];
  caveats: Caveat[];
}

const MAX_TARGET = 2000;

/** Where a target is looked for. */
interface Search {
  graph: Graph;
  whole: Graph;
  folder: string;
}

/** The files that a written path means: exactly, or else by its ending, or for an absolute one by theirs. */
async function filesMeant({ graph, folder }: Search, written: string, exactly: boolean): Promise<SymbolRow[]> {
  const exact = await filesAtPath(graph, written, folder);
  if (exact.length > 0 || exactly) return graph.reader.symbols(exact.map(({ repo, path }) => fileId(repo, path)));
  const wanted = slashed(written);
  const files = (await graph.reader.symbolsNamed([baseNameOf(wanted)], 2000)).filter(({ kind }) => kind === "FILE");
  if (!/^(?:[a-z]:)?\//i.test(wanted)) return files.filter(({ path }) => `/${path}`.endsWith(`/${wanted}`));
  const ends = files.filter(({ path }) => wanted.endsWith(`/${path}`));
  return ends.filter(({ path }) => ends.every((other) => other.path.length <= path.length));
}

const sourceFiles = async (search: Search, written: string, exactly = false): Promise<SymbolRow[]> =>
  withoutUnlinkedFiles(search.graph, await filesMeant(search, written, exactly));

/** The files of a module written without its extension. A single word is more likely a mistyped name. */
async function moduleFiles(graph: Graph, text: string): Promise<SymbolRow[]> {
  const [name, outer] = text.split(/[./]/).reverse();
  const extensions = allProfiles().flatMap(({ modules }) => modules?.impliedExtensions ?? []);
  const names = outer ? extensions.map((extension) => name + extension) : [];
  return (await graph.reader.symbolsNamed(names, 2000)).filter(
    ({ kind, path }) => kind === "FILE" && isModule(text, path),
  );
}

function symbolAt(symbols: SymbolRow[], line: number, column?: number): SymbolRow | undefined {
  const declared = symbols.filter(
    ({ kind, nameLine, modifiers }) => kind !== "FILE" && nameLine === line && !modifiers.includes("synthetic"),
  );
  const atColumn = column === undefined ? undefined : declared.findLast(({ startColumn }) => startColumn <= column);
  return atColumn ?? declared[0] ?? enclosingSymbol(symbols, line);
}

async function symbolsAtPlace(search: Search, { path, line, column, name }: PlaceSelector): Promise<SymbolRow[]> {
  const { graph, folder } = search;
  if (line === undefined && name === undefined) return sourceFiles(search, path);
  // These hold each file's own symbol, which then needs no read of its own.
  const exact = await graph.reader.symbolsIn(await filesAtPath(graph, path, folder));
  const files = await (exact.length > 0
    ? withoutUnlinkedFiles(
        graph,
        exact.filter(({ kind }) => kind === "FILE"),
      )
    : sourceFiles(search, path));
  const symbols = (exact.length > 0 && files.length > 0 ? exact : await graph.reader.symbolsIn(files)).sort(
    compareSymbols,
  );
  if (line === undefined) {
    const whole = symbols.filter((symbol) => symbol.qualifiedName === name);
    return whole.length === 1 ? whole : matching(search.graph, symbols, parseName(name ?? ""));
  }
  return files.flatMap((file) => {
    const own = symbols.filter((symbol) => symbol.repo === file.repo && symbol.path === file.path);
    return symbolAt(own, line, column) ?? [];
  });
}

async function meanings(search: Search, text: string): Promise<SymbolRow[]> {
  const exactFiles = await sourceFiles(search, text, true);
  if (exactFiles.length > 0) return exactFiles;
  const routes = await routesAt(search.graph, text);
  if (routes.length > 0) return routes;
  const variables = await variablesCalled(search.graph, text);
  if (variables.length > 0 && isMarkedVariable(text)) return variables;
  const place = parsePlace(text);
  const placed = place.path === text ? [] : await symbolsAtPlace(search, place);
  if (placed.length > 0) return placed;
  const named = await symbolsCalled(search.graph, search.whole, text);
  if (named.length > 0) return named;
  if (variables.length > 0) return variables;
  const files = await sourceFiles(search, text);
  return files.length > 0 ? files : moduleFiles(search.graph, text);
}

const placeOf = ({ qualifiedName, path, startLine }: SymbolRow): string => `${qualifiedName} (${path}:${startLine})`;

/** Namesakes in tests and examples yield to shipped code, and members to a type, as `Engine()` does to `Engine`. */
async function likeliest(graph: Graph, found: SymbolRow[]): Promise<SymbolRow[]> {
  const fileAt = await lookUpFiles(graph, found);
  const shipped = preferring(found, (symbol) => isShipped(fileAt(symbol).role));
  const isMember = ({ kind }: SymbolRow): boolean => kind === "METHOD" || kind === "FIELD";
  return shipped.some(isType) ? shipped.filter((symbol) => !isMember(symbol)) : shipped;
}

async function choose({ whole }: Search, text: string, found: SymbolRow[]): Promise<Resolved> {
  const [target, rival] = found.length > 1 ? await likeliest(whole, found) : found;
  if (!target || rival) {
    const message = `"${text}" could mean ${counted(found.length, "symbol")}. Ask again with an id, a qualified name or path:line.`;
    const caveats = [{ code: "AMBIGUOUS_SYMBOL", message }];
    return { target: null, candidates: await rankCandidates(whole, found), caveats };
  }
  const others = found.filter((symbol) => symbol !== target).sort(compareSymbols);
  const message = `Also called "${text}", and not meant here: ${listSome(others.map(placeOf), 2)}.`;
  return { target, candidates: [], caveats: others.length > 0 ? [{ code: "NAMESAKES", message }] : [] };
}

/** Why a text that looks like a place leads nowhere, with what comes closest. */
async function explainPlace(search: Search, place: PlaceSelector): Promise<[string, SymbolRow[]] | undefined> {
  const { graph, folder } = search;
  const [file] = await filesAtPath(graph, place.path, folder);
  if (file?.problem && file.counts.symbols === 0) return [`${file.path} was not analysed: ${file.problem.message}`, []];
  if (file && !file.language) return [`${file.path} is not source in a language that is analysed.`, []];
  if (file && place.line !== undefined) return [`${file.path} has lines 1 to ${file.lines}, and no ${place.line}.`, []];
  const [repo, other] = graph.repos;
  if (file || !repo || other || (!/[/\\]/.test(place.path) && place.line === undefined)) return undefined;
  const paths = (await graph.reader.files(repo)).flatMap(({ path, language }) => (language ? path : [])).sort();
  const symbolsAt = (some: string[]) => graph.reader.symbols(some.slice(0, 10).map((path) => fileId(repo, path)));
  const readings = readingsOf(place.path, folder);
  const inside = paths.filter((path) => readings.some((reading) => path.startsWith(`${reading}/`)));
  if (inside.length === 0)
    return [`No source file is at ${place.path}.`, await symbolsAt(nearPaths(place.path, paths))];
  return [`${place.path} is a folder. Name a file in it, or ask for its importers.`, await symbolsAt(inside)];
}

async function explainUnknown(search: Search, text: string): Promise<Resolved> {
  const { graph, whole } = search;
  const place = parsePlace(text);
  const selector = parseName(place.name ?? text);
  const elsewhere = graph === whole ? [] : await meanings({ graph: whole, whole, folder: "" }, text);
  const [reason, close] = (await explainPlace(search, place)) ?? [];
  const where = graph.repos.length === 1 ? ` in ${graph.repos[0]}` : "";
  const hint = elsewhere.length > 0 ? " Another repository has one: name it, or use the id." : "";
  const message =
    explainRequest(text)?.concat(hint) ?? reason ?? `No symbol or source file${where} is called "${text}".${hint}`;
  return {
    target: null,
    candidates:
      elsewhere.length > 0
        ? await rankCandidates(whole, elsewhere)
        : (close?.sort(compareSymbols) ?? (await nearMisses(graph, selector))),
    caveats: [{ code: "UNKNOWN_SYMBOL", message }, ...(await unreadFileCaveats(graph, { names: [selector.name] }))],
  };
}

/** Finds the one symbol that an id, a name, a qualified name, path:line or a path means. Namesakes are never merged. */
export async function resolveTarget(scope: Scope, written: string): Promise<Resolved> {
  let text = written.trim().replace(/^`(.+)`$/, "$1");
  if (text === "" || text.length > MAX_TARGET) {
    const fault = text === "" ? "is empty" : `is longer than ${MAX_TARGET} characters`;
    throw new CodereachError("BAD_INPUT", `The target ${fault}. Give an id, a name, path:line or a path.`);
  }
  let search: Search = { graph: scope.subject, whole: scope.graph, folder: scope.folder };
  const repo = parseId(text)?.repo;
  if (repo && scope.graph.has(repo)) {
    const [target] = await withoutUnlinkedFiles(scope.graph, await scope.graph.reader.symbols([text]));
    if (target) return { target, candidates: [], caveats: [] };
    if (!/^:?\d*$/.test(text.slice(repo.length + 1, repo.length + 2))) {
      search = { graph: scope.graph.within([repo]), whole: scope.graph, folder: "" };
      text = text.slice(repo.length + 1);
    }
  }
  const found = await meanings(search, text);
  return found.length > 0 ? choose(search, text, found) : explainUnknown(search, text);
}

/** As `resolveTarget`, for a question that has no room for candidates: they go into the error's message. */
export async function requireTarget(scope: Scope, text: string): Promise<SymbolRow> {
  const { target, candidates, caveats } = await resolveTarget(scope, text);
  if (target) return target;
  const ambiguous = caveats[0]?.code === "AMBIGUOUS_SYMBOL";
  const ids = candidates.map(({ id }) => id);
  const choices = ids.length > 0 ? ` ${ambiguous ? "Candidates" : "Near misses"}: ${listSome(ids, 8)}` : "";
  throw new CodereachError(ambiguous ? "AMBIGUOUS_SYMBOL" : "UNKNOWN_SYMBOL", `${caveats[0]?.message}${choices}`);
}

/** Answers a question about a target, or with `nothing` when the text means no one symbol. */
export async function aboutTarget<Answer extends { caveats?: Caveat[] }>(
  scope: Scope,
  text: string,
  nothing: Omit<Answer, "caveats">,
  answer: (target: SymbolRow) => Promise<Answer>,
): Promise<Resolved & Omit<Answer, "caveats">> {
  const resolved = await resolveTarget(scope, text);
  if (!resolved.target) return { ...nothing, ...resolved };
  const found = await answer(resolved.target);
  return { ...resolved, ...found, caveats: [...resolved.caveats, ...(found.caveats ?? [])] };
}
