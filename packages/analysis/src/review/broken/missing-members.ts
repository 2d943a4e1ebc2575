import { profileOf } from "@codereach/languages";
import {
  type Certainty,
  fileId,
  type ImplementationRules,
  type SymbolId,
  type SymbolRow,
  unique,
} from "@codereach/model";
import { givesOtherResult, isRequired, resultsDiffer } from "../contracts.js";
import { INHERITS, mayInheritFromOutside, membersOf, ownerOf, subtypesOf, supertypesOf } from "../inheritance.js";
import { reviewRulesOf } from "../language-rules.js";
import type { SymbolChange } from "../result.js";
import { nameOf, type Rows } from "../rows.js";
import { namelessImplementations } from "./anonymous-implementations.js";
import { type Evidence, type Finding, fateOf } from "./finding.js";
import { incompleteBlocks } from "./incomplete-blocks.js";

/** A member that some types must supply, and the change that may have left them without it. */
interface Obligation {
  member: SymbolRow;
  owner: SymbolRow;
  types: SymbolRow[];
  cause: SymbolChange;
}

const rulesOf = ({ path }: SymbolRow): ImplementationRules | undefined => reviewRulesOf(path).implementations;

const isLinkedByShape = ({ path }: SymbolRow): boolean => profileOf(path)?.dispatch?.implicitInterfaces === "linked";

const reasonOf = (type: SymbolRow, member: SymbolRow, nearest: SymbolRow | undefined): string =>
  nearest
    ? `${nearest.qualifiedName} does not match ${member.qualifiedName}: ${member.signature}`
    : `${type.qualifiedName} does not implement ${member.qualifiedName}.`;

/** Types that no longer supply all that their interfaces and abstract classes require. */
export async function missingMembers(evidence: Evidence): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { member, owner, types, cause } of await obligations(evidence)) {
    const isNewlyRequired = cause.after === member && (!cause.before || cause.before.contract?.required === false);
    if (isNewlyRequired || (cause.after === member && cause.kinds.includes("RENAMED"))) {
      findings.push(...(await namelessImplementations(evidence.head, member, owner, cause)));
    }
    for (const type of types) {
      if (type.kind === "INTERFACE" || type.modifiers.includes("abstract")) continue;
      if (
        owner.kind === "INTERFACE" &&
        rulesOf(type)?.bindsWhereListed &&
        (await hasConcreteBase(evidence.head, type, types))
      )
        continue;
      const blockAround = rulesOf(type)?.blockAround;
      if (blockAround) {
        const fits = (it: SymbolRow): boolean => takesNoMore(it, member, true);
        for (const { at, nearest } of await incompleteBlocks(evidence.head, type, member, blockAround, fits)) {
          const reason = reasonOf(type, member, nearest);
          findings.push({
            kind: "IMPLEMENTATION",
            at,
            userId: (nearest ?? type).id,
            cause,
            reason,
            certainty: "RESOLVED",
          });
        }
        continue;
      }
      const lack = await lackOf(evidence.head, type, { member, owner, cause });
      if (!lack) continue;
      const certainty =
        lack.certainty === "DISPATCH" ? await structuralCertainty(evidence, type, owner) : lack.certainty;
      const reason = reasonOf(type, member, lack.nearest);
      const place = lack.nearest?.parent === type.id ? lack.nearest : type;
      findings.push({ kind: "IMPLEMENTATION", at: nameOf(place), userId: place.id, cause, reason, certainty });
    }
  }
  return findings;
}

async function hasConcreteBase(rows: Rows, type: SymbolRow, among: readonly SymbolRow[]): Promise<boolean> {
  const { types } = await supertypesOf(rows, type);
  return types.some(
    ({ id, kind, modifiers }) =>
      kind === "CLASS" && !modifiers.includes("abstract") && among.some((it) => it.id === id),
  );
}

async function obligations({ comparison, changes, base, head }: Evidence): Promise<Obligation[]> {
  const { headIdOf, baseIdOf } = comparison;
  const found: Obligation[] = [];
  /** A type that stops satisfying a structural interface is its subtype in the base alone. */
  const implementers = async (owner: SymbolRow): Promise<SymbolRow[]> => {
    const baseId = isLinkedByShape(owner) ? baseIdOf(owner.id) : undefined;
    const earlier = baseId ? (await subtypesOf(base, [baseId])).flatMap((type) => headIdOf(type.id) ?? []) : [];
    return head.load(unique([...(await subtypesOf(head, [owner.id])).map((type) => type.id), ...earlier]));
  };
  const altered = changes.all.filter((change) => !change.implied && change.kinds.some((kind) => kind !== "BODY"));
  for (const cause of altered) {
    const owner = cause.after && comparison.head.symbols.get(cause.after.parent ?? "");
    if (cause.after && owner && isRequired(cause.after)) {
      found.push({ member: cause.after, owner, types: await implementers(owner), cause });
    }
    if (cause.after && cause.kinds.includes("SIGNATURE") && ["CLASS", "INTERFACE"].includes(cause.after.kind)) {
      found.push(...(await newlyInherited(cause, cause.after)));
    }
  }
  for (const cause of changes.all) {
    const { after, kinds } = cause;
    if (after?.kind === "INTERFACE" && rulesOf(after)?.supertypesInBody && kinds.join() === "BODY") {
      found.push(...(await newlyInherited(cause, after)));
    }
  }
  const overriding = new Map(altered.flatMap((change) => (change.before ? [[change.before.id, change] as const] : [])));
  for (const edge of comparison.base.edges) {
    const cause = edge.kind === "OVERRIDES" && edge.resolution === "resolved" ? overriding.get(edge.from) : undefined;
    const formerOwner = cause?.before && (await ownerOf(base, cause.before));
    if (!cause || !formerOwner) continue;
    const [type] = await head.load([headIdOf(formerOwner.id) ?? ""]);
    const [member] = await head.load([headIdOf(edge.to) ?? ""]);
    const owner = member && head.symbol(member.parent);
    if (!type || !member || !owner || !isRequired(member)) continue;
    const mine = new Set([type, ...(await subtypesOf(head, [type.id]))].map(({ id }) => id));
    found.push({ member, owner, types: (await implementers(owner)).filter(({ id }) => mine.has(id)), cause });
  }
  return found;

  /** What a type, and all below it, must supply because it gained a supertype. */
  async function newlyInherited(cause: SymbolChange, type: SymbolRow): Promise<Obligation[]> {
    const earlier = cause.before ? (await supertypesOf(base, cause.before)).types : [];
    const known = new Set(earlier.map(({ id }) => headIdOf(id)));
    const gained = (await supertypesOf(head, type)).types.filter(({ id }) => !known.has(id));
    const types = gained.length > 0 ? [type, ...(await implementers(type))] : [];
    return (await membersOf(head, gained)).flatMap((member) => {
      return isRequired(member) ? [{ member, owner: type, types, cause }] : [];
    });
  }
}

async function lackOf(
  rows: Rows,
  type: SymbolRow,
  { member, owner, cause }: Omit<Obligation, "types">,
): Promise<{ certainty: Certainty; nearest: SymbolRow | undefined } | null> {
  const { types } = await supertypesOf(rows, type);
  const rules = rulesOf(type);
  const isStructural = isLinkedByShape(type);
  // The linker has compared the signatures; in another repository, that was before the change.
  if (isStructural && type.repo === member.repo && types.some(({ id }) => id === owner.id)) return null;
  if ([type, ...types].some((it) => rulesOf(it)?.delegates?.(it))) return null;
  const overriders = await rows.graph.incoming([member.id], { kinds: ["OVERRIDES"] });
  // A relative may supply a property under the name of its getter.
  const isNamesake = (it: SymbolRow): boolean =>
    it.name === member.name || (it.kind !== member.kind && overriders.some((edge) => edge.from === it.id));
  const namesakes = (await membersOf(rows, [type, ...types])).filter(
    (it) => isNamesake(it) && (!isRequired(it) || it.parent === type.id),
  );
  const supplies = (it: SymbolRow): boolean => {
    if (!rules) return true;
    if (rules.match !== "types") return takesNoMore(it, member, rules.match === "takes-all");
    return (overriders.some((edge) => edge.from === it.id) && it.repo === member.repo) || sameTypes(it, member);
  };
  const { before, after } = cause;
  const hasNewResult = isStructural && before && after?.name === member.name && givesOtherResult(before, after);
  // Another of the interface's methods may be what the type lacks.
  if (namesakes.some((it) => supplies(it) && (!hasNewResult || !resultsDiffer(it, member)))) return null;
  if (rules?.implicitlyAbstract && (await isNeverMade(rows, type))) return null;
  const isOpen = await mayInheritFromOutside(rows, type, member.name);
  return { certainty: isOpen || !rules ? "POSSIBLE" : isStructural ? "DISPATCH" : "RESOLVED", nearest: namesakes[0] };
}

/** Packages and type parameters are written differently from place to place, so they do not count. */
function sameTypes(a: SymbolRow, b: SymbolRow): boolean {
  const typesOf = ({ overloads: [parameters = []] }: SymbolRow): string[] =>
    parameters.map(({ type = "" }) => type.replace(/<.*>/, "").replace(/\w+\./g, ""));
  const [left, right] = [typesOf(a), typesOf(b)];
  return left.length === right.length && right.every((type, at) => type === left[at] || /^[A-Z]\d?$/.test(type));
}

/** An implementation may ignore arguments, but may not need more than the member is given. */
function takesNoMore(implementation: SymbolRow, member: SymbolRow, takesAll: boolean): boolean {
  const [needs] = implementation.overloads;
  if (!needs || member.overloads.length === 0) return true;
  const required = needs.filter((parameter) => !parameter.optional && !parameter.rest).length;
  const mustTakeAll = takesAll && !needs.some((parameter) => parameter.rest);
  return member.overloads.some(
    (given) =>
      (required <= given.length || given.some((parameter) => parameter.rest)) &&
      (!mustTakeAll || needs.length >= given.filter((parameter) => !parameter.optional && !parameter.rest).length),
  );
}

/** A class that others extend and nothing creates is abstract without saying so. */
async function isNeverMade(rows: Rows, type: SymbolRow): Promise<boolean> {
  const constructors = (await membersOf(rows, [type])).filter((member) => member.kind === "CONSTRUCTOR");
  const edges = await rows.graph.incoming([type.id, ...constructors.map(({ id }) => id)]);
  const isMade = edges.some((edge) => edge.kind === "CALLS" && edge.sites.some((site) => site.name === type.name));
  return !isMade && edges.some((edge) => INHERITS.includes(edge.kind));
}

/** A type can satisfy a structural interface by chance. It is meant to where some code, or what it calls, names both. */
async function structuralCertainty({ head }: Evidence, type: SymbolRow, owner: SymbolRow): Promise<Certainty> {
  const withUsers = async (ids: SymbolId[]): Promise<SymbolId[]> =>
    (await head.graph.incoming(ids, { kinds: ["CALLS", "REFERENCES"] })).map((edge) => edge.from);
  const near = async (symbol: SymbolRow): Promise<SymbolId[]> => {
    const direct = await withUsers([symbol.id]);
    return [...direct, ...(await withUsers(direct))];
  };
  const nearInterface = new Set(await near(owner));
  return (await near(type)).some((id) => nearInterface.has(id)) ? "DISPATCH" : "POSSIBLE";
}

/** Methods that are marked as overriding a member which is gone. */
export async function orphanedOverrides({ comparison, changes, base, head }: Evidence): Promise<Finding[]> {
  const altered = changes.all.filter((change) => change.kinds.some((kind) => kind !== "BODY" && kind !== "MOVED"));
  const ids = altered.flatMap((change) => (change.implied ? [] : (change.before?.id ?? [])));
  const findings: Finding[] = [];
  for (const edge of await base.graph.incoming(ids, { kinds: ["OVERRIDES"] })) {
    const [method] = await head.load([comparison.headIdOf(edge.from) ?? ""]);
    const cause = changes.ofBefore(edge.to);
    if (!method || !cause) continue;
    const overridden = await head.graph.outgoing([method.id], { kinds: ["OVERRIDES"] });
    const isForeign = method.repo !== comparison.repo;
    // A method that is marked and matches nothing is taken to override a library's. The lost one shows whether there is any.
    const reachesLibrary = !isForeign && (await base.graph.outgoing([edge.to], { kinds: ["OVERRIDES"] })).length > 0;
    if (overridden.some(({ resolution }) => resolution === "resolved" || (resolution === "external" && reachesLibrary)))
      continue;
    const lines = (await head.graph.texts([method])).get(fileId(method.repo, method.path));
    if (!reviewRulesOf(method.path).overrideMark?.test(lines?.range(method.startLine, method.nameLine) ?? "")) continue;
    const type = await ownerOf(head, method);
    const isOpen = type && (await mayInheritFromOutside(head, type, method.name));
    const reason = `${method.qualifiedName} no longer overrides anything. ${fateOf(cause)}.`;
    findings.push({
      kind: "IMPLEMENTATION",
      at: nameOf(method),
      userId: method.id,
      cause,
      reason,
      certainty: isOpen ? "POSSIBLE" : "RESOLVED",
    });
  }
  return findings;
}
