import type { SymbolKind } from "@codereach/model";
import type { FactsBuilder, Locals, Outline } from "../../linker/builder.js";
import type { Decl, Expr } from "../../linker/facts.js";
import type { Span } from "../../linker/syntax.js";
import type { Prepared } from "../text/prepare.js";
import type { Token } from "../text/tokens.js";

/*
 * An expression for a type has a value of that type. Besides the linker's operations, the extractor writes these:
 *
 * | op       | meaning                                                                     |
 * |----------|-----------------------------------------------------------------------------|
 * | include  | the file `name`, in quotes; `system` is the same in angle brackets          |
 * | typeName | `name`, where a type or a namespace is expected                             |
 * | tag      | `struct name`                                                               |
 * | scoped   | `of::name`, or `::name` without `of`                                        |
 * | template | `of<args>`                                                                  |
 * | field    | the member `name` of the value `of`                                         |
 * | this     | the object of the method around it                                          |
 * | made     | the type of the value `of`, as a call of its constructor needs it           |
 * | loose    | `of` in text that was not parsed, where a name that is not found is no loss |
 * | declares | the other declarations of `scope`: its prototype, or the type that it names |
 *
 * The operations on values, such as `arrow` and `binary`, are in link/operators.ts.
 */

/** The state of a walk over one file. */
export interface Walk {
  b: FactsBuilder;
  isCpp: boolean;
  prepared: Prepared;
  /** The index of each token that the grammar did not see. */
  restored: ReadonlyMap<Token, number>;
  /** The same indexes, as a mark for each token. */
  isRestored: Uint8Array;
  locals: Locals;
  /** The name of every local and parameter in the file. */
  localNames: Set<string>;
  /** The symbols and namespaces, each before those inside it. */
  extents: [Decl, Span][];
  /** Innermost last: the functions and lambdas being read, with the first value that each returns. */
  functions: { returned?: Expr }[];
  /** The conditions of `#if` around an offset. */
  conditionsAt(offset: number): string[];
}

/** What stands around a declaration. */
export interface Setting {
  /** With `template <…>` or `extern "C"`, where one stands before it. */
  whole?: Span;
  typeParameters?: string[];
  access?: "public" | "protected" | "private";
  isFriend?: boolean;
}

export function bindLocal(w: Walk, name: string, value: Expr): void {
  w.localNames.add(name);
  w.locals.set(name, w.b.expr("local", "", value));
}

export const isInClass = ({ b }: Walk): boolean => b.scope.kind === "CLASS";

/** Whether other files can name what is declared in a scope. */
export function isReachable(scope: Decl): boolean {
  if (!scope.parent) return true;
  const isOpen = scope.kind === "NAMESPACE" ? !scope.traits.includes("anonymous") : /CLASS|ENUM/.test(scope.kind);
  return isOpen && isReachable(scope.parent);
}

/** Declares something at a token, with the conditions that it is compiled under. */
export function declareAt(w: Walk, kind: SymbolKind, name: string, token: number, outline?: Outline): Decl {
  const decl = w.b.declare(kind, name, outline);
  const conditions = w.conditionsAt(w.b.tree.starts[token] ?? 0);
  if (conditions.length > 0) decl.traits.push(`if ${conditions.map((it) => `(${it})`).join("&&")}`);
  if (outline && decl.visible) w.extents.push([decl, outline.whole]);
  return decl;
}

/** A declaration with the macros before it on its line, which the grammar did not see. */
export function withLeadingMacros(w: Walk, { first, last }: Span): Span {
  const { starts, ends, source, tokens } = w.b.tree;
  let start = first;
  const continues = (index: number): boolean =>
    w.isRestored[index] === 1 && tokens[index] !== ";" && !source.slice(ends[index], starts[index + 1]).includes("\n");
  while (continues(start - 1)) start--;
  return { first: start, last };
}

/** The index of a token that the grammar did not see. */
export const placeOf = (w: Walk, token: Token | undefined): number => (token && w.restored.get(token)) ?? 0;
