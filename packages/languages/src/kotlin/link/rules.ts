import type { ArgumentShape } from "@codereach/model";
import { rules as javaRules } from "../../java/rules.js";
import { type Expr, isType } from "../../linker/facts.js";
import type { Rules } from "../../linker/rules.js";
import { argsOf, instance, type Meaning, native, UNKNOWN, unnamed, type Value } from "../../linker/values.js";
import { idioms } from "../facts/idioms.js";
import { library } from "../library/index.js";
import { align, asIterable, castTo, eitherOf, functionTypeOf, lambdaOf, parametersOf } from "./conversions.js";
import { builderReceiver, call, expectedArgument, namedArgument, operator } from "./invocations.js";
import { aliasesOf, facadeOf, javaMembersNamed } from "./java-view.js";
import { relations } from "./overrides.js";
import { javaOf, type KotlinLinker, KotlinPackages, libraryType } from "./packages.js";
import { property, reference } from "./properties.js";
import { importMeaning, membersOf, receiversIn, undeclared } from "./scopes.js";
import { asValue, builtin, instantiate, lookupType, packageMember, typeMember } from "./types.js";

function elementOf(linker: KotlinLinker, collection: Value): Value {
  // A library's collection that is not in the table.
  if (collection.kind === "foreign") return collection.args.length === 1 ? (collection.args[0] ?? UNKNOWN) : UNKNOWN;
  const seenAs = (name: string): Value | undefined => {
    const type = libraryType(linker, name);
    return type.kind === "instance"
      ? linker.asInstanceOf(asIterable(linker, collection) ?? collection, type.decl)
      : undefined;
  };
  return argsOf(seenAs("java.lang.Iterable") ?? seenAs("java.util.Iterator"))[0] ?? UNKNOWN;
}

/** What a lambda has from the type that is expected of it. Without a known type, it is taken to have no receiver. */
function ofLambda(linker: KotlinLinker, { op, name, of, args }: Expr, expected: Value): Value {
  const type = functionTypeOf(linker, expected);
  if (op === "lambdaReceiver" && !type) return builderReceiver(linker, of?.of) ?? native("none");
  if (op === "lambdaReceiver") return type?.name === "fun." ? (type.args[1] ?? UNKNOWN) : native("none");
  if (!type) return UNKNOWN;
  if (op === "output") return type.args[0] ?? UNKNOWN;
  return parametersOf(type)[Number(name)] ?? linker.value(args[0]);
}

function valueOfOperation(linker: KotlinLinker, expr: Expr): Value {
  const operand = linker.value(expr.of);
  const args = (): Value[] => expr.args.map(linker.value);
  switch (expr.op) {
    case "package":
      return linker.index.module(linker, expr.name);
    case "builtin":
      return builtin(linker, expr.name, args()) ?? UNKNOWN;
    case "self":
      return operand.kind === "type" && operand.of.kind === "instance"
        ? instance(operand.of.decl, linker.variablesOf(operand.of.decl))
        : UNKNOWN;
    case "super":
    case "superclass": {
      const bases = operand.kind === "instance" ? linker.basesOf(operand.decl) : [UNKNOWN];
      const isOne = bases.length < 2 || expr.op === "superclass";
      return isOne ? (bases[0] ?? libraryType(linker, "java.lang.Object")) : { kind: "union", options: bases };
    }
    case "class":
      return libraryType(linker, "kotlin.reflect.KClass", [
        /^(type|foreign)$/.test(operand.kind) ? linker.instantiate(operand) : operand,
      ]);
    case "element":
      return elementOf(linker, linker.concrete(operand));
    case "either":
      return eitherOf(linker, args());
    case "elvis": {
      const [left = UNKNOWN, right = UNKNOWN] = args();
      const common = eitherOf(linker, [left, right]);
      return common.kind === "unknown" ? left : common;
    }
    case "otherwise":
      return operand.kind === "unknown" ? linker.value(expr.args[0]) : operand;
    case "cast":
      return castTo(linker, asValue(operand), linker.value(expr.args[0]));
    case "parameter":
      return linker.value(expr.args[0]);
    case "lambda":
      return lambdaOf(expr.name, asValue(operand));
    case "lambdaReceiver":
    case "input":
    case "output":
    case "it":
      return ofLambda(linker, expr, operand);
    default:
      return operand;
  }
}

function evaluate(linker: KotlinLinker, expr: Expr): Meaning {
  switch (expr.op) {
    case "typeName":
    case "headerName":
      return lookupType(linker, expr);
    case "typeMember":
      return typeMember(linker, linker.value(expr.of), expr.name, expr);
    case "import":
      return importMeaning(linker, expr);
    case "property":
      return property(linker, expr);
    case "operator":
      return operator(linker, expr);
    case "reference":
      return reference(linker, expr);
    case "argument":
      return namedArgument(linker, expr);
    case "attribute": {
      const type = linker.instantiate(linker.value(expr.of));
      const [found] = membersOf(linker, type, expr.name);
      return { value: UNKNOWN, targets: found ? [found.decl] : type.kind === "instance" ? [] : null };
    }
    case "expected":
      return unnamed(expectedArgument(linker, expr));
    case "this":
      return unnamed(receiversIn(linker, expr.of ?? undefined)[0] ?? UNKNOWN);
    default:
      return unnamed(valueOfOperation(linker, expr));
  }
}

/** A trailing lambda goes to the last parameter whatever is left out before it, and an override inherits defaults. */
function argumentShape(linker: KotlinLinker, at: Expr, written: ArgumentShape): ArgumentShape {
  const [target] = linker.meaning(at).targets ?? [];
  if (!target || !("kind" in target)) return written;
  const isTrailing = at.args.at(-1)?.op === "trailing";
  const last = target.parameters.at(-1);
  if (target.traits.includes("override") && at.args.length < target.parameters.length)
    return { count: 0, spread: true };
  if (!isTrailing || !last || last.rest || (written.count === target.parameters.length && !last.only)) return written;
  return { ...written, count: written.count - 1, named: [...(written.named ?? []), last.name] };
}

export const rules: Rules<KotlinPackages> = {
  library,
  idioms,
  libraryOrigin: ({ head: { module } }) => ({
    ecosystem: module.startsWith("kotlinx.") ? "maven" : "builtin",
    package: module,
    names: [],
  }),
  isImportable: (path) => !/(^|\/)src\/(test|it|\w+Test)\//.test(path),
  createIndex: (program) => new KotlinPackages(program),
  lookup: property,
  moduleMember: packageMember,
  member: (linker, receiver, name) => undeclared(linker, receiver, name),
  call,
  evaluate,

  linearise: (linker, decl, lineages) => javaRules.linearise(javaOf(linker), decl, lineages),
  // Only Java asks: Kotlin's own lookups read the declarations as they are written.
  membersOf: (_, type, name) => javaMembersNamed(type, name),
  impliedType: facadeOf,
  boundOf(linker, { decl, name }) {
    const bound = decl.bounds[decl.typeParameters.indexOf(name)];
    return !bound || bound.op === "unknown" ? libraryType(linker, "java.lang.Object") : undefined;
  },
  instantiate,
  align,
  argumentShape,

  relations,
  importedFiles: javaRules.importedFiles,
  classify: ({ traits }) => (traits.includes("test") ? { kind: "TEST" } : undefined),

  aliasesOf,
  reach(decl) {
    // Any value may be called, and no name shows it.
    if (decl.name === "invoke") return "everything";
    if (decl.kind === "CONSTRUCTOR" || decl.traits.includes("companion")) return "owner";
    if (decl.kind !== "METHOD" || !decl.parent || !isType(decl.parent)) return "name";
    return decl.parent.kind === "INTERFACE" ? "owner" : "heirs";
  },
  importNames: () => [],
};
