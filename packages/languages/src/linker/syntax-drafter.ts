import type { Lines } from "@codereach/model";
import { type Argument, type Draft, UNKNOWN } from "../facts/draft.js";
import { Drafter } from "../facts/drafter.js";
import { field, type Span, type Syntax, type SyntaxTree } from "./syntax.js";

/** Reads a node. A statement has no value. */
// biome-ignore lint/suspicious/noConfusingVoidType: A reader of statements returns nothing.
export type NodeReader = (d: SyntaxDrafter, node: Syntax) => Draft | void;

/** By node type. Any other node has an unknown value, and its children are read for their calls. */
export type NodeReaders = Readonly<Record<string, NodeReader>>;

/** Drafts a tree-sitter file from a language's table of readers. */
export class SyntaxDrafter extends Drafter {
  readonly tree: SyntaxTree;
  readonly #readers: NodeReaders;

  constructor(tree: SyntaxTree, lines: Lines, readers: NodeReaders) {
    super(lines);
    this.tree = tree;
    this.#readers = readers;
  }

  readonly read = (node: Syntax | undefined): Draft =>
    (node && (this.#readers[node.type] ?? children)(this, node)) || UNKNOWN;

  readIfAny(node: Syntax | undefined): Draft | undefined {
    return node && this.read(node);
  }

  start({ first }: Pick<Span, "first">): number {
    return this.tree.starts[first] ?? 0;
  }

  range(node: Span): { start: number; end: number } {
    return { start: this.start(node), end: this.tree.ends[node.last - 1] ?? 0 };
  }

  token(index: number | undefined): string {
    return this.tree.tokens[index ?? -1] ?? "";
  }

  /** A name that the linker resolves, or a member of `of`. */
  name(node: Syntax, of?: Draft): Draft {
    return of ? ["name", node.text, this.start(node), of] : ["name", node.text, this.start(node)];
  }

  callAt(name: Span, whole: Span, callee: Draft, args: Argument[]): Draft {
    const { start, end } = this.range(whole);
    return this.call(callee, args, this.start(name), start, end);
  }

  /** Reads nodes of which at most one runs. */
  oneOf(nodes: readonly (Syntax | undefined)[], mustRun = false): void {
    this.branches(
      nodes.map((node) => () => void this.read(node)),
      mustRun,
    );
  }
}

export const children: NodeReader = (d, node) => {
  for (const child of node.children) d.read(child);
};

/** For a node with locals of its own. */
export const scoped: NodeReader = (d, node) => d.block(() => children(d, node));

/** For a node that may run or not, in a scope of its own. */
export const loop: NodeReader = (d, node) => d.branches([() => scoped(d, node)]);

/** For an `if` whose fields are named condition, consequence and alternative. */
export const ifStatement: NodeReader = (d, node) => {
  d.read(field(node, "condition"));
  d.oneOf([field(node, "consequence"), field(node, "alternative")], true);
};

/** For a node that has the value of its first child. */
export const firstChild: NodeReader = (d, node) => node.children.map(d.read)[0];

export const listOfChildren: NodeReader = (d, node) => ["list", node.children.map(d.read)];

export const skipped: NodeReader = () => {};

export const constant =
  (value: boolean | null): NodeReader =>
  () => ["literal", value];

export const returned: NodeReader = (d, { children: [value] }) => {
  if (value) d.give(d.read(value));
  d.leave();
};

export const thrown: NodeReader = (d, node) => {
  children(d, node);
  d.leave();
};
