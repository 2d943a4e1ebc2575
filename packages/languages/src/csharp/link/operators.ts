import type { Expr } from "../../linker/facts.js";
import { type Meaning, NO_VALUES, UNKNOWN, unnamed, type Value } from "../../linker/values.js";
import { argumentsOf } from "./candidates.js";
import { WIDENINGS } from "./conversions.js";
import { resultOf, targetsOf } from "./invocations.js";
import { membersOf } from "./members.js";
import type { CSharpLinker } from "./namespaces.js";
import { chooseOverload } from "./overloads.js";
import { isVague, outsideResult, present, systemName } from "./types.js";

/** The types that arithmetic is done in, from the narrowest. */
const PROMOTIONS = ["Int32", "UInt32", "Int64", "UInt64", "Single", "Double", "Decimal"];

function builtIn(linker: CSharpLinker, sign: string, operands: readonly Value[]): Value {
  if (/^([=!<>]=|[<>])$/.test(sign)) return linker.index.system("Boolean");
  const kept = operands.find(
    (it) => /^(String|Boolean)$/.test(systemName(it)) || (it.kind === "instance" && /^(ENUM|TYPE)$/.test(it.decl.kind)),
  );
  if (kept) return operands.find((it) => systemName(it) === "String") ?? kept;
  const names = (/^(<<|>>)/.test(sign) ? operands.slice(0, 1) : operands).map(systemName);
  if (!names.every((name) => WIDENINGS.has(name))) {
    return operands.some(({ kind }) => kind === "unknown") ? UNKNOWN : outsideResult(operands);
  }
  return linker.index.system(PROMOTIONS.findLast((type) => names.includes(type)) ?? "Int32");
}

/** An operator that a type declares, or else the language's own. */
export function operator(linker: CSharpLinker, at: Expr): Meaning {
  const args = argumentsOf(linker, at).map((arg) => ({ ...arg, value: present(arg.value) }));
  const operands = args.map(({ value }) => value);
  const declared = operands.filter((it) => !isVague(it)).flatMap((operand) => membersOf(linker, operand, at.name));
  const distinct = declared.filter(({ decl }, index) => declared.findIndex((it) => it.decl === decl) === index);
  const candidates = distinct.length > 0 ? chooseOverload(linker, distinct, args, NO_VALUES) : [];
  if (candidates.length > 0) return { value: resultOf(linker, candidates), targets: targetsOf(linker, candidates) };
  return unnamed(builtIn(linker, at.name.slice("operator ".length), operands));
}
