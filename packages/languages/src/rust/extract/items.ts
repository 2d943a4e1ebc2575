import type { SymbolKind } from "@codereach/model";
import { Locals } from "../../linker/builder.js";
import type { Decl } from "../../linker/facts.js";
import { childrenOf, field, fieldsOf, type Span, type Syntax, span } from "../../linker/syntax.js";
import { textOf, typeText } from "../../linker/tokens.js";
import { applyAttributes, derivedNames, type Item, itemsOf, modulePaths } from "./attributes.js";
import { declare, expecting, nameOf, useAt, type Walk } from "./context.js";
import { visit } from "./expressions.js";
import { declareFunction, readGenerics } from "./functions.js";
import { declareExternCrate, declareUse } from "./imports.js";
import { declareMacro, invokeAsItem } from "./macros.js";
import { inheritVisibility, noteVisibility, outlineOf } from "./outlines.js";
import { boundsOf, typeOf } from "./paths.js";

type Declare = (w: Walk, item: Item, name: Syntax) => Decl;

function inside(w: Walk, decl: Decl, work: () => void): Decl {
  w.b.within(decl, () => w.types.block(work));
  return decl;
}

function declareFields(w: Walk, owner: Decl, body: Syntax | undefined): void {
  const { b } = w;
  if (body?.type === "field_declaration_list") {
    for (const item of itemsOf(body.children)) {
      const name = field(item.node, "name");
      if (!name) continue;
      const outline = outlineOf(w, item, name);
      const decl = declare(w, "FIELD", nameOf(name), owner.kind === "FIELD" ? inheritVisibility(outline) : outline);
      decl.value = b.within(decl, () => typeOf(w, field(item.node, "type")));
      noteVisibility(w, decl, item.node);
      applyAttributes(w, decl, item);
    }
  } else if (body) {
    // The fields of a tuple struct or variant are the parameters of its constructor.
    const types = fieldsOf(body, "type");
    owner.traits.push("tuple");
    owner.inputs = types.map((type) => typeOf(w, type));
    owner.parameters = types.map((type) => ({ name: "", type: typeText(b.tree, type) }));
    Object.assign(b.outlineOf(owner) ?? {}, { overloads: [owner.parameters] });
  } else owner.traits.push("unit");
}

/** Where an item's head ends. The fields of a tuple belong to it. */
function headEndOf(node: Syntax): number | undefined {
  const body = field(node, "body");
  return body?.type === "ordered_field_declaration_list" ? undefined : (body ?? field(node, "value"))?.first;
}

function declareVariants(w: Walk, body: Syntax | undefined): void {
  for (const item of itemsOf(childrenOf(body))) {
    const name = field(item.node, "name");
    if (!name) continue;
    const outline = inheritVisibility(outlineOf(w, item, name, field(item.node, "body") && headEndOf(item.node)));
    const decl = declare(w, "FIELD", nameOf(name), outline);
    decl.modifiers.push("static");
    decl.traits.push("variant", "public");
    applyAttributes(w, decl, item);
    w.b.within(decl, () => {
      declareFields(w, decl, field(item.node, "body"));
      visit(w, field(item.node, "value"));
    });
  }
}

const declareData =
  (kind: SymbolKind): Declare =>
  (w, item, name) => {
    const { b } = w;
    const decl = declare(w, kind, nameOf(name), outlineOf(w, item, name, headEndOf(item.node)));
    return inside(w, decl, () => {
      readGenerics(w, decl, item.node);
      const variables = decl.typeParameters.map((it) => w.types.get(it) ?? b.unknown);
      w.types.set("Self", b.expr("generic", "", b.expr("own-type"), variables));
      decl.traits.push(...derivedNames(w, item).map(({ text }) => `derive ${text}`));
      if (kind === "ENUM") declareVariants(w, field(item.node, "body"));
      else declareFields(w, decl, field(item.node, "body"));
    });
  };

const declareTrait: Declare = (w, item, name) => {
  const { b } = w;
  const decl = declare(w, "INTERFACE", nameOf(name), outlineOf(w, item, name, headEndOf(item.node)));
  return inside(w, decl, () => {
    const self = b.expr("variable", "Self");
    w.types.set("Self", self);
    readGenerics(w, decl, item.node);
    decl.bases.push(b.expr("native", "where", null, [self, ...boundsOf(w, field(item.node, "bounds"), "EXTENDS")]));
    for (const member of declareItems(w, itemsOf(childrenOf(field(item.node, "body"))))) {
      member.traits.push("public");
      const outline = b.outlineOf(member);
      if (outline) inheritVisibility(outline);
    }
  });
};

const declareAlias: Declare = (w, item, name) => {
  const { b } = w;
  const decl = declare(w, "TYPE", nameOf(name), outlineOf(w, item, name));
  return inside(w, decl, () => {
    readGenerics(w, decl, item.node);
    const type = field(item.node, "type");
    // The value of a trait's associated type says what its bounds are.
    decl.value = type ? typeOf(w, type) : b.expr("native", "dyn", null, boundsOf(w, field(item.node, "bounds")));
  });
};

const declareConstant: Declare = (outer, item, name) => {
  const { b } = outer;
  const w: Walk = { ...outer, locals: new Locals() };
  const [type, value] = [field(item.node, "type"), field(item.node, "value")];
  const outline = outlineOf(w, item, name, type?.last);
  if (value && value.last - value.first <= 12) outline.signature += ` = ${textOf(b.tree, [value])}`;
  const isMember = b.scope.kind === "INTERFACE" || b.scope.traits.includes("impl");
  const decl = declare(w, isMember ? "FIELD" : "VARIABLE", nameOf(name), name.text === "_" ? undefined : outline);
  if (isMember) decl.modifiers.push("static");
  if (item.node.type === "const_item") decl.modifiers.push("readonly");
  return inside(w, decl, () => {
    decl.value = typeOf(w, type);
    w.locals.block(() => visit(w, value, expecting(decl.value)));
  });
};

const declareModule: Declare = (w, item, name) => {
  const body = field(item.node, "body");
  const decl = declare(w, "NAMESPACE", nameOf(name), body && outlineOf(w, item, name, body.first));
  decl.traits.push(body ? "module" : "file", ...modulePaths(w, item).map((path) => `path ${path}`));
  if (body) return inside(w, decl, () => void declareItems(w, itemsOf(body.children)));
  // Declaring a module runs none of its code.
  const file = w.b.within(decl, () => w.b.expr("module-file", decl.name));
  useAt(w, file, name, "IMPORTS", "type");
  return decl;
};

const DECLARATIONS: Readonly<Record<string, Declare>> = {
  function_item: declareFunction,
  function_signature_item: declareFunction,
  struct_item: declareData("CLASS"),
  union_item: declareData("CLASS"),
  enum_item: declareData("ENUM"),
  trait_item: declareTrait,
  type_item: declareAlias,
  associated_type: declareAlias,
  const_item: declareConstant,
  static_item: declareConstant,
  mod_item: declareModule,
  macro_definition: declareMacro,
};

/** The name that the members of an `impl` are listed under. */
function receiverName(w: Walk, type: Syntax | undefined): string {
  const inner = field(type, "name") ?? field(type, "type") ?? field(type, "trait");
  return inner ? receiverName(w, inner) : type ? nameOf(type) || typeText(w.b.tree, type) : "_";
}

/** An `impl` is no symbol. Its value is its type, and its one input is its trait. */
function declareImpl(w: Walk, item: Item, siblings: readonly Decl[]): void {
  const { b } = w;
  const { node, whole } = item;
  const [type, trait, body] = [field(node, "type"), field(node, "trait"), field(node, "body")];
  if (!body || (trait && b.token(trait.first - 1) === "!")) return;
  const receiver = receiverName(w, type);
  const decl = declare(w, "NAMESPACE", "");
  decl.traits.push("impl");
  applyAttributes(w, decl, item);
  if (type?.type === "reference_type") decl.traits.push("reference");
  inside(w, decl, () => {
    readGenerics(w, decl, node);
    decl.value = typeOf(w, type);
    w.types.set("Self", decl.value);
    const owner = siblings.find(({ name, kind }) => name === receiver && (kind === "CLASS" || kind === "ENUM"));
    if (trait) decl.inputs = [b.within(owner ?? decl, () => typeOf(w, trait, owner ? "IMPLEMENTS" : "REFERENCES"))];
    if (trait && !owner) decl.traits.push("apart");
    const members = declareItems(w, itemsOf(body.children));
    const header: Span = span(whole.first, body.first + 1);
    if (members.length > 0) b.unhashed.push(header, span(body.last - 1, body.last));
    for (const member of members) {
      const outline = b.outlineOf(member);
      member.receiver = receiver;
      if (!outline) continue;
      outline.head = [header, ...outline.head];
      // Two traits may give one type members of the same name.
      if (trait) member.idTypes = [typeText(b.tree, trait).replace(/^(\w*::)+/, "")];
      if (trait) inheritVisibility(outline);
    }
  });
}

const OTHER_ITEMS = /^(use_declaration|extern_crate_declaration|impl_item|foreign_mod_item)$/;

export const invocationIn = (node: Syntax): Syntax | undefined =>
  [node, node.type === "expression_statement" ? node.children[0] : node].find((it) => it?.type === "macro_invocation");

/** Whether a statement declares something, itself or as a macro's argument. */
export const isItem = (node: Syntax): boolean =>
  Object.hasOwn(DECLARATIONS, node.type) || OTHER_ITEMS.test(node.type) || !!invocationIn(node)?.children.some(isItem);

/** Declares the items of a module, a trait, an `impl` or a block, and gives those that have a name. */
export function declareItems(w: Walk, items: readonly Item[]): Decl[] {
  const declared: Decl[] = [];
  const impls: Item[] = [];
  function read(item: Item): void {
    const { node } = item;
    const [name, invocation] = [field(node, "name"), invocationIn(node)];
    const decl = name && DECLARATIONS[node.type]?.(w, item, name);
    if (decl) {
      noteVisibility(w, decl, node);
      applyAttributes(w, decl, item);
      declared.push(decl);
    } else if (node.type === "impl_item") impls.push(item);
    else if (node.type === "use_declaration") declareUse(w, item);
    else if (node.type === "extern_crate_declaration") declareExternCrate(w, item);
    else if (node.type === "foreign_mod_item") itemsOf(childrenOf(field(node, "body"))).forEach(read);
    else if (node.type === "ERROR") itemsOf(node.children).forEach(read);
    else if (invocation) itemsOf(invokeAsItem(w, item, invocation)).forEach(read);
    else w.locals.block(() => visit(w, node));
  }
  items.forEach(read);
  for (const item of impls) declareImpl(w, item, declared);
  return declared;
}
