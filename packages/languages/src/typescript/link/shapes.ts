import { boundSymbol, type Checker, ts } from "../compiler/compiler.js";
import { dottedNames, isFunctionValue, isJavaScript } from "../extract/syntax.js";
import { narrowingsOf } from "./narrowing.js";
import { symbolOf } from "./scopes.js";

const { ObjectFlags, SignatureKind, SyntaxKind, TypeFlags } = ts;

const MAX_DEPTH = 64;
const NULLISH = TypeFlags.Null | TypeFlags.Undefined;

type Variable = ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement;

export const isAny = (type: ts.Type | undefined): boolean => type !== undefined && (type.flags & TypeFlags.Any) !== 0;

const isThisParameter = (node: ts.ParameterDeclaration | undefined): boolean =>
  node !== undefined && ts.isIdentifier(node.name) && node.name.text === "this";

/**
 * Choosing among generic overloads is most of the checker's work, and a call graph seldom needs it: if every overload
 * returns some `Router<…>`, the members of the result are those of `Router`, whichever is chosen.
 * Nor is it needed for what comes out of a package that is not indexed, which is `any` whatever the arguments.
 *
 * A shape is a type with the right members but perhaps the wrong type arguments. Where declarations alone do not
 * settle one, the answer is undefined and the checker must be asked.
 */
export class Shapes {
  readonly #checker: Checker;
  readonly #byNode = new Map<ts.Node, ts.Type | null>();
  readonly #byCallee = new Map<ts.Type, Map<string, ts.Type | undefined>>();
  readonly #selfNarrowing = new Map<ts.Type, boolean>();

  constructor(checker: Checker) {
    this.#checker = checker;
  }

  of(node: ts.Node, depth = 0): ts.Type | undefined {
    // JSDoc gives types to expressions and variables in ways that their syntax does not show.
    if (depth > MAX_DEPTH || isJavaScript(node)) return undefined;
    if (ts.isIdentifier(node)) return this.#ofName(node, depth + 1);
    const known = this.#byNode.get(node);
    if (known !== undefined) return known ?? undefined;
    this.#byNode.set(node, null);
    const shape = this.#find(node, depth + 1);
    if (shape) this.#byNode.set(node, shape);
    return shape;
  }

  /** Whether a call's callee has no type, and so gives none to its arguments. */
  isUntyped(call: ts.CallExpression | ts.NewExpression): boolean {
    return isAny(this.#calleeType(call, 0));
  }

  #find(node: ts.Node, depth: number): ts.Type | undefined {
    if (ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node)) return this.of(node.expression, depth);
    if (ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node)) {
      const shape = this.#ofVariable(node, depth);
      if (!shape || !ts.isIdentifier(node.name)) return shape;
      const tests = narrowingsOf(node.name, ts.findAncestor(node, ts.isFunctionLike));
      // An assignment narrows a declared type only by choosing among the members of a union.
      const relevant = !ts.isBindingElement(node) && node.type ? tests.filter((test) => !ts.isIdentifier(test)) : tests;
      return this.#narrows(relevant, depth) ? undefined : shape;
    }
    if (isFunctionValue(node)) return this.#checker.getTypeOfSymbol(boundSymbol(node) as ts.Symbol);
    if (ts.isPropertyAccessExpression(node)) {
      const shape = this.#common([this.#memberType(node.expression, node.name, depth)]);
      return shape && !this.#narrows(narrowingsOf(node), depth) ? shape : undefined;
    }
    const call = ts.isAwaitExpression(node) ? node.expression : node;
    if (!ts.isCallOrNewExpression(call)) return undefined;
    return this.#fromSignatures(call, call === node ? "result" : "awaited", depth, (signature) => {
      const result = this.#checker.getReturnTypeOfSignature(signature);
      return [call === node ? result : this.#checker.getAwaitedType(result)];
    });
  }

  #ofName(name: ts.Identifier, depth: number): ts.Type | undefined {
    const checker = this.#checker;
    const symbol = symbolOf(name, checker);
    const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const declaration = target?.valueDeclaration;
    const isMissing = !target || checker.isUnknownSymbol(target);
    const shape = isMissing ? checker.getAnyType() : declaration && this.of(declaration, depth);
    // What narrows a variable in its own file has been looked at with its declaration.
    if (!shape || (target === symbol && declaration?.getSourceFile() === name.getSourceFile())) return shape;
    return this.#narrows(narrowingsOf(name), depth) ? undefined : shape;
  }

  #ofVariable(node: Variable, depth: number): ts.Type | undefined {
    if (ts.isBindingElement(node)) {
      const holder = node.parent.parent;
      const { initializer } = ts.walkUpBindingElementsAndPatterns(node);
      // `const { b } = a` takes whatever `a.b` was narrowed to.
      if (initializer && dottedNames(initializer)) return undefined;
      const isNamed = ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken && !node.initializer;
      if (isNamed) return this.#common([this.#memberType(holder, node.propertyName ?? node.name, depth)]);
      const whole = this.of(holder, depth);
      return isAny(whole) ? whole : undefined;
    }
    if (node.type) {
      // Its type arguments are kept, since they cost nothing to find.
      const declared = this.#present(this.#checker.getTypeFromTypeNode(node.type));
      return this.#common([declared]) && declared;
    }
    if (ts.isVariableDeclaration(node)) return node.initializer && this.of(node.initializer, depth);
    const callback = node.parent;
    const call = callback.parent;
    if (node.initializer || node.dotDotDotToken || !isFunctionValue(callback) || !ts.isCallOrNewExpression(call))
      return undefined;
    const position = argumentPosition(call, callback);
    const index = callback.parameters.indexOf(node);
    if (position < 0 || isThisParameter(callback.parameters[0])) return undefined;
    const shape = this.#fromSignatures(call, `callback ${position} ${index}`, depth, (signature) =>
      this.#alternatives(this.parameterType(signature, position)).flatMap((type) => {
        if (!type) return [undefined];
        return type.getCallSignatures().map((expected) => this.parameterType(expected, index));
      }),
    );
    // A pattern that is given no type takes one from its own defaults.
    return isAny(shape) && !ts.isIdentifier(node.name) ? undefined : shape;
  }

  #narrows(tests: readonly ts.Node[], depth: number): boolean {
    return tests.some((test) => !ts.isCallExpression(test) || this.#mayGuard(test, depth));
  }

  /** Only declarations are read: asking for the callee's type here could resolve calls that nothing needs. */
  #mayGuard({ expression }: ts.CallExpression, depth: number): boolean {
    const checker = this.#checker;
    let callee = ts.isPropertyAccessExpression(expression)
      ? this.#memberType(expression.expression, expression.name, depth)
      : this.of(expression, depth);
    const symbol = !callee && ts.isIdentifier(expression) ? symbolOf(expression, checker) : undefined;
    const declared = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    if (declared && declared.flags & ts.SymbolFlags.Function) callee = checker.getTypeOfSymbol(declared);
    if (isAny(callee)) return false;
    if (!callee || !(callee.flags & TypeFlags.Object)) return true;
    return callee.getCallSignatures().some((signature) => checker.getTypePredicateOfSignature(signature));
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
    const declared = ts.isPropertyAccessExpression(expression)
      ? this.#memberType(expression.expression, expression.name, depth)
      : this.of(expression, depth);
    const type = this.#present(declared ?? checker.getTypeAtLocation(expression));
    return type.flags & (TypeFlags.Object | TypeFlags.Any) ? type : undefined;
  }

  #memberType(receiver: ts.Node, name: ts.Node, depth: number): ts.Type | undefined {
    if (!ts.isIdentifier(name)) return undefined;
    const owner = this.of(receiver, depth);
    if (!owner || isAny(owner)) return owner;
    const property = this.#checker.getPropertyOfType(this.#checker.getApparentType(owner), name.text);
    return property && this.#checker.getTypeOfSymbol(property);
  }

  /** Without `null` and `undefined`. The checker's own way instantiates whatever is generic. */
  #present(type: ts.Type): ts.Type {
    const members = type.isUnion() ? type.types.filter(({ flags }) => !(flags & NULLISH)) : [];
    return (members.length === 1 && members[0]) || type;
  }

  #fromSignatures(
    call: ts.CallExpression | ts.NewExpression,
    question: string,
    depth: number,
    answer: (signature: ts.Signature) => (ts.Type | undefined)[],
  ): ts.Type | undefined {
    const callee = this.#calleeType(call, depth);
    if (!callee || isAny(callee)) return callee;
    const answers = this.#byCallee.get(callee) ?? new Map<string, ts.Type | undefined>();
    this.#byCallee.set(callee, answers);
    const key = `${call.kind} ${question}`;
    if (!answers.has(key))
      answers.set(key, this.#common(this.#checker.getSignaturesOfType(callee, kindOf(call)).flatMap(answer)));
    return answers.get(key);
  }

  /** The shape that all these types have, if they have one. */
  #common(types: readonly (ts.Type | undefined)[]): ts.Type | undefined {
    const shapes = types.map((type) => type && shapeOf(this.#present(type)));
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
    // Arrays are too common to give up on, so `narrowingsOf` finds the calls of their `every`.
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

/** A class or an interface without its type arguments, an object type that lists its members, a string, or `any`. */
function shapeOf(type: ts.Type): ts.Type | undefined {
  if (type.flags & (TypeFlags.String | TypeFlags.Any)) return type;
  if (!(type.flags & TypeFlags.Object)) return undefined;
  const { objectFlags, target } = type as ts.TypeReference;
  if (objectFlags & ObjectFlags.ClassOrInterface) return type;
  if (objectFlags & ObjectFlags.Anonymous) return objectFlags & ObjectFlags.Mapped ? undefined : type;
  return objectFlags & ObjectFlags.Reference && target.objectFlags & ObjectFlags.ClassOrInterface ? target : undefined;
}
