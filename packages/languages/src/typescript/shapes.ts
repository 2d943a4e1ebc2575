import { type Checker, ts } from "./compiler.js";
import { mayBeNarrowed } from "./narrowing.js";
import { isFunctionValue, isJavaScript } from "./syntax.js";

const { ObjectFlags, SignatureKind, SyntaxKind, TypeFlags } = ts;

const MAX_DEPTH = 64;

/**
 * Choosing among generic overloads is most of the checker's work, and a call graph seldom needs it: if every overload
 * returns some `Router<…>`, the members of the result are those of `Router`, whichever is chosen.
 *
 * A shape is a type with the right members but perhaps the wrong type arguments. Where declarations alone do not
 * settle one, the answer is undefined and the checker must be asked.
 */
export class Shapes {
  readonly #checker: Checker;
  readonly #byNode = new Map<ts.Node, ts.Type | undefined>();
  readonly #byCallee = new Map<ts.Type, Map<string, ts.Type | undefined>>();
  readonly #selfNarrowing = new Map<ts.Type, boolean>();

  constructor(checker: Checker) {
    this.#checker = checker;
  }

  of(node: ts.Node, depth = 0): ts.Type | undefined {
    if (this.#byNode.has(node)) return this.#byNode.get(node);
    // JSDoc gives types to expressions and variables in ways that their syntax does not show.
    if (depth > MAX_DEPTH || isJavaScript(node)) return undefined;
    this.#byNode.set(node, undefined);
    const shape = this.#find(node, depth + 1);
    this.#byNode.set(node, shape);
    return shape;
  }

  #find(node: ts.Node, depth: number): ts.Type | undefined {
    if (ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node)) return this.of(node.expression, depth);
    if (ts.isIdentifier(node)) {
      const declaration = this.#checker.getSymbolAtLocation(node)?.valueDeclaration;
      return declaration && this.of(declaration, depth);
    }
    if (ts.isVariableDeclaration(node) || ts.isParameter(node)) return this.#ofVariable(node, depth);
    if (ts.isPropertyAccessExpression(node)) {
      const shape = this.#common([this.#memberType(node, depth)]);
      return shape && !mayBeNarrowed(node) ? shape : undefined;
    }
    const call = ts.isAwaitExpression(node) ? node.expression : node;
    if (!ts.isCallOrNewExpression(call)) return undefined;
    return this.#fromSignatures(call, `result ${call === node}`, depth, (signature) => {
      const result = this.#checker.getReturnTypeOfSignature(signature);
      return [call === node ? result : this.#checker.getAwaitedType(result)];
    });
  }

  #ofVariable(node: ts.VariableDeclaration | ts.ParameterDeclaration, depth: number): ts.Type | undefined {
    if (node.type || !ts.isIdentifier(node.name) || mayBeNarrowed(node.name)) return undefined;
    if (ts.isVariableDeclaration(node)) return node.initializer && this.of(node.initializer, depth);
    const callback = node.parent;
    const call = callback.parent;
    if (node.initializer || node.dotDotDotToken || !isFunctionValue(callback) || !ts.isCallOrNewExpression(call))
      return undefined;
    const position = argumentPosition(call, callback);
    const index = callback.parameters.indexOf(node);
    if (position < 0 || callback.parameters[0]?.name.getText() === "this") return undefined;
    return this.#fromSignatures(call, `callback ${position} ${index}`, depth, (signature) =>
      this.#alternatives(this.parameterType(signature, position)).flatMap((type) => {
        if (!type) return [undefined];
        return type.getCallSignatures().map((expected) => this.parameterType(expected, index));
      }),
    );
  }

  /** What a parameter's type may come to; undefined stands for anything. */
  #alternatives(type: ts.Type | undefined): (ts.Type | undefined)[] {
    if (!type) return [];
    if (type.isUnionOrIntersection()) return type.types.flatMap((member) => this.#alternatives(member));
    if (type.flags & TypeFlags.TypeParameter) {
      const bound = this.#checker.getBaseConstraintOfType(type);
      // Through a bound, only a type parameter that is inferred here gives a callback its parameters.
      return bound && bound !== type && isOfSignature(type) ? this.#alternatives(bound) : [undefined];
    }
    return [type.flags & (TypeFlags.Any | TypeFlags.Unknown | TypeFlags.Instantiable) ? undefined : type];
  }

  /** Undefined when the signature takes no argument there. */
  parameterType(signature: ts.Signature, position: number): ts.Type | undefined {
    const checker = this.#checker;
    const last = signature.parameters.at(-1);
    const restAt =
      last?.valueDeclaration && ts.isRestParameter(last.valueDeclaration as ts.ParameterDeclaration)
        ? signature.parameters.length - 1
        : -1;
    if (restAt < 0 && position >= signature.parameters.length) return undefined;
    const rest = last && restAt >= 0 && position >= restAt ? checker.getTypeOfSymbol(last) : undefined;
    const tuple = rest && checker.isTupleType(rest) ? (rest as ts.TupleTypeReference).target : undefined;
    const isPast = tuple && !(tuple.combinedFlags & ts.ElementFlags.Variable) && position - restAt >= tuple.fixedLength;
    return isPast ? undefined : checker.getParameterType(signature, position);
  }

  /** Every way to make a call, perhaps still in terms of its receiver's type parameters. */
  signaturesOf(call: ts.CallExpression | ts.NewExpression): readonly ts.Signature[] {
    const callee = this.#calleeType(call, 0);
    return callee ? this.#checker.getSignaturesOfType(callee, kindOf(call)) : [];
  }

  #calleeType({ expression }: ts.CallExpression | ts.NewExpression, depth: number): ts.Type | undefined {
    const checker = this.#checker;
    if (
      isJavaScript(expression) ||
      expression.kind === SyntaxKind.ImportKeyword ||
      expression.kind === SyntaxKind.SuperKeyword
    )
      return undefined;
    const member = ts.isPropertyAccessExpression(expression) ? this.#memberType(expression, depth) : undefined;
    const type = checker.getNonNullableType(member ?? checker.getTypeAtLocation(expression));
    return type.flags & TypeFlags.Object ? type : undefined;
  }

  #memberType({ expression, name }: ts.PropertyAccessExpression, depth: number): ts.Type | undefined {
    const owner = ts.isIdentifier(name) ? this.of(expression, depth) : undefined;
    const property = owner && this.#checker.getPropertyOfType(this.#checker.getApparentType(owner), name.text);
    return property && this.#checker.getTypeOfSymbol(property);
  }

  #fromSignatures(
    call: ts.CallExpression | ts.NewExpression,
    question: string,
    depth: number,
    answer: (signature: ts.Signature) => (ts.Type | undefined)[],
  ): ts.Type | undefined {
    const callee = this.#calleeType(call, depth);
    if (!callee) return undefined;
    const answers = this.#byCallee.get(callee) ?? new Map<string, ts.Type | undefined>();
    this.#byCallee.set(callee, answers);
    const key = `${call.kind} ${question}`;
    if (!answers.has(key))
      answers.set(key, this.#common(this.#checker.getSignaturesOfType(callee, kindOf(call)).flatMap(answer)));
    return answers.get(key);
  }

  /** The shape that all these types have, if they have one. */
  #common(types: readonly (ts.Type | undefined)[]): ts.Type | undefined {
    const shapes = types.map((type) => type && shapeOf(this.#checker.getNonNullableType(type)));
    const [first] = shapes;
    return first && shapes.every((shape) => shape === first) && !this.#narrowsItself(first) ? first : undefined;
  }

  /** A method that returns `this is T` narrows its receiver. */
  #narrowsItself(shape: ts.Type): boolean {
    const isGuard = (node: ts.Node): boolean => {
      const { type } = node as ts.MethodSignature;
      return type !== undefined && ts.isTypePredicateNode(type) && ts.isThisTypeNode(type.parameterName);
    };
    let narrows = this.#selfNarrowing.get(shape);
    // An array's `every` narrows its elements alone.
    narrows ??=
      !this.#checker.isArrayType(shape) &&
      shape.getProperties().some(({ declarations }) => declarations?.some(isGuard));
    this.#selfNarrowing.set(shape, narrows);
    return narrows;
  }
}

const kindOf = (call: ts.Node): ts.SignatureKind =>
  ts.isNewExpression(call) ? SignatureKind.Construct : SignatureKind.Call;

export const isOfSignature = (parameter: ts.Type): boolean =>
  parameter.symbol?.declarations?.some((node) => ts.isFunctionLike(node.parent)) ?? false;

/** -1 after a spread, where positions are unknown. */
export function argumentPosition(call: ts.CallExpression | ts.NewExpression, argument: ts.Node): number {
  const args: readonly ts.Node[] = call.arguments ?? [];
  return args.some(ts.isSpreadElement) ? -1 : args.indexOf(argument);
}

/** A class or an interface without its type arguments, or a string. */
function shapeOf(type: ts.Type): ts.Type | undefined {
  if (type.flags & TypeFlags.String) return type;
  if (!(type.flags & TypeFlags.Object)) return undefined;
  const { objectFlags, target } = type as ts.TypeReference;
  if (objectFlags & ObjectFlags.ClassOrInterface) return type;
  return objectFlags & ObjectFlags.Reference && target.objectFlags & ObjectFlags.ClassOrInterface ? target : undefined;
}
