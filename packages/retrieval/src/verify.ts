import { posix } from "node:path";
import { eitherText, fromProfiles, OTHER_LANGUAGES } from "@codereach/languages";
import {
  baseNameOf,
  type Caveat,
  CodereachError,
  counted,
  enclosingSymbol,
  type FileRef,
  type FileRow,
  fileId,
  type Graph,
  isPlainFile,
  listSome,
  type Slice,
  type SymbolRow,
} from "@codereach/model";
import { type Citation, parseCitations } from "./citations.js";
import { type CheckedClaim, ClaimChecker, namesOf } from "./claims.js";
import { type ListingOptions, renderListing } from "./listing.js";
import { filesAtPath, leavesRepository, listedFiles, similarFiles } from "./paths.js";
import { checkTask } from "./ranking/query.js";
import { clipped, fileLabel, oneLine, type Rendering } from "./rendering.js";

export type CitationStatus =
  "VERIFIED" | "EXISTS" | "MOVED" | "MISMATCH" | "NO_SUCH_LINE" | "NO_SUCH_FILE" | "AMBIGUOUS" | "UNREADABLE";

export interface CheckedCitation extends Omit<Citation, "claims"> {
  status: CitationStatus;
  /** One sentence that says what was found. */
  message: string;
  claims: CheckedClaim[];
  /** What is on the cited lines, or on the first of many. */
  source: Slice | null;
  symbol: SymbolRow | null;
  /** Where the thing that was meant seems to be. */
  correction: (FileRef & { line: number }) | null;
}

export interface Verification {
  citations: CheckedCitation[];
  caveats: Caveat[];
}

const FALSE_STATUSES: readonly CitationStatus[] = ["MOVED", "MISMATCH", "NO_SUCH_LINE", "NO_SUCH_FILE"];
export const isFalse = ({ status }: CheckedCitation): boolean => FALSE_STATUSES.includes(status);

const MAX_CITATIONS = 500;
const MAX_SOURCE_LINES = 20;
const MOST_NAMESAKES = 20;
const MOST_SYMBOLS = 50;
/** With no folder before it, `example.com:443` is a citation only if its ending is that of a source file. */
const sourceEnding = fromProfiles((profiles) => {
  const code = eitherText([...profiles, ...OTHER_LANGUAGES].flatMap(({ extensions }) => extensions));
  return new RegExp(String.raw`(?:${code}|\.(?:md|rst|txt|json|ya?ml|toml|xml|sql|sh|s?css|html)|file)$`);
});

const quoted = (claim: CheckedClaim): string => `\`${clipped(oneLine(claim.text), 60)}\``;

class Verifier {
  readonly #graph: Graph;
  readonly #opened = new Map<string, { checker: ClaimChecker; symbols: SymbolRow[] }>();
  #listed: Promise<FileRow[]> | undefined;

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  async verify(citation: Citation): Promise<CheckedCitation | null> {
    const files = await this.#filesMeant(citation.path);
    if (files.length === 0) {
      return /[/\\]/.test(citation.path) || sourceEnding().test(citation.path) ? this.#missing(citation) : null;
    }
    const results: CheckedCitation[] = [];
    for (const file of files.slice(0, MOST_NAMESAKES)) results.push(await this.#check(citation, file));
    for (const statuses of [["VERIFIED"], ["VERIFIED", "EXISTS", "MOVED", "UNREADABLE"]]) {
      const [only, other] = results.filter(({ status }) => statuses.includes(status));
      if (only && !other) return only;
    }
    if (results[0] && files.length <= MOST_NAMESAKES && results.every(isFalse)) return results[0];
    const message = `It could mean ${listSome(files.map(fileLabel))}. Cite the whole path, or name the repository.`;
    return unchecked(citation, "AMBIGUOUS", message);
  }

  /** People cite a file by the end of its path, and tracebacks cite it by an absolute path. */
  async #filesMeant(given: string): Promise<FileRow[]> {
    const path = posix.normalize(given.replaceAll("\\", "/"));
    const exact = leavesRepository(given) ? [] : await filesAtPath(this.#graph, path);
    if (exact.length > 0 || path.startsWith("../")) return exact;
    if (!leavesRepository(given)) {
      const listed = await this.#listing();
      const code = listed.length > 0 ? [] : await this.#declarations(baseNameOf(path));
      const files = [...listed, ...(await this.#graph.files(code)).values()];
      return files.filter((file) => file.path.endsWith(`/${path}`));
    }
    const parts = path.split("/");
    for (let from = 1; from < parts.length; from++) {
      const files = await filesAtPath(this.#graph, parts.slice(from).join("/"));
      if (files.length > 0) return files;
    }
    return [];
  }

  #listing(): Promise<FileRow[]> {
    this.#listed ??= listedFiles(this.#graph);
    return this.#listed;
  }

  async #declarations(name: string | undefined): Promise<SymbolRow[]> {
    const symbols = name ? await this.#graph.reader.symbolsNamed([name], MOST_SYMBOLS) : [];
    return symbols.filter((symbol) => symbol.name === name && !isPlainFile(symbol));
  }

  /** The one declaration that the nearest name could mean. */
  async #declaredElsewhere({ claims }: Citation): Promise<CheckedCitation["correction"]> {
    const claim = claims.find(({ kind }) => kind === "NAME");
    const [only, other] = await this.#declarations(claim && namesOf(claim).at(-1));
    return only && !other ? { repo: only.repo, path: only.path, line: only.nameLine } : null;
  }

  async #missing(citation: Citation): Promise<CheckedCitation> {
    const correction = await this.#declaredElsewhere(citation);
    const [similar] = similarFiles(await this.#listing(), citation.path);
    const meant = correction ? `${correction.path}:${correction.line}` : similar?.path;
    const cause = leavesRepository(citation.path) ? "lies outside the repository" : "is not in the index";
    const message = `${citation.path} ${cause}.${meant ? ` Did you mean ${meant}?` : ""}`;
    return { ...unchecked(citation, "NO_SUCH_FILE", message), correction };
  }

  async #check(citation: Citation, file: FileRow): Promise<CheckedCitation> {
    const { repo, path } = file;
    const id = fileId(repo, path);
    const lines = (await this.#graph.texts([file])).get(id);
    if (!lines) return unchecked(citation, "UNREADABLE", `The file exists, but its text is not in the index.`);
    let opened = this.#opened.get(id);
    if (!opened) {
      const symbols = await this.#graph.reader.symbolsIn([{ repo, path }]);
      opened = { symbols, checker: new ClaimChecker(lines, symbols) };
      this.#opened.set(id, opened);
    }
    const { checker, symbols } = opened;
    const { startLine, endLine } = citation;
    const exists = startLine >= 1 && startLine <= endLine && endLine <= lines.count;
    const enclosing = exists ? enclosingSymbol(symbols, startLine) : undefined;
    // Naming the file says nothing about a line.
    const claims = citation.claims
      .filter(({ text }) => !`/${path}`.endsWith(`/${text}`))
      .map((claim) => checker.check(claim, citation));
    const result = (status: CitationStatus, message: string, correction: CheckedCitation["correction"] = null) => ({
      ...citation,
      status,
      message,
      claims,
      source: exists
        ? this.#graph.slice(file, lines, startLine, Math.min(endLine, startLine + MAX_SOURCE_LINES - 1))
        : null,
      symbol: enclosing && enclosing.kind !== "FILE" ? enclosing : null,
      correction,
    });

    const wrong = await this.#wrongClaim(claims);
    if (wrong?.line)
      return result("MOVED", `${quoted(wrong)} is at line ${wrong.line}.`, { repo, path, line: wrong.line });
    if (!exists) {
      const cause =
        startLine > endLine ? "The range ends before it starts" : `The file has ${counted(lines.count, "line")}`;
      return result("NO_SUCH_LINE", `${cause}.`);
    }
    if (wrong) {
      const correction = await this.#declaredElsewhere({ ...citation, claims: [wrong] });
      const hint = correction ? ` It is declared at ${correction.path}:${correction.line}.` : "";
      return result("MISMATCH", `${quoted(wrong)} is not in this file.${hint}`, correction);
    }
    const found = claims.filter((claim) => claim.found).map(quoted);
    if (found.length > 0) return result("VERIFIED", `${listSome(found)} ${found.length > 1 ? "are" : "is"} there.`);
    return result("EXISTS", "The lines exist; no name or quote stands beside the citation.");
  }

  /**
   * The nearest claim must hold. A sentence may go on to speak of other things, so a further one is wrong only when it
   * is neither in the file nor the name of any declaration.
   */
  async #wrongClaim([nearest, ...further]: readonly CheckedClaim[]): Promise<CheckedClaim | undefined> {
    if (nearest && !nearest.found) return nearest;
    for (const claim of further.filter(({ line }) => line === null)) {
      const known = claim.kind === "NAME" && (await this.#declarations(namesOf(claim).at(-1))).length > 0;
      if (!known) return claim;
    }
    return undefined;
  }
}

const unchecked = (citation: Citation, status: CitationStatus, message: string): CheckedCitation => ({
  ...citation,
  status,
  message,
  claims: citation.claims.map((claim) => ({ ...claim, found: false, line: null })),
  source: null,
  symbol: null,
  correction: null,
});

/** Checks each path:line in prose against the index, with the names and quotes beside it. */
export async function verifyCitations(graph: Graph, prose: string): Promise<Verification> {
  const parsed = parseCitations(checkTask(prose, "text"));
  if (parsed.length > MAX_CITATIONS) {
    const message = `The text has ${parsed.length} citations, and at most ${MAX_CITATIONS} are checked at once. Split it.`;
    throw new CodereachError("LIMIT_EXCEEDED", message);
  }
  const verifier = new Verifier(graph);
  const citations: CheckedCitation[] = [];
  for (const citation of parsed) {
    const checked = await verifier.verify(citation);
    if (checked) citations.push(checked);
  }
  const none = {
    code: "NO_CITATIONS",
    message: "The text has no citation. Write them as path:line or path:line-line.",
  };
  return { citations, caveats: citations.length > 0 ? [] : [none] };
}

/** The verdict, then each citation with the first line of what is there; the false ones come first. */
export async function renderVerification(
  citations: readonly CheckedCitation[],
  options: ListingOptions,
): Promise<Rendering> {
  const wrong = citations.filter(isFalse);
  const entries = [...wrong, ...citations.filter((citation) => !isFalse(citation))].map((citation, index) => {
    const { cited, status, message, source, symbol } = citation;
    const verdict = index === 0 ? [`${counted(citations.length, "citation")}, ${wrong.length} false.`] : [];
    const place = symbol ? ` (in ${clipped(oneLine(symbol.qualifiedName), 80)})` : "";
    const there = source
      ? [`  line ${source.startLine}${place}: ${clipped(oneLine(source.text.split("\n")[0] ?? ""), 160)}`]
      : [];
    return { text: [...verdict, `${status} ${oneLine(cited)}: ${message}`, ...there].join("\n") };
  });
  return renderListing(entries, options, "Raise the budget, or check fewer at once.");
}
