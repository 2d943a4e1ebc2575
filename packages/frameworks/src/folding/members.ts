import { type AssignmentFact, nameOfId, type SymbolId } from "@codereach/model";
import { Call } from "./call.js";
import type { CodeFunction, InFile } from "./code.js";
import type { Folder } from "./folder.js";
import type { Scope } from "./scope.js";
import { either, isNothing, makerOf, NOTHING, type Outside, openIn, optionsOf, UNKNOWN, type Value } from "./values.js";

/** The type of every string, whose methods the rules of a language's library may describe. */
export const TEXT_TYPE = "builtin:text:#";

const MAX_ANCESTORS = 64;
/** A variable that is written more often than this is state, not configuration. */
const MAX_ASSIGNMENTS = 64;
const MAX_SCOPE_DEPTH = 12;

export interface Lineage {
  /** The class and its ancestors in this repository, the nearest first. */
  classes: SymbolId[];
  outside: Outside[];
}

export function lineageOf(folder: Folder, id: SymbolId, scope: Scope): Lineage {
  const classes = new Set([id]);
  const outside: Outside[] = [];
  for (const ancestor of classes) {
    const declared = classes.size <= MAX_ANCESTORS ? folder.code.class(ancestor) : undefined;
    for (const base of declared?.fact.bases.map((term) => folder.fold(term, declared.file, scope.root)) ?? []) {
      if (base.kind === "class") classes.add(base.id);
      else if (base.kind === "outside") outside.push(base);
    }
  }
  return { classes: [...classes], outside };
}

export function constructorOf(folder: Folder, id: SymbolId, scope: Scope): CodeFunction | undefined {
  const { classes } = lineageOf(folder, id, scope);
  return classes.flatMap((it) => folder.code.methodsOf(it)).find(({ fact }) => fact.constructs);
}

const outsideMember = (folder: Folder, type: string, name: string, of: Value, scope: Scope): Value =>
  folder.library.memberValues.get(type)?.(name, folder, scope, of) ?? {
    kind: "outside",
    name: folder.library.nameOfMember(type, name),
    of,
    open: openIn(of),
  };

export function memberOf(folder: Folder, of: Value, name: string, scope: Scope): Value {
  switch (of.kind) {
    case "record": {
      const entry = of.entries.get(name) ?? of.rest;
      if (entry || !of.type) return entry ?? NOTHING;
      if (of.type.kind === "outside") return outsideMember(folder, of.type.name, name, of, scope);
      return of.type.kind === "class" ? classMember(folder, of.type.id, name, of, scope) : UNKNOWN;
    }
    case "list":
      return (/^\d+$/.test(name) && of.items[Number(name)]) || UNKNOWN;
    case "text":
      return outsideMember(folder, TEXT_TYPE, name, of, scope);
    case "outside":
      return outsideMember(folder, of.name, name, of, scope);
    case "module": {
      const id = folder.code.memberOf(of.id, name);
      return id ? folder.declared(id, scope) : UNKNOWN;
    }
    case "class":
      return classMember(folder, of.id, name, of, scope);
    case "instance":
      return classMember(folder, of.class, name, of, scope);
    case "unknown":
      return { kind: "unknown", name, open: of.open };
    default:
      return isNothing(of) ? NOTHING : UNKNOWN;
  }
}

function classMember(folder: Folder, id: SymbolId, name: string, self: Value, scope: Scope): Value {
  const { classes, outside } = lineageOf(folder, id, scope);
  for (const ancestor of classes) {
    const member = folder.code.memberOf(ancestor, name);
    if (member) return folder.declared(member, scope, self);
  }
  const writes = folder.code.assignmentsNamed(name).filter(({ fact: { target } }) => {
    return target.kind === "member" && target.of.kind === "self" && classes.includes(target.of.type);
  });
  if (writes.length > 0) return assigned(folder, `${id} ${name}`, () => NOTHING, writes, scopeOf(folder, self, scope));
  // Of several outside bases, the mixins come first and the one that gives the class its nature comes last.
  const base = outside.findLast((it) => folder.library.describes(it.name)) ?? outside[0];
  return base ? outsideMember(folder, base.name, name, self, scope) : { kind: "unknown", name, open: openIn(self) };
}

/** The scope in which an object's fields were set: inside its constructor, and those that it hands on to. */
function scopeOf(folder: Folder, self: Value | undefined, scope: Scope): Scope {
  let call = self && makerOf(self);
  if (self?.kind !== "instance" || !call || scope.depth > MAX_SCOPE_DEPTH) return scope.root;
  const { callee } = call;
  let running = callee.kind === "function" ? callee.function : constructorOf(folder, self.class, scope);
  let inner = scope.root;
  const entered = new Set<CodeFunction>();
  while (call && running?.fact.constructs && !entered.has(running)) {
    entered.add(running);
    inner = inner.entering(running, { site: call.site, scope: call.scope, self }, scope);
    const { file, index }: CodeFunction = running;
    call = undefined;
    for (const site of file.calls) {
      const { within, callee: written } = site.fact;
      const next = within === index && written.kind === "symbol" ? folder.code.function(written.id) : undefined;
      if (!next?.fact.constructs || !lineageOf(folder, self.class, scope).classes.includes(next.fact.class ?? ""))
        continue;
      [call, running] = [new Call(folder, site, inner), next];
      break;
    }
  }
  return inner;
}

/** A variable keeps a value that is known when only something unknown, such as a setter's parameter, replaces it. */
function assigned(
  folder: Folder,
  key: string,
  initial: () => Value,
  writes: readonly InFile<AssignmentFact>[],
  scope: Scope,
): Value {
  return folder.once(key, scope, () => {
    let value = initial();
    for (const { file, fact } of writes.length > MAX_ASSIGNMENTS ? [] : writes) {
      // The assignment may read the variable, as `a += b` does.
      scope.known.set(key, value);
      const next = folder.fold(fact.value, file, scope);
      const isAppended = fact.value.kind === "concat" && isSame(fact.value.parts[0], fact.target);
      const options = isAppended ? optionsOf(next) : [value, next].flatMap(optionsOf);
      const known = options.filter((option) => !isVague(option));
      value = either(known.length > 0 ? known : options);
    }
    return value;
  });
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const isVague = (value: Value): boolean =>
  value.kind === "unknown" || isNothing(value) || (value.kind === "outside" && value.holder !== undefined);

export function variableValue(folder: Folder, id: SymbolId, scope: Scope, self?: Value): Value {
  const name = nameOfId(id);
  const declared = folder.code.variable(id);
  if (!declared) return { kind: "unknown", name };
  const { file, fact } = declared;
  const injected = folder.injected(file, id, scope);
  if (injected) return injected;
  const inner = scopeOf(folder, self, scope);
  const writes = folder.code
    .assignmentsNamed(name)
    .filter(({ fact: { target } }) => target.kind === "symbol" && target.id === id);
  const value = assigned(
    folder,
    id,
    () => (fact.value ? folder.fold(fact.value, file, inner) : NOTHING),
    writes,
    inner,
  );
  if (value.kind === "record") return { ...value, holder: value.holder ?? id };
  if (value.kind === "unknown" ? value.isUnset : !isNothing(value)) return value;
  const open = openIn(value);
  const typed = fact.type ? folder.ofType(folder.fold(fact.type, file, inner), { holder: id, open }) : UNKNOWN;
  if (typed.kind !== "unknown") return typed;
  return isNothing(value) && fact.value ? value : { kind: "unknown", name, open };
}
