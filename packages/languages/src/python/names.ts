import { type Decl, type Expr, membersNamed, type Unit, unitOf } from "../linker/facts.js";
import {
  foreignMember,
  free,
  instance,
  isDecl,
  type Meaning,
  type Member,
  type Module,
  mergeMeanings,
  NO_VALUES,
  UNKNOWN,
  UNRESOLVED,
  unnamed,
  type Value,
} from "../linker/values.js";
import { BUILTIN_NAMES } from "./library.js";
import type { PythonLinker } from "./modules.js";
import { finalBindings, firstStarAfter } from "./rebinding.js";

const isImport = ({ traits }: Decl): boolean => traits.includes("import");

/** A class of the library's table, by its name in builtins or typing. */
export function builtinClass({ index }: PythonLinker, name: string): Decl | undefined {
  const declared = (module: string): Decl | undefined => index.library(module)?.file.members?.get(name)?.[0];
  return declared("builtins") ?? declared("typing");
}

export function builtin(linker: PythonLinker, name: string, args = NO_VALUES): Value {
  const decl = builtinClass(linker, name);
  return decl ? instance(decl, args) : UNKNOWN;
}

/** What a name means that has these bindings. An import stands for whatever it imports. */
export function meaningOfBindings(linker: PythonLinker, all: readonly Member[]): Meaning {
  const members = all.filter(({ decl }) => !decl.traits.includes("fixture name") && !decl.traits.includes("setter"));
  const own = members.filter(({ decl }) => !isImport(decl));
  const imported = members
    .filter(({ decl }) => isImport(decl))
    .map(({ decl: { value } }) => linker.step(UNRESOLVED, () => (value ? linker.meaning(value) : UNRESOLVED)));
  // `try: import x` with `except ImportError: x = None` still means the import.
  const isFallback = ({ decl }: Member): boolean =>
    imported.length > 0 && decl.value?.op === "unknown" && decl.kind === "VARIABLE";
  const kept = own.filter((member) => !isFallback(member));
  return mergeMeanings(kept.length > 0 ? [...imported, linker.meaningOf(kept)] : imported);
}

/** Whether a star import brings in a name. A part of `__all__` that cannot be read may hold any public name. */
function isStarred(linker: PythonLinker, unit: Unit, name: string): boolean {
  const lists = new Set(membersNamed(unit.file, "__all__"));
  let isOpen = lists.size === 0;
  for (const list of lists) {
    if (list.traits.includes(name)) return true;
    isOpen ||= list.traits.includes("*");
    for (const part of isImport(list) && list.value ? [list.value, ...list.bases] : list.bases) {
      const targets = linker.step(null, () => linker.meaning(part).targets) ?? [];
      const others = targets.filter(isDecl).filter((decl) => decl.name === "__all__");
      isOpen ||= others.length === 0;
      for (const other of others) lists.add(other);
    }
  }
  return isOpen && !name.startsWith("_");
}

function findGlobal(linker: PythonLinker, unit: Unit, name: string): Meaning | null {
  const decls = finalBindings(unit.file, name).filter(({ traits }) => !traits.includes("fixture name"));
  const starred: Meaning[] = [];
  // `__all__` is read to decide what a star import brings in, so it must not depend on one.
  const stars = name === "__all__" ? [] : unit.file.bases.slice(Math.max(0, ...decls.map(firstStarAfter)));
  for (const star of stars.toReversed()) {
    const module = star.op === "wildcard" ? linker.value(star.of) : UNKNOWN;
    const source = module.kind === "module" ? module.units[0] : undefined;
    const found =
      source && linker.step(null, () => (isStarred(linker, source, name) ? globalOf(linker, source, name) : null));
    if (!found) continue;
    starred.push(found);
    if (star.name !== "conditional") return mergeMeanings(starred);
  }
  const all = decls.length > 0 ? [meaningOfBindings(linker, decls.map(free)), ...starred] : starred;
  return all.length > 0 ? mergeMeanings(all) : null;
}

/** A name at the top level of a file, declared or imported there; null when it has none. */
export function globalOf(linker: PythonLinker, unit: Unit, name: string): Meaning | null {
  const memo = linker.index.globals.get(unit) ?? new Map();
  linker.index.globals.set(unit, memo);
  return linker.fuel.remember(memo, name, () => findGlobal(linker, unit, name));
}

const MODULE_ATTRIBUTE =
  /^__(name|file|doc|package|path|spec|dict|class|loader|builtins|debug|annotations|qualname|module)__$/;

export function lookup(linker: PythonLinker, { name, scope, args: replaced }: Expr): Meaning {
  if (replaced.length > 0)
    return meaningOfBindings(
      linker,
      replaced.map((binding) => free(binding.scope)),
    );
  const builtins = linker.index.library("builtins");
  const found =
    globalOf(linker, unitOf(scope), name) ??
    (builtins && membersNamed(builtins.file, name).length > 0 ? globalOf(linker, builtins, name) : null);
  if (found) return found;
  if (MODULE_ATTRIBUTE.test(name)) return unnamed(UNKNOWN);
  return BUILTIN_NAMES.test(name)
    ? foreignMember({ ecosystem: "builtin", package: "builtins", names: [] }, name)
    : UNRESOLVED;
}

export function moduleMember(linker: PythonLinker, module: Module, name: string, at: Expr): Meaning {
  const [unit] = module.units;
  const from = unitOf(at.scope);
  // In a package's own __init__.py, `from . import x` cannot mean the name that it is about to bind.
  const inner = unit === from && at.op === "imported" ? linker.index.submodule(module, name, from) : null;
  const isDeclared = unit && (!module.rest || membersNamed(unit.file, name).length > 0);
  const found = !inner && isDeclared ? globalOf(linker, unit, name) : null;
  if (found) return found;
  const submodule = inner ?? linker.index.submodule(module, name, from);
  if (submodule) return unnamed(submodule);
  if (module.rest) return foreignMember(module.rest, name);
  return MODULE_ATTRIBUTE.test(name) ? unnamed(UNKNOWN) : UNRESOLVED;
}
