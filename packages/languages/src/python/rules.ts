import { baseNameOf } from "@codereach/model";
import { type Expr, inLibrary, isType, unitOf } from "../linker/facts.js";
import type { Rules } from "../linker/rules.js";
import {
  bounded,
  free,
  isNative,
  type Meaning,
  mapOptions,
  mergeMeanings,
  native,
  UNKNOWN,
  UNRESOLVED,
  unnamed,
  type Value,
} from "../linker/values.js";
import { call, callMethod, expectedArgument, invoke, isBound } from "./calls.js";
import {
  asObject,
  constructorOf,
  inheritedParameter,
  linearise,
  member,
  overrides,
  read,
  selfOf,
  variablesOf,
} from "./classes.js";
import { HOLE } from "./dynamic-imports.js";
import { idioms } from "./facts/idioms.js";
import { library } from "./library.js";
import { type PythonLinker, PythonModules } from "./modules.js";
import { builtin, builtinClass, globalOf, lookup, meaningOfBindings, moduleMember } from "./names.js";
import { autouseFixtures, fixture, isAutouse, isTest, isTestFile } from "./pytest.js";
import { finalBindings } from "./rebinding.js";
import { isRecordField, recordFields } from "./record-fields.js";
import {
  assigned,
  awaited,
  boundOfTypeVar,
  instantiate,
  iterated,
  keyedItem,
  narrowed,
  operator,
  subscript,
  unpacked,
} from "./typing.js";

function valueOfOperation(linker: PythonLinker, expr: Expr): Value {
  const operand = linker.value(expr.of);
  const argument = (): Value => linker.value(expr.args[0]);
  switch (expr.op) {
    case "builtin":
      return bounded(builtin(linker, expr.name, expr.args.map(linker.value)));
    case "operator":
      return operator(linker, operand, expr);
    case "expected":
      return expectedArgument(linker, operand, expr);
    case "inherited":
      return inheritedParameter(linker, operand, expr);
    case "input":
      return mapOptions(
        operand,
        (option) => (isNative(option, "func") && option.args[Number(expr.name) + 1]) || UNKNOWN,
      );
    case "await":
      return awaited(linker, operand, expr);
    case "iterate":
      return iterated(linker, operand, expr, expr.name === "async");
    case "item":
      return unpacked(linker, operand, expr);
    case "enter": {
      const entered = callMethod(linker, operand, expr.name, expr);
      return expr.name === "__aenter__" ? awaited(linker, entered, expr) : entered;
    }
    case "isinstance":
      return narrowed(linker, operand, argument(), expr.name !== "not");
    case "assigned":
      return assigned(linker, operand, argument());
    case "annotated":
      // A bare `Final` leaves the type to the value.
      return operand.kind === "unknown" && expr.of?.of?.name === "Final" ? argument() : operand;
    case "super":
      return native("super", [linker.instantiate(operand), argument()]);
    case "submodule": {
      const found =
        operand.kind === "module" && !operand.rest
          ? linker.index.submodule(operand, expr.name, unitOf(expr.scope))
          : null;
      return found ?? UNKNOWN;
    }
    default:
      return operand;
  }
}

/** A keyword argument of a class without a written constructor names a field. */
function keyword(linker: PythonLinker, expr: Expr): Meaning {
  const type = linker.value(expr.of);
  const created = type.kind === "type" ? type.of : UNKNOWN;
  if (created.kind !== "instance" || inLibrary(created.decl) || constructorOf(linker, created.decl).length > 0)
    return unnamed(UNKNOWN);
  const found = linker.member(created, expr.name, expr);
  return found.targets?.length || created.decl.traits.includes("dataclass") ? found : unnamed(UNKNOWN);
}

const beforeNarrowing = (expr: Expr): Expr => (expr.op === "isinstance" && expr.of ? beforeNarrowing(expr.of) : expr);

function evaluate(linker: PythonLinker, expr: Expr): Meaning {
  const unit = unitOf(expr.scope);
  switch (expr.op) {
    case "module":
    case "package": {
      const module = linker.index.resolve(expr.name, unit);
      return module ? unnamed(module) : UNRESOLVED;
    }
    case "modules":
      return unnamed({ kind: "module", name: expr.name, units: linker.index.matching(expr.name, unit), rest: null });
    case "fields":
      return recordFields(linker, expr);
    case "imported":
      return linker.member(linker.value(expr.of), expr.name, expr);
    case "exported": {
      const inner = linker.index.resolve(`.${expr.name}`, unit);
      return globalOf(linker, unit, expr.name) ?? (inner ? unnamed(inner) : UNRESOLVED);
    }
    case "binding":
      if (expr.of?.op === "declared") return meaningOfBindings(linker, [free(expr.of.scope)]);
      return expr.of ? linker.meaning(expr.of) : UNRESOLVED;
    case "either": {
      // What a test found out about an unknown value holds no longer once its branches meet.
      const unknown = expr.args
        .filter(
          (option) =>
            linker.value(beforeNarrowing(option)).kind === "unknown" && linker.value(option).kind === "unknown",
        )
        .map(beforeNarrowing);
      const kept = expr.args.filter(
        (option) => option.op !== "isinstance" || !unknown.includes(beforeNarrowing(option)),
      );
      return kept.length > 0 ? mergeMeanings(kept.map((option) => linker.meaning(option))) : unnamed(UNKNOWN);
    }
    case "subscript": {
      const base = expr.of ? linker.meaning(expr.of) : UNRESOLVED;
      const value = mapOptions(base.value, (option) => subscript(linker, option, expr));
      if (expr.name !== "callee") return unnamed(value);
      // `Box[int](…)` calls Box, whereas `handlers[kind](…)` only reads handlers.
      const isClass = base.value.kind === "type" || value.kind === "foreign" || base.targets?.length === 0;
      return isClass ? { value, targets: base.targets } : { value, targets: null, referenced: base.targets ?? [] };
    }
    case "decorate":
      return call(linker, expr);
    case "fixture":
      return fixture(linker, expr);
    case "keyed":
      return unnamed(keyedItem(linker, linker.value(expr.args[0]), expr));
    case "keyword":
      return keyword(linker, expr);
    default:
      return unnamed(valueOfOperation(linker, expr));
  }
}

export const rules: Rules<PythonModules> = {
  library,
  idioms,
  libraryOrigin({ path }) {
    const [top = "", ...names] = path.split(".").slice(0, -1);
    return { ecosystem: "builtin", package: top, names };
  },
  isImportable: (path) => !/^(tests?|docs|examples)\/|(^|\/)test_[^/]*$/.test(path),
  createIndex: (program) => new PythonModules(program),
  lookup,
  moduleMember,
  member,
  call,
  evaluate,

  linearise,
  membersOf: (_, type, name) => finalBindings(type, name),
  variablesOf,
  boundOf(linker, { decl, name }) {
    if (decl.typeParameters.includes(name)) return undefined;
    return isType(decl) ? selfOf(linker, decl) : boundOfTypeVar(linker, decl);
  },
  instantiate: (_, type) => instantiate(type),
  align(linker, declared, actual) {
    if (isNative(declared, "func")) {
      if (actual.kind === "type") return [declared, native("func", [actual.of])];
      return actual.kind === "function"
        ? [declared, native("func", [invoke(linker, actual.overloads, [])])]
        : undefined;
    }
    if (declared.kind !== "instance" || actual.kind === "union") return undefined;
    // Anything with __iter__ is an Iterable, without saying so.
    const iter =
      declared.decl === builtinClass(linker, "Iterable")
        ? declared.decl.members?.get("__iter__")?.[0]?.value
        : undefined;
    return [
      declared,
      iter
        ? builtin(linker, "Iterable", [linker.step(UNKNOWN, () => iterated(linker, actual, iter))])
        : asObject(linker, actual),
    ];
  },
  read,
  argumentShape(linker, expr, shape) {
    // In `Base.method(self, x)`, the first argument is the receiver.
    const callee = expr.of?.op === "member" ? linker.value(expr.of) : UNKNOWN;
    const method = callee.kind === "function" ? callee.overloads[0] : undefined;
    const takesReceiver = method && method.decl.kind !== "FUNCTION" && !method.decl.traits.includes("staticmethod");
    const isExplicit = takesReceiver && (!isBound(method) || method.decl.name === "__new__");
    return isExplicit && shape.count > 0 ? { ...shape, count: shape.count - 1 } : shape;
  },

  relations: (linker, decl) => [...overrides(linker, decl), ...autouseFixtures(linker, decl)],
  importedFiles: ({ units }) => units,
  classify(decl, path, index) {
    if (decl.kind === "FILE") return baseNameOf(path) === "__main__.py" ? { modifier: "entry" } : undefined;
    if (isTest(decl, index)) return { kind: "TEST" };
    const isRun = isTestFile(path) || /(^|\/)(tests?\/|conftest\.py$)/.test(path) || /^[a-z]+[UD]/.test(decl.name);
    return decl.traits.includes("hook") && isRun ? { modifier: "entry" } : undefined;
  },

  reach(decl) {
    // Star imports and automatic fixtures bring in names that nothing lists.
    if (decl.kind === "FILE") return decl.bases.length > 0 ? "everything" : "name";
    if (decl.name === "__all__" || isAutouse(decl)) return "everything";
    if (isRecordField(decl)) return "owner";
    return decl.name.endsWith("__") && decl.parent && isType(decl.parent) ? "owner" : "name";
  },
  importNames(_, path) {
    const stem = baseNameOf(path).replace(/\.pyi?$/, "");
    return stem === "__init__" || stem === "conftest" ? null : [stem, HOLE];
  },
};
