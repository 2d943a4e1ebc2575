import { type Decl, type Expr, isType } from "../linker/facts.js";
import { infer } from "../linker/inference.js";
import type { Rules } from "../linker/rules.js";
import {
  argsOf,
  free,
  instance,
  isLibraryOnly,
  isNative,
  type Meaning,
  native,
  substitute,
  UNKNOWN,
  UNRESOLVED,
  unnamed,
  type Value,
} from "../linker/values.js";
import { arithmetic, boxed, commonType, functionalSignature, isObject, isPrimitive } from "./conversions.js";
import { idioms } from "./facts/idioms.js";
import { call, constructors, expectedArgument, reference } from "./invocations.js";
import { library } from "./library.js";
import { fieldMember, lookup, method, packageMember, staticImport, typeMember } from "./names.js";
import { overrides } from "./overrides.js";
import { type JavaLinker, JavaPackages } from "./packages.js";

function superOf(linker: JavaLinker, operand: Value): Value {
  if (operand.kind === "type" && operand.of.kind === "instance" && operand.of.decl.kind === "INTERFACE")
    return operand.of;
  const self = operand.kind === "type" ? operand.of : operand;
  if (self.kind !== "instance") return linker.instantiate(operand);
  const [base = UNKNOWN] = linker.basesOf(self.decl);
  const isClass = self.decl.name
    ? self.decl.traits.includes("extends")
    : base.kind !== "instance" || base.decl.kind !== "INTERFACE";
  return isClass ? base : linker.index.lang(self.decl.kind === "ENUM" ? "Enum" : "Object");
}

function elementOf(linker: JavaLinker, collection: Value): Value {
  if (collection.kind === "native") return collection.args[0] ?? UNKNOWN;
  // A library's collection that is not in the table, such as an ImmutableList.
  if (collection.kind === "foreign")
    return collection.args.length === 1 && !isLibraryOnly(collection) ? (collection.args[0] ?? UNKNOWN) : UNKNOWN;
  return linker.asInstanceOf(collection, linker.index.type("java.lang", "Iterable"))?.args[0] ?? UNKNOWN;
}

function explicit(linker: JavaLinker, expr: Expr): Meaning {
  const meaning = expr.of ? linker.meaning(expr.of) : UNRESOLVED;
  if (meaning.value.kind !== "function") return meaning;
  const overloads = meaning.value.overloads.map((member) => {
    // The name in angle brackets tells inference that the argument was given.
    const given = member.decl.typeParameters.flatMap((name, index) =>
      [name, `<${name}>`].map((key) => [key, linker.value(expr.args[index])] as const),
    );
    return { ...member, bindings: new Map([...member.bindings, ...given]) };
  });
  return { ...meaning, value: { kind: "function", overloads } };
}

/** The supertype of `new T<>() {…}`, with the arguments of the type that it is assigned to. */
function diamond(linker: JavaLinker, type: Value, expected: Value): Value {
  if (type.kind !== "instance") return type;
  const generic = instance(type.decl, linker.variablesOf(type.decl));
  const seen = (expected.kind === "instance" && linker.asInstanceOf(generic, expected.decl)) || generic;
  return substitute(generic, infer(linker, free(type.decl), type.decl.typeParameters, [[seen, expected]]));
}

function valueOfOperation(linker: JavaLinker, expr: Expr): Value {
  const operand = linker.value(expr.of);
  const args = (): Value[] => expr.args.map(linker.value);
  switch (expr.op) {
    case "package":
      return linker.index.module(expr.name);
    case "lang":
      return linker.index.lang(
        expr.name,
        args().map((arg) => boxed(linker, arg)),
      );
    case "this":
      return operand.kind === "type" && operand.of.kind === "instance"
        ? instance(operand.of.decl, linker.variablesOf(operand.of.decl))
        : UNKNOWN;
    case "super":
      return superOf(linker, operand);
    case "element":
      return elementOf(linker, linker.concrete(operand));
    case "arithmetic":
      return arithmetic(linker, expr.name, args());
    case "either":
      return commonType(linker, args());
    case "diamond":
      return diamond(linker, operand, linker.value(expr.args[0]));
    case "signature":
      return functionalSignature(linker, operand)?.args[Number(expr.name)] ?? UNKNOWN;
    case "component":
      return operand.kind === "instance"
        ? substitute(linker.inputsOf(operand.decl)[Number(expr.name)] ?? UNKNOWN, linker.bindingsOf(operand))
        : UNKNOWN;
    case "lambda": {
      const [result = UNKNOWN, ...inputs] = args();
      return native("lambda", [result.kind === "unknown" || isNative(operand, "void") ? operand : result, ...inputs]);
    }
    default:
      return operand;
  }
}

function evaluate(linker: JavaLinker, expr: Expr): Meaning {
  switch (expr.op) {
    case "typeName":
    case "headerName":
    case "freeMethod":
      return lookup(linker, expr);
    case "typeMember":
      return typeMember(linker, linker.value(expr.of), expr.name, expr);
    case "method":
      return method(linker, linker.value(expr.of), expr.name);
    case "staticImport":
      return staticImport(linker, linker.value(expr.of), expr.name);
    case "constructor":
      return constructors(linker, expr);
    case "explicit":
      return explicit(linker, expr);
    case "reference":
      return reference(linker, expr);
    case "expected":
      return unnamed(expectedArgument(linker, expr));
    case "label": {
      const subject = linker.concrete(linker.value(expr.of));
      const isEnum =
        subject.kind === "instance"
          ? subject.decl.kind === "ENUM"
          : subject.kind === "foreign" && subject.role === "instance";
      return isEnum || !expr.args[0] ? linker.member(subject, expr.name, expr) : linker.meaning(expr.args[0]);
    }
    default:
      return unnamed(valueOfOperation(linker, expr));
  }
}

/** Classes from the nearest up, then interfaces, each before those that it extends, then Object. */
function linearise(linker: JavaLinker, decl: Decl, lineages: readonly (readonly Value[])[]): Value[] {
  const inEnum = decl.kind === "ENUM" ? linker.index.lang("Enum", [instance(decl)]) : UNKNOWN;
  const all = [
    ...(inEnum.kind === "instance" ? linker.step<readonly Value[]>([], () => linker.ancestors(inEnum)) : []),
    ...lineages.flat(),
  ];
  const isInterface = (value: Value): boolean => value.kind === "instance" && value.decl.kind === "INTERFACE";
  const last = new Map(all.map((value, index) => [value.kind === "instance" ? value.decl : value, index]));
  return [
    ...all.filter((value) => !isInterface(value) && !isObject(value)),
    ...all.filter((value, index) => value.kind === "instance" && isInterface(value) && last.get(value.decl) === index),
    linker.index.lang("Object"),
  ];
}

export const rules: Rules<JavaPackages> = {
  library,
  idioms,
  libraryOrigin: (unit) => ({ ecosystem: "builtin", package: unit.head.module, names: [] }),
  isImportable: (path) => !/(^|\/)src\/(test|it)\//.test(path),
  createIndex: (program) => new JavaPackages(program),
  lookup,
  moduleMember: packageMember,
  member: (linker, receiver, name) => fieldMember(linker, receiver, name),
  call,
  evaluate,

  linearise,
  boundOf(linker, { decl, name }) {
    const bound = decl.bounds[decl.typeParameters.indexOf(name)];
    return bound?.op === "unknown" ? linker.index.lang("Object") : undefined;
  },
  align(linker, declared, actual) {
    if (declared.kind === "variable") {
      const saysNothing = actual.kind === "native" && /^(null|lambda|value|void|\?)$/.test(actual.name);
      return [declared, saysNothing ? UNKNOWN : isPrimitive(actual) ? boxed(linker, actual) : actual];
    }
    const isLambda = isNative(actual.kind === "union" ? actual.options[0] : actual, "lambda");
    const signature = isLambda && argsOf(declared).length > 0 ? functionalSignature(linker, declared) : undefined;
    return signature && [signature, actual];
  },

  relations: overrides,
  importedFiles: ({ units }, used) => units.filter((unit) => used.has(unit)),
  classify: ({ traits }) => (traits.includes("test") ? { kind: "TEST" } : undefined),

  reach(decl) {
    if (decl.kind !== "METHOD" || !decl.parent || !isType(decl.parent)) return "name";
    // A lambda uses its interface's method without naming it.
    return decl.parent.kind === "INTERFACE" ? "owner" : "heirs";
  },
  importNames: () => [],
};
