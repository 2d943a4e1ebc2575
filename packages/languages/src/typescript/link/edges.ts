import { EdgeCollector, type EdgeKind, type Lines, type Site, type SiteForm, type SymbolId } from "@codereach/model";
import { ts } from "../compiler/compiler.js";
import { propsPassed, realSite } from "../components/names.js";
import { componentIn } from "../components/symbols.js";
import { type Import, namesImportedBy } from "../extract/imports.js";
import type { Declaration } from "../extract/outline.js";
import {
  baseOf,
  hasModifier,
  isImportKeyword,
  isName,
  type Name,
  nameIn,
  nameOffset,
  receiverOf,
  walk,
  wrapped,
} from "../extract/syntax.js";
import { forwardedArguments, shapeOf, type Use, useOf } from "../extract/uses.js";
import type { Source } from "../project/sources.js";
import type { Unit } from "../project/workspace.js";
import { type Literal, UNANSWERED } from "../types/questions.js";
import { inheritedImplementations, overriddenBy, superConstructors } from "./members.js";
import { withTwinsFor } from "./platform-twins.js";
import { expectedMembers, typeKeyedBy } from "./property-keys.js";
import type { Referent } from "./referents.js";
import { isTypeOnly, type Target, type Targets } from "./targets.js";
import { isHandedOn, isUsedWhole, loadedBy, loadedByPattern, membersOfWhole } from "./whole-value-uses.js";

const { SyntaxKind } = ts;

interface Linking {
  unit: Unit;
  /** The specifier of each call that imports by a pattern. */
  patterns: Map<ts.Node | undefined, string>;
  source: Source;
  targets: Targets;
  reached: Attempt["reached"];
  /** Records one site, at a node's name. */
  add(kind: EdgeKind, from: SymbolId, found: readonly Target[], at: ts.Node, details?: Partial<Site>): void;
}

/** A try at a file's edges, which takes several steps where types come later. */
export interface Attempt {
  edges: EdgeCollector;
  /** The nodes that wait for an answer, each with the symbol around it. Undefined before the first step. */
  waiting?: Map<ts.Node, SymbolId>;
  /** The node that is being linked. */
  at?: ts.Node;
  /** The nodes on which a checker failed. */
  avoid: Set<ts.Node>;
  /** Asks for no types, and so cannot fail. */
  importsOnly: boolean;
  /** Where it is given, it is filled with the target of each name and specifier, by offset. Edges leave some out. */
  reached?: Map<number, Pick<Target, "resolution" | "to">>;
}

export const newAttempt = ({ path }: Unit, withFacts: boolean): Attempt => ({
  edges: new EdgeCollector(path),
  avoid: new Set(),
  importsOnly: false,
  reached: withFacts ? new Map() : undefined,
});

/** Links a whole file at first, and then the nodes that waited. A site that is found twice is recorded once. */
export function advance(unit: Unit, lines: Lines, targets: Targets, attempt: Attempt): void {
  const { edges, avoid, importsOnly, reached, waiting: earlier } = attempt;
  const source = targets.program.sourceOf(unit);
  const { file, outline, component } = source;
  const siteAt = (offset: number, name: string, form: SiteForm | undefined): Site => {
    const { line, column } = lines.positionAt(offset);
    return form ? { line, column, name, form } : { line, column, name };
  };
  const withTwins = withTwinsFor(unit, targets);
  const linking: Linking = {
    unit,
    patterns: new Map(source.imports.map(({ pattern, specifier }) => [pattern?.call, specifier])),
    source,
    targets,
    reached,
    add(kind, from, found, at, details) {
      if (found.length === 0) return;
      const offset = nameOffset(at, file);
      const plain = siteAt(offset, details?.name ?? (at as Name).text, details?.form);
      const site = component ? realSite(component, offset, plain) : plain;
      if (!site) return;
      if (details?.args) site.args = details.args;
      for (const { resolution, to } of withTwins(found)) edges.add(kind, from, resolution, to, site);
    },
  };

  const linkImports = (isChecked: boolean): void => {
    const links = targets.program.workspace.linksOf(unit);
    const imports = source.imports.filter(({ offset }) => !component?.code.isGlue(offset));
    const forms = imports.map((it) => it.form ?? (isChecked && importsTypesOnly(it, targets) ? "type" : undefined));
    for (const [index, { specifier, offset, pattern }] of imports.entries()) {
      const modules = targets.ofModule(unit, links.get(specifier) ?? { kind: "missing" }, specifier);
      if (modules[0] && !pattern) reached?.set(offset, modules[0]);
      const site = siteAt(offset, pattern?.text ?? specifier, forms[index]);
      for (const { resolution, to } of modules) edges.add("IMPORTS", outline.fileId, resolution, to, site);
    }
  };
  const waiting = new Map<ts.Node, SymbolId>();
  const visit = (node: ts.Node, around: SymbolId): SymbolId => {
    if (component && (ts.isImportDeclaration(node) || ts.isExportDeclaration(node))) return outline.fileId;
    const declaration = outline.byNode.get(node);
    const owner = declaration && !declaration.main.passive ? declaration.id : around;
    const isAvoided = avoid.size > 0 && avoid.has(node);
    attempt.at = node;
    try {
      if (node === file) linkImports(!isAvoided);
      if (!isAvoided && declaration?.main.node === node) linkDeclaration(declaration, around, linking);
      if (!isName(node)) {
        if (!isAvoided) LINKERS[node.kind]?.(node as never, owner, linking);
      } else if (isAvoided) linkUnknown(node, owner, linking);
      else if (linkName(node, owner, linking) === "waits") waiting.set(node, around);
    } catch (error) {
      if (error !== UNANSWERED) throw error;
      waiting.set(node, around);
    }
    return owner;
  };

  if (importsOnly) linkImports(false);
  else if (earlier) for (const [node, around] of earlier) visit(node, around);
  else walk(file, (component && componentIn(outline)?.id) ?? outline.fileId, visit);
  attempt.waiting = waiting;
}

/** What the nodes that are no names can use. */
const LINKERS: Partial<Record<ts.SyntaxKind, (node: never, from: SymbolId, linking: Linking) => void>> = {
  [SyntaxKind.ObjectLiteralExpression]: linkKeys,
  [SyntaxKind.JsxAttributes]: linkKeys,
  [SyntaxKind.ClassDeclaration]: linkClass,
  [SyntaxKind.ClassExpression]: linkClass,
  [SyntaxKind.CallExpression]: linkUnnamedCall,
  [SyntaxKind.NewExpression]: linkNewThis,
  [SyntaxKind.VariableDeclaration]: linkPatternValue,
};

function linkUnnamedCall(call: ts.CallExpression, from: SymbolId, linking: Linking): void {
  const { unit, patterns, targets } = linking;
  const { expression } = call;
  const pattern = patterns.get(call);
  if (pattern !== undefined) linkUnnamed(loadedByPattern(unit, pattern, targets), expression, from, linking);
  else if (expression.kind === SyntaxKind.SuperKeyword) linkSuperCall(call, from, linking);
  else if (isImportKeyword(expression)) linkUnnamed(loadedBy(call, targets), expression, from, linking);
}

/** The compiler erases an import whose names are all types, with or without the `type` keyword. */
function importsTypesOnly({ literal }: Import, { program, referents }: Targets): boolean {
  const statement = literal?.parent;
  if (!statement || !(ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement))) return false;
  const names = namesImportedBy(statement);
  const isType = (name: ts.Node): boolean => {
    const symbol = program.checker.getSymbolAtLocation(name);
    const [referent] = symbol ? referents.ofSymbol(symbol) : [];
    return referent?.kind === "declared" && referent.declarations.every(isTypeOnly);
  };
  return names.length > 0 && names.every((name) => ts.isTypeOnlyImportOrExportDeclaration(name.parent) || isType(name));
}

function linkName(name: Name, from: SymbolId, linking: Linking): "waits" | undefined {
  const { source, targets, reached, add } = linking;
  const keyed = ts.isStringLiteralLike(name) && typeKeyedBy(name);
  if (keyed && targets.program.declaresMember(name.text)) {
    const members = targets.referents.ofProperty(keyed, name.text);
    add("REFERENCES", from, worthKeeping(targets.named(members ?? [], "value")), name, { form: "string" });
  }
  const use = useOf(name);
  if (!use) return;
  const declared = source.outline.byNode.get(name.parent);
  // The name in `a.b = function () {}` declares; that in `const { b } = a` reads as well.
  if (declared?.main.nameNode === name && !ts.isBindingElement(name.parent)) {
    reached?.set(nameOffset(name, source.file), { resolution: "resolved", to: declared.id });
    return;
  }

  const found = targets.referents.ofNameSoFar(name);
  if (!found) return "waits";
  linkUse(name, use, ownFirst(found, source.file), from, linking);
}

function linkUse(name: Name, use: Use, referents: Referent[], from: SymbolId, linking: Linking): void {
  const { source, targets, reached, add } = linking;
  const named = targets.named(referents, use.meaning).filter(
    // A type in a comment that names nothing is prose, and CommonJS's `exports` is no use of the file by itself.
    ({ resolution, to }) =>
      to !== source.outline.fileId && !(resolution === "unresolved" && name.flags & ts.NodeFlags.JSDoc),
  );
  if (named[0]) reached?.set(nameOffset(name, source.file), named[0]);
  if (use.role === "call" || use.role === "new") linkCall(name, use, referents, named, from, linking);
  else if (named.length === 0 && use.role === "reference") return;
  else if (use.role !== "reference") {
    const shape = ts.findAncestor(name, ts.isHeritageClause)?.parent;
    const kind = use.role === "extends" ? "EXTENDS" : "IMPLEMENTS";
    const supertypes = use.meaning === "value" ? targets.called(referents) : named;
    add(shape && source.outline.byNode.has(shape) ? kind : "REFERENCES", from, supertypes, name, use);
    add("REFERENCES", from, apartFrom(named, supertypes), name, use);
  } else {
    const args = forwardedArguments(name);
    const functions = args
      ? named.filter(({ declaration }) => /^(?:FUNCTION|METHOD)$/.test(declaration?.main.kind ?? ""))
      : [];
    add("CALLS", from, functions, name, { form: use.form, args });
    // `ns.name` uses the member alone, not the whole module.
    const { parent } = wrapped(receiverOf(name) ? name.parent : name);
    const isQualifier = ts.isPropertyAccessExpression(parent) || (ts.isQualifiedName(parent) && parent.left === name);
    const kept = worthKeeping(named).filter(
      ({ declaration, resolution }) => declaration ?? (resolution === "unresolved" || !isQualifier),
    );
    add("REFERENCES", from, apartFrom(kept, functions), name, use);
    if ((!use.form || use.form === "shorthand") && named.length > 0 && isUsedWhole(name))
      linkUnnamed(membersOfWhole(referents.filter(isNotFile(source.file)), targets), name, from, linking);
  }
}

function linkUnknown(name: Name, from: SymbolId, { add }: Linking): void {
  const use = useOf(name);
  const kind = use?.role === "call" || use?.role === "new" ? "CALLS" : "REFERENCES";
  add(kind, from, [{ resolution: "unresolved", to: name.text }], name, use);
}

/** Scripts share one global scope for the compiler, yet a script that declares a name means its own. */
function ownFirst(referents: Referent[], file: ts.SourceFile): Referent[] {
  if (ts.isExternalModule(file)) return referents;
  return referents.map((referent) => {
    const own =
      referent.kind === "declared" ? referent.declarations.filter((node) => node.getSourceFile() === file) : [];
    return own.length > 0 ? { kind: "declared", declarations: own } : referent;
  });
}

const isNotFile = (file: ts.SourceFile) => (referent: Referent) =>
  referent.kind !== "declared" || !referent.declarations.includes(file);

const worthKeeping = (found: readonly Target[]): Target[] => found.filter(({ builtin }) => !builtin);

const apartFrom = (found: readonly Target[], others: readonly Target[]): Target[] =>
  found.filter(({ to, declaration }) =>
    others.length === 0 ? true : declaration && !others.some((other) => other.to === to),
  );

function linkCall(
  name: Name,
  use: Use,
  referents: Referent[],
  named: Target[],
  from: SymbolId,
  { source, targets, reached, add }: Linking,
): void {
  if (name.text === "require" && !receiverOf(name) && !named[0]?.declaration) return;
  let called = targets.called(referents);
  // An alias that is no symbol, such as a CommonJS export, stands for what it leads to.
  if (named.length === 0 && called[0]) reached?.set(nameOffset(name, source.file), called[0]);
  if (use.role === "new") called = called.map((target) => targets.constructorOf(target) ?? target);
  // A member that is no symbol may hold any function; a local or a parameter at least hides its namesakes.
  if (called.length === 0 && receiverOf(name)) called = [{ resolution: "unresolved", to: name.text }];
  add("CALLS", from, called, name, use);
  // The class of a constructor, or an alias, is what a rename must find here.
  add("REFERENCES", from, apartFrom(named, called), name, { form: use.form });
}

function linkSuperCall(call: ts.CallExpression, from: SymbolId, { targets, add }: Linking): void {
  const shape = ts.findAncestor(call, ts.isClassLike);
  const found = shape ? superConstructors(shape, targets) : [];
  const called: Target[] = found.length > 0 ? found : [{ resolution: "unresolved", to: "super" }];
  add("CALLS", from, called, call.expression, { name: "super", args: shapeOf(call.arguments) });
}

function linkNewThis(call: ts.NewExpression, from: SymbolId, { targets, add }: Linking): void {
  if (call.expression.kind !== SyntaxKind.ThisKeyword) return;
  const shape = targets.program.checker.getTypeAtLocation(call.expression).getSymbol();
  const classes = targets.called(shape ? targets.referents.ofSymbol(shape) : []);
  const called = classes.map((target) => targets.constructorOf(target) ?? target);
  add("CALLS", from, called, call.expression, { name: "this", form: "implicit", args: shapeOf(call.arguments ?? []) });
}

function linkClass(shape: ts.ClassLikeDeclaration, from: SymbolId, { targets, add }: Linking): void {
  const base = baseOf(shape);
  const baseName = base && nameIn(base);
  if (baseName && !shape.members.some(ts.isConstructorDeclaration)) {
    const inherited = superConstructors(shape, targets).filter(
      ({ declaration }) => declaration?.main.kind === "CONSTRUCTOR",
    );
    add("CALLS", from, inherited, baseName, { name: "super", form: "implicit" });
  }
  for (const implemented of shape.heritageClauses?.find(({ token }) => token === SyntaxKind.ImplementsKeyword)?.types ??
    []) {
    for (const [member, wanted] of inheritedImplementations(shape, implemented, targets)) {
      add("OVERRIDES", member.to, [wanted], implemented, { name: member.declaration?.main.name, form: "implicit" });
    }
  }
}

function linkDeclaration(declaration: Declaration, around: SymbolId, { targets, add }: Linking): void {
  const { node, nameNode, name, kind, passive } = declaration.main;
  const shape = ts.isParameter(node) ? node.parent.parent : node.parent;
  if (ts.isClassLike(shape) || ts.isInterfaceDeclaration(shape)) {
    const isHidden =
      kind === "CONSTRUCTOR" || ts.isPrivateIdentifier(nameNode) || hasModifier(node, SyntaxKind.PrivateKeyword);
    if (shape.heritageClauses && !isHidden)
      add("OVERRIDES", declaration.id, overriddenBy(node, name, shape, targets), nameNode, { name });
  }
  if (!passive && around !== declaration.id && (isProtocolMember(node) || isHandedOn(declaration))) {
    add("REFERENCES", around, [{ resolution: "resolved", to: declaration.id }], nameNode, { name, form: "implicit" });
  }
}

/** The language calls `[Symbol.iterator]` and its like for whoever loops over, converts or disposes of the object. */
function isProtocolMember(node: ts.Node): boolean {
  const { name } = node as ts.NamedDeclaration;
  const key = name && ts.isComputedPropertyName(name) ? name.expression : undefined;
  return (
    !!key && ts.isPropertyAccessExpression(key) && ts.isIdentifier(key.expression) && key.expression.text === "Symbol"
  );
}

function linkUnnamed(members: readonly Target[], at: ts.Node, from: SymbolId, { add }: Linking): void {
  for (const member of members.filter(({ to }) => to !== from)) {
    add("REFERENCES", from, [member], at, { name: member.declaration?.main.name, form: "implicit" });
  }
}

function linkKeys(literal: Literal, from: SymbolId, { source, targets, add }: Linking): void {
  for (const [key, members] of new Map([...expectedMembers(literal, targets), ...propsPassed(literal, targets)])) {
    const own = source.outline.byNode.get(key.parent);
    const form = ts.isShorthandPropertyAssignment(key.parent)
      ? "shorthand"
      : ts.isStringLiteralLike(key)
        ? "string"
        : undefined;
    if (own) add("OVERRIDES", own.id, members, key, { form });
    if (!own || own.main.passive) add("REFERENCES", from, members, key, { form });
  }
}

/** The variables of a top-level `const { a, b } = make()` each depend on what the statement calls. */
function linkPatternValue(
  { name: pattern, initializer }: ts.VariableDeclaration,
  _from: SymbolId,
  { source, targets, add }: Linking,
): void {
  if (ts.isIdentifier(pattern)) return;
  const value = initializer && ts.isAwaitExpression(initializer) ? initializer.expression : initializer;
  const name = value && nameIn(ts.isCallOrNewExpression(value) ? value.expression : value);
  if (!name) return;
  for (const element of pattern.elements) {
    const variable = source.outline.byNode.get(element);
    if (!variable) continue;
    const origins = targets.named(targets.referents.ofName(name), "value").filter(({ declaration }) => declaration);
    add("REFERENCES", variable.id, origins, variable.main.nameNode, { name: name.text, form: "implicit" });
  }
}
