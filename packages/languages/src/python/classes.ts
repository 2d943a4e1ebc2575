import { type Decl, type Expr, inLibrary, isCallable, isType, membersNamed } from "../linker/facts.js";
import type { Relation } from "../linker/rules.js";
import {
  argsOf,
  type Instance,
  instance,
  isDecl,
  isNative,
  type Meaning,
  type Member,
  substitute,
  type Target,
  typeOf,
  UNKNOWN,
  UNRESOLVED,
  union,
  unnamed,
  type Value,
  type Variable,
  variablesIn,
} from "../linker/values.js";
import { invoke } from "./calls.js";
import type { PythonLinker } from "./modules.js";
import { builtin, builtinClass, meaningOfBindings } from "./names.js";
import { finalBindings } from "./rebinding.js";

const identityOf = (value: Value | undefined): unknown => (value?.kind === "instance" ? value.decl : value);

/** The C3 order. Where Python would refuse the bases, the first candidate is taken. */
export function linearise(linker: PythonLinker, _: Decl, lineages: readonly (readonly Value[])[]): Value[] {
  const object = builtin(linker, "object");
  const real = lineages.map((lineage) =>
    lineage.filter((value) => !isNative(value, "Generic") && identityOf(value) !== identityOf(object)),
  );
  let lists = [...real, real.flatMap((lineage) => lineage.slice(0, 1))];
  if (lineages.length < 2) return [...(real[0] ?? []), object];
  const order: Value[] = [];
  for (;;) {
    const heads = lists.flatMap((list) => list.slice(0, 1));
    const next =
      heads.find((head) =>
        lists.every((list) => list.findIndex((value) => identityOf(value) === identityOf(head)) <= 0),
      ) ?? heads[0];
    if (!next) return [...order, object];
    order.push(next);
    lists = lists.map((list) => list.filter((value) => identityOf(value) !== identityOf(next)));
  }
}

/** Those of `Generic[…]`, or else those that the bases are given. */
export function variablesOf(linker: PythonLinker, type: Decl): readonly Variable[] | undefined {
  if (type.typeParameters.length > 0 || !type.bases.some(({ of }) => of?.op === "subscript")) return undefined;
  return linker.fuel.remember(linker.index.variables, type, () => {
    const bases = linker.basesOf(type);
    const listed = bases.filter((base) => isNative(base, "Generic") && base.args.length > 0);
    return [...variablesIn(listed.length > 0 ? listed : bases).values()];
  });
}

export const selfOf = (linker: PythonLinker, type: Decl): Instance => instance(type, linker.variablesOf(type));

/** A fixed tuple has the members of the class. */
export const asObject = (linker: PythonLinker, value: Value): Value =>
  isNative(value, "tuple") ? builtin(linker, "tuple", [union(value.args)]) : value;

const isProperty = ({ decl }: Member): boolean => decl.modifiers.includes("accessor");

/** The value of a property, or of a field with any descriptor in it applied. */
export function read(linker: PythonLinker, member: Member): Value | undefined {
  const { decl, bindings, receiver } = member;
  if (decl.kind === "TYPE") return linker.valueOf(decl);
  if (isProperty(member))
    return receiver && receiver.kind !== "type" ? substitute(linker.valueOf(decl), bindings) : UNKNOWN;
  if (decl.kind !== "FIELD") return undefined;
  if (
    decl.parent?.kind === "ENUM" &&
    !decl.traits.includes("assigned") &&
    !decl.name.startsWith("_") &&
    decl.value?.op !== "annotated"
  )
    return instance(decl.parent);
  const value = substitute(linker.valueOf(decl), bindings);
  if (value.kind === "instance" && value.decl === builtinClass(linker, "property"))
    return receiver && receiver.kind !== "type" ? (value.args[0] ?? UNKNOWN) : UNKNOWN;
  if (value.kind !== "instance" || !receiver || decl.traits.includes("assigned") || inLibrary(value.decl)) return value;
  const [getters] = linker.declarations(value, "__get__");
  const signatures = getters?.filter((getter) => getter.decl.traits.includes("overload")) ?? [];
  // By convention the first overload is for access through the class.
  const getter = receiver.kind === "type" ? signatures[0] : (signatures.at(-1) ?? getters?.[0]);
  return getter ? linker.step(UNKNOWN, () => invoke(linker, [getter], [])) : value;
}

function attribute(linker: PythonLinker, owner: Instance, name: string, receiver: Value, after?: Decl): Meaning {
  const lineage = linker.lineage(owner.decl);
  const skipped = lineage.slice(0, lineage.findIndex((ancestor) => identityOf(ancestor) === after) + 1).map(identityOf);
  const self = receiver.kind === "type" ? receiver.of : receiver;
  const levels = [...linker.declarations(owner, name, receiver)]
    .filter(([first]) => !skipped.includes(first?.decl.parent))
    .map((level) => level.map((found) => ({ ...found, bindings: new Map(found.bindings).set("Self", self) })));
  const rest = lineage.slice(Math.max(skipped.length, 1));
  const opaque = rest.find((ancestor) => ancestor.kind !== "instance");
  const [nearest] = levels;
  const first = nearest?.[0]?.decl;
  if (!nearest || !first || (opaque && first.parent === builtinClass(linker, "object"))) {
    const hasSource = rest.some(
      (ancestor) => ancestor.kind === "unknown" || (ancestor.kind === "instance" && !inLibrary(ancestor.decl)),
    );
    const isSurelyOutside = after ? !hasSource : first !== undefined;
    return linker.undeclaredMember(isSurelyOutside ? (opaque ?? rest[0] ?? owner) : owner, name);
  }
  // Assigning to an inherited property runs it, and assigning to an inherited field keeps its declared type.
  const isLoose = first.kind === "FIELD" && !first.traits.includes("annotated");
  const property =
    isLoose && first.traits.includes("assigned") ? levels.find((level) => level.some(isProperty)) : undefined;
  const meaning = meaningOfBindings(linker, property ?? nearest);
  if (!isLoose || property || inLibrary(first)) return meaning;
  const annotated = levels.find(([found]) => found?.decl.traits.includes("annotated"));
  const inherited = annotated ?? (meaning.value.kind === "unknown" ? levels[1] : undefined);
  const declared = inherited ? meaningOfBindings(linker, inherited).value : UNKNOWN;
  const keepsOwn =
    declared.kind === "unknown" ||
    (meaning.value.kind !== "unknown" && !first.traits.includes("assigned") && argsOf(declared).length === 0);
  return keepsOwn ? meaning : { ...meaning, value: declared };
}

/** A setter that does not follow its getter is a symbol of its own. */
const withSetters = (target: Target): Target[] => [
  target,
  ...(isDecl(target) && target.parent
    ? membersNamed(target.parent, target.name).filter(({ traits }) => traits.includes("setter"))
    : []),
];

/** Python prefixes `__name` with the class that writes it, so only that class's own member can be meant. */
function privateAttribute(linker: PythonLinker, object: Instance, name: string, at: Expr, self: Value): Meaning {
  let writer: Decl | null = at.scope;
  while (writer && !isType(writer)) writer = writer.parent;
  if (!writer) return attribute(linker, object, name, self);
  const seen = linker.asInstanceOf(object, writer);
  return seen && membersNamed(writer, name).length > 0 ? attribute(linker, seen, name, self) : UNRESOLVED;
}

export function member(linker: PythonLinker, value: Value, name: string, at: Expr, self: Value): Meaning {
  const receiver = asObject(linker, value);
  if (name === "__class__") return unnamed(typeOf(self));
  if (receiver.kind === "instance") {
    const isPrivate = name.startsWith("__") && !name.endsWith("__");
    const found = isPrivate
      ? privateAttribute(linker, receiver, name, at, self)
      : attribute(linker, receiver, name, self);
    return at.use?.form === "write" ? { ...found, targets: found.targets?.flatMap(withSetters) ?? null } : found;
  }
  if (receiver.kind === "foreign") {
    // What an attribute of a library's object holds may be anything.
    const meaning = linker.undeclaredMember(receiver, name);
    return receiver.role === "name" ? meaning : { ...meaning, value: UNKNOWN };
  }
  if (isNative(receiver, "super")) {
    const [start, bound = UNKNOWN] = receiver.args;
    const object = linker.concrete(bound.kind === "type" ? bound.of : bound);
    if (start?.kind !== "instance") return UNRESOLVED;
    const owner =
      object.kind === "instance" && linker.asInstanceOf(object, start.decl) ? object : selfOf(linker, start.decl);
    return attribute(linker, owner, name, bound.kind === "unknown" ? owner : bound, start.decl);
  }
  if (/^__(name|qualname|module|doc|dict|mro|bases)__$/.test(name)) return unnamed(UNKNOWN);
  if (receiver.kind === "function") {
    const made = receiver.overloads.flatMap(({ decl }) => linker.basesOf(decl));
    const wrapper = made.find((result) => result.kind === "instance" && !inLibrary(result.decl));
    return wrapper ? linker.member(wrapper, name, at) : UNRESOLVED;
  }
  if (receiver.kind !== "type") return UNRESOLVED;
  if (receiver.of.kind === "union") return linker.member(union(receiver.of.options.map(typeOf)), name, at);
  const owner = asObject(linker, linker.concrete(receiver.of));
  return owner.kind === "instance" ? attribute(linker, owner, name, receiver) : linker.undeclaredMember(owner, name);
}

/** The `__init__` or `__new__` with source that calling a class runs. */
export function constructorOf(linker: PythonLinker, type: Decl): Member[] {
  for (const ancestor of linker.lineage(type)) {
    if (ancestor.kind !== "instance" || ancestor.decl.traits.includes("dataclass")) break;
    const found = ["__init__", "__new__"]
      .map((name) => finalBindings(ancestor.decl, name).filter(isCallable))
      .find((decls) => decls.length > 0);
    if (found)
      return found.map((decl) => ({
        decl,
        bindings: ancestor.decl === type ? new Map() : linker.bindingsOf(ancestor),
        receiver: ancestor,
      }));
  }
  return [];
}

/** A parameter without an annotation has that of its namesake in the overridden method, or else its default's type. */
export function inheritedParameter(linker: PythonLinker, type: Value, { name, args: [parameter] }: Expr): Value {
  const owner = type.kind === "type" && type.of.kind === "instance" ? type.of.decl : undefined;
  for (const [found] of owner ? linker.declarations(selfOf(linker, owner), name) : []) {
    if (!found || found.decl.parent === owner) continue;
    const index = found.decl.parameters.findIndex((candidate) => candidate.name === parameter?.name && candidate.type);
    if (index >= 0) return substitute(linker.inputsOf(found.decl)[index] ?? UNKNOWN, found.bindings);
  }
  return linker.value(parameter);
}

/** For each base, the nearest member of the same name. */
export function overrides(linker: PythonLinker, decl: Decl): Relation[] {
  const { parent, name } = decl;
  if (!parent || (decl.kind !== "METHOD" && decl.kind !== "FIELD") || /^__(new__|slots__|.*[^_])$/.test(name))
    return [];
  const found = linker.basesOf(parent).flatMap((base) => {
    const [nearest = []] = base.kind === "instance" ? linker.declarations(base, name) : [];
    return nearest
      .map((inherited) => inherited.decl)
      .filter((to) => to.parent !== parent && to.parent !== builtinClass(linker, "object"));
  });
  if (found.length > 0 || !decl.traits.includes("override")) return found.map((to) => ({ kind: "OVERRIDES", to }));
  const outside = linker
    .lineage(parent)
    .find(
      (base) =>
        base.kind === "foreign" || (base.kind === "instance" && inLibrary(base.decl) && base.decl.name !== "object"),
    );
  if (!outside && name.endsWith("__")) return [];
  return [{ kind: "OVERRIDES", to: (outside && linker.undeclaredMember(outside, name).targets?.[0]) ?? null }];
}
