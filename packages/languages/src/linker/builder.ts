import {
  type Contract,
  comparableType,
  type EdgeKind,
  Lines,
  MAX_SIGNATURE,
  type Parameter,
  type Position,
  type SiteForm,
  type SymbolKind,
  shortHashOf,
} from "@codereach/model";
import { type Decl, type Expr, type Facts, isType, NO_EXPRS, newDecl, type Row } from "./facts.js";
import type { Span, Syntax, SyntaxTree } from "./syntax.js";
import { clipped, docAbove, textOf, tokenStream } from "./tokens.js";

/** Where a symbol is written, and what is said of it. */
export interface Outline {
  whole: Span;
  /** The token that holds the name. */
  name: number;
  /** Makes the signature and its hash. */
  head: Span[];
  /** The remaining tokens. */
  body: Span[];
  exported: boolean;
  overloads?: Parameter[][];
  otherNames?: number[];
  /** Instead of the comment above. */
  doc?: string;
  /** Instead of the head's text. */
  signature?: string;
  /** Its tokens also count for the symbol around it. */
  shared?: boolean;
  /** What a call gives or throws, as written. */
  result?: string;
  /** Where no modifier says it. By default, public. */
  visibility?: Contract["visibility"];
  /** An abstract member that every type has anyway, so that none needs to declare it. */
  alwaysInherited?: boolean;
  customCreation?: boolean;
}

function contractOf(decl: Decl, outline: Outline): Contract {
  const { modifiers } = decl;
  const isOpen = modifiers.includes("abstract") && !modifiers.includes("static") && !modifiers.includes("optional");
  return {
    result: outline.overloads?.length ? comparableType(outline.result ?? "") : "",
    visibility: modifiers.find((it) => it === "private" || it === "protected") ?? outline.visibility ?? "public",
    required: isOpen && !isType(decl) && !outline.alwaysInherited,
    customCreation: outline.customCreation ?? false,
  };
}

/** Values that pass through more steps than this within one file are unknown, which bounds the linker's stack. */
const MAX_STEPS = 240;

interface Measured extends Expr {
  steps: number;
}

const stepsOf = (expr: Expr | null): number => (expr as Measured | null)?.steps ?? 0;

/** Collects one file's facts while a language's extractor walks its tree. */
export class FactsBuilder {
  readonly tree: SyntaxTree;
  readonly lines: Lines;
  readonly file = newDecl("FILE", "", null);
  readonly unknown: Expr;
  /** The declaration that new expressions and declarations belong to. */
  scope: Decl = this.file;
  module = "";
  doc = "";
  /** Takes the markup out of the comment above a declaration. */
  plainDoc = (comment: string): string => comment;
  /** Left out of every hash: docstrings, and imports, which change nothing until a symbol uses them. */
  readonly unhashed: Span[] = [];
  readonly #decls: Decl[] = [];
  readonly #outlines = new Map<Decl, Outline>();
  readonly #uses: Expr[] = [];
  readonly #constants = new Map<string, Expr>();

  constructor(tree: SyntaxTree) {
    this.tree = tree;
    this.lines = new Lines(tree.source);
    this.file.visible = true;
    this.unknown = this.expr("unknown");
  }

  expr(op: string, name = "", of: Expr | null = null, args: readonly Expr[] = NO_EXPRS, scope = this.scope): Expr {
    let steps = stepsOf(of);
    for (const arg of args) steps = Math.max(steps, stepsOf(arg));
    if (steps >= MAX_STEPS) {
      const cut = (part: Expr): Expr => (stepsOf(part) < MAX_STEPS ? part : this.unknown);
      return this.expr(op, name, of && cut(of), args.map(cut), scope);
    }
    const expr: Measured = { op, name, of, args, scope, use: null, steps: steps + 1 };
    return expr;
  }

  /** An expression without parts that means the same everywhere in the file, such as a literal's type. */
  constant(op: string, name: string): Expr {
    const key = `${op} ${name}`;
    const expr = this.#constants.get(key) ?? this.expr(op, name, null, NO_EXPRS, this.file);
    this.#constants.set(key, expr);
    return expr;
  }

  declared(decl: Decl): Expr {
    return this.expr("declared", decl.name, null, NO_EXPRS, decl);
  }

  instance(type: Expr, args: readonly Expr[] = NO_EXPRS): Expr {
    return this.expr("instance", "", type, args);
  }

  union(options: readonly Expr[]): Expr {
    const distinct = [...new Set(options)];
    return distinct.length > 1 ? this.expr("union", "", null, distinct) : (distinct[0] ?? this.unknown);
  }

  /** Makes an expression a use, whose name stands `shift` characters into a token. */
  use(expr: Expr, at: Pick<Span, "first">, kind: EdgeKind, form: SiteForm | null = null, shift = 0): Expr {
    // A name that the parser made up to recover from an error is empty.
    if (!expr.name) return expr;
    const { line, column } = this.lines.positionAt((this.tree.starts[at.first] ?? 0) + shift);
    expr.use = { kind, form, line, column };
    this.#uses.push(expr);
    return expr;
  }

  /** Without an outline, the declaration is hidden. */
  declare(kind: SymbolKind, name: string, outline?: Outline, parent = this.scope): Decl {
    const decl = newDecl(kind, name, parent);
    this.#decls.push(decl);
    if (outline) this.show(decl, outline);
    return decl;
  }

  show(decl: Decl, outline: Outline): void {
    decl.visible = decl.name !== "";
    if (decl.visible) this.#outlines.set(decl, outline);
  }

  /** Makes a declaration a part of another symbol. */
  hide(decl: Decl, standIn: Decl): void {
    decl.visible = false;
    this.#outlines.delete(decl);
    for (let index = this.#decls.length - 1; this.#decls[index]?.name === decl.name; index--) {
      const part = this.#decls[index];
      if (part && (part === decl || part.standIn === decl)) part.standIn = standIn;
    }
    decl.standIn = standIn;
  }

  signatureOf(outline: Outline): string {
    return outline.signature ?? textOf(this.tree, outline.head);
  }

  outlineOf(decl: Decl): Outline | undefined {
    return this.#outlines.get(decl);
  }

  within<T>(decl: Decl, work: () => T): T {
    const outer = this.scope;
    this.scope = decl;
    const result = work();
    this.scope = outer;
    return result;
  }

  token(index: number): string {
    return this.tree.tokens[index] ?? "";
  }

  /** The tokens of a node that lie outside its named children: keywords, operators and punctuation. */
  keywords(node: Syntax | undefined): string[] {
    if (!node) return [];
    const words: string[] = [];
    let index = node.first;
    for (const child of [...node.children, { first: node.last, last: node.last }]) {
      for (; index < child.first; index++) words.push(this.token(index));
      index = child.last;
    }
    return words;
  }

  finish(language: string): Facts {
    const claims = new Int32Array(this.tree.tokens.length + 1);
    for (const { whole, shared } of this.#outlines.values()) {
      if (!shared) claims[whole.first] = Math.max(claims[whole.first] ?? 0, whole.last);
    }
    for (const { first, last } of this.unhashed) claims[first] = last;
    const decls = [this.file, ...this.#decls];
    const { root } = this.tree;
    const whole = { first: 0, last: 0 };
    const fileRow = this.#row(
      this.file,
      { whole, name: -1, head: [], body: [root], exported: false, doc: this.doc },
      claims,
    );
    const rows = decls.map((decl) => {
      const outline = this.#outlines.get(decl);
      return outline ? this.#row(decl, outline, claims) : null;
    });
    rows[0] = { ...fileRow, endLine: this.lines.count };
    const names = [...new Set(this.#decls.filter((decl) => decl.parent === this.file).map((decl) => decl.name))];
    return {
      head: { language, module: this.module, names: this.module ? names : [], problem: null },
      decls,
      rows,
      uses: this.#uses,
    };
  }

  #position(token: number): Position {
    return this.lines.positionAt(this.tree.starts[token] ?? 0);
  }

  #row(decl: Decl, outline: Outline, claims: Int32Array): Row {
    const { tree, lines } = this;
    const start = this.#position(outline.whole.first);
    const end = lines.positionAt(Math.max((tree.ends[outline.whole.last - 1] ?? 0) - 1, 0));
    const name = this.#position(outline.name);
    const names = [outline.name, ...(outline.otherNames ?? [])];
    const above = outline.doc === undefined ? docAbove(tree, lines, tree.starts[outline.whole.first] ?? 0) : null;
    return {
      startLine: start.line,
      startColumn: start.column,
      endLine: end.line,
      endColumn: end.column + 1,
      docLine: above?.line ?? start.line,
      nameLine: name.line,
      nameColumn: name.column,
      signature: clipped(this.signatureOf(outline), MAX_SIGNATURE),
      doc: outline.doc ?? this.plainDoc(above?.text ?? ""),
      exported: outline.exported,
      overloads: outline.overloads ?? [],
      otherNames: (outline.otherNames ?? []).map((token) => this.#position(token)),
      signatureHash: shortHashOf(tokenStream(tree, outline.head, names)),
      bodyHash: shortHashOf(tokenStream(tree, outline.body, names, claims)),
      contract: contractOf(decl, outline),
    };
  }
}

/** The locals of nested blocks. */
export class Locals<T = Expr> {
  readonly #blocks: Map<string, T>[] = [];

  get(name: string): T | undefined {
    for (let depth = this.#blocks.length - 1; depth >= 0; depth--) {
      const found = this.#blocks[depth]?.get(name);
      if (found) return found;
    }
    return undefined;
  }

  inInnermost(name: string): boolean {
    return this.#blocks.at(-1)?.has(name) ?? false;
  }

  set(name: string, value: T): void {
    this.#blocks.at(-1)?.set(name, value);
  }

  block<R>(work: () => R): R {
    this.#blocks.push(new Map());
    const result = work();
    this.#blocks.pop();
    return result;
  }
}
