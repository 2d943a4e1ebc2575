import { type Caveat, type FileRef, Lines, SYMBOL_KINDS } from "@codereach/model";
import type { ShownState } from "@codereach/reports/caveats";
import type { Style } from "@codereach/reports/style";
import { someOf, wholeNumber } from "../options.js";
import { type Connection, PAGE_ARGUMENTS, PAGE_FIELDS, PAGE_VARIABLES } from "../paging.js";
import { type Output, queryCommand, RESULT_FIELDS, SCOPE_ARGUMENTS, SCOPE_VARIABLES } from "../query-command.js";
import { addPaths } from "./options.js";
import { globFromRoot } from "./paths.js";

interface Listed {
  describes: ShownState[];
  caveats: Caveat[];
}

interface Named {
  symbol: { id: string; qualifiedName: string } | null;
}

const VARIABLES = `${SCOPE_VARIABLES}, ${PAGE_VARIABLES}`;
const ARGUMENTS = `${SCOPE_ARGUMENTS}, ${PAGE_ARGUMENTS}`;
const SYMBOL_FIELDS = "symbol { id kind qualifiedName }";

const listed = ({ caveats, describes }: Listed, lines: readonly string[]): Output => ({
  text: lines.join("\n"),
  caveats,
  describes,
});

const place = ({ describes }: Listed, { repo, path }: FileRef, lines: string, style: Style): string =>
  style.path(path + lines) + (describes.length > 1 ? style.faint(` (${repo})`) : "");

type GrepHit = FileRef & Named & { line: number; surroundings: { startLine: number; text: string } };
type Grep = Listed & { hits: Connection<GrepHit> };

function grepLines(grep: Grep, style: Style): string[] {
  const { nodes } = grep.hits;
  const output: string[] = [];
  let shownTo = 0;
  for (const [index, hit] of nodes.entries()) {
    const inFile = (other?: GrepHit): GrepHit | undefined =>
      other?.repo === hit.repo && other.path === hit.path ? other : undefined;
    const [previous, next] = [inFile(nodes[index - 1]), inFile(nodes[index + 1])];
    if (!previous) {
      output.push(...(index > 0 ? [""] : []), place(grep, hit, "", style));
      shownTo = 0;
    }
    if (hit.symbol?.id !== previous?.symbol?.id) {
      output.push(style.faint(hit.symbol ? `in ${hit.symbol.qualifiedName}:` : "at the top level:"));
    }
    const { startLine, text } = hit.surroundings;
    const lines = new Lines(text);
    const last = Math.min(startLine + Math.max(lines.count, 1), next?.line ?? Number.POSITIVE_INFINITY) - 1;
    for (let line = Math.max(startLine, shownTo + 1); line <= last; line++) {
      const paint = line === hit.line ? style.name : style.faint;
      output.push(`${paint(String(line))}\t${lines.line(line - startLine + 1)}`);
    }
    shownTo = last;
  }
  return output;
}

interface GrepOptions {
  regex?: boolean;
  ignoreCase?: boolean;
  word?: boolean;
  context?: number;
  path?: string[];
}

export const grepCommand = queryCommand<{ grep: Grep }, GrepOptions>({
  usage: "grep <pattern> [globs...]",
  description: "find the lines that hold a text, each with the declaration around it",
  configure: (command) =>
    addPaths(command)
      .option("-E, --regex", "the pattern is a regular expression (RE2)")
      .option("-i, --ignore-case", "upper and lower case match each other")
      .option("-w, --word", "match whole words only")
      .option("-C, --context <lines>", "show lines before and after each hit", wholeNumber(0)),
  query: `query (
    $pattern: String!, $regex: Boolean, $ignoreCase: Boolean, $word: Boolean, $context: Int, $paths: [String!],
    ${VARIABLES}
  ) {
    grep(
      pattern: $pattern, regex: $regex, ignoreCase: $ignoreCase, word: $word, context: $context, paths: $paths,
      ${ARGUMENTS}
    ) {
      hits { nodes { repo path line column text ${SYMBOL_FIELDS} surroundings { startLine endLine text } } ${PAGE_FIELDS} }
      ${RESULT_FIELDS} } }`,
  variables: ([pattern, ...globs], { regex, ignoreCase, word, context, path = [] }, client) => ({
    pattern,
    regex,
    ignoreCase,
    word,
    context,
    paths: [...globs, ...path].map((glob) => globFromRoot(glob, client)),
  }),
  paged: ({ grep }) => grep.hits,
  render: ({ grep }, style) => listed(grep, grepLines(grep, style)),
});

export const globCommand = queryCommand<{ glob: Listed & { files: Connection<FileRef> } }>({
  usage: "glob <pattern>",
  description: "list the indexed files that match a glob",
  query: `query ($pattern: String!, ${VARIABLES}) {
    glob(pattern: $pattern, ${ARGUMENTS}) {
      files { nodes { repo path language role lines skipped } ${PAGE_FIELDS} } ${RESULT_FIELDS} } }`,
  variables: ([pattern = ""], _, client) => ({ pattern: globFromRoot(pattern, client) }),
  paged: ({ glob }) => glob.files,
  render: ({ glob }, style) =>
    listed(
      glob,
      glob.files.nodes.map((file) => place(glob, file, "", style)),
    ),
});

const KINDS = SYMBOL_KINDS.filter((kind) => kind !== "FILE");

type SearchHit = FileRef & Named & { startLine: number; endLine: number; preview: string };

export const searchCommand = queryCommand<
  { search: Listed & { hits: Connection<SearchHit> } },
  { path?: string[]; kind?: string[] }
>({
  usage: "search <words...>",
  description: "rank the declarations that match words or names",
  configure: (command) => addPaths(command).addOption(someOf("--kind <kinds>", "only these kinds", KINDS)),
  query: `query ($query: String!, $kinds: [SymbolKind!], $paths: [String!], ${VARIABLES}) {
    search(query: $query, kinds: $kinds, paths: $paths, ${ARGUMENTS}) {
      hits { nodes { repo path startLine endLine role score preview ${SYMBOL_FIELDS} } ${PAGE_FIELDS} }
      ${RESULT_FIELDS} } }`,
  variables: (words, { path, kind }, client) => ({
    query: words.join(" "),
    paths: path?.map((glob) => globFromRoot(glob, client)),
    kinds: kind,
  }),
  paged: ({ search }) => search.hits,
  defaultLimit: 15,
  render: ({ search }, style) =>
    listed(
      search,
      search.hits.nodes.map((hit) => {
        const name = hit.symbol ? `  ${style.name(hit.symbol.qualifiedName)}` : "";
        return `${place(search, hit, `:${hit.startLine}-${hit.endLine}`, style)}${name}\n    ${hit.preview}`;
      }),
    ),
});
