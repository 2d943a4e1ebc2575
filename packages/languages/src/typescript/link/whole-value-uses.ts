import { boundSymbol, ts } from "../compiler/compiler.js";
import { isExportedValue } from "../extract/imports.js";
import type { Declaration } from "../extract/outline.js";
import { isAssignment, type Name, receiverOf, wrapped } from "../extract/syntax.js";
import type { Unit } from "../project/workspace.js";
import type { Referent } from "./referents.js";
import type { Target, Targets } from "./targets.js";

/** Each use would otherwise cost as many edges as the largest barrel has exports. */
const MAX_MEMBERS = 500;

/** A function written where it is passed or returned is used there, though no use of its name says so. */
export function isHandedOn({ main: { node }, local, parent }: Declaration): boolean {
  if (ts.isFunctionExpression(node) || ts.isClassExpression(node)) return true;
  // In `a.get = a.header = function () {}` the second holds the code.
  if (isAssignment(node)) return isAssignment(node.parent);
  if (!ts.isObjectLiteralExpression(node.parent)) return false;
  let holder = wrapped(node.parent).parent;
  while (ts.isPropertyAssignment(holder)) holder = wrapped(holder.parent).parent;
  if (ts.isBinaryExpression(holder)) return local || (!isExportedValue(holder.right) && !parent);
  return local || !ts.isVariableDeclaration(holder);
}

/** Whether a value is used with no word on which of its members: passed, spread, or indexed by a computed key. */
export function isUsedWhole(name: Name): boolean {
  const value = wrapped(receiverOf(name) ? name.parent : name);
  const { parent } = value;
  if (ts.isPropertyAccessExpression(parent) || ts.isBindingElement(parent)) return false;
  if (ts.isElementAccessExpression(parent)) return !ts.isStringLiteralLike(parent.argumentExpression);
  if (ts.isVariableDeclaration(parent) && ts.isObjectBindingPattern(parent.name))
    return parent.name.elements.some((element) => element.dotDotDotToken);
  if (ts.isCallExpression(parent) && ts.isPropertyAccessExpression(parent.expression))
    return parent.expression.name.text !== "spyOn";
  return true;
}

function functionsIn({ main, members }: Declaration): ts.Node[] {
  if (main.kind !== "VARIABLE" && main.kind !== "FIELD") return [];
  return [...members.values()].flat().flatMap((member) => {
    if (member.main.kind !== "METHOD") return functionsIn(member);
    return member.main.passive || isHandedOn(member) ? [] : member.main.node;
  });
}

function exportedBy(file: ts.SourceFile, { program, referents }: Targets, preferDefault: boolean): Referent[] {
  const module = boundSymbol(file);
  const all = module ? program.checker.getExportsOfModule(program.checker.getMergedSymbol(module)) : [];
  const main = preferDefault && all.find(({ name }) => name === "default");
  return (main ? [main] : all).flatMap((symbol) => referents.ofSymbol(symbol));
}

function valuesAmong(referents: Referent[], targets: Targets): Target[] {
  const values = targets
    .named(referents, "value")
    .filter(({ declaration }) => declaration && !/^(?:INTERFACE|TYPE)$/.test(declaration.main.kind));
  return values.length <= MAX_MEMBERS ? values : [];
}

/** What whoever holds a whole module or object can reach: the module's exports, or the object's functions. */
export function membersOfWhole(referents: readonly Referent[], targets: Targets): Target[] {
  const nodes = referents.flatMap((referent) => (referent.kind === "declared" ? referent.declarations : []));
  const members = nodes.flatMap((node): Referent[] => {
    const loaded = targets.program.loadedAs(node.getSourceFile());
    if (loaded && ts.isSourceFile(node)) return exportedBy(node, targets, false);
    const declaration = loaded?.source.outline.byNode.get(node);
    return (declaration ? functionsIn(declaration) : []).map((each) => ({ kind: "declared", declarations: [each] }));
  });
  return valuesAmong(members, targets);
}

/** Whoever loads modules by a pattern may use any of their exports. */
export function loadedByPattern(unit: Unit, specifier: string, targets: Targets): Target[] {
  const { workspace, sourceOf } = targets.program;
  return workspace
    .unitsAt(unit, workspace.linksOf(unit).get(specifier) ?? { kind: "missing" })
    .flatMap((loaded) => valuesAmong(exportedBy(sourceOf(loaded).file, targets, false), targets));
}

/** What `() => import("m")` loads for its caller: by the frameworks' convention the default export, or else them all. */
export function loadedBy(call: ts.CallExpression, targets: Targets): Target[] {
  const promise = wrapped(call);
  const { parent } = ts.isAwaitExpression(promise.parent) ? wrapped(promise.parent) : promise;
  const [literal] = call.arguments;
  if (!(ts.isArrowFunction(parent) || ts.isReturnStatement(parent)) || !literal || !ts.isStringLiteralLike(literal))
    return [];
  const { linkOf, sourceOf, workspace } = targets.program;
  const link = linkOf(literal);
  if (link.kind !== "file") return [];
  return valuesAmong(exportedBy(sourceOf(workspace.unitAt(link.repo, link.path)).file, targets, true), targets);
}
