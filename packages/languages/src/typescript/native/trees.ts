import { ts } from "../compiler/compiler.js";

// The layout of an encoded tree, which the compiler's package does not export. It may change with any release.
const NODES_AT = 40;
const FILE_ID_AT = 44;
const FIELDS = 7;
const [KIND, POS, END, NEXT, PARENT] = [0, 1, 2, 3, 4];
const LIST = -1;
const ROOT = 1;

/**
 * The native compiler's syntax tree of a file, beside ts-morph's. The two number their kinds differently, so nodes are
 * matched by their range, and by how many nodes around them have the same range.
 */
export class NativeTree {
  readonly #file: ts.SourceFile;
  readonly #id: bigint;
  readonly #fields: Int32Array;
  readonly #nodes = new Map<number, ts.Node | undefined>();

  constructor(file: ts.SourceFile, encoded: Buffer) {
    this.#file = file;
    this.#id = encoded.readBigUInt64LE(FILE_ID_AT);
    this.#fields = new Int32Array(new Uint8Array(encoded.subarray(encoded.readUInt32LE(NODES_AT))).buffer);
  }

  /** How a request names a node. It holds only in the program that this tree came from. */
  handleOf(node: ts.Node): string | undefined {
    const { pos, end } = node;
    let rank = 0;
    for (let outer = node.parent; outer.parent && outer.pos === pos && outer.end === end; outer = outer.parent) rank++;
    for (let index = this.#childAround(ROOT, node); index; index = this.#childAround(index, node)) {
      if (this.#hasRange(index, pos, end) && rank-- === 0) return `${index}.#${this.#id}`;
    }
    return undefined;
  }

  nodeAt(index: number): ts.Node | undefined {
    if (!this.#nodes.has(index)) this.#nodes.set(index, index === ROOT ? this.#file : this.#find(index));
    return this.#nodes.get(index);
  }

  #find(index: number): ts.Node | undefined {
    const [pos, end] = [this.#field(index, POS), this.#field(index, END)];
    let rank = 0;
    for (let outer = this.#field(index, PARENT); outer > ROOT; outer = this.#field(outer, PARENT)) {
      if (this.#hasRange(outer, pos, end)) rank++;
    }
    const around = (child: ts.Node) => (child.pos <= pos && end <= child.end ? child : undefined);
    for (let node = ts.forEachChild(this.#file, around); node; node = ts.forEachChild(node, around)) {
      if (node.pos === pos && node.end === end && rank-- === 0) return node;
    }
    return undefined;
  }

  /** Zero if there is none. A node's first child follows it. */
  #childAround(parent: number, { pos, end }: ts.Node): number {
    let child = this.#field(parent + 1, PARENT) === parent ? parent + 1 : 0;
    while (child && !(this.#field(child, POS) <= pos && end <= this.#field(child, END)))
      child = this.#field(child, NEXT);
    return child;
  }

  #hasRange(index: number, pos: number, end: number): boolean {
    return this.#field(index, KIND) !== LIST && this.#field(index, POS) === pos && this.#field(index, END) === end;
  }

  #field(index: number, field: number): number {
    return this.#fields[index * FIELDS + field] ?? 0;
  }
}
