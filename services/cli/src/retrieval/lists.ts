import { type FileRef, Lines, SYMBOL_KINDS } from "@codereach/model";
import {
  GlobDocument,
  GrepDocument,
  type GrepHitFragment,
  type GrepQuery,
  type GrepQueryVariables,
  type ResultFragment,
  SearchDocument,
  type SearchQueryVariables,
  type SymbolKind,
} from "@codereach/operations";
import type { Style } from "@codereach/reports/style";
import { someOf, wholeNumber } from "../options.js";
import { type Flags, type Output, queryCommand } from "../query-command.js";
import { addPaths, type PathOptions } from "./options.js";
import { globFromRoot } from "./paths.js";

const listed = ({ caveats, describes }: ResultFragment, lines: readonly string[]): Output => ({
  text: lines.join("\n"),
  caveats,
  describes,
});

const place = ({ describes }: ResultFragment, { repo, path }: FileRef, lines: string, style: Style): string =>
  style.path(path + lines) + (describes.length > 1 ? style.faint(` (${repo})`) : "");

function grepLines(grep: GrepQuery["grep"], style: Style): string[] {
  const { nodes } = grep.hits;
  const output: string[] = [];
  let shownTo = 0;
  for (const [index, hit] of nodes.entries()) {
    const inFile = (other?: GrepHitFragment): GrepHitFragment | undefined =>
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

export const grepCommand = queryCommand({
  usage: "grep <pattern> [globs...]",
  description: "find the lines that hold a text, each with the declaration around it",
  configure: (command) =>
    addPaths(command)
      .option("-E, --regex", "the pattern is a regular expression (RE2)")
      .option("-i, --ignore-case", "upper and lower case match each other")
      .option("-w, --word", "match whole words only")
      .option("-C, --context <lines>", "show lines before and after each hit", wholeNumber(0)),
  operation: GrepDocument,
  variables: (
    [pattern = "", ...globs],
    { regex, ignoreCase, word, context, path = [] }: Flags<GrepQueryVariables, PathOptions>,
    client,
  ) => ({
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

export const globCommand = queryCommand({
  usage: "glob <pattern>",
  description: "list the indexed files that match a glob",
  operation: GlobDocument,
  variables: ([pattern = ""], _, client) => ({ pattern: globFromRoot(pattern, client) }),
  paged: ({ glob }) => glob.files,
  render: ({ glob }, style) =>
    listed(
      glob,
      glob.files.nodes.map((file) => place(glob, file, "", style)),
    ),
});

const KINDS = SYMBOL_KINDS.filter((kind) => kind !== "FILE");

export const searchCommand = queryCommand({
  usage: "search <words...>",
  description: "rank the declarations that match words or names",
  configure: (command) => addPaths(command).addOption(someOf("--kind <kinds>", "only these kinds", KINDS)),
  operation: SearchDocument,
  variables: (words, { path, kind }: Flags<SearchQueryVariables, PathOptions & { kind?: SymbolKind[] }>, client) => ({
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
