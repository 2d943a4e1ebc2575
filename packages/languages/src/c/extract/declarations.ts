import type { Expr } from "../../linker/facts.js";
import { childOf, childrenOf, field, fieldsOf, type Syntax, span } from "../../linker/syntax.js";
import { textOf } from "../../linker/tokens.js";
import { applyAccess, declareTagged, isExported, readOwner } from "./classes.js";
import { declareAt, isInClass, type Setting, type Walk, withLeadingMacros } from "./context.js";
import { visit } from "./expressions.js";
import { declareFunction } from "./functions.js";
import { declareMacroFunction } from "./macro-functions.js";
import { leafOf, readName } from "./names.js";
import { baseType, declaratorOf, hasWord, typeValue, withLayers } from "./types.js";
import { initialise } from "./variables.js";

export function readItems(w: Walk, parent: Syntax | undefined): void {
  for (const node of childrenOf(parent)) readItem(w, node, {});
}

function readNamespace(w: Walk, node: Syntax): void {
  const { b } = w;
  const written = field(node, "name");
  const names =
    written?.type === "nested_namespace_specifier" ? b.keywords({ ...written, children: [] }) : [written?.text];
  // A macro may stand where the parser was given the keyword.
  const start = b.tree.starts[node.first] ?? 0;
  const keyword = /^\w*/.exec(b.tree.source.slice(start, start + 100))?.[0] ?? "";
  const outer = b.scope;
  for (const name of names.filter((it) => it !== "::" && it !== "inline")) {
    b.scope = b.declare("NAMESPACE", name ?? "");
    if (keyword === "inline") b.scope.traits.push("inline");
    else if (keyword !== "namespace") b.scope.traits.push(`through ${keyword}`);
    else if (!name) b.scope.traits.push("anonymous");
  }
  w.extents.push([b.scope, node]);
  readItems(w, field(node, "body"));
  b.scope = outer;
}

function readUsing(w: Walk, node: Syntax): void {
  const { b } = w;
  const target = node.children.at(-1);
  if (!target) return;
  const isDirective = b.token(node.first + 1) === "namespace";
  const isAlias = node.type === "namespace_alias_definition";
  const { word, whole, leaf } = readName(w, target, isDirective || isAlias ? "typeName" : "name");
  // A directive is declared under a name that no code can write, so that a change of it is noticed like any other.
  const decl = b.declare("NAMESPACE", isDirective ? "using namespace" : (field(node, "name") ?? leaf).text);
  decl.traits.push("using");
  decl.value = whole;
  if (word && !isDirective && !isAlias) b.use(b.expr("loose", word.name, word), leaf, "REFERENCES", "import");
}

function readTemplate(w: Walk, node: Syntax, setting: Setting): void {
  const { b } = w;
  w.locals.block(() => {
    const names = childrenOf(field(node, "parameters")).map((parameter) => {
      const inner =
        parameter.type === "template_template_parameter_declaration" ? parameter.children.at(-1) : parameter;
      const isType = inner?.type.includes("type_parameter");
      const name = isType
        ? inner?.children.find((it) => it.field !== "default_type")
        : declaratorOf(field(inner, "declarator")).name;
      const value = isType ? b.expr("type", "", b.expr("variable", name?.text)) : typeValue(w, inner);
      typeValue(w, field(inner, "default_type"));
      if (name) w.locals.set(name.text, isType ? value : b.expr("local", "", value));
      return name?.text ?? "";
    });
    const item = node.children.at(-1);
    if (item) readItem(w, item, { ...setting, whole: setting.whole ?? node, typeParameters: names });
  });
}

function declareAlias(w: Walk, name: Syntax, node: Syntax, setting: Setting, read: () => Expr): void {
  const whole = setting.whole ?? node;
  const body = field(field(node, "type"), "body");
  const head = body ? [span(whole.first, body.first), name] : [span(whole.first, whole.last - 1)];
  const outline = { whole, name: name.first, head, body: [], exported: isExported(w, setting), shared: !!body };
  const decl = declareAt(w, "TYPE", name.text, name.first, outline);
  // The members of the struct lie in the same text, and keep their own uses.
  if (body) w.extents.pop();
  applyAccess(decl, setting);
  decl.value = w.b.within(decl, read);
}

function readTypedef(w: Walk, node: Syntax, setting: Setting): void {
  const { b } = w;
  const type = field(node, "type");
  const declarators = fieldsOf(node, "declarator");
  const tag = field(type, "name")?.text;
  // `typedef struct { … } point` and `typedef struct point { … } point` are one type with one name.
  const own = field(type, "body") && declarators.find(({ text }) => text && text === (tag ?? text));
  let base: Expr | undefined;
  if (type && field(type, "body")) {
    base = b.instance(b.declared(declareTagged(w, type, own ? { ...setting, whole: node } : setting, own)));
  }
  for (const declarator of declarators.filter((it) => it !== own)) {
    const { name, layers, signature } = declaratorOf(declarator);
    if (!name) continue;
    declareAlias(w, name, node, setting, () => {
      base ??= baseType(w, node);
      return withLayers(w, base, signature ? [...layers, signature] : layers);
    });
  }
}

/** `class Name;` only says in which scope a class will be found. */
function declareForward(w: Walk, node: Syntax): void {
  const name = field(node, "name");
  if (name?.type !== "type_identifier") return;
  const decl = declareAt(w, node.type === "enum_specifier" ? "ENUM" : "CLASS", name.text, name.first);
  decl.traits.push("forward");
  w.b.use(w.b.expr("declares", name.text, null, [], decl), name, "REFERENCES", "type");
}

function declareVariable(w: Walk, node: Syntax, written: Syntax, setting: Setting, base: () => Expr): void {
  const { b } = w;
  const declarator = declaratorOf(written);
  if (!declarator.name || declarator.name.type === "structured_binding_declarator") return;
  const leaf = leafOf(declarator.name);
  const following = node.children[node.children.indexOf(written) + 1];
  const value = declarator.value ?? (following?.field === "default_value" ? following : undefined);
  const whole = withLeadingMacros(w, setting.whole ?? node);
  const first = field(node, "declarator") ?? written;
  const typeBody = field(field(node, "type"), "body");
  const head = [
    span(whole.first, (typeBody ?? first).first),
    field(written, "value") ? (written.children[0] ?? written) : written,
  ];
  const isStatic = hasWord(w, node, "static");
  const isMember = isInClass(w) || declarator.name.type === "qualified_identifier";
  const decl = declareAt(w, isMember ? "FIELD" : "VARIABLE", leaf.text, leaf.first, {
    whole,
    name: leaf.first,
    head,
    body: value ? [value] : [],
    exported: isExported(w, setting) && (isMember || !isStatic),
    signature: textOf(b.tree, head) + (value && value.last - value.first <= 12 ? ` = ${textOf(b.tree, [value])}` : ""),
    shared: !!typeBody,
  });
  if (typeBody) w.extents.splice(-1, 1, [decl, written]);
  applyAccess(decl, setting);
  readOwner(w, decl, declarator.name);
  if (isStatic) decl.modifiers.push("static");
  if (hasWord(w, node, "mutable")) decl.traits.push("mutable");
  if (hasWord(w, node, "extern") && !value) decl.modifiers.push("prototype");
  if (declarator.layers.length === 0 && (hasWord(w, node, "const") || hasWord(w, node, "constexpr"))) {
    decl.modifiers.push("readonly");
  }
  const constructs = !isInClass(w) && !decl.modifiers.includes("prototype");
  b.within(decl, () => {
    decl.value = initialise(w, node, { ...declarator, value }, base(), constructs);
    if (following?.type === "bitfield_clause") visit(w, following);
    if (constructs) b.use(b.expr("declares", decl.name), leaf, "REFERENCES");
  });
}

function readDeclaration(w: Walk, node: Syntax, setting: Setting): void {
  const type = field(node, "type");
  const declarators = fieldsOf(node, "declarator");
  if (declarators.length === 0 && type) readItem(w, type, setting);
  let base = field(type, "body") && declarators.length > 0 ? baseType(w, node, { access: setting.access }) : undefined;
  for (const written of declarators) {
    const declarator = declaratorOf(written);
    if (declarator.signature) declareFunction(w, node, declarator, setting);
    else declareVariable(w, node, written, setting, () => (base ??= baseType(w, node)));
  }
}

/** Reads what stands in a file, a namespace or a class. */
export function readItem(w: Walk, node: Syntax, setting: Setting): void {
  const { b } = w;
  switch (node.type) {
    case "function_definition":
    case "declaration":
    case "field_declaration":
      if (node.type !== "function_definition" || declaratorOf(field(node, "declarator")).signature)
        readDeclaration(w, node, setting);
      else readItems(w, field(node, "body"));
      return;
    case "struct_specifier":
    case "union_specifier":
    case "class_specifier":
    case "enum_specifier":
      if (!field(node, "body")) declareForward(w, node);
      else declareTagged(w, node, setting).traits.push(...(field(node, "name") ? [] : ["anonymous"]));
      return;
    case "type_definition":
      readTypedef(w, node, setting);
      return;
    case "alias_declaration":
    case "concept_definition": {
      const [name, type] = [field(node, "name"), field(node, "type")];
      if (name) declareAlias(w, name, node, setting, () => (type ? typeValue(w, type) : visit(w, node.children[1])));
      return;
    }
    case "template_declaration":
      readTemplate(w, node, setting);
      return;
    case "namespace_definition":
      readNamespace(w, node);
      return;
    case "using_declaration":
    case "namespace_alias_definition":
      readUsing(w, node);
      return;
    case "linkage_specification": {
      const body = field(node, "body");
      if (body) readItem(w, body, { whole: node });
      return;
    }
    case "friend_declaration": {
      const inner = childOf(node, "declaration") ?? childOf(node, "function_definition");
      if (inner) readItem(w, inner, { ...setting, whole: setting.whole ?? node, isFriend: true });
      // A friend need not be declared anywhere else.
      const named = !inner && node.children[0] ? readName(w, node.children[0], "typeName") : undefined;
      if (named?.word) b.use(b.expr("loose", named.word.name, named.word), named.leaf, "REFERENCES", "type");
      return;
    }
    case "ERROR":
    case "declaration_list":
      readItems(w, node);
      return;
    default: {
      const head = w.prepared.heads.get(b.tree.starts[node.first] ?? 0);
      if (head && node.type === "compound_statement") declareMacroFunction(w, head, node);
      else if (/_(statement|expression|declaration)$/.test(node.type)) visit(w, node);
    }
  }
}
