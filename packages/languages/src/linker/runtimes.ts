import { readFile } from "node:fs/promises";
import { setFlagsFromString } from "node:v8";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import { builtFile } from "@codereach/model";
import type { Node } from "web-tree-sitter";
import { type Exports, PortableCursor } from "./portable-cursor.js";
import { type Grammar, MAX_DEPTH } from "./syntax.js";

/** What the native tree-sitter and its WebAssembly build have in common. */
export interface TreeNode {
  type: string;
  startIndex: number;
  endIndex: number;
  startPosition: { row: number };
  endPosition: { row: number };
  hasError: boolean;
  isError: boolean;
  isMissing: boolean;
  children: TreeNode[];
}

export interface Cursor {
  nodeType: string;
  nodeTypeId: number;
  nodeIsNamed: boolean;
  startIndex: number;
  endIndex: number;
  currentFieldId: number;
  currentFieldName: string | null;
  gotoFirstChild(): boolean;
  gotoNextSibling(): boolean;
  gotoParent(): boolean;
  /** WebAssembly has no garbage collector. */
  delete?(): void;
}

export interface Tree {
  rootNode: TreeNode;
  walk(): Cursor;
  delete?(): void;
}

export interface Range {
  start: number;
  end: number;
}

/** One match of a tags query. */
export interface Tag {
  /** The place of its pattern in the query. */
  pattern: number;
  captures: Partial<Record<string, Range>>;
}

export interface TreeParser {
  /** Null if the callback has returned true. */
  parse(text: string, old: null, options?: { progressCallback(): boolean }): Tree | null;
  reset(): void;
  /** For a grammar with a tags query. */
  tagsOf?(tree: Tree): Tag[];
}

async function nativeParser(load: NonNullable<Grammar["native"]>): Promise<TreeParser> {
  const [{ default: Parser }, { default: language }] = await Promise.all([import("tree-sitter"), load()]);
  const parser = new Parser();
  parser.setLanguage(language as Parameters<typeof parser.setLanguage>[0]);
  return parser;
}

/** A grammar is compiled once, and threads that start later inherit it. */
async function compiled(name: string): Promise<WebAssembly.Module> {
  const inherited = getEnvironmentData(name);
  if (inherited) return inherited;
  const code = await readFile(builtFile(`grammars/${name}.wasm`));
  // The runtime is optimised as it warms, and a grammar is not: its one huge lexer would take V8 up to seven seconds.
  setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
  const grammar = new WebAssembly.Module(code);
  setFlagsFromString("--wasm-dynamic-tiering");
  setEnvironmentData(name, grammar);
  return grammar;
}

/** The library fills this in as it starts. */
const runtime = {} as Exports;
let started: Promise<void> | undefined;

async function portableParser({ name, tags }: Grammar): Promise<TreeParser> {
  const { Language, Parser, Query } = await import("web-tree-sitter");
  // V8 would optimise after a millisecond of work, which for a repository's one shell script costs more than all the parsing.
  if (!started) setFlagsFromString("--wasm-tiering-budget=40000000");
  started ??= Parser.init(runtime);
  const [grammar] = await Promise.all([compiled(name), started]);
  const language = Language.loadSync(grammar);
  const library = new Parser().setLanguage(language);
  const parser: TreeParser = {
    parse(text, old, options) {
      const tree = library.parse(text, old, options);
      return (
        tree && { rootNode: tree.rootNode, walk: () => new PortableCursor(runtime, tree), delete: () => tree.delete() }
      );
    },
    reset: () => library.reset(),
  };
  if (!tags) return parser;
  const query = new Query(language, tags);
  const tagsOf = ({ rootNode }: Tree): Tag[] =>
    query.matches(rootNode as Node, { maxStartDepth: MAX_DEPTH }).map(({ patternIndex, captures }) => ({
      pattern: patternIndex,
      captures: Object.fromEntries(
        captures.map(({ name, node }) => [name, { start: node.startIndex, end: node.endIndex }]),
      ),
    }));
  return Object.assign(parser, { tagsOf });
}

/** The native parser is faster, but has no binary for some systems. Both give the same trees. */
export const parserFor = (grammar: Grammar): Promise<TreeParser> =>
  grammar.native ? nativeParser(grammar.native).catch(() => portableParser(grammar)) : portableParser(grammar);

/** The named types of node that never have named children. */
export const leavesOf = async ({ name }: Grammar): Promise<string[]> =>
  JSON.parse(await readFile(builtFile(`grammars/${name}.leaves.json`), "utf8"));
