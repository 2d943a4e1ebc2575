import { folderOf, packageAt } from "@codereach/model";
import { type Decl, type Expr, isType, membersNamed, unitOf } from "../linker/facts.js";
import { byPosition, infer } from "../linker/inference.js";
import type { Linker } from "../linker/linker.js";
import type { Rules } from "../linker/rules.js";
import {
  argsOf,
  bounded,
  foreignMember,
  free,
  isLibraryOnly,
  isNative,
  type Meaning,
  type Member,
  type Module,
  mapOptions,
  native,
  substitute,
  typeOf,
  UNKNOWN,
  UNRESOLVED,
  unnamed,
  type Value,
} from "../linker/values.js";
import { conventionalName, isExported } from "./context.js";
import { idioms } from "./facts/idioms.js";
import { structuralRelations } from "./interfaces.js";
import { library } from "./library.js";
import { GoPackages, isTestFile } from "./packages.js";

type GoLinker = Linker<GoPackages>;

const BASIC_TYPE = /^(bool|string|u?int(8|16|32|64)?|uintptr|float(32|64)|complex(64|128)|any|comparable|byte|rune)$/;
const SAME_AS: Record<string, string> = { byte: "uint8", rune: "int32" };
const BUILTIN =
  /^(append|cap|clear|close|complex|copy|delete|imag|len|make|max|min|new|panic|print|println|real|recover|nil)$/;

const packageName = (module: Module): string => module.units[0]?.head.module ?? conventionalName(module.name);

/** Every variant is a target, but only the first gives the value, as it would in one build. */
const variantsMeaning = (linker: GoLinker, members: readonly Member[]): Meaning => ({
  value: linker.meaningOf(members.slice(0, 1)).value,
  targets: members.map(({ decl }) => decl),
});

function moduleMember(linker: GoLinker, module: Module, name: string, at: Expr): Meaning {
  const [unit] = module.units;
  const decls = unit ? linker.index.variants(linker.index.declared(unit, name), unitOf(at.scope)) : [];
  if (decls.length > 0) return variantsMeaning(linker, decls.map(free));
  return module.rest ? foreignMember(module.rest, name) : UNRESOLVED;
}

function lookup(linker: GoLinker, expr: Expr): Meaning {
  const { name } = expr;
  const unit = unitOf(expr.scope);
  const likely = linker.value(expr.of);
  if (likely.kind === "module" && (expr.of?.op === "renamed" || packageName(likely) === name)) return unnamed(likely);
  const decls = linker.index.variants(linker.index.declared(unit, name), unit);
  if (decls.length > 0) return variantsMeaning(linker, decls.map(free));
  // The import itself is unresolved, and so is each name that is read from it.
  if (expr.of && likely.kind !== "module") return unnamed(likely);
  if (BASIC_TYPE.test(name)) return unnamed(typeOf(native(SAME_AS[name] ?? name)));
  if (BUILTIN.test(name)) return unnamed(native("builtin"));
  if (name === "error") return linker.meaningOf(linker.index.universe(name).map(free));
  const open: Module[] = [];
  for (const imported of unit.file.bases) {
    const module = linker.value(imported);
    if (module.kind !== "module") continue;
    const isDot = imported.op === "dot";
    if (!isDot && packageName(module) === name) return unnamed(module);
    const found = isDot && isExported(name) ? moduleMember(linker, { ...module, rest: null }, name, expr) : UNRESOLVED;
    if (found !== UNRESOLVED) return found;
    if (!isDot && module.rest && module.name.includes(name)) open.push(module);
  }
  if (expr.of) return unnamed(likely);
  return open.length === 1 && open[0] ? unnamed(open[0]) : UNRESOLVED;
}

/** The slice, map, channel or function behind a named type. */
function underlying(linker: GoLinker, value: Value): Value {
  const seen = linker.concrete(value);
  if (seen.kind === "union") return underlying(linker, seen.options[0] ?? UNKNOWN);
  if (seen.kind !== "instance" || !seen.decl.value) return seen;
  return linker.step(UNKNOWN, () => underlying(linker, substitute(linker.valueOf(seen.decl), linker.bindingsOf(seen))));
}

function signatureOf(linker: GoLinker, value: Value): Value {
  const member = value.kind === "function" ? value.overloads[0] : undefined;
  if (!member) return underlying(linker, value);
  return substitute(native("func", [linker.valueOf(member.decl), ...linker.inputsOf(member.decl)]), member.bindings);
}

/** A method names its receiver's type parameters anew. */
function renamed(member: Member): Member {
  const { decl, bindings } = member;
  if (!decl.receiver || decl.typeParameters.length === 0) return member;
  const args = [...bindings.values()];
  return { ...member, bindings: new Map(decl.typeParameters.map((name, index) => [name, args[index] ?? UNKNOWN])) };
}

function member(linker: GoLinker, receiver: Value, name: string, at: Expr): Meaning {
  if (receiver.kind === "type") return linker.member(receiver.of, name, at);
  if (receiver.kind !== "instance") return linker.undeclaredMember(receiver, name);
  // `type A B` has the fields of B and their methods, but not the methods that are declared for B.
  const [base] = receiver.decl.kind === "TYPE" ? linker.basesOf(receiver.decl) : [];
  const dropped = base?.kind === "instance" ? linker.index.methods(base.decl)?.get(name) : undefined;
  for (const members of linker.declarations(receiver, name)) {
    const decls = members.map(({ decl }) => decl);
    if (decls.some((decl) => dropped?.includes(decl))) continue;
    const possible = decls.length > 1 ? linker.index.variants(decls, unitOf(at.scope)) : decls;
    const meaning = variantsMeaning(
      linker,
      possible.flatMap((decl) => members.filter((found) => found.decl === decl)).map(renamed),
    );
    // An embedded field is named after its type, so renaming the type changes this use.
    const type = decls[0]?.traits.includes("embedded") ? decls[0].value?.of : undefined;
    return type ? { value: meaning.value, targets: linker.step(null, () => linker.meaning(type).targets) } : meaning;
  }
  return linker.undeclaredMember(receiver, name);
}

function builtinResult(linker: GoLinker, { name, args }: Expr): Value {
  if (name === "len" || name === "cap" || name === "copy") return native("int");
  const first = linker.value(args[0]);
  if (name === "make" || name === "new")
    return first.kind === "type" || first.kind === "foreign" ? linker.instantiate(first) : first;
  return name === "append" || name === "min" || name === "max" ? first : UNKNOWN;
}

function resultOfCall(linker: GoLinker, callee: Value, expr: Expr): Value {
  if (callee.kind === "foreign") {
    const args = [...callee.args, ...expr.args.map(linker.value)];
    const isPlain =
      expr.of?.op === "member" && expr.of.of?.op !== "name"
        ? isLibraryOnly(linker.value(expr.of.of))
        : args.every(isLibraryOnly);
    return isPlain ? { ...callee, role: "result", args: [] } : UNKNOWN;
  }
  const generic = callee.kind === "function" ? callee.overloads[0] : undefined;
  const open = generic?.decl.typeParameters.filter((name) => !generic.bindings.has(name)) ?? [];
  if (!generic || open.length === 0) return argsOf(signatureOf(linker, callee))[0] ?? UNKNOWN;
  const { decl } = generic;
  const args = expr.args.map((arg) => (arg.op === "spread" ? element(linker, linker.value(arg)) : linker.value(arg)));
  const pairs = [...byPosition(linker.inputsOf(decl), isNative(args[0], "tuple") ? args[0].args : args)];
  // In `[S ~[]E, E any]`, E follows from S.
  const direct = infer(linker, generic, open, pairs);
  const cores = decl.typeParameters.map((name, index): [Value, Value] => [
    linker.step(UNKNOWN, () => underlying(linker, linker.value(decl.bounds[index]))),
    direct.get(name) ?? UNKNOWN,
  ]);
  return bounded(substitute(linker.valueOf(decl), infer(linker, generic, open, [...pairs, ...cores])));
}

function call(linker: GoLinker, expr: Expr): Meaning {
  if (!expr.of) return UNRESOLVED;
  const { value: callee, targets } = linker.meaning(expr.of);
  if (isNative(callee, "builtin")) return unnamed(builtinResult(linker, expr));
  const isConversion = callee.kind === "type";
  const value = isConversion ? linker.instantiate(callee) : resultOfCall(linker, callee, expr);
  const indexed = expr.of.op === "index" && !targets ? expr.of.of : null;
  if (!isConversion && !indexed) return { value, targets };
  const referenced = indexed ? linker.meaning(indexed).targets : targets;
  return referenced?.length === 0 ? { value, targets: [] } : { value, targets: null, referenced: referenced ?? [] };
}

const derived = (value: Value): Value =>
  value.kind === "foreign" && isLibraryOnly(value) ? { ...value, role: "result" } : UNKNOWN;

function element(linker: GoLinker, container: Value): Value {
  const core = underlying(linker, container);
  return core.kind === "native" ? (core.args.at(-1) ?? UNKNOWN) : derived(core);
}

/** Indexing, or type arguments. */
function index(linker: GoLinker, expr: Expr): Meaning {
  const operand = expr.of ? linker.meaning(expr.of) : UNRESOLVED;
  const { value } = operand;
  const types = (): Value[] => expr.args.map((arg) => linker.instantiate(linker.value(arg)));
  if (value.kind === "type") return { ...operand, value: typeOf(linker.instantiate(value, types())) };
  if (value.kind === "foreign" && value.role === "name" && expr.args.some((arg) => linker.value(arg).kind === "type")) {
    return { ...operand, value: { ...value, args: types() } };
  }
  if (value.kind !== "function") return unnamed(element(linker, value));
  const overloads = value.overloads.map((overload) => ({
    ...overload,
    bindings: new Map(types().map((type, position) => [overload.decl.typeParameters[position] ?? "", type])),
  }));
  return { ...operand, value: { kind: "function", overloads } };
}

function rangeValue(linker: GoLinker, collection: Value, position: number): Value {
  const core = signatureOf(linker, collection);
  if (core.kind !== "native") return derived(core);
  if (core.name === "func") return argsOf(signatureOf(linker, core.args[1] ?? UNKNOWN))[position + 1] ?? UNKNOWN;
  if (core.name === "slice") return position === 0 ? native("int") : (core.args[0] ?? UNKNOWN);
  return core.args.length > 0 ? (core.args[position] ?? UNKNOWN) : collection;
}

function evaluate(linker: GoLinker, expr: Expr): Meaning {
  if (expr.op === "index") return index(linker, expr);
  if (expr.op === "module") {
    const module = linker.index.resolve(expr.name, unitOf(expr.scope));
    return module ? unnamed(module) : UNRESOLVED;
  }
  const operand = linker.value(expr.of);
  const position = Number(expr.name);
  switch (expr.op) {
    case "arithmetic": {
      // A constant without a type takes that of the other operand.
      const other = operand.kind === "native" ? linker.value(expr.args[0]) : operand;
      return unnamed(other);
    }
    case "range":
      return unnamed(rangeValue(linker, operand, position));
    case "item":
      return unnamed(
        mapOptions(operand, (option) =>
          option.kind === "native" && option.name === "tuple"
            ? (option.args[position] ?? UNKNOWN)
            : position === 0
              ? option
              : derived(option),
        ),
      );
    case "key": {
      // A key is a field in a struct's literal, and an expression in any other.
      const [key] = expr.args;
      if (underlying(linker, operand).kind !== "native") return linker.member(operand, expr.name, expr);
      return key?.name === expr.name && (key.op === "name" || key.op === "alias")
        ? linker.meaning(key)
        : unnamed(UNKNOWN);
    }
    default:
      return unnamed(operand);
  }
}

const TEST_NAME = /^(Test|Benchmark|Fuzz|Example)(\P{Ll}|$)/u;
const SUITE_HOOK = /^((Setup|TearDown)(Suite|Test|SubTest)|(Before|After)Test)$/;

export const rules: Rules<GoPackages> = {
  library,
  idioms,
  libraryOrigin: (unit) => ({ ecosystem: "builtin", package: folderOf(unit.path), names: [] }),
  isImportable: (path) => !isTestFile(path) && !/(^|\/)testdata\//.test(path),
  createIndex: (program) => new GoPackages(program),
  lookup,
  moduleMember,
  member,
  call,
  evaluate,

  // The shallowest embedded member of a name wins, so types are ordered by how deeply they are embedded.
  linearise(linker, decl, lineages) {
    const depths = new Map<Decl, number>([[decl, 0]]);
    for (const [type, depth] of depths) {
      for (const base of linker.basesOf(type)) {
        if (base.kind === "instance" && !depths.has(base.decl)) depths.set(base.decl, depth + 1);
      }
    }
    const depthOf = (value: Value): number => (value.kind === "instance" ? (depths.get(value.decl) ?? 0) : depths.size);
    return lineages.flat().sort((a, b) => depthOf(a) - depthOf(b));
  },
  membersOf: (linker, type, name) => linker.index.methods(type)?.get(name) ?? membersNamed(type, name),
  boundOf(linker, { decl, name }) {
    const type = decl.receiver ? linker.index.declared(unitOf(decl), decl.receiver).find(isType) : undefined;
    return type && linker.value(type.bounds[decl.typeParameters.indexOf(name)]);
  },
  align: (linker, declared, actual) =>
    declared.kind === "native" || (declared.kind === "instance" && actual.kind !== "instance")
      ? [underlying(linker, declared), signatureOf(linker, actual)]
      : undefined,
  read: (linker, { decl }) =>
    decl.traits.includes("alias") && decl.typeParameters.length === 0 ? typeOf(linker.valueOf(decl)) : undefined,
  // A generic alias stands for a type only once it has its arguments.
  instantiate(linker, type, args) {
    if (type.kind !== "type" || type.of.kind !== "instance" || !type.of.decl.traits.includes("alias")) return undefined;
    return bounded(substitute(linker.valueOf(type.of.decl), linker.bindingsOf({ ...type.of, args })));
  },

  argumentShape(linker, { of, args }, shape) {
    // `f(g())` passes all the results of g, and `T.Method(value)` passes the receiver.
    const only = args.length === 1 && args[0]?.op === "call" ? linker.value(args[0]) : undefined;
    const isSeveral =
      only?.kind === "unknown" || (only?.kind === "foreign" && only.role === "result") || isNative(only, "tuple");
    if (isSeveral) return { count: 0, spread: true };
    return of?.op === "member" && linker.value(of.of).kind === "type"
      ? { ...shape, count: Math.max(shape.count - 1, 0) }
      : shape;
  },

  relations: structuralRelations,
  importedFiles({ units }, used) {
    const needed = units.filter(
      (unit) => used.has(unit) || (unit.file.traits.includes("init") && !isTestFile(unit.path)),
    );
    return needed.length > 0 ? needed : units.slice(0, 1);
  },
  classify({ kind, name, parent, receiver }, path) {
    if (!isTestFile(path) || parent?.kind !== "FILE" || (kind !== "FUNCTION" && kind !== "METHOD")) return undefined;
    if (receiver ? SUITE_HOOK.test(name) : name === "TestMain") return { modifier: "entry" };
    return TEST_NAME.test(name) && (!receiver || name.startsWith("Test")) ? { kind: "TEST" } : undefined;
  },

  reach(decl) {
    // Any type anywhere may satisfy an interface.
    if (decl.kind === "INTERFACE" || decl.parent?.kind === "INTERFACE") return "everything";
    return decl.receiver || decl.kind === "FIELD" ? "heirs" : "name";
  },
  importNames(program, path) {
    if (isTestFile(path)) return [];
    const folder = folderOf(path);
    const isRoot = folder === "" || packageAt(program.provides.get(program.repo) ?? [], path)?.root === folder;
    return isRoot ? null : [folder.split(/[./]/).at(-1) ?? ""];
  },
};
