import { type Decl, type Expr, isType, membersNamed } from "../../linker/facts.js";
import {
  argsOf,
  instance,
  isDecl,
  isNative,
  type Meaning,
  native,
  substitute,
  type Target,
  UNKNOWN,
  UNRESOLVED,
  unnamed,
  type Value,
} from "../../linker/values.js";
import { isCapitalised } from "../extract/context.js";
import { foreign } from "./foreign.js";
import { associatedItem, freeMember, meaningOfMembers } from "./members.js";
import { has, targetOf } from "./names.js";
import type { Traits } from "./traits.js";
import { headOf, isEquality, isOwn, isTrait } from "./types.js";

const PRIMITIVE = /^([iu](8|16|32|64|128|size)|f32|f64|bool|char|str)$/;

/** A module in a file of its own is no symbol, and an import is what points at that file. */
function edgeTargets(found: readonly Target[]): readonly Target[] | null {
  const symbols = found.filter((it) => (isDecl(it) ? it.parent !== null : it.names.length > 0));
  return symbols.length === 0 && found.length > 0 ? null : symbols.map(targetOf);
}

/** In a type's place, an argument that is left out has its default. In an expression it is inferred. */
function typeFrom(t: Traits, target: Target, given: readonly Value[], hasDefaults: boolean): Value {
  if (!isDecl(target)) {
    // Many crates have a `Result<T>` that only fixes the error.
    if (target.names.at(-1) === "Result") return t.standard("Result", [given[0] ?? UNKNOWN, given[1] ?? UNKNOWN]);
    return foreign(target, "instance", given);
  }
  if (has(target, "variant")) return { kind: "function", overloads: [freeMember(target)] };
  if (!isType(target)) return UNKNOWN;
  const positional = given.filter((arg) => !isEquality(arg));
  const byDefault = (at: number): Value =>
    hasDefaults && target.kind !== "INTERFACE"
      ? t.linker.step(UNKNOWN, () => t.linker.value(target.bounds[at]))
      : UNKNOWN;
  const args = target.typeParameters.map((_, at) => positional[at] ?? byDefault(at));
  if (target.kind !== "TYPE") return instance(target, [...args, ...given.filter(isEquality)]);
  return substitute(
    t.linker.valueOf(target),
    new Map(target.typeParameters.map((name, at) => [name, args[at] ?? UNKNOWN])),
  );
}

export function typePath(t: Traits, path: Expr, given: readonly Value[] = []): Meaning {
  if (!path.of && PRIMITIVE.test(path.name) && !path.args[0]) return unnamed(native(path.name));
  const found = t.linker.index.names.resolve(path);
  if (!found) {
    // `Self::Variant { … }`, or `Self::Item::new()`.
    const owner = t.value(path.of);
    const [variant] =
      owner.kind === "instance" && owner.decl.kind === "ENUM" ? membersNamed(owner.decl, path.name) : [];
    if (variant)
      return { value: { kind: "function", overloads: [freeMember(variant, owner)] }, targets: [targetOf(variant)] };
    return { value: projection(t, path), targets: associatedType(t, path).targets };
  }
  const [first] = found;
  const hasDefaults = given.length > 0 || path.use?.form === "type";
  return { value: first ? typeFrom(t, first, given, hasDefaults) : UNKNOWN, targets: edgeTargets(found) };
}

export function valuePath(t: Traits, path: Expr): Meaning {
  const isOfPrimitive = path.of?.op === "type-path" && PRIMITIVE.test(path.of.name);
  const found = isOfPrimitive ? undefined : t.linker.index.names.resolve(path);
  if (!found) return associatedItem(t, t.value(path.of), path.name);
  const [first] = found;
  if (!first) return UNRESOLVED;
  if (isDecl(first))
    return meaningOfMembers(
      t,
      found.filter(isDecl).map((decl) => freeMember(decl)),
    );
  // The repository may have implemented a trait for a foreign type.
  if (path.of && isCapitalised(path.of.name)) {
    const owner = t.value(path.of);
    const item = associatedItem(t, owner, path.name);
    // By convention, a variant or a constant such as `StatusCode::OK` has the type that it is listed under.
    return item.value.kind === "foreign" && isCapitalised(path.name) ? { ...item, value: owner } : item;
  }
  return { value: foreign(first, "name"), targets: [first] };
}

/** A path that is followed no further: an import, a macro or an attribute. */
export function plainPath(t: Traits, path: Expr): Meaning {
  const found = t.linker.index.names.resolve(path);
  return found ? { value: UNKNOWN, targets: edgeTargets(found) } : associatedItem(t, t.value(path.of), path.name);
}

export function withTypeArguments(t: Traits, { of, args }: Expr): Meaning {
  if (!of) return UNRESOLVED;
  const given = args.map(t.linker.value);
  if (of.op === "type-path") return unnamed(typePath(t, of, given).value);
  const { value, targets } = t.linker.meaning(of);
  if (of.op === "own-type") return unnamed(instance(of.scope, given));
  if (value.kind === "foreign") return { value: { ...value, args: [...value.args, ...given] }, targets };
  if (value.kind !== "function") return { value, targets };
  const overloads = value.overloads.map((member) => {
    const names = (has(member.decl, "variant") ? member.decl.parent : member.decl)?.typeParameters ?? [];
    const explicit = names.map((name, at): [string, Value] => [name, given[at] ?? UNKNOWN]);
    return { ...member, bindings: new Map([...member.bindings, ...explicit]) };
  });
  return { value: { kind: "function", overloads }, targets };
}

/** The trait or the `impl` that `Self` belongs to. */
function selfScope(scope: Decl | null): Decl | null {
  return !scope || scope.kind === "INTERFACE" || has(scope, "impl") ? scope : selfScope(scope.parent);
}

/** `T::Name`, left open. Bounds are written with such types, so this must not look at any bound. */
export function projection({ linker }: Traits, { name, of, scope }: Expr): Value {
  const owner = linker.value(of);
  if (isNative(owner, "as")) return native(`::${name}`, argsOf(owner));
  const around = selfScope(scope);
  if (around && of === around.value) {
    const [own] = linker.index.implAt(around)?.members.get(name) ?? [];
    if (own?.kind === "TYPE") return linker.valueOf(own);
  }
  const isOfTrait = around?.kind === "INTERFACE" && of?.name === "Self" && membersNamed(around, name).length > 0;
  return native(`::${name}`, [owner, isOfTrait ? instance(around, linker.variablesOf(around)) : UNKNOWN]);
}

/** The declaration that `T::Name` names. */
export function associatedType(t: Traits, { name, of }: Expr): Meaning {
  const owner = t.value(of);
  const bounds = isNative(owner, "as") ? argsOf(owner).slice(1) : t.boundsOf(owner);
  const ofTraits = bounds.flatMap((it) => (it.kind === "instance" && isTrait(it) ? membersNamed(it.decl, name) : []));
  const impls = t.linker.index.providing(headOf(owner), name);
  const around = impls.filter(({ decl }) => decl === selfScope(t.scope));
  const ofImpls = (around.length > 0 ? around : impls).flatMap(({ members }) => members.get(name) ?? []);
  const found = ofTraits.length > 0 ? ofTraits.slice(0, 1) : ofImpls.length === 1 ? ofImpls : [];
  // A trait without source may be the one that declares it.
  const isForeign = found.length === 0 && bounds.length > 0 && !bounds.some(isOwn);
  return { value: UNKNOWN, targets: isForeign ? null : found.map(targetOf) };
}
