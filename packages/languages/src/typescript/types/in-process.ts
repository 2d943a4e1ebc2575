import { type Checker, genericOf, ts } from "../compiler/compiler.js";
import { argumentAround, isOwnMember } from "./arguments.js";
import { type Answer, type Literal, type Members, type Question, united } from "./questions.js";

const { TypeFlags } = ts;

/** Asks ts-morph's checker. `native/answers.ts` takes the same steps, and the two must agree. */
export function answerInProcess({ about, node, names }: Question, checker: Checker): Answer {
  const answerFrom = (types: ts.Type[]): Answer =>
    names.map((name) => united(types.map((type) => membersOf(type, name, checker))));
  if (about === "type") return answerFrom([checker.getTypeAtLocation(node)]);
  const fitting = (types: ts.Type[]): ts.Type[] =>
    types.length > 1 ? types.filter((type) => !checker.isTypeInvalidDueToUnionDiscriminant(type, node)) : types;
  const expected = fitting(presentIn(checker.getContextualType(node)));
  const answer = answerFrom(expected);
  if (!answer.some((members) => isOwnMember(members, node))) return answer;
  return answerFrom([...expected, ...fitting(boundsOf(node, checker))]);
}

const alternativesOf = (type: ts.Type): ts.Type[] => (type.isUnion() ? type.types : [type]);

const presentIn = (type: ts.Type | undefined): ts.Type[] =>
  type ? alternativesOf(type).filter(({ flags }) => !(flags & TypeFlags.Undefined)) : [];

function boundsOf(literal: Literal, checker: Checker): ts.Type[] {
  const argument = argumentAround(literal);
  const resolved = argument && checker.getResolvedSignature(argument.call);
  const generic = resolved && genericOf(resolved);
  if (!argument || !generic) return [];
  const boundOf = (type: ts.Type | undefined): ts.Type[] =>
    presentIn(type).flatMap((it) =>
      it.flags & TypeFlags.TypeParameter ? presentIn(checker.getBaseConstraintOfType(it)) : it,
    );
  let types = boundOf(checker.getParameterType(generic, argument.position));
  for (const key of argument.keys) types = types.flatMap((type) => boundOf(checker.getTypeOfPropertyOfType(type, key)));
  return types;
}

function membersOf(type: ts.Type, name: string, checker: Checker): Members {
  const ownMembers = (alternative: ts.Type): Members => {
    if (alternative.flags & (TypeFlags.Any | TypeFlags.Undefined | TypeFlags.Null)) return undefined;
    const owner = checker.getApparentType(alternative);
    const property = checker.getPropertyOfType(owner, name);
    if (property) return [property.declarations ?? []];
    return checker.getIndexInfosOfType(owner).some(({ keyType }) => !(keyType.flags & TypeFlags.Number))
      ? []
      : undefined;
  };
  return united(alternativesOf(type.isUnion() ? type : checker.getApparentType(type)).map(ownMembers));
}
