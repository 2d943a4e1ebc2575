import type { EdgeKind, SiteForm, SymbolKind } from "@codereach/model";
import type { FactsBuilder, Locals, Outline } from "../../linker/builder.js";
import type { Decl, Expr } from "../../linker/facts.js";
import type { Syntax } from "../../linker/syntax.js";

/** What a local holds. It changes when later statements show more of its type. */
export interface Local {
  value: Expr;
  /** It started without a whole type, as `Vec::new()` and `None` do. */
  isOpen?: boolean;
}

/** The state of a walk over one Rust file. */
export interface Walk {
  b: FactsBuilder;
  locals: Locals<Local>;
  /** The type parameters in scope, and `Self`. */
  types: Locals;
  /** The result type of the innermost function. */
  result: Expr | undefined;
  /** The file's macros that expand to a test, each with the words that its patterns spell out. */
  testMacros: Map<string, ReadonlySet<string>>;
  /** In the body of a macro, whose declarations exist only where it is expanded. */
  isTemplate?: boolean;
}

/** The type that an expression's place asks for. Few expressions need it, so it is built on demand. */
export type Expected = (() => Expr) | undefined;

export const expecting = (type: Expr | null | undefined): Expected => (type ? () => type : undefined);

/** `r#type` and `type` are one name. */
export const nameOf = (node: Syntax | undefined): string =>
  node?.text.startsWith("r#") ? node.text.slice(2) : (node?.text ?? "");

export const isCapitalised = (name: string): boolean => /^_*\p{Lu}/u.test(name);

export function declare({ b, isTemplate }: Walk, kind: SymbolKind, name: string, outline?: Outline): Decl {
  const decl = b.declare(kind, name, isTemplate ? undefined : outline);
  if (isTemplate) decl.traits.push("template");
  return decl;
}

/** Makes an expression a use of the name that a node holds. */
export const useAt = ({ b }: Walk, expr: Expr, at: Syntax, kind: EdgeKind, form?: SiteForm): Expr =>
  b.use(expr, at, kind, form, at.text.startsWith("r#") ? 2 : 0);
