import { allMembers, type Decl, inLibrary, membersNamed, ownerOf } from "../../linker/facts.js";
import {
  argsOf,
  instance,
  isNative,
  type Meaning,
  type Member,
  native,
  UNKNOWN,
  UNRESOLVED,
  unnamed,
  type Value,
} from "../../linker/values.js";
import { partOf, undeclaredMember } from "./foreign.js";
import { BLANKET, type Impl, membersOf } from "./impls.js";
import { has, targetOf } from "./names.js";
import { type Match, resultOf, type Traits, traitSolution } from "./traits.js";
import { bind, headOf, isDerived, isOwn, isTrait, isVague, type Solution, unsolved } from "./types.js";

const usualFirst = (decls: readonly Decl[]): Decl[] =>
  decls.toSorted((a, b) => Number(has(a, "unusual")) - Number(has(b, "unusual")));

/** A declaration with what is known of the type parameters around it. Its own are still to be solved. */
export const memberOf = (decl: Decl, outer: ReadonlyMap<string, Value>, receiver: Value | null): Member => ({
  decl,
  bindings: new Map([...outer, ...unsolved(decl.typeParameters)]),
  receiver,
});

/** The member that an implementation has, or else the default in its trait. */
export function membersOfMatch(t: Traits, { impl, solution }: Match, name: string, type: Value): Member[] {
  const ofTrait = (): Solution => traitSolution(t.apply(t.linker.inputsOf(impl.decl)[0] ?? UNKNOWN, solution), type);
  return usualFirst(membersOf(impl, name)).map((decl) =>
    memberOf(decl, decl.parent === impl.decl ? solution : ofTrait(), type),
  );
}

function seesTrait(t: Traits, { trait }: Impl): boolean {
  if (typeof trait !== "object" || inLibrary(trait)) return true;
  for (let scope: Decl | null = t.scope; scope; scope = scope.parent) {
    if (t.linker.index.implAt(scope)?.trait === trait) return true;
  }
  return t.linker.index.names.seesTrait(t.scope, trait);
}

/** Of the implementations for `T` and for `&T`, code within one for a reference mostly means the latter. */
const isForReference = (scope: Decl | null, impl: Impl): boolean =>
  !!scope &&
  (has(scope, "impl")
    ? has(scope, "reference") && scope.value?.name === impl.decl.value?.name
    : isForReference(scope.parent, impl));

interface Candidates {
  members: Member[];
  /** From implementations for all types, whose bounds could not be checked. */
  unproven: Member[];
}

/** Inherent members come first, then those of bounds, of traits for the type, and of traits for all types. */
function candidatesOn(t: Traits, type: Value, name: string, isMethod: boolean): Candidates {
  const { index } = t.linker;
  const fits = (decl: Decl): boolean => decl.kind !== "TYPE" && (!isMethod || has(decl, "self"));
  const matching = (impls: readonly Impl[]): Match[] =>
    impls.flatMap((impl) => (membersOf(impl, name).some(fits) && t.match(impl, type)) || []);
  const membersIn = (matches: readonly Match[]): Member[] =>
    matches
      .toSorted((a, b) => Number(has(a.impl.decl, "unusual")) - Number(has(b.impl.decl, "unusual")))
      .flatMap((match) => membersOfMatch(t, match, name, type));
  const preferring = (matches: Match[], test: (match: Match) => boolean): Match[] =>
    matches.length > 1 && matches.some(test) ? matches.filter(test) : matches;
  const proven = (members: Member[]): Candidates => ({ members, unproven: [] });

  const direct = index.providing(headOf(type), name);
  const inherent = membersIn(preferring(matching(direct.filter(({ trait }) => !trait)), (it) => it.isProven));
  const visible = inherent.filter(({ decl }) => !index.names.isForbidden(decl, t.scope));
  if (visible.length > 0) return proven(visible);

  for (const bound of t.boundsOf(type)) {
    const decls = bound.kind === "instance" ? membersNamed(bound.decl, name).filter(fits) : [];
    if (decls.length > 0) return proven(decls.map((decl) => memberOf(decl, traitSolution(bound, type), type)));
  }
  // In `impl Trait for Foreign`, a method that seems to call itself forwards to the type's own method of that name.
  const forwards = (impl: Impl): boolean =>
    !isOwn(type) && type.kind !== "variable" && !!impl.members.get(name)?.includes(ownerOf(t.scope));
  const ofTraits = preferring(
    matching(direct.filter((impl) => impl.trait && !forwards(impl) && seesTrait(t, impl))),
    ({ impl }) => has(impl.decl, "reference") === isForReference(t.scope, impl),
  );
  if (ofTraits.length > 0) return proven(membersIn(preferring(ofTraits, (it) => it.isProven)));

  const blanket = matching(index.providing(BLANKET, name).filter((impl) => seesTrait(t, impl)));
  const sure = blanket.filter(({ isProven }) => isProven);
  const members = membersIn(preferring(sure, ({ impl }) => !inLibrary(impl.decl)));
  return { members, unproven: membersIn(blanket.filter(({ isProven }) => !isProven)) };
}

/** What a path or a method's name means that reaches these declarations. */
export function meaningOfMembers(t: Traits, members: readonly Member[]): Meaning {
  const [first] = members;
  if (!first) return UNRESOLVED;
  const { decl, bindings } = first;
  const isCallable = decl.kind === "FUNCTION" || decl.kind === "METHOD" || decl.kind === "TEST" || has(decl, "tuple");
  return {
    value: isCallable ? { kind: "function", overloads: members } : t.apply(resultOf(t.linker, decl), bindings),
    targets: members.map((member) => targetOf(member.decl)),
  };
}

/** A member that only traits without source can provide is theirs. */
function missingMember(t: Traits, type: Value, name: string): Meaning {
  const bounds = t.boundsOf(type);
  if (bounds.some(isOwn)) return UNRESOLVED;
  return undeclaredMember(t.linker, bounds[0] ?? type, name);
}

/** `receiver.name(…)`, through as many dereferences as it takes. */
export function methodOf(t: Traits, receiver: Value, name: string): Meaning {
  if (isVague(receiver)) return undeclaredMember(t.linker, receiver, name);
  let fallback: Member[] = [];
  const types: Value[] = [];
  for (const type of t.dereferenced(receiver)) {
    types.push(type);
    if (isVague(type)) return undeclaredMember(t.linker, type, name);
    const { members, unproven } = candidatesOn(t, type, name, true);
    if (members.length > 0) return meaningOfMembers(t, members);
    // A foreign type has methods of its own, which the library's table must not claim.
    const claimed = type.kind === "foreign" ? unproven.filter(({ decl }) => !inLibrary(decl)) : unproven;
    if (fallback.length === 0) fallback = claimed;
  }
  const last = types.at(-1) ?? UNKNOWN;
  if (fallback.length > 0 && !(isOwn(last) && fallback.every(({ decl }) => inLibrary(decl)))) {
    return meaningOfMembers(t, fallback);
  }
  // The pin-project crates give a struct these methods, whose result has the same fields.
  const pinned = /^project(_ref)?$/.test(name) && types.find(isOwn);
  if (pinned) return { value: { kind: "type", of: pinned }, targets: [] };
  return types.some(isOwn) ? UNRESOLVED : missingMember(t, last, name);
}

/** A tuple struct, a variant or a constant that a path names directly. */
export function freeMember(decl: Decl, type?: Value): Member {
  const owner = has(decl, "variant") && decl.parent ? decl.parent : decl;
  const args = argsOf(type);
  const bindings = new Map(owner.typeParameters.map((name, at) => [name, args[at] ?? UNKNOWN]));
  return { decl, bindings, receiver: null };
}

/** Derived code has no declaration, so its functions are those of the trait. Any type may have gained a `From`. */
function derivedTrait({ linker }: Traits, type: Value, name: string): Decl | undefined {
  const { names } = linker.index;
  const ofCrates = ["clap", "structopt"].flatMap((crate) => names.crates.described(crate) ?? []).flatMap(allMembers);
  const traits = [names.standard("Default") ?? [], ofCrates].flat().filter((trait) => isDerived(type, trait.name));
  return name === "from" ? names.standard("From") : traits.find((trait) => membersNamed(trait, name).length > 0);
}

/** `Type::name`, `Trait::name` or `<Type as Trait>::name`. The call picks the implementation for the last two. */
export function associatedItem(t: Traits, owner: Value, name: string): Meaning {
  const [self = UNKNOWN, trait = UNKNOWN] = isNative(owner, "as") ? argsOf(owner) : [UNKNOWN, owner];
  if (trait.kind === "instance" && isTrait(trait)) {
    const members = membersNamed(trait.decl, name).map((decl) => memberOf(decl, traitSolution(trait, self), self));
    if (members.length > 0) return meaningOfMembers(t, members);
  }
  const type = isNative(owner, "as") ? self : owner;
  if (type.kind === "unknown") return UNRESOLVED;
  const variants = type.kind === "instance" && type.decl.kind === "ENUM" ? membersNamed(type.decl, name) : [];
  if (variants.length > 0)
    return meaningOfMembers(
      t,
      variants.map((decl) => freeMember(decl, type)),
    );
  const { members, unproven } = candidatesOn(t, type, name, false);
  const found = members.length > 0 ? members : unproven.filter(({ decl }) => !inLibrary(decl));
  if (found.length > 0) return meaningOfMembers(t, found);
  const derived = type.kind === "instance" && derivedTrait(t, type, name);
  if (derived) return associatedItem(t, native("as", [type, instance(derived)]), name);
  return missingMember(t, type, name);
}

/** A field of a struct or a variant, by name or by position. A negative position counts from the end. */
function fieldIn(t: Traits, shape: Decl, type: Value, name: string): Meaning | undefined {
  const { bindings } = freeMember(shape, type);
  if (/^-?\d/.test(name)) {
    const input = t.linker.inputsOf(shape).at(Number(name));
    return input && unnamed(t.apply(input, bindings));
  }
  // Under another `cfg`, a type of the same name may have other fields.
  const variants = shape.parent ? membersNamed(shape.parent, shape.name).filter((it) => it.kind === shape.kind) : [];
  const fields = usualFirst([...new Set([shape, ...variants])].flatMap((it) => membersNamed(it, name)));
  const [first] = fields.filter((it) => has(shape, "variant") || !t.linker.index.names.isForbidden(it, t.scope));
  return first && { value: t.apply(t.linker.valueOf(first), bindings), targets: fields.map(targetOf) };
}

export function fieldOf(t: Traits, receiver: Value, name: string): Meaning {
  let [last, isOfOwn] = [receiver, false];
  for (const type of t.dereferenced(receiver)) {
    if (isNative(type, "tuple")) return unnamed(argsOf(type).at(Number(name)) ?? UNKNOWN);
    const isStruct = type.kind === "instance" && type.decl.kind === "CLASS";
    const found = isStruct && fieldIn(t, type.decl, type, name);
    if (found) return found;
    if (type.kind === "foreign" && type.role === "instance" && name === "0" && type.args.length === 1) {
      return unnamed(type.args[0] ?? UNKNOWN);
    }
    last = type;
    isOfOwn ||= isOwn(type);
  }
  return isOfOwn ? UNRESOLVED : undeclaredMember(t.linker, last, name);
}

/** A field in a pattern or a literal, where `shape` names the struct or the variant that `subject` is. */
export function payloadOf(t: Traits, subject: Value, shape: Meaning, name: string): Meaning {
  const { value } = shape;
  if (value.kind === "foreign") {
    // The one type argument of a foreign wrapper such as `Json<T>` is what it holds.
    const isWrapper = headOf(subject) === headOf(value) && argsOf(subject).length === 1 && name === "0";
    const { targets } = undeclaredMember(t.linker, value, name);
    return { value: isWrapper ? (argsOf(subject)[0] ?? UNKNOWN) : partOf(subject), targets };
  }
  const [variant] = value.kind === "function" ? value.overloads : [];
  const decl = variant?.decl ?? (value.kind === "instance" ? value.decl : undefined);
  if (!decl) return UNRESOLVED;
  if (subject.kind === "foreign" && inLibrary(decl))
    return unnamed(name === "0" && decl.name !== "Err" ? subject : UNKNOWN);
  const declared = resultOf(t.linker, decl);
  const solution = new Map(freeMember(decl, variant ? undefined : value).bindings);
  bind(declared, [...t.dereferenced(subject)].find((it) => headOf(it) === headOf(declared)) ?? UNKNOWN, solution);
  return fieldIn(t, decl, t.apply(declared, solution), name) ?? UNRESOLVED;
}
