import type { Decl } from "../../linker/facts.js";
import { childOf, childrenOf, field, type Syntax, span } from "../../linker/syntax.js";
import { looksLikeMacro } from "../text/words.js";
import { declareAt, isReachable, type Setting, type Walk, withLeadingMacros } from "./context.js";
import { readItem } from "./declarations.js";
import { visit } from "./expressions.js";
import { lastPartOf, leafOf, qualifierOf, qualifiersOf, readName } from "./names.js";
import { typeValue } from "./types.js";

export function applyAccess(decl: Decl, { access, typeParameters = [] }: Setting): void {
  if (access && access !== "public") decl.modifiers.push(access);
  decl.typeParameters = typeParameters;
}

export const isExported = (w: Walk, { access }: Setting): boolean => access !== "private" && isReachable(w.b.scope);

/**
 * Runs `read` where names are looked up outside a declaration, while the uses still belong to it. The base of a class
 * and the class of a method must be known before anything can be looked up inside them.
 */
export function beforeScopeOf<T>(w: Walk, decl: Decl, read: () => T): T {
  const outside = w.b.declare("NAMESPACE", `outside ${decl.name}`, undefined, decl.parent ?? w.b.file);
  outside.standIn = decl;
  outside.bounds = [...decl.bounds];
  return w.b.within(outside, read);
}

/** Notes the class or the namespace that a qualified name is declared for. */
export function readOwner(w: Walk, decl: Decl, name: Syntax): void {
  const qualifiers = qualifiersOf(name);
  if (qualifiers.length === 0) return;
  const owner = beforeScopeOf(w, decl, () => qualifierOf(w, qualifiers, w.b.token(name.first) === "::"));
  decl.bounds = owner ? [owner] : [];
  decl.receiver = qualifiers.map((qualifier) => leafOf(qualifier).text).join(".");
}

function readBases(w: Walk, decl: Decl, node: Syntax): void {
  const { b } = w;
  for (const base of childrenOf(childOf(node, "base_class_clause"))) {
    if (!/identifier|template_type/.test(base.type)) continue;
    const { word, whole, leaf } = readName(w, base, "typeName");
    if (word) b.use(word, leaf, decl.visible ? "EXTENDS" : "REFERENCES");
    decl.bases.push(b.instance(whole));
  }
}

/** The macros that stand between the members may list more of them. */
function readFieldMacros(w: Walk, decl: Decl, body: Syntax): void {
  const { b } = w;
  let from = body.first;
  for (const { first, last } of [...body.children, span(body.last, body.last)]) {
    for (let index = from; index < first; index++) {
      const isAlone = b.token(index + 1) !== "(" && !/^(#|if|define|\()/.test(b.token(index - 1));
      if (w.isRestored[index] && isAlone && looksLikeMacro(b.token(index))) {
        decl.bases.push(b.expr("fields", b.token(index)));
      }
    }
    from = last;
  }
}

function readEnumerators(w: Walk, decl: Decl, body: Syntax, exported: boolean): void {
  const { b } = w;
  const value = decl.visible ? b.instance(b.declared(decl)) : b.constant("native", "int");
  for (const node of body.children) {
    const name = field(node, "name");
    if (!name) continue;
    const outline = { whole: node, name: name.first, head: [name], body: [span(name.last, node.last)], exported };
    const constant = declareAt(w, decl.visible ? "FIELD" : "VARIABLE", name.text, name.first, outline);
    constant.modifiers.push("readonly", "static");
    constant.value = value;
    b.within(constant, () => visit(w, field(node, "value")));
  }
}

/** Declares a struct, a union, a class or an enum that has a body. `alias` is the name that a typedef gives it. */
export function declareTagged(w: Walk, node: Syntax, setting: Setting, alias?: Syntax): Decl {
  const { b } = w;
  const written = field(node, "name") ?? alias;
  const name = written && leafOf(written);
  const body = field(node, "body") ?? node;
  const isEnum = node.type === "enum_specifier";
  const whole = withLeadingMacros(w, setting.whole ?? node);
  const exported = isExported(w, setting);
  const decl = declareAt(w, isEnum ? "ENUM" : "CLASS", name?.text ?? "", node.first, {
    whole,
    name: name?.first ?? node.first,
    head: [span(whole.first, body.first), ...(alias && alias === written ? [alias] : [])],
    body: [body],
    exported,
    otherNames: alias && alias !== written ? [alias.first] : [],
  });
  applyAccess(decl, setting);
  if (isEnum && /^(class|struct)$/.test(b.token(node.first + 1))) decl.traits.push("scoped");
  if (written) readOwner(w, decl, written);
  const special = field(written && lastPartOf(written), "arguments");
  if (special || !isEnum) {
    beforeScopeOf(w, decl, () => {
      decl.inputs = childrenOf(special).map((arg) => typeValue(w, arg));
      readBases(w, decl, node);
      if (!isEnum) readFieldMacros(w, decl, body);
    });
  }
  if (special) decl.traits.push("special");
  if ((special || decl.receiver) && name) b.use(b.expr("declares", name.text, null, [], decl), name, "REFERENCES");
  b.within(decl, () => {
    if (isEnum) return readEnumerators(w, decl, body, exported);
    let access: Setting["access"] = node.type === "class_specifier" ? "private" : "public";
    for (const member of body.children) {
      if (member.type === "access_specifier") access = b.token(member.first) as Setting["access"];
      else readItem(w, member, { access });
    }
  });
  return decl;
}
