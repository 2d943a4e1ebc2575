import { append, folderOf, shortHashOf } from "@codereach/model";
import { allMembers, type Decl, type Expr, expressionsOf, isType, type Unit, unitOf } from "./facts.js";
import type { Program, Rules } from "./rules.js";

/*
 * Which files an edit can affect, worked out from facts alone.
 *
 * A file reaches a declaration only by writing its name, or through a declaration whose own type or value does. So the
 * names of changed declarations are marked, then those of the declarations that are built from a marked name, and so
 * on; a file that writes no marked name keeps its rows. `Rules.reach` covers what a language uses without naming it.
 */

/** A file before and after; either may be absent. */
export interface Change {
  before: Unit | undefined;
  after: Unit | undefined;
}

/** The words of a name, which may be the path of a module. */
const wordsOf = (name: string): string[] => (/[./]/.test(name) ? name.split(/[./]/) : [name]);

/** For each name in a file, a text that changes whenever another file could tell a difference. Positions are not in it. */
function surfaceOf(unit: Unit | undefined): Map<string, { print: string; decls: Decl[] }> {
  const prints = new Map<Expr, string>();
  const placeOf = (decl: Decl | null): string =>
    decl?.parent ? decl.id || `${placeOf(decl.parent)}/${decl.name}` : "";
  const print = (expr: Expr | null): string => {
    if (!expr) return "";
    let text = prints.get(expr);
    if (text === undefined) {
      text = `${expr.op} ${expr.name} ${placeOf(expr.scope)}(${print(expr.of)};${expr.args.map(print)})`;
      if (text.length > 200) text = shortHashOf(text);
      prints.set(expr, text);
    }
    return text;
  };
  const surface = new Map<string, { print: string; decls: Decl[] }>();
  for (const decl of unit?.decls ?? []) {
    const { kind, modifiers, traits, receiver, parameters, typeParameters, inputs, bounds, bases } = decl;
    const key = `${placeOf(decl.parent)} ${receiver} ${decl.name} ${decl.parent ? "" : "file"}`;
    const entry = surface.get(key) ?? { print: "", decls: [] };
    const exprs = [inputs, bounds, bases].map((list) => list.map(print));
    entry.print += JSON.stringify([
      decl.id,
      decl.standIn?.id,
      kind,
      modifiers,
      traits,
      parameters,
      typeParameters,
      exprs,
      print(decl.value),
    ]);
    entry.decls.push(decl);
    surface.set(key, entry);
  }
  return surface;
}

function changedDecls({ before, after }: Change): Decl[] {
  const old = surfaceOf(before);
  const now = surfaceOf(after);
  return [...new Set([...old.keys(), ...now.keys()])]
    .filter((key) => old.get(key)?.print !== now.get(key)?.print)
    .flatMap((key) => [...(old.get(key)?.decls ?? []), ...(now.get(key)?.decls ?? [])]);
}

/** Whether other files can tell no difference. */
export const keepsSurface = (change: Change): boolean => !hasMoved(change) && changedDecls(change).length === 0;

/** The anonymous types of a file share one word. */
const wordOf = (decl: Decl): string => decl.name || `\n${unitOf(decl).path}`;

function wordsIn(exprs: readonly Expr[]): Set<string> {
  const seen = new Set(exprs);
  const words = new Set<string>();
  for (const expr of seen) {
    for (const word of wordsOf(expr.name)) if (word) words.add(word);
    if (expr.op === "declared") words.add(wordOf(expr.scope));
    if (expr.of) seen.add(expr.of);
    for (const arg of expr.args) seen.add(arg);
  }
  return words;
}

/** Declarations by each word that `exprsOf` finds in them. */
function indexByWord(units: readonly Unit[], exprsOf: (decl: Decl) => readonly Expr[]): Map<string, Decl[]> {
  const index = new Map<string, Decl[]>();
  for (const unit of units) {
    for (const decl of unit.decls) for (const word of wordsIn(exprsOf(decl))) append(index, word, decl);
  }
  return index;
}

const homeOf = (unit: Unit): string => `${folderOf(unit.path)}\n${unit.head.module}\n${unit.head.language}`;

const hasMoved = ({ before, after }: Change): boolean => !before || !after || homeOf(before) !== homeOf(after);

/** Whether the set of folders and packages differs, on which the meaning of any import may depend. */
function layoutChanged(units: readonly Unit[], changes: readonly Change[]): boolean {
  const moved = changes.filter(hasMoved);
  if (moved.length === 0) return false;
  if (moved.some(({ before, after }) => before && after)) return true;
  const added = new Set(moved.map(({ after }) => after));
  const lasting = new Set(units.filter((unit) => !added.has(unit)).map(homeOf));
  return moved.some(({ before, after }) => [before, after].some((unit) => unit && !lasting.has(homeOf(unit))));
}

/** The repository's own files whose rows may differ after the changes. */
export function affectedUnits(program: Program, changes: readonly Change[]): readonly Unit[] {
  const units = program.units.filter(({ place }) => place === "own");
  if (layoutChanged(units, changes)) return units;
  const affected = new Set(changes.flatMap(({ after }) => after ?? []));
  const dirty = new Set(changes.flatMap(changedDecls));
  if (dirty.size === 0) return units.filter((unit) => affected.has(unit));

  const users = indexByWord(units, expressionsOf);
  const names = new Set<string>();
  const ancestors = new Set<string>();
  const mark = (name: string): void => {
    if (names.has(name)) return;
    names.add(name);
    for (const user of users.get(name) ?? []) dirty.add(user);
  };
  for (const decl of dirty) {
    const rules = program.rules.get(unitOf(decl).head.language) as Rules<unknown>;
    const reach = rules.reach(decl);
    const owner = decl.receiver || (decl.parent && wordOf(decl.parent));
    const marks = decl.parent ? [wordOf(decl)] : rules.importNames(program, unitOf(decl).path);
    if (reach === "everything" || !marks) return units;
    marks.forEach(mark);
    for (const relative of program.rules.values()) relative.aliasesOf?.(decl).forEach(mark);
    if (owner && reach === "owner") mark(owner);
    if (owner && reach !== "name") ancestors.add(owner);
    if (isType(decl)) ancestors.add(wordOf(decl));
    affected.add(unitOf(decl));
    // Supertypes and wildcard imports decide what the names inside mean.
    const inside = decl.parent ? (isType(decl) ? allMembers(decl) : []) : unitOf(decl).decls;
    for (const member of inside) dirty.add(member);
  }

  const heirs = indexByWord(units, (decl) => (isType(decl) ? expressionsOf(decl) : []));
  for (const name of ancestors) for (const heir of heirs.get(name) ?? []) ancestors.add(wordOf(heir));
  return units.filter(
    (unit) =>
      affected.has(unit) ||
      unit.names.some((name) => wordsOf(name).some((word) => names.has(word))) ||
      unit.decls.some((decl) => ancestors.has(isType(decl) ? wordOf(decl) : decl.receiver)),
  );
}
