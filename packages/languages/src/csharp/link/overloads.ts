import type { Decl } from "../../linker/facts.js";
import { argsOf, isNative, type Member, substitute, UNKNOWN, type Value } from "../../linker/values.js";
import { type Argument, type Candidate, candidateOf, isOwnVariable, passingOf } from "./candidates.js";
import { conversion, isLambda, isVoid, MAYBE, wantedResult, YES } from "./conversions.js";
import { elementOf } from "./members.js";
import { type CSharpLinker, isFallback } from "./namespaces.js";
import { inherits, isObject, isSameType, isVague, present, signatureOf, systemName } from "./types.js";

/** Choosing compares them in pairs, at every call. */
const MAX_CANDIDATES = 200;

/** Whether two members of one type's lineage take the same parameters. */
export function hasSameSignature(linker: CSharpLinker, a: Member, b: Member): boolean {
  const [own, other] = [a.decl, b.decl];
  if (own.inputs.length !== other.inputs.length || own.typeParameters.length !== other.typeParameters.length)
    return false;
  const seen = ({ decl, bindings }: Member): Value[] => {
    const numbered = decl.typeParameters.map((name, at) => [name, { kind: "variable", name: `${at}`, decl }] as const);
    const all = new Map<string, Value>([...bindings, ...numbered]);
    return linker.inputsOf(decl).map((input) => substitute(input, all));
  };
  // An override repeats no constraint, so its `T?` may not be known for a `Nullable<T>`.
  const bare = (type: Value): Value => (present(type).kind === "variable" ? present(type) : type);
  const theirs = seen(b);
  return seen(a).every(
    (input, at) => passingOf(own, at) === passingOf(other, at) && isSameType(bare(input), bare(theirs[at] ?? UNKNOWN)),
  );
}

const compare = (a: boolean, b: boolean): number => Number(a) - Number(b);

/** Positive when the first type is the better one to convert a value to, and negative when the second is. */
function betterTarget(linker: CSharpLinker, value: Value, a: Value, b: Value): number {
  const isExact = (type: Value): boolean => !isVague(value) && !isVague(type) && isSameType(value, type);
  const isSigned = (type: Value): boolean => /^(SByte|Int\d+)$/.test(systemName(present(type)));
  const isUnsigned = (type: Value): boolean => /^(Byte|UInt\d+)$/.test(systemName(present(type)));
  const isSpan = (type: Value): boolean => /^(ReadOnly)?Span$/.test(systemName(type));
  const byItems = (): number => {
    const [item = UNKNOWN] = argsOf(value);
    return isNative(value, "collection") ? betterTarget(linker, item, elementOf(linker, a), elementOf(linker, b)) : 0;
  };
  return (
    compare(isExact(a), isExact(b)) ||
    byItems() ||
    compare(isSpan(a), isSpan(b)) ||
    compare(conversion(linker, a, b) === YES, conversion(linker, b, a) === YES) ||
    compare(isSigned(a) && isUnsigned(b), isSigned(b) && isUnsigned(a))
  );
}

function betterConversion(linker: CSharpLinker, value: Value, a: Value, b: Value): number | undefined {
  const [own, other] = isLambda(value) ? [a, b].map((type) => signatureOf(linker, type)) : [];
  if (!isLambda(value) || !own || !other) return betterTarget(linker, value, a, b);
  const result = value.args[0] ?? UNKNOWN;
  const [mine, theirs] = [wantedResult(linker, value, own), wantedResult(linker, value, other)];
  const isAsync = value.name.includes("async");
  if (isVoid(own[0]) !== isVoid(other[0])) {
    return result.kind === "unknown" && !isAsync ? undefined : compare(isVoid(other[0]), isVoid(own[0]));
  }
  if (isVoid(mine) !== isVoid(theirs)) return isVague(result) ? undefined : compare(isVoid(theirs), isVoid(mine));
  if (isSameType(mine, theirs, false)) return 0;
  return isVague(result) ? undefined : betterTarget(linker, result, mine, theirs);
}

/** Positive where the first written type is the more specific: a type is more so than a type parameter. */
function specificity(a: Value, b: Value): number {
  if (a.kind === "variable" || b.kind === "variable") return compare(b.kind === "variable", a.kind === "variable");
  return dominance(argsOf(a).map((arg, index) => specificity(arg, argsOf(b)[index] ?? arg)));
}

const dominance = (orders: readonly number[]): number =>
  compare(
    orders.some((order) => order > 0),
    orders.some((order) => order < 0),
  );

function breakTie(linker: CSharpLinker, a: Candidate, b: Candidate, isAlike: boolean): number {
  const byForm = compare(b.isExpanded, a.isExpanded);
  const byDefaults = compare(b.usesDefaults, a.usesDefaults);
  const takesIn = ({ decl }: Candidate): boolean => decl.parameters.some(({ type }) => type?.startsWith("in "));
  const byPassing = compare(takesIn(b), takesIn(a));
  if (!isAlike) return byForm || byDefaults || byPassing;
  const takesSpan = ({ decl }: Candidate): boolean => systemName(linker.inputsOf(decl).at(-1)).endsWith("Span");
  return (
    compare(b.decl.typeParameters.length > 0, a.decl.typeParameters.length > 0) ||
    byForm ||
    (a.isExpanded ? a.decl.inputs.length - b.decl.inputs.length : 0) ||
    byDefaults ||
    dominance(a.declared.map((type, index) => specificity(type, b.declared[index] ?? type))) ||
    byPassing ||
    compare(takesSpan(a), takesSpan(b))
  );
}

/** Whether the compiler prefers the first, whatever the types that are not known turn out to be. */
function isBetter(linker: CSharpLinker, a: Candidate, b: Candidate, args: readonly Argument[]): boolean {
  let [wins, isAlike, isOpen] = [false, true, false];
  for (const [index, { value }] of args.entries()) {
    const [own = UNKNOWN, other = UNKNOWN] = [a.parameters[index], b.parameters[index]];
    if (isSameType(own, other, false)) continue;
    isAlike = false;
    const takesItAsItIs = isVague(value) && isOwnVariable(a.decl, a.declared[index]) && isVague(own);
    const isDecided = a.fits[index] === YES && b.fits[index] === YES && !isVague(value);
    const order =
      takesItAsItIs && isObject(other) ? 1 : isDecided ? betterConversion(linker, value, own, other) : undefined;
    if ((order ?? 0) < 0 || (a.fits[index] ?? 0) < YES) return false;
    if (order === undefined) isOpen = true;
    else if (order > 0) wins = true;
  }
  return wins || (!isOpen && breakTie(linker, a, b, isAlike) > 0);
}

/** An override stands in the place of the method that it overrides, and that method is left out. */
function candidatesOf(
  linker: CSharpLinker,
  members: readonly Member[],
  args: readonly Argument[],
  typeArguments: readonly Value[],
): Candidate[] {
  const overridden = new Set<Member>();
  return members.flatMap((member, index) => {
    if (overridden.has(member)) return [];
    let owner = member.decl.parent;
    if (member.decl.traits.includes("override")) {
      for (const other of members.slice(index + 1)) {
        if (other.decl.parent === member.decl.parent || !hasSameSignature(linker, member, other)) continue;
        overridden.add(other);
        owner = other.decl.parent;
      }
    }
    const candidate = candidateOf(linker, member, args, typeArguments);
    return candidate ? { ...candidate, owner } : [];
  });
}

function bestOf(linker: CSharpLinker, all: readonly Candidate[], args: readonly Argument[]): readonly Candidate[] {
  if (all.length < 2) return all;
  const likely = all.some(({ sureness }) => sureness >= MAYBE) ? all.filter(({ sureness }) => sureness >= MAYBE) : all;
  const isAbove = (owner: Decl | null, heir: Decl | null): boolean =>
    !!owner && !!heir && linker.index.whole(owner) !== linker.index.whole(heir) && inherits(linker, heir, owner);
  // A method that fits hides every method of a base type, and so does one that takes the same parameters.
  const hides = (heir: Candidate, other: Candidate): boolean =>
    isAbove(other.owner, heir.owner) &&
    heir.fits.every(
      (fit, at) => fit === YES || isSameType(heir.parameters[at] ?? UNKNOWN, other.parameters[at] ?? UNKNOWN),
    );
  const nearest = likely.filter((candidate) => !likely.some((heir) => heir !== candidate && hides(heir, candidate)));
  return nearest.filter((a) => !nearest.some((b) => a !== b && isBetter(linker, b, a, args)));
}

/** Whether two candidates are one method: the parts of a partial one, or its forms in the branches of an `#if`. */
export const areTwins = (linker: CSharpLinker, { decl: a }: Candidate, { decl: b }: Candidate): boolean =>
  a === b ||
  (a.inputs.length === b.inputs.length &&
    !!a.parent &&
    linker.index.partsOf(a.parent).some((part) => part === b.parent) &&
    (isFallback(a) !== isFallback(b) || a.parameters.every(({ type }, at) => type === b.parameters[at]?.type)) &&
    a.typeParameters.length === b.typeParameters.length);

/**
 * The overload that the compiler would choose, with its twins. Other candidates stand beside it when the types that
 * would decide are not known, and there is none when no overload takes these arguments.
 */
export function chooseOverload(
  linker: CSharpLinker,
  members: readonly Member[],
  args: readonly Argument[],
  typeArguments: readonly Value[],
): readonly Candidate[] {
  const all = candidatesOf(linker, members, args, typeArguments);
  if (all.length > MAX_CANDIDATES) return [];
  const [usual = [], fallbacks = []] = [false, true].map((wanted) =>
    bestOf(
      linker,
      all.filter(({ decl }) => isFallback(decl) === wanted),
      args,
    ),
  );
  const [first] = usual;
  return first ? [...usual, ...fallbacks.filter((other) => areTwins(linker, first, other))] : fallbacks;
}
