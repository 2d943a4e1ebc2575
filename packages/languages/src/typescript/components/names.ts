import type { Site } from "@codereach/model";
import { ts } from "../compiler/compiler.js";
import type { Program } from "../compiler/program.js";
import type { Imported } from "../extract/imports.js";
import { isName, type Name, nameIn } from "../extract/syntax.js";
import type { Target, Targets } from "../link/targets.js";
import type { Literal } from "../types/questions.js";
import type { Component } from "./component.js";
import { INSTANCE } from "./vue.js";

const componentOf = (node: ts.Node, program: Program): Component | undefined =>
  program.loadedAs(node.getSourceFile())?.source.component;

/** For a variable that only glue declares, such as the value of a ref or a store, the name that it stands for. */
export function standsFor(declaration: ts.Node, program: Program): Name | undefined {
  const isShorthand = ts.isShorthandPropertyAssignment(declaration);
  if (!isShorthand && !ts.isVariableDeclaration(declaration)) return undefined;
  const component = componentOf(declaration, program);
  if (!component) return undefined;
  const isGlue = component.code.isGlue(declaration.getStart());
  if (isShorthand) {
    const { name } = declaration;
    return isGlue || component.script.members.get(name.text) === declaration ? name : undefined;
  }
  const value = declaration.initializer;
  return isGlue && value && ts.isCallExpression(value) && value.arguments[0] ? nameIn(value.arguments[0]) : undefined;
}

/** What `import { name } from "#imports"` means in Nuxt: the name that would be imported by itself. */
export function autoImported({ literal, names }: Imported, { checker }: Program): ts.Symbol | undefined {
  const [name] = literal.text === "#imports" && names.length === 1 ? names : [];
  const symbol = name ? checker.resolveName(name, undefined, ts.SymbolFlags.All, false) : undefined;
  return symbol?.declarations?.some(ts.isExportSpecifier) ? symbol : undefined;
}

export const isInstance = (receiver: ts.Node): boolean => ts.isIdentifier(receiver) && receiver.text === INSTANCE;

/** The declaration of a member of a Vue instance, which `this` in its options and the names in its template read. */
export function instanceMember(receiver: ts.Node, name: string, program: Program): ts.Node | undefined {
  if (receiver.kind !== ts.SyntaxKind.ThisKeyword && !isInstance(receiver)) return undefined;
  const script = componentOf(receiver, program)?.script;
  if (isInstance(receiver)) return script?.members.get(name);
  const owner = ts.findAncestor(receiver, (node) => ts.isFunctionLike(node) && !ts.isArrowFunction(node));
  const around = owner && ts.findAncestor(owner.parent, (node) => node === script?.options || ts.isFunctionLike(node));
  return around && around === script?.options ? script.members.get(name) : undefined;
}

/** For the attributes of a tag, the props that its component declares without a named type. */
export function propsPassed(literal: Literal, targets: Targets): [Name, Target[]][] {
  const { program, referents } = targets;
  const call = literal.parent;
  const tag = ts.isCallExpression(call) && nameIn(call.expression);
  if (!tag || !componentOf(literal, program)?.code.isGlue(literal.getStart())) return [];
  const [referent] = referents.ofName(tag);
  const declaration = referent?.kind === "declared" ? referent.declarations[0] : undefined;
  const props = declaration && componentOf(declaration, program)?.script.props;
  return [...literal.properties].flatMap(({ name }): [Name, Target[]][] => {
    const prop = name && isName(name) && props?.get(name.text);
    return prop ? [[name, targets.named([{ kind: "declared", declarations: [prop] }], "value")]] : [];
  });
}

/** A site as the real file spells it: `my-tag` for `MyTag`, and the `cart` of Svelte's `$cart`. Glue has none. */
export function realSite({ code, script }: Component, offset: number, site: Site): Site | undefined {
  if (code.isGlue(offset)) return undefined;
  const { name, column } = site;
  const isStore = name.startsWith("$") && !script.bound.has(name) && script.bound.has(name.slice(1));
  if (isStore) return { ...site, name: name.slice(1), column: column + 1 };
  return { ...site, name: code.writtenAt(offset) ?? name };
}
