import { type Decl, inLibrary, isType, unitOf } from "../../linker/facts.js";
import {
  argsOf,
  type Foreign,
  type Instance,
  instance,
  isLibraryOnly,
  NO_VALUES,
  substitute,
  UNKNOWN,
  type Value,
} from "../../linker/values.js";
import { LISTED_MEMBERS } from "../library/listed-members.js";
import type { CSharpLinker } from "./namespaces.js";

/** A value that came out of a library which was handed nothing of the repository's, so its type has no source. */
export const OUTSIDE: Foreign = { kind: "foreign", origin: null, name: "", role: "result", args: NO_VALUES };
/** A value that came out of a library, and may be of any type. */
export const RELAYED: Foreign = { ...OUTSIDE, name: "?" };

export const isVague = (value: Value): boolean =>
  value.kind === "unknown" || (value.kind === "foreign" && value.role !== "instance");

/** What a library gives back for these values. */
export function outsideResult(inputs: readonly Value[]): Foreign {
  const isPlain = (value: Value): boolean =>
    value === OUTSIDE ||
    (value.kind === "foreign" && value.role === "instance" ? value.args.every(isPlain) : isLibraryOnly(value));
  return inputs.every(isPlain) ? OUTSIDE : RELAYED;
}

const listedType = (name: string): Foreign => ({ ...OUTSIDE, name, role: "instance" });

/** What a member of a type without source gives, where that is listed. */
export function listedResult(linker: CSharpLinker, owner: Value, member: string): Value | undefined {
  const name = owner.kind === "foreign" ? LISTED_MEMBERS.get(owner.name)?.results.get(member) : undefined;
  if (!name) return undefined;
  const [, awaited] = /^Task<(\w+)>$/.exec(name) ?? [];
  if (!awaited) return listedType(name);
  return linker.index.system("Task", [awaited === "String" ? linker.index.system(awaited) : listedType(awaited)]);
}

/** The name of a type of the library's table; empty for any other. */
export const systemName = (value: Value | undefined): string =>
  value?.kind === "instance" && unitOf(value.decl).place === "library" ? value.decl.name : "";

export const isObject = (value: Value): boolean => systemName(value) === "Object";

/** The `T` of a `Nullable<T>`, or else the value itself. */
export const present = (value: Value): Value =>
  systemName(value) === "Nullable" ? (argsOf(value)[0] ?? UNKNOWN) : value;

/** The names of the parts of a tuple or an anonymous object. */
export const partNames = (value: Value): string[] | undefined =>
  value.kind === "native" && value.name.startsWith("tuple ") ? value.name.split(" ").slice(1) : undefined;

export function isStruct(value: Value): boolean {
  if (value.kind === "variable") return value.decl.traits.includes(`struct ${value.name}`);
  if (value.kind === "instance") return value.decl.kind === "ENUM" || value.decl.traits.includes("struct");
  return partNames(value) !== undefined;
}

export function selfOf(linker: CSharpLinker, type: Decl): Instance {
  const whole = linker.index.whole(type);
  return instance(whole, linker.variablesOf(whole));
}

/** The types whose members a value has: its own, or the constraints of a type parameter. */
export function typesOf(linker: CSharpLinker, value: Value): readonly Value[] {
  if (value.kind === "instance") return [value];
  const object = linker.index.system("Object");
  const bases = value.kind === "foreign" ? LISTED_MEMBERS.get(value.name)?.bases : undefined;
  if (value.kind !== "variable") return [value, ...(bases ?? []).map(listedType), object];
  const { decl, name } = value;
  const bounds = (isType(decl) ? linker.index.partsOf(decl) : [decl]).flatMap((part) =>
    linker.step(NO_VALUES, () => {
      const written = argsOf(linker.value(part.bounds[part.typeParameters.indexOf(name)]));
      return written.flatMap((bound) => (bound.kind === "variable" ? [bound, ...typesOf(linker, bound)] : bound));
    }),
  );
  return [...new Set(bounds), object];
}

/** Those types with all their supertypes, without type arguments that a value gives them. */
export const lineageOf = (linker: CSharpLinker, value: Value): readonly Value[] =>
  value.kind === "instance"
    ? linker.lineage(value.decl)
    : typesOf(linker, value).flatMap((type) => (type.kind === "instance" ? linker.lineage(type.decl) : type));

export const directBases = (linker: CSharpLinker, type: Decl): readonly Value[] =>
  linker.index.partsOf(type).flatMap((part) => linker.basesOf(part));

export const inherits = (linker: CSharpLinker, heir: Decl, ancestor: Decl): boolean =>
  linker
    .lineage(linker.index.whole(heir))
    .some((type) => type.kind === "instance" && type.decl === linker.index.whole(ancestor));

const MAX_WAYS = 32;

/** A value seen as a generic supertype, once for each list of arguments with which it implements that type. */
export function seenAs(linker: CSharpLinker, value: Value, type: Decl): Instance[] {
  const found: Instance[] = [];
  const pending = [...typesOf(linker, value)];
  for (const next of pending) {
    if (next.kind !== "instance" || !inherits(linker, next.decl, type)) continue;
    const direct = next.decl === type || inLibrary(next.decl) ? linker.asInstanceOf(next, type) : undefined;
    if (direct) found.push(direct);
    else if (pending.length < MAX_WAYS) {
      pending.push(...directBases(linker, next.decl).map((base) => substitute(base, linker.bindingsOf(next))));
    }
  }
  const first = found.length === 0 ? linker.asInstanceOf(value, type) : undefined;
  return first ? [first] : found;
}

/** A delegate's result, then its parameters. An expression tree has those of its delegate. */
export function signatureOf(linker: CSharpLinker, type: Value): readonly Value[] | undefined {
  const inner = systemName(type) === "Expression" ? argsOf(type)[0] : type;
  if (inner?.kind !== "instance" || inner.decl.kind !== "TYPE") return undefined;
  const bindings = linker.bindingsOf(inner);
  return [linker.valueOf(inner.decl), ...linker.inputsOf(inner.decl)].map((part) => substitute(part, bindings));
}

/** Whether two types are one. With `lenient`, a part that is not known matches anything. Names of parts do not count. */
export function isSameType(a: Value, b: Value, lenient = true): boolean {
  if (a === b) return true;
  if (isVague(a) || isVague(b)) return lenient || (isVague(a) && isVague(b));
  if (a.kind === "variable") return b.kind === "variable" && a.name === b.name;
  const isAlike =
    (a.kind === "instance" && b.kind === "instance" && a.decl === b.decl) ||
    (a.kind === "foreign" && b.kind === "foreign" && a.name === b.name) ||
    (partNames(a) !== undefined && partNames(b) !== undefined);
  const [left, right] = [argsOf(a), argsOf(b)];
  return (
    isAlike && left.length === right.length && left.every((arg, at) => isSameType(arg, right[at] ?? UNKNOWN, lenient))
  );
}
