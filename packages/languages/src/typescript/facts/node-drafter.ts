import type { Lines } from "@codereach/model";
import { type Draft, UNKNOWN } from "../../facts/draft.js";
import { Drafter } from "../../facts/drafter.js";
import { ts } from "../compiler/compiler.js";
import type { Declaration } from "../extract/outline.js";
import { type Name, nameOffset } from "../extract/syntax.js";
import type { Source } from "../project/sources.js";

/** Reads a node of the kind that it is listed under. A statement has no value. */
// biome-ignore lint/suspicious/noConfusingVoidType: A reader of statements returns nothing.
export type NodeReader<T = never> = (d: NodeDrafter, node: T) => Draft | void;

/** Any other node has an unknown value, and its children are read for their calls. */
export type NodeReaders = Readonly<Partial<Record<ts.SyntaxKind, NodeReader>>>;

/** Generated code nests deeper than the call stack allows. */
const MAX_DEPTH = 400;

/** The checker has typed all else, so a framework can only add to what is read from a call's result. */
function comesFromCall(draft: Draft | undefined): boolean {
  if (draft?.[0] === "name") return comesFromCall(draft[3]);
  return draft?.[0] === "element" || draft?.[0] === "index" ? comesFromCall(draft[1]) : draft?.[0] === "result";
}

/** Drafts a file from the compiler's syntax tree. */
export class NodeDrafter extends Drafter {
  readonly source: Source;
  /** The list that each callback of `forEach` or `map` runs over. */
  readonly looped = new Map<ts.Node, Draft>();
  readonly #readers: NodeReaders;
  #depth = 0;

  constructor(source: Source, lines: Lines, readers: NodeReaders) {
    super(lines);
    this.source = source;
    this.#readers = readers;
  }

  readonly read = (node: ts.Node | undefined): Draft => {
    if (!node || this.#depth > MAX_DEPTH) return UNKNOWN;
    // A draft's offsets are those of the real file, which a component's markup does not keep.
    if (node.parent && this.source.component?.code.isInTail(node.end - 1)) return UNKNOWN;
    const reader = this.#readers[node.kind];
    this.#depth++;
    const value = reader ? reader(this, node as never) : this.children(node);
    this.#depth--;
    return value || UNKNOWN;
  };

  readonly #visit = (node: ts.Node): void => void this.read(node);

  children(node: ts.Node): void {
    if (!ts.isTypeNode(node)) ts.forEachChild(node, this.#visit);
  }

  at(name: ts.Node): number {
    return nameOffset(name, this.source.file);
  }

  range(node: ts.Node): { start: number; end: number } {
    return { start: node.getStart(this.source.file), end: node.end };
  }

  name(name: Name, of?: Draft): Draft {
    const draft: Draft = ["name", name.text, this.at(name), of];
    if (comesFromCall(of)) {
      this.file.reads ??= [];
      this.file.reads.push(draft);
    }
    return draft;
  }

  declarationOf(node: ts.Node): Declaration | undefined {
    return this.source.outline.byNode.get(node);
  }

  /** The offset of the name of the symbol that a node declares. */
  declaredAt(node: ts.Node): number | undefined {
    const declaration = this.declarationOf(node);
    return declaration && this.at(declaration.main.nameNode);
  }

  export(name: string, value: Draft): void {
    this.file.exports ??= [];
    this.file.exports.push([name, value]);
  }

  /** Reads nodes of which at most one runs. */
  oneOf(nodes: readonly (ts.Node | undefined)[], mustRun = false): void {
    this.branches(
      nodes.map((node) => () => void this.read(node)),
      mustRun,
    );
  }
}
