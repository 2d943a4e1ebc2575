import type { Parameter, Visibility } from "@codereach/model";
import type { Outline } from "../linker/builder.js";
import { type Decl, type Expr, NO_EXPRS } from "../linker/facts.js";
import { childOf, childrenOf, field, fieldsOf, type Span, type Syntax, span } from "../linker/syntax.js";
import { docAbove, textOf, typeText } from "../linker/tokens.js";
import { isExported, type Walk } from "./context.js";
import { assignedValues, typeValue, visit } from "./expressions.js";

interface Signature {
  parameters: Parameter[];
  inputs: Expr[];
  result: Expr;
  /** The type of each result, as written. */
  resultTypes: string[];
}

const visibilityOf = ({ text }: Syntax): Visibility => (isExported(text) ? "public" : "package");

/** Reads a function's parameters and results, and binds the named ones in the current block. */
export function readSignature(w: Walk, node: Syntax): Signature {
  const { b } = w;
  const bound: [string, Expr][] = [];
  const read = (list: Syntax | undefined): Pick<Signature, "parameters" | "inputs"> => {
    const parameters: Parameter[] = [];
    const inputs: Expr[] = [];
    for (const item of childrenOf(list)) {
      const type = field(item, "type");
      if (!type) continue;
      const value = typeValue(w, type);
      const variadic = item.type === "variadic_parameter_declaration";
      const names = fieldsOf(item, "name").map(({ text }) => text);
      for (const name of names.length > 0 ? names : [""]) {
        const parameter: Parameter = { name, type: typeText(b.tree, type) };
        parameters.push(variadic ? { ...parameter, rest: "positional" } : parameter);
        inputs.push(value);
        bound.push([name, variadic ? b.expr("native", "slice", null, [value]) : value]);
      }
    }
    return { parameters, inputs };
  };
  const own = read(field(node, "parameters"));
  const written = field(node, "result");
  const { inputs: results, parameters: named } =
    written && written.type !== "parameter_list"
      ? { inputs: [typeValue(w, written)], parameters: [{ type: typeText(b.tree, written) }] }
      : read(written);
  const resultTypes = named.map(({ type }) => type ?? "");
  for (const [name, value] of bound) w.locals.set(name, value);
  const tuple = results.length > 0 ? b.expr("native", "tuple", null, results) : b.constant("native", "tuple");
  return { ...own, resultTypes, result: results.length === 1 && results[0] ? results[0] : tuple };
}

function bindTypeParameters(w: Walk, decl: Decl, names: readonly string[]): void {
  decl.typeParameters.push(...names);
  for (const name of names) w.locals.set(name, w.b.expr("type", "", w.b.expr("variable", name)));
}

function readTypeParameters(w: Walk, decl: Decl, node: Syntax): void {
  const groups = childrenOf(field(node, "type_parameters"));
  for (const group of groups)
    bindTypeParameters(
      w,
      decl,
      fieldsOf(group, "name").map(({ text }) => text),
    );
  for (const group of groups) {
    const bound = typeValue(w, field(group, "type"));
    decl.bounds.push(...fieldsOf(group, "name").map(() => bound));
  }
}

function readReceiver(w: Walk, decl: Decl, receiver: Syntax): void {
  let type = field(receiver, "type");
  while (type && (type.type === "pointer_type" || type.type === "parenthesized_type")) type = type.children[0];
  decl.receiver = (field(type, "type") ?? type)?.text || "_";
  bindTypeParameters(
    w,
    decl,
    childrenOf(field(type, "type_arguments")).map(({ first }) => w.b.token(first)),
  );
  w.locals.set(field(receiver, "name")?.text ?? "_", typeValue(w, type));
}

/** Whether a directive above a function hands it to C, to a WebAssembly host or to the linker. */
function hasExportDirective({ b }: Walk, node: Syntax): boolean {
  const start = b.tree.starts[node.first] ?? 0;
  const comments = docAbove(b.tree, b.lines, start);
  const above = comments ? b.tree.source.slice(b.lines.offsetOf(comments.line), start) : "";
  return /^\/\/(?:export|go:export|go:wasmexport|go:linkname) /m.test(above);
}

/** Declares a function, a method, an interface's method, or a function literal that a local names. */
export function declareFunction(w: Walk, name: Syntax, node: Syntax, whole: Span = node): Decl {
  const { b } = w;
  const body = field(node, "body");
  const receiver = field(node, "receiver")?.children[0];
  const isLiteral = node.type === "func_literal";
  const outline: Outline = {
    whole,
    name: name.first,
    head: [...(isLiteral ? [name] : []), span(node.first, body?.first ?? node.last)],
    body: body ? [body] : [],
    exported: !isLiteral && isExported(name.text),
    visibility: isLiteral ? "private" : visibilityOf(name),
  };
  if (isLiteral) outline.signature = `${name.text} := ${textOf(b.tree, outline.head.slice(1))}`;
  const decl = b.declare(receiver || node.type === "method_elem" ? "METHOD" : "FUNCTION", name.text, outline);
  if (node.type === "method_elem") decl.modifiers.push("abstract");
  if (node.type === "function_declaration" && (name.text === "init" || (name.text === "main" && b.module === "main"))) {
    decl.modifiers.push("entry");
    if (name.text === "init" && !b.file.traits.includes("init")) b.file.traits.push("init");
  } else if (!isLiteral && body && hasExportDirective(w, node)) decl.modifiers.push("entry");
  b.within(decl, () =>
    w.locals.block(() => {
      if (receiver) readReceiver(w, decl, receiver);
      readTypeParameters(w, decl, node);
      const { parameters, inputs, result, resultTypes } = readSignature(w, node);
      if (decl.kind === "METHOD") decl.traits.push(...resultTypes.map((type) => `result ${type}`));
      Object.assign(decl, { parameters, inputs, value: result });
      outline.overloads = [parameters];
      outline.result = resultTypes.join().replace(/interface\s*\{\s*\}/g, "any");
      for (const statement of childrenOf(body)) visit(w, statement);
    }),
  );
  return decl;
}

function embeddedName(type: Syntax): Syntax {
  const inner = field(type, "name") ?? field(type, "type") ?? type.children[0];
  return inner ? embeddedName(inner) : type;
}

function declareFields(w: Walk, owner: Decl, node: Syntax): void {
  const { b } = w;
  const type = field(node, "type");
  const names = fieldsOf(node, "name");
  if (!type) return;
  if (names.length === 0) {
    const value = typeValue(w, type, owner.visible ? "EXTENDS" : "REFERENCES");
    owner.bases.push(value);
    const embedded = b.declare("FIELD", embeddedName(type).text);
    embedded.value = value;
    embedded.traits.push("embedded");
  }
  let shared: Expr | undefined;
  for (const name of names) {
    // The fields of a table of test cases would drown a file's real symbols, unless they hold something to call.
    const shown = name.text !== "_" && (owner.visible || owner.traits.includes("lasting") || w.called.has(name.text));
    const outline = {
      whole: node,
      name: name.first,
      head: [name, type],
      body: [span(type.last, node.last)],
      exported: isExported(name.text),
      visibility: visibilityOf(name),
    };
    const decl = b.declare("FIELD", name.text, shown ? outline : undefined);
    shared ??= b.within(decl, () => typeValue(w, type));
    decl.value = shared;
  }
}

function readMembers(w: Walk, decl: Decl, type: Syntax): void {
  for (const member of type.type === "struct_type" ? childrenOf(type.children[0]) : type.children) {
    const name = field(member, "name");
    if (member.type === "field_declaration") declareFields(w, decl, member);
    else if (member.type === "method_elem" && name) declareFunction(w, name, member);
    else if (member.type === "type_elem") {
      const embeds =
        member.children.length === 1 && /identifier|qualified|generic/.test(member.children[0]?.type ?? "");
      const values = member.children.map((child) =>
        typeValue(w, child, embeds && decl.visible ? "EXTENDS" : "REFERENCES"),
      );
      if (!embeds) decl.traits.push("constraint");
      if (embeds) decl.bases.push(...values);
      else if (values.length === 1) decl.value = values[0] ?? null;
    }
  }
}

/** A value of a struct or an interface that has no name. */
export function anonymousType(w: Walk, type: Syntax): Expr {
  const { b } = w;
  const isStruct = type.type === "struct_type";
  if (childrenOf(isStruct ? type.children[0] : type).length === 0)
    return b.constant("native", isStruct ? "struct" : "any");
  const decl = b.declare(isStruct ? "CLASS" : "INTERFACE", "");
  if (b.scope.visible && (b.scope.kind === "FIELD" || b.scope.kind === "TYPE")) decl.traits.push("lasting");
  b.within(decl, () => readMembers(w, decl, type));
  return b.instance(b.declared(decl));
}

/** The specs of a declaration, each with its range: one that stands alone includes the keyword. */
function specsOf(w: Walk, node: Syntax): [Syntax, Span][] {
  const specs = (childOf(node, "var_spec_list") ?? node).children;
  return specs.map((spec) => [spec, w.b.token(node.first + 1) === "(" ? spec : node]);
}

export function declareTypes(w: Walk, node: Syntax): void {
  const { b } = w;
  for (const [spec, whole] of specsOf(w, node)) {
    const name = field(spec, "name");
    const type = field(spec, "type");
    if (!name || !type) continue;
    const kind = type.type === "struct_type" ? "CLASS" : type.type === "interface_type" ? "INTERFACE" : "TYPE";
    const headEnd = kind === "TYPE" ? spec.last : type.first + 1;
    const head = [span(spec.first, headEnd)];
    const decl = b.declare(kind, name.text, {
      whole,
      name: name.first,
      head,
      body: [span(headEnd, spec.last)],
      exported: b.scope === b.file && isExported(name.text),
      visibility: b.scope === b.file ? visibilityOf(name) : "private",
      signature: `type ${textOf(b.tree, head)}`,
    });
    w.locals.set(name.text, b.declared(decl));
    b.within(decl, () =>
      w.locals.block(() => {
        readTypeParameters(w, decl, spec);
        if (kind !== "TYPE") return readMembers(w, decl, type);
        decl.value = typeValue(w, type);
        decl.bases.push(decl.value);
        if (spec.type === "type_alias") decl.traits.push("alias");
      }),
    );
  }
}

/** Binds locals. One that is given a function literal is a symbol, since calls can name it. */
export function bindLocals(
  w: Walk,
  names: readonly Syntax[],
  values: readonly Syntax[],
  whole: Span,
  declared?: Expr,
): void {
  const [name] = names;
  const [value] = values;
  if (names.length === 1 && name && name.text !== "_" && value?.type === "func_literal") {
    w.locals.set(name.text, w.b.declared(declareFunction(w, name, value, whole)));
    return;
  }
  const assigned = values.length > 0 ? assignedValues(w, names.length, values) : NO_EXPRS;
  for (const [index, { text }] of names.entries()) {
    if (!w.locals.inInnermost(text)) w.locals.set(text, declared ?? assigned[index] ?? w.b.unknown);
  }
}

export function declareValues(w: Walk, node: Syntax): void {
  const { b } = w;
  const keyword = b.token(node.first);
  // A constant without a value repeats the one before it.
  let repeated: Expr | null = null;
  for (const [spec, whole] of specsOf(w, node)) {
    const names = fieldsOf(spec, "name");
    const type = field(spec, "type");
    const values = childrenOf(field(spec, "value"));
    if (b.scope !== b.file) {
      const isRepeated = keyword === "const" && values.length === 0;
      bindLocals(w, names, values, whole, isRepeated ? (repeated ?? undefined) : type && typeValue(w, type));
      repeated = w.locals.get(names[0]?.text ?? "") ?? null;
      continue;
    }
    let declared: Expr | undefined;
    let tuple: Expr | undefined;
    for (const [index, name] of names.entries()) {
      const own = values.length === names.length ? values[index] : values[0];
      const head = type ? [name, type] : [name];
      const short = own && own.last - own.first <= 12 ? ` = ${textOf(b.tree, [own])}` : "";
      const signature = `${keyword} ${textOf(b.tree, head)}${short}`;
      const outline = {
        whole,
        name: name.first,
        head,
        body: own ? [own] : [],
        exported: isExported(name.text),
        visibility: visibilityOf(name),
        signature,
      };
      const decl = b.declare("VARIABLE", name.text, name.text === "_" ? undefined : outline);
      if (keyword === "const") decl.modifiers.push("readonly");
      b.within(decl, () => {
        declared ??= type && typeValue(w, type);
        if (own && values.length < names.length) tuple ??= visit(w, own);
        const value = tuple ? b.expr("item", String(index), tuple) : own && visit(w, own);
        decl.value = declared ?? value ?? repeated;
      });
      repeated = decl.value;
    }
  }
}
