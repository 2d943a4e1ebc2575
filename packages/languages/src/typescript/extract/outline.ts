import { append, fileId, idAllocator, type SymbolId, type SymbolKind } from "@codereach/model";
import { type BoundFile, boundSymbol, ts, typedDocs } from "../compiler/compiler.js";
import type { Component } from "../components/component.js";
import { partInComponent } from "../components/symbols.js";
import { cut } from "./comments.js";
import { type Part, type Place, partOf } from "./declarations.js";
import { dottedNames, isAssignment, isFitForName, nameIn, walk, wrapped } from "./syntax.js";

/** A symbol, with the syntax that declares it. */
export interface Declaration {
  id: SymbolId;
  qualifiedName: string;
  /** Null directly below the file. */
  parent: Declaration | null;
  /** The part that gives it its kind and place. */
  main: Part;
  /** Overloads, accessors and merged declarations, in source order. */
  parts: Part[];
  local: boolean;
  members: Map<string, Declaration[]>;
}

export interface Outline {
  fileId: SymbolId;
  declarations: Declaration[];
  /** By every node that the compiler may give as a declaration. */
  byNode: Map<ts.Node, Declaration>;
}

interface Scope extends Place {
  parent: Declaration | null;
}

export function outlineOf(repo: string, path: string, file: BoundFile, component?: Component): Outline {
  const outline: Outline = { fileId: fileId(repo, path), declarations: [], byNode: new Map() };
  const topLevel = new Map<string, Declaration[]>();
  const membersOf = (parent: Declaration | null) => parent?.members ?? topLevel;
  const merged = new Map<ts.Symbol, Declaration[]>();
  /** Members that are declared apart from their object, with the names that lead to it. */
  const detached = new Map<Declaration, string[]>();

  /** The members assigned so far, by their object, or by its name if it is declared further down. */
  const assigned = new Map<Declaration | string | undefined, Set<string>>();

  const declare = (part: Part, scope: Scope): Declaration | undefined => {
    const symbol = boundSymbol(part.node);
    const earlier = symbol && merged.get(symbol)?.find(({ main }) => canMerge(main, part));
    if (earlier) {
      earlier.parts.push(part);
      if (rankOf(part) > rankOf(earlier.main)) earlier.main = part;
      return earlier;
    }
    const home = homeOf(part, scope);
    const { receiver } = home;
    if (part.receiver) {
      const object = (receiver ? topLevel.get(receiver.join("."))?.[0] : home.parent) ?? receiver?.join(".");
      const names = assigned.get(object) ?? new Set<string>();
      const byName = typeof object === "object" && !object.parent ? assigned.get(object.main.name) : undefined;
      // Only the first assignment declares a field.
      const isKnown =
        names.has(part.name) ||
        byName?.has(part.name) ||
        (typeof object === "object" && declaresMember(object, part.name));
      if (isKnown && part.receiver[0] === "this") return undefined;
      assigned.set(object, names.add(part.name));
    }
    const { parent: owner, local } = home;
    const declaration: Declaration = {
      id: "",
      qualifiedName: "",
      parent: owner,
      main: part,
      parts: [part],
      local,
      members: new Map(),
    };
    if (receiver) detached.set(declaration, receiver);
    else append(membersOf(owner), part.name, declaration);
    if (symbol) append(merged, symbol, declaration);
    outline.declarations.push(declaration);
    return declaration;
  };

  let called: Set<string> | undefined;
  const calls = (name: string): boolean => {
    called ??= calledNames(file);
    return called.has(name);
  };
  const start: Scope = { file, parent: null, local: false, insideTest: false, calls };
  walk(file, start, (node, scope) => {
    if (ts.isToken(node) && !typedDocs(node) && !component) return undefined;
    const plain = outline.byNode.has(node) ? undefined : partOf(node, scope);
    const part = component ? partInComponent(component, node, plain) : plain;
    if (part && !isFitForName(part.name)) part.name = cut(part.name.replace(/[\p{Cc}\p{Cs}]/gu, "\uFFFD"), 1000);
    const declaration = part && declare(part, scope);
    if (part && declaration) {
      outline.byNode.set(node, declaration);
      if (isAssignment(node)) outline.byNode.set(node.left, declaration);
      const holdsCode = part.value && part.kind !== "VARIABLE" && part.kind !== "FIELD";
      if (holdsCode && part.value) outline.byNode.set(part.value, declaration);
    }
    const local = scope.local || opensLocalScope(node);
    if (!declaration && local === scope.local) return scope;
    return {
      file,
      calls,
      parent: declaration ?? scope.parent,
      local,
      insideTest: scope.insideTest || part?.kind === "TEST",
    };
  });

  for (const [declaration, [first = "", ...rest]] of detached) {
    let around = declaration.parent;
    while (around && !around.members.has(first)) around = around.parent;
    let owner = membersOf(around).get(first)?.[0];
    for (const name of rest) owner = owner?.members.get(name)?.[0];
    if (owner && !isWithin(owner, declaration)) declaration.parent = owner;
    append(membersOf(declaration.parent), declaration.main.name, declaration);
  }
  assignIds(outline);
  return outline;
}

const isWithin = (inner: Declaration | null, outer: Declaration): boolean =>
  inner !== null && (inner === outer || isWithin(inner.parent, outer));

/** Local symbols come last, so that adding one never renumbers a namesake that other files can see. */
function assignIds({ fileId: root, declarations }: Outline): void {
  const allocate = idAllocator();
  const assign = (declaration: Declaration): void => {
    const { parent, main } = declaration;
    if (declaration.id) return;
    if (parent) assign(parent);
    declaration.id = allocate(parent?.id ?? root, { name: main.name });
    declaration.qualifiedName = parent ? `${parent.qualifiedName}.${main.name}` : main.name;
  };
  for (const declaration of declarations) if (!declaration.local) assign(declaration);
  declarations.forEach(assign);
}

function calledNames(file: ts.SourceFile): Set<string> {
  const names = new Set<string>();
  walk(file, true, (node) => {
    const name = ts.isCallExpression(node) && nameIn(node.expression);
    if (name) names.add(name.text);
    return true;
  });
  return names;
}

const opensLocalScope = (node: ts.Node): boolean =>
  ts.isFunctionLike(node) || ts.isBlock(node) || ts.isCaseBlock(node) || ts.isIterationStatement(node, false);

const MERGING_KINDS: SymbolKind[] = ["NAMESPACE", "INTERFACE", "ENUM", "FUNCTION", "CLASS"];

const rankOf = ({ kind }: Part): number => MERGING_KINDS.indexOf(kind);

/** A value and a type of one name are two symbols, and so are two functions that both have a body. */
function canMerge(a: Part, b: Part): boolean {
  if (a.value || b.value) return false;
  if (ts.isAccessor(a.node) && ts.isAccessor(b.node)) return a.node.kind !== b.node.kind;
  if (a.kind === b.kind)
    return ts.isFunctionLike(a.node) ? !(a.node as ts.FunctionLikeDeclaration).body : rankOf(a) >= 0;
  const [low, high] = rankOf(a) < rankOf(b) ? [a, b] : [b, a];
  return low.kind === "NAMESPACE" || (low.kind === "INTERFACE" && high.kind === "CLASS");
}

interface Home {
  parent: Declaration | null;
  local: boolean;
  /** Names the real parent, which may be declared further down. */
  receiver?: string[];
}

/** A field belongs to what `this` stands for, and a parameter property to the class, not to the code that holds them. */
function homeOf({ node, receiver }: Part, { parent, local }: Scope): Home {
  if (ts.isParameter(node)) return { parent: parent?.parent ?? null, local: parent?.local ?? local };
  if (receiver?.[0] !== "this") return { parent, local, receiver: receiver ?? prototypeOwner(node) };
  for (let at = parent; at; at = at.parent) {
    const { main, local } = at;
    if (main.kind === "CLASS") return { parent: at, local };
    if ((main.value && ts.isArrowFunction(main.value)) || main.receiver?.[0] === "this") continue;
    if (main.kind === "FUNCTION") return { parent: at, local };
    if (main.kind === "METHOD")
      return { parent: at.parent, local, receiver: main.receiver ?? prototypeOwner(main.node) };
  }
  return { parent, local };
}

function declaresMember({ main, members }: Declaration, name: string): boolean {
  const node = main.value ?? main.node;
  const later = ts.isClassLike(node) ? node.members : [];
  return members.has(name) || later.some((member) => member.name && "text" in member.name && member.name.text === name);
}

/** `["Shape"]` for a member of the literal in `Shape.prototype = { … }`. */
function prototypeOwner(member: ts.Node): string[] | undefined {
  if (!ts.isObjectLiteralExpression(member.parent)) return undefined;
  const { parent } = wrapped(member.parent);
  const names = isAssignment(parent) ? dottedNames(parent.left) : undefined;
  return names?.at(-1) === "prototype" ? names.slice(0, -1) : undefined;
}
