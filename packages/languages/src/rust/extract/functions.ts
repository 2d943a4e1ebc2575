import type { Parameter } from "@codereach/model";
import { Locals, type Outline } from "../../linker/builder.js";
import type { Decl, Expr } from "../../linker/facts.js";
import { childOf, childrenOf, field, type Syntax, span } from "../../linker/syntax.js";
import { textOf, typeText } from "../../linker/tokens.js";
import { type Item, isTest } from "./attributes.js";
import { declare, type Expected, expecting, nameOf, type Walk } from "./context.js";
import { visit } from "./expressions.js";
import { outlineOf } from "./outlines.js";
import { boundsOf, typeOf } from "./paths.js";
import { bindPattern } from "./patterns.js";

/** Reads a declaration's type parameters and `where` clause. Each predicate becomes one of its `bases`. */
export function readGenerics(w: Walk, decl: Decl, node: Syntax): void {
  const { b } = w;
  const parameters = childrenOf(field(node, "type_parameters")).filter(({ type }) => /^(type|const)_param/.test(type));
  for (const parameter of parameters) {
    const name = nameOf(field(parameter, "name"));
    decl.typeParameters.push(name);
    w.types.set(name, b.expr("variable", name));
  }
  const require = (subject: Expr, bounds: Syntax | undefined): void => {
    const traits = boundsOf(w, bounds);
    if (traits.length > 0) decl.bases.push(b.expr("native", "where", null, [subject, ...traits]));
  };
  for (const parameter of parameters) {
    require(w.types.get(nameOf(field(parameter, "name"))) ?? b.unknown, field(parameter, "bounds"));
  }
  // `bounds` holds the defaults.
  decl.bounds = parameters.map((parameter) => typeOf(w, field(parameter, "default_type")));
  for (const predicate of childrenOf(childOf(node, "where_clause"))) {
    const left = field(predicate, "left");
    if (left?.type === "lifetime") continue;
    require(typeOf(w, left?.type === "higher_ranked_trait_bound" ? field(left, "type") : left), field(
      predicate,
      "bounds",
    ));
  }
}

function parameterOf({ b }: Walk, pattern: Syntax | undefined, type: Syntax | undefined): Parameter {
  const name = nameOf(pattern?.type === "mut_pattern" ? pattern.children.at(-1) : pattern);
  return type ? { name, type: typeText(b.tree, type) } : { name };
}

function readParameters(w: Walk, decl: Decl, list: Syntax | undefined): void {
  for (const node of childrenOf(list)) {
    const [pattern, type] = [field(node, "pattern"), field(node, "type")];
    if (node.type === "self_parameter" || pattern?.type === "self") {
      decl.traits.push("self");
      w.locals.set("self", { value: type ? typeOf(w, type) : (w.types.get("Self") ?? w.b.unknown) });
    } else if (node.type === "variadic_parameter") decl.parameters.push({ name: "", rest: "positional" });
    else if (node.type !== "attribute_item") {
      const value = typeOf(w, type ?? node);
      const isConditional = w.b.token(node.first - 1) === "]";
      decl.parameters.push({ ...parameterOf(w, pattern, type ?? node), ...(isConditional && { optional: true }) });
      decl.inputs.push(value);
      bindPattern(w, pattern, value);
    }
  }
}

export function declareFunction(outer: Walk, item: Item, name: Syntax): Decl {
  const { b } = outer;
  const { node } = item;
  const body = field(node, "body");
  const isMember = b.scope.kind === "INTERFACE" || b.scope.traits.includes("impl");
  const outline = outlineOf(outer, item, name, body?.first);
  const decl = declare(outer, isTest(outer, item) ? "TEST" : isMember ? "METHOD" : "FUNCTION", nameOf(name), outline);
  const isAsync = b.keywords(childOf(node, "function_modifiers")).includes("async");
  const w: Walk = { ...outer, locals: new Locals() };
  const read = (): void => {
    readGenerics(w, decl, node);
    readParameters(w, decl, field(node, "parameters"));
    const written = field(node, "return_type");
    w.result = written ? typeOf(w, written) : b.constant("native", "tuple");
    decl.value = isAsync ? b.expr("future", "", w.result) : w.result;
    outline.overloads = [decl.parameters];
    outline.result = written ? typeText(b.tree, written) : "";
    visit(w, body, expecting(w.result));
  };
  b.within(decl, () => w.types.block(() => w.locals.block(read)));
  if (isAsync) decl.modifiers.push("async");
  if (isMember && !decl.traits.includes("self")) decl.modifiers.push("static");
  if (!body && b.scope.kind === "INTERFACE") decl.modifiers.push("abstract");
  if (decl.name === "main" && b.scope === b.file) decl.modifiers.push("entry");
  return decl;
}

const closureParameters = (node: Syntax): [pattern: Syntax | undefined, type: Syntax | undefined][] =>
  childrenOf(field(node, "parameters")).map((it) =>
    it.type === "parameter" ? [field(it, "pattern"), field(it, "type")] : [it, undefined],
  );

/** A function type, with the result first. A parameter without a type has the one that the closure's place expects. */
export function closure(outer: Walk, node: Syntax, expected: Expected): Expr {
  const { b } = outer;
  const list = field(node, "parameters");
  const written = field(node, "return_type");
  const w: Walk = { ...outer, result: written && typeOf(outer, written) };
  const wanted = list?.children.length ? expected?.() : undefined;
  return w.locals.block(() => {
    const inputs: Expr[] = [];
    let next = (list?.first ?? 0) + 1;
    for (const [index, [pattern, type]] of closureParameters(node).entries()) {
      const { first, last } = list?.children[index] ?? node;
      // A `_` is no node, and still takes a place.
      for (; next < first; next++) if (b.token(next) === "_") inputs.push(b.unknown);
      next = last;
      const value = type ? typeOf(w, type) : b.expr("parameter", String(inputs.length), wanted);
      bindPattern(w, pattern, value);
      inputs.push(value);
    }
    const given = visit(w, field(node, "body"), expecting(w.result));
    const result = w.result ?? given;
    const isAsync = b.keywords(node).includes("async");
    return b.expr("native", "fn", null, [isAsync ? b.expr("future", "", result) : result, ...inputs]);
  });
}

/** A closure that `let` names is a symbol, since calls can name it. */
export function declareClosure(w: Walk, statement: Syntax, name: Syntax, node: Syntax): Expr {
  const { b } = w;
  const split = field(node, "body")?.first ?? node.last;
  const head = [span(statement.first, split)];
  const outline: Outline = {
    whole: statement,
    name: name.first,
    head,
    body: [span(split, statement.last)],
    exported: false,
    visibility: "private",
    signature: textOf(b.tree, head),
  };
  const decl = declare(w, "FUNCTION", nameOf(name), outline);
  decl.traits.push("closure");
  const [result = b.unknown, ...inputs] = b.within(decl, () => closure(w, node, undefined)).args;
  Object.assign(decl, { value: result, inputs });
  return b.declared(decl);
}
