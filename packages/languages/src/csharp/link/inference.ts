import { append } from "@codereach/model";
import type { Decl } from "../../linker/facts.js";
import { argsOf, type Bindings, isNative, substitute, UNKNOWN, type Value } from "../../linker/values.js";
import { commonType, isLambda, isVoid, methodFor, wantedResult } from "./conversions.js";
import { elementOf } from "./members.js";
import type { CSharpLinker } from "./namespaces.js";
import { isSameType, isVague, partNames, present, seenAs, signatureOf, systemName } from "./types.js";

const MAX_NESTING = 8;

/** The pairs of parts that must match for a value to have a declared type. */
function partsToMatch(linker: CSharpLinker, declared: Value, actual: Value): [readonly Value[], readonly Value[]] {
  const signature = signatureOf(linker, declared);
  if (signature && isLambda(actual)) {
    const [result = UNKNOWN, ...inputs] = actual.args;
    const isWholeTask = actual.name.includes("async") && signature[0]?.kind === "variable";
    const task = linker.index.system("Task", isVoid(result) ? [] : [result]);
    if (isWholeTask) return [signature, [task, ...inputs]];
    return [[wantedResult(linker, actual, signature), ...signature.slice(1)], actual.args];
  }
  if (signature && actual.kind === "function") {
    const results = methodFor(actual.overloads, signature)
      .filter(({ decl }) => decl.typeParameters.length === 0)
      .map(({ decl, bindings }) => substitute(linker.valueOf(decl), bindings));
    return [signature, results.every((it) => isSameType(it, results[0] ?? UNKNOWN)) ? results.slice(0, 1) : []];
  }
  if (signature && systemName(actual) === "Any") return [signature, argsOf(actual)];
  if (isNative(actual, "collection")) return [[elementOf(linker, declared)], actual.args];
  if (systemName(declared) === "Nullable") return [argsOf(declared), [present(actual)]];
  const takesItems = /^((ReadOnly)?Span|IEnumerable)$/.test(systemName(declared));
  if (takesItems && (actual.kind === "foreign" || systemName(declared) !== "IEnumerable")) {
    return [argsOf(declared), [elementOf(linker, actual)]];
  }
  if (declared.kind === "instance") return [declared.args, argsOf(seenAs(linker, actual, declared.decl)[0])];
  if (declared.kind !== "foreign") return [argsOf(declared), partNames(actual) ? argsOf(actual) : []];
  const ancestors = actual.kind === "instance" ? linker.ancestors(actual) : [actual];
  return [declared.args, argsOf(ancestors.find((it) => it.kind === "foreign" && it.name === declared.name))];
}

/** Infers a method's type arguments from pairs of a parameter's type and an argument. One that stays open is unknown. */
export function infer(linker: CSharpLinker, method: Decl, pairs: readonly (readonly [Value, Value])[]): Bindings {
  const bounds = new Map<string, Value[]>();
  function match(declared: Value, actual: Value, depth: number): void {
    if (actual.kind === "unknown" || depth > MAX_NESTING) return;
    if (declared.kind === "variable") {
      const hasType = actual.kind === "native" ? partNames(actual) : actual.kind !== "function" && !isVoid(actual);
      if (declared.decl === method && hasType) append(bounds, declared.name, actual);
    } else if (argsOf(declared).length > 0) {
      const [wanted, given] = partsToMatch(linker, declared, actual);
      for (const [index, part] of wanted.entries()) match(part, given[index] ?? UNKNOWN, depth + 1);
    }
  }
  for (const [declared, actual] of pairs) match(declared, actual, 0);
  return new Map(
    method.typeParameters.map((name) => {
      const found = bounds.get(name) ?? [];
      const common = found.length > 1 ? commonType(linker, found) : UNKNOWN;
      return [name, isVague(common) ? (found.find((it) => !isVague(it)) ?? found[0] ?? UNKNOWN) : common];
    }),
  );
}
