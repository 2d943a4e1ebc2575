import { formatKey, unique } from "@codereach/model";
import { type Decl, type Expr, inLibrary, isType } from "../../linker/facts.js";
import type { Rules } from "../../linker/rules.js";
import {
  bounded,
  isDecl,
  type Meaning,
  NO_VALUES,
  UNKNOWN,
  UNRESOLVED,
  unnamed,
  type Value,
} from "../../linker/values.js";
import { idioms } from "../facts/idioms.js";
import { library } from "../library/index.js";
import { commonType } from "./conversions.js";
import { chooseExtension } from "./extensions.js";
import { namespacesIn } from "./heads.js";
import { call, expectedArgument, group, passesReceiver, resultOf, targetsOf } from "./invocations.js";
import { awaited, elementOf, membersOf, partOf, partTargets } from "./members.js";
import { lookup, member, moduleMember } from "./names.js";
import { type CSharpLinker, Namespaces, originOf } from "./namespaces.js";
import { operator } from "./operators.js";
import { overrides } from "./overrides.js";
import { directBases, isObject, isStruct, present, RELAYED, seenAs, selfOf, signatureOf } from "./types.js";
import { importedNamespace, levelsAround } from "./usings.js";

const isInterface = (value: Value): boolean =>
  value.kind === "instance"
    ? value.decl.kind === "INTERFACE"
    : value.kind === "foreign" && /^I\p{Lu}/u.test(value.name);

function baseOf(linker: CSharpLinker, self: Value): Value {
  const bases = self.kind === "instance" ? directBases(linker, self.decl) : [UNKNOWN];
  return bases.find((base) => !isInterface(base)) ?? linker.index.system("Object");
}

/** A query over an `IQueryable` is one too. */
function queryResult(linker: CSharpLinker, source: Value, item: Value): Value {
  const queryable = linker.index.libraryType("IQueryable", 1);
  const isQueryable = queryable && seenAs(linker, source, queryable).length > 0;
  return linker.index.system(isQueryable ? "IQueryable" : "IEnumerable", [item]);
}

function valueOfOperation(linker: CSharpLinker, expr: Expr): Value {
  const operand = linker.value(expr.of);
  switch (expr.op) {
    case "root":
      return linker.index.module("");
    case "using":
      return linker.index.module(importedNamespace(linker, expr));
    case "system":
      return bounded(linker.index.system(expr.name, expr.args.map(linker.value)));
    case "integer":
      return linker.index.system("Int32");
    case "this":
      return expr.of ? selfOf(linker, expr.of.scope) : UNKNOWN;
    case "base":
      return baseOf(linker, operand);
    case "nullable":
      return isStruct(operand) ? linker.index.system("Nullable", [present(operand)]) : operand;
    case "present":
      return present(operand);
    case "element":
      return elementOf(linker, operand);
    case "await":
      return awaited(linker, operand);
    case "part": {
      const [, index = 0, count = 0] = expr.name.split(".").map(Number);
      return partOf(linker, present(operand), index, count);
    }
    case "either":
      return commonType(linker, expr.args.map(linker.value));
    case "query":
      return bounded(queryResult(linker, operand, linker.value(expr.args[0])));
    case "signature":
      return signatureOf(linker, operand)?.[Number(expr.name)] ?? (operand.kind === "foreign" ? RELAYED : UNKNOWN);
    case "expected":
      return expectedArgument(linker, expr);
    default:
      return operand;
  }
}

/** A name after a dot, which may be a property of an `extension` block. */
function access(linker: CSharpLinker, at: Expr): Meaning {
  const qualifier = linker.value(at.of);
  const found = member(linker, qualifier, at);
  const isDeclared = found.targets?.some(isDecl) || /^(module|type|native)$/.test(qualifier.kind);
  const candidates = isDeclared ? [] : chooseExtension(linker, qualifier, at, []);
  return candidates.length > 0
    ? { value: resultOf(linker, candidates), targets: targetsOf(linker, candidates) }
    : found;
}

/** The first meaning that reaches a declaration, or else that of the last expression. */
function firstDeclared(linker: CSharpLinker, { of, args: [other] }: Expr): Meaning {
  const first = of ? linker.meaning(of) : UNRESOLVED;
  return first.targets?.length || !other ? first : linker.meaning(other);
}

function evaluate(linker: CSharpLinker, expr: Expr): Meaning {
  const inner = (): Meaning => (expr.of ? linker.meaning(expr.of) : UNRESOLVED);
  switch (expr.op) {
    case "typeName":
    case "headerName":
    case "usingName":
      return lookup(linker, expr);
    case "typeMember":
    case "qualifier":
      return member(linker, linker.value(expr.of), expr);
    case "access":
      return access(linker, expr);
    case "attribute":
    case "typeOrValue":
      return firstDeclared(linker, expr);
    case "group":
      return group(linker, expr);
    case "operator":
      return operator(linker, expr);
    case "supertype": {
      const type = linker.instantiate(inner().value);
      const isImplemented = expr.scope.kind !== "INTERFACE" && isInterface(type);
      return type.kind === "instance" ? { ...inner(), kind: isImplemented ? "IMPLEMENTS" : "EXTENDS" } : inner();
    }
    case "implicit": {
      const targets = inner().targets?.filter((target) => isDecl(target) && !inLibrary(target));
      return { value: UNKNOWN, targets: targets?.length ? targets : null };
    }
    case "parts": {
      const own = expr.of?.scope;
      const others = own ? partTargets(linker, own).filter((part) => part !== own) : [];
      return { value: UNKNOWN, targets: others.length > 0 ? others : null };
    }
    case "component": {
      const found = membersOf(linker, linker.value(expr.of), expr.name).find(({ decl }) =>
        decl.traits.includes("component"),
      );
      return { value: UNKNOWN, targets: found ? [found.decl] : null };
    }
    default:
      return unnamed(valueOfOperation(linker, expr));
  }
}

/** Classes from the nearest up, then interfaces, each before those that it extends, then Object. */
function linearise(linker: CSharpLinker, decl: Decl, lineages: readonly (readonly Value[])[]): Value[] {
  const implied = decl.kind === "ENUM" ? "Enum" : decl.kind === "TYPE" ? "Delegate" : undefined;
  const ofOtherParts = linker.index.partsOf(decl).flatMap((part) => (part === decl ? [] : linker.basesOf(part)));
  const more = [...ofOtherParts, ...(implied ? [linker.index.system(implied)] : [])].flatMap((base) =>
    base.kind === "instance" ? linker.step(NO_VALUES, () => linker.ancestors(base).map(bounded)) : base,
  );
  const all = [...lineages.flat(), ...more].filter((value) => !isObject(value));
  const last = new Map(all.map((value, index) => [value.kind === "instance" ? value.decl : value, index]));
  return [
    ...all.filter((value) => !isInterface(value)),
    ...all.filter(
      (value, index) => isInterface(value) && last.get(value.kind === "instance" ? value.decl : value) === index,
    ),
    linker.index.system("Object"),
  ];
}

export const rules: Rules<Namespaces> = {
  library,
  idioms,
  wildcardsOf(linker, { decls }) {
    const levels = decls
      .filter(({ kind }) => kind === "FILE" || kind === "NAMESPACE")
      .flatMap((it) => levelsAround(linker, it));
    const namespaces = unique(levels.flatMap(({ namespace, imported }) => [namespace, ...imported]));
    return namespaces.filter(Boolean).map((name) => formatKey({ ...originOf(name), path: "", segments: [] }));
  },
  libraryOrigin: (unit) => originOf(namespacesIn(unit)[0] ?? ""),
  isImportable: () => true,
  createIndex: (program) => new Namespaces(program),
  lookup,
  moduleMember: (linker, module, _, at) => moduleMember(linker, module, at),
  member: (linker, receiver, _, at) => member(linker, receiver, at),
  call,
  evaluate,

  linearise,
  membersOf: (linker, type, name) => linker.index.membersOf(type, name),
  argumentShape: (linker, at, written) =>
    written.count > 0 && passesReceiver(linker, at) ? { ...written, count: written.count - 1 } : written,

  relations: overrides,
  importedFiles: ({ units }, used) => units.filter((unit) => used.has(unit)),
  classify(decl, _, index) {
    if (decl.traits.includes("test")) return { kind: "TEST" };
    return isType(decl) && index.whole(decl) !== decl ? { modifier: "prototype" } : undefined;
  },

  reach(decl) {
    if (!decl.parent) return decl.bases.some(({ op }) => op === "global") ? "everything" : "name";
    if (decl.name.startsWith("operator ")) return "owner";
    return isType(decl.parent) && !isType(decl) ? "heirs" : "name";
  },
  importNames: () => [],
};
