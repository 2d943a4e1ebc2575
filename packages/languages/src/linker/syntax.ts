import type { Cursor, Tag, Tree } from "./runtimes.js";

/** A run of tokens: from `first` up to, but without, `last`. */
export interface Span {
  first: number;
  last: number;
}

/** A named node, copied out of tree-sitter so that reading it costs no call into native code. */
export interface Syntax extends Span {
  type: string;
  /** The field of its parent that it fills, or empty. */
  field: string;
  /** Named children, without comments. */
  children: Syntax[];
  /** Of a leaf; empty for other nodes. */
  text: string;
}

export interface Comment {
  start: number;
  end: number;
}

export interface SyntaxTree {
  source: string;
  root: Syntax;
  /** Every token but comments, with its offsets in `starts` and `ends`. */
  tokens: string[];
  starts: number[];
  ends: number[];
  comments: Comment[];
  /** What the grammar's tags query matched. */
  tags: Tag[];
  /** Some nodes lay deeper than MAX_DEPTH and were left out. */
  truncated: boolean;
}

export interface Grammar {
  /** Its package, whose WebAssembly the build ships. */
  name: string;
  /** Loads its native binding, if that is among the product's dependencies. */
  native?(): Promise<{ default: unknown }>;
  /** A text of the same length to parse instead, without what the grammar cannot read. */
  mend?(source: string): string;
  /** The query that finds declarations and uses, in a language that is only outlined. */
  tags?: string;
  /** Node types that are read as one token, whatever they contain. A keyword that is listed becomes a node. */
  atoms: readonly string[];
  /** Node types and tokens that carry no meaning. */
  trivia: readonly string[];
  /** The node type whose extent only indentation shows. It gets tokens of its own, so that hashes see it. */
  indented?: string;
}

export const MAX_DEPTH = 700;
export const INDENT = "\u0001";
export const DEDENT = "\u0002";

interface NodeClass {
  type: string;
  shape: "token" | "leaf" | "branch" | "comment" | "trivia";
}

const NO_CHILDREN: Syntax[] = [];

/** Returns a function that copies a tree in one pass of a cursor, asking as little as it can about each node. */
export function treeCopier(
  grammar: Grammar,
  leafTypes: readonly string[],
): (tree: Tree, source: string, tags?: Tag[]) => SyntaxTree {
  const classes = new Map<number, NodeClass>();
  const fields: string[] = [];
  const leaves = new Set([...leafTypes, ...grammar.atoms]);

  function classify(cursor: Cursor, id: number): NodeClass {
    const type = cursor.nodeType;
    const named = leaves.has(type) ? "leaf" : "branch";
    const plain = grammar.trivia.includes(type)
      ? "trivia"
      : cursor.nodeIsNamed || grammar.atoms.includes(type)
        ? named
        : "token";
    const found: NodeClass = { type, shape: type.endsWith("comment") ? "comment" : plain };
    classes.set(id, found);
    return found;
  }

  return (tree, source, tags = []) => {
    const tokens: string[] = [];
    const starts: number[] = [];
    const ends: number[] = [];
    const comments: Comment[] = [];
    const cursor = tree.walk();
    let truncated = false;

    function addToken(text: string, start: number, end: number): void {
      tokens.push(text);
      starts.push(start);
      ends.push(end);
    }

    function addMarker(marker: string): void {
      const at = ends[ends.length - 1] ?? 0;
      addToken(marker, at, at);
    }

    function addText(): string {
      const start = cursor.startIndex;
      const end = cursor.endIndex;
      const text = source.slice(start, end);
      addToken(text, start, end);
      return text;
    }

    function copyChildren(depth: number): Syntax[] {
      const children: Syntax[] = [];
      if (!cursor.gotoFirstChild()) return children;
      do {
        const id = cursor.nodeTypeId;
        const { type, shape } = classes.get(id) ?? classify(cursor, id);
        if (shape === "token") {
          const start = cursor.startIndex;
          addToken(type, start, start + type.length);
        } else if (shape === "comment") comments.push({ start: cursor.startIndex, end: cursor.endIndex });
        else if (shape !== "trivia") children.push(copyNode(type, shape === "leaf", depth));
      } while (cursor.gotoNextSibling());
      cursor.gotoParent();
      return children;
    }

    function copyNode(type: string, leaf: boolean, depth: number): Syntax {
      const fieldId = cursor.currentFieldId ?? 0;
      fields[fieldId] ??= cursor.currentFieldName ?? "";
      const first = tokens.length;
      const node: Syntax = { type, field: fields[fieldId], children: NO_CHILDREN, text: "", first, last: first };
      if (leaf) node.text = addText();
      else if (depth >= MAX_DEPTH) {
        truncated = true;
        node.type = "ERROR";
        addText();
      } else {
        if (type === grammar.indented) addMarker(INDENT);
        node.children = copyChildren(depth + 1);
        if (type === grammar.indented) addMarker(DEDENT);
        // Without a list of leaves, a node shows itself to be one.
        if (leafTypes.length === 0 && tokens.length === first) node.text = addText();
      }
      node.last = tokens.length;
      return node;
    }

    const children = copyChildren(0);
    cursor.delete?.();
    const root: Syntax = { type: "root", field: "", children, text: "", first: 0, last: tokens.length };
    return { source, root, tokens, starts, ends, comments, tags, truncated };
  };
}

export function field(node: Syntax | undefined, name: string): Syntax | undefined {
  if (node) for (const child of node.children) if (child.field === name) return child;
  return undefined;
}

export const fieldsOf = (node: Syntax | undefined, name: string): Syntax[] =>
  node?.children.filter((child) => child.field === name) ?? [];

export const childOf = (node: Syntax | undefined, type: string): Syntax | undefined =>
  node?.children.find((child) => child.type === type);

export const childrenOf = (node: Syntax | undefined): Syntax[] => node?.children ?? NO_CHILDREN;

export const span = (first: number, last: number): Span => ({ first, last });
