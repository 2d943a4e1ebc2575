import { readFile } from "node:fs/promises";
import { setFlagsFromString } from "node:v8";
import { builtFile } from "@codereach/model";
import type { Grammar } from "./syntax.js";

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

export interface TreeParser {
  /** Null if the callback has returned true. */
  parse(text: string, old: null, options?: { progressCallback(): boolean }): Tree | null;
  reset(): void;
}

async function nativeParser(load: NonNullable<Grammar["native"]>): Promise<TreeParser> {
  const [{ default: Parser }, { default: language }] = await Promise.all([import("tree-sitter"), load()]);
  const parser = new Parser();
  parser.setLanguage(language as Parameters<typeof parser.setLanguage>[0]);
  return parser;
}

let started: Promise<void> | undefined;

async function portableParser(name: string): Promise<TreeParser> {
  const { Language, Parser } = await import("web-tree-sitter");
  // Optimising a grammar's one huge lexer function takes V8 up to seven seconds, and saves nothing that can be measured.
  setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
  started ??= Parser.init();
  await started;
  return new Parser().setLanguage(await Language.load(await readFile(builtFile(`grammars/${name}.wasm`))));
}

/** The native parser is faster, but has no binary for some systems. Both give the same trees. */
export const parserFor = ({ name, native }: Grammar): Promise<TreeParser> =>
  native ? nativeParser(native).catch(() => portableParser(name)) : portableParser(name);

/** The named types of node that never have named children. */
export const leavesOf = async ({ name }: Grammar): Promise<string[]> =>
  JSON.parse(await readFile(builtFile(`grammars/${name}.leaves.json`), "utf8"));
