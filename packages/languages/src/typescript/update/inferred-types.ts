import { ts } from "../compiler/compiler.js";
import { createProgram, sourcesFor } from "../compiler/program.js";
import { tokensOf } from "../extract/tokens.js";
import { Targets } from "../link/targets.js";
import type { Environment } from "../project/projects.js";
import type { Source } from "../project/sources.js";
import type { Unit, Workspace } from "../project/workspace.js";
import { type Surface, surfaceOf } from "./surface.js";

const { ObjectFlags, SignatureKind, SymbolFlags, TypeFlags } = ts;

type Body = Surface["inferring"][number];

/** "untyped" results are the same here, but hold an `any` for which another repository may know a type. */
export type Verdict = "same" | "untyped" | "changed";

/**
 * For files whose declarations are the same, whether a function may now return another type.
 * `versions` maps each to its earlier version. Whatever cannot be compared counts as changed.
 */
export async function compareResults(
  now: Workspace,
  before: Workspace,
  environment: Environment,
  versions: ReadonlyMap<Unit, Unit>,
): Promise<Map<Unit, Verdict>> {
  const units = [...versions.keys()];
  const sources = await sourcesFor(now, environment, units);
  const earlier = await before.sourcesOf([...versions.values()]);
  const oldSources = new Map(
    [...sources].map(([unit, source]) => [unit, earlier.get(versions.get(unit) ?? unit) ?? source]),
  );
  const bodiesIn = (loaded: Map<Unit, Source>): Body[][] =>
    units.map((unit) => {
      const { file, outline } = loaded.get(unit) as Source;
      return surfaceOf(file, outline).inferring;
    });
  // A body that was not edited can return something new only through one that was.
  const resultsIn = (loaded: Map<Unit, Source>, own: Body[][], other: Body[][]): string[] => {
    const targets = new Targets(createProgram(now, environment, loaded));
    return own.map((bodies, at) =>
      describeResults(
        bodies.filter(({ tokens }, index) => tokens !== other[at]?.[index]?.tokens),
        targets,
      ),
    );
  };
  try {
    const [oldBodies, bodies] = [bodiesIn(oldSources), bodiesIn(sources)];
    const [old, current] = [resultsIn(oldSources, oldBodies, bodies), resultsIn(sources, bodies, oldBodies)];
    const verdictOf = (results = "", index: number): Verdict =>
      results !== old[index] ? "changed" : /\bany\b/.test(results) ? "untyped" : "same";
    return new Map(units.map((unit, index) => [unit, verdictOf(current[index], index)]));
  } catch {
    // Linking meets the same failure of the checker, and reports it for each file that it costs.
    return new Map(units.map((unit) => [unit, "changed"]));
  }
}

/** A result that cannot be described stands as its body's tokens, so that any edit of that body counts. */
function describeResults(bodies: readonly Body[], targets: Targets): string {
  const { checker } = targets.program;
  const results = bodies.map(({ node, tokens }) => {
    // A callback's parameters get their types when the call around it is checked.
    checker.getTypeAtLocation(node);
    const signature = checker.getSignatureFromDeclaration(node);
    return (signature && describeResult(signature, targets)) ?? tokens;
  });
  return JSON.stringify(results);
}

const MAX_TYPES = 1000;
const MAX_DEPTH = 12;
const PRINTABLE =
  TypeFlags.Any |
  TypeFlags.Unknown |
  TypeFlags.Never |
  TypeFlags.VoidLike |
  TypeFlags.Null |
  TypeFlags.String |
  TypeFlags.Number |
  TypeFlags.BigInt |
  TypeFlags.BooleanLike |
  TypeFlags.ESSymbol |
  TypeFlags.NonPrimitive;

/**
 * Text that is equal for two types only if every use of them leads to the same symbols. The compiler's own printing
 * will not do: it names neither the file of a class nor the declaration of a member.
 */
function describeResult(root: ts.Signature, targets: Targets): string | undefined {
  const { checker } = targets.program;
  let budget = MAX_TYPES;
  const giveUp = (): string => {
    budget = -1;
    return "";
  };
  const all = (types: readonly ts.Type[] | undefined, depth: number): string =>
    `<${(types ?? []).map((type) => describe(type, depth)).join()}>`;
  const isLocal = (symbol: ts.Symbol): boolean =>
    symbol.declarations?.some((node) => ts.findAncestor(node.parent, ts.isFunctionLike)) ?? true;
  const identify = (symbol: ts.Symbol): string => {
    const referents = targets.referents.ofSymbol(symbol);
    return [
      symbol.name,
      ...[...targets.named(referents, "any"), ...targets.called(referents)].map(({ to }) => to),
    ].join(" ");
  };

  const result = (signature: ts.Signature, depth: number): string => {
    const predicate = checker.getTypePredicateOfSignature(signature);
    const narrows = predicate
      ? `${predicate.kind} ${predicate.parameterIndex} ${all(predicate.type && [predicate.type], depth)}`
      : "";
    return `${describe(checker.getReturnTypeOfSignature(signature), depth)} ${narrows}`;
  };
  const call = (signature: ts.Signature, depth: number): string => {
    const { declaration, typeParameters, parameters } = signature;
    const written = tokensOf([...(declaration?.typeParameters ?? []), ...(declaration?.parameters ?? [])], () => true);
    const types = parameters.map((parameter) => checker.getTypeOfSymbol(parameter));
    return `(${written} ${all(typeParameters, depth)} ${all(types, depth)} ${result(signature, depth)})`;
  };
  const property = (symbol: ts.Symbol, depth: number): string => {
    const type = checker.getTypeOfSymbol(symbol);
    // The members of an untyped property are looked for in what it was set to.
    const written = type.flags & TypeFlags.Any ? tokensOf(symbol.declarations ?? [], () => true) : "";
    return `${identify(symbol)} ${symbol.flags & SymbolFlags.Optional} ${written} ${describe(type, depth)}`;
  };

  function describe(type: ts.Type, outer: number): string {
    const depth = outer + 1;
    if (--budget < 0 || depth > MAX_DEPTH) return giveUp();
    const { flags, symbol, aliasSymbol } = type;
    if (flags & (TypeFlags.EnumLike | TypeFlags.UniqueESSymbol) && symbol)
      return isLocal(symbol) ? giveUp() : identify(symbol);
    if (type.isLiteral()) return JSON.stringify(type.value);
    if (flags & PRINTABLE) return checker.typeToString(type);
    if (aliasSymbol && !isLocal(aliasSymbol)) return identify(aliasSymbol) + all(type.aliasTypeArguments, depth);
    if (type.isUnionOrIntersection()) return `${flags}${all(type.types, depth)}`;
    if (flags & TypeFlags.TypeParameter) {
      const bound = type.getConstraint();
      return `${symbol?.name}${all(bound && [bound], depth)}`;
    }
    if (!(flags & TypeFlags.Object)) return giveUp();

    const { objectFlags, target } = type as ts.TypeReference;
    const typeArguments =
      objectFlags & ObjectFlags.Reference ? all(checker.getTypeArguments(type as ts.TypeReference), depth) : "";
    if (checker.isTupleType(type))
      return `[${(target as ts.TupleType).elementFlags} ${(target as ts.TupleType).readonly}]${typeArguments}`;
    if (objectFlags & (ObjectFlags.Reference | ObjectFlags.ClassOrInterface))
      return isLocal(symbol) ? giveUp() : identify(symbol) + typeArguments;
    if (objectFlags & ObjectFlags.Mapped) return giveUp();
    const members = [
      checker.getPropertiesOfType(type).map((member) => property(member, depth)),
      checker.getSignaturesOfType(type, SignatureKind.Call).map((signature) => call(signature, depth)),
      checker.getSignaturesOfType(type, SignatureKind.Construct).map((signature) => call(signature, depth)),
      checker.getIndexInfosOfType(type).map((index) => all([index.keyType, index.type], depth)),
    ];
    return `{${members.map((group) => group.join()).join(";")}}`;
  }

  const description = result(root, 0);
  return budget < 0 ? undefined : description;
}
