import type { Parameter } from "@codereach/model";
import { type Decl, inLibrary, isCallable, isType, membersNamed } from "../../linker/facts.js";
import {
  argsOf,
  type Bindings,
  instance,
  type Member,
  type Native,
  NO_BINDINGS,
  substitute,
  typeOf,
  type Value,
} from "../../linker/values.js";
import { functionTypeOf, isFunctionType } from "./conversions.js";
import type { KotlinLinker } from "./packages.js";
import { isExtension, membersOf } from "./scopes.js";
import { asValue, expanded } from "./types.js";

/** One way to call a name: a function, a constructor, or a value that can be invoked. */
export interface Signature {
  /** What the call leads to. Null for a local. */
  decl: Decl | null;
  /** The class of a constructor, or the object that is invoked. */
  named?: Decl;
  parameters: readonly Parameter[];
  inputs: readonly Value[];
  /** The receiver that an extension declares. */
  extends?: Value;
  /** The type parameters that the call decides. */
  variables: readonly string[];
  bindings: Bindings;
  result(): Value;
}

export function ofDeclaration(linker: KotlinLinker, { decl, bindings }: Member): Signature {
  return {
    decl,
    parameters: decl.parameters,
    inputs: linker.inputsOf(decl),
    extends: isExtension(decl) ? linker.basesOf(decl)[0] : undefined,
    variables: decl.typeParameters,
    bindings,
    result: () => linker.valueOf(decl),
  };
}

function taking(decl: Decl | null, inputs: readonly Value[], result: Value): Signature {
  const parameters = inputs.map(() => ({ name: "" }));
  return { decl, parameters, inputs, variables: [], bindings: NO_BINDINGS, result: () => result };
}

/** A function with a receiver takes it either as its first argument, or as any extension does. */
export function ofFunctionType(decl: Decl | null, { name, args }: Native): Signature[] {
  const [result, ...inputs] = args;
  if (!result) return [];
  const plain = taking(decl, inputs, result);
  return name === "fun." ? [plain, taking(decl, inputs.slice(1), result)] : [plain];
}

/** A property that holds a function with a receiver, called as `receiver.property()`. */
export function ofHeldExtension(linker: KotlinLinker, { decl, bindings }: Member): Signature[] {
  const [result, receiver, ...inputs] = argsOf(substitute(linker.valueOf(decl), bindings));
  return result ? [{ ...taking(decl, inputs, result), extends: receiver }] : [];
}

export function ofValue(linker: KotlinLinker, decl: Decl | null, value: Value): Signature[] {
  const type = linker.concrete(asValue(value));
  if (isFunctionType(type)) return ofFunctionType(decl, type);
  const operators = membersOf(linker, type, "invoke").filter((member) => !isExtension(member.decl));
  return operators.map((member) => ({ ...ofDeclaration(linker, member), named: decl ?? undefined }));
}

/** The library table lists no constructors of Java's classes, so each takes anything. */
const ANYTHING: readonly Parameter[] = [{ name: "", rest: "positional" }];

export function ofConstructors(linker: KotlinLinker, created: Value): Signature[] {
  if (created.kind !== "instance") return [];
  const { decl } = created;
  const self = instance(decl, linker.variablesOf(decl));
  const shared = {
    named: decl,
    variables: created.args.length > 0 ? [] : decl.typeParameters,
    bindings: created.args.length > 0 ? linker.bindingsOf(created) : NO_BINDINGS,
    result: () => self,
  };
  if (decl.kind === "INTERFACE") {
    const converted = functionTypeOf(linker, self);
    return converted ? [{ ...taking(decl, [converted], self), ...shared }] : [];
  }
  const declared = membersNamed(decl, decl.name).filter(
    (it) => it.kind === "CONSTRUCTOR" && !it.traits.some((trait) => trait === "java" || trait === "hidden"),
  );
  if (inLibrary(decl) && declared.every(({ inputs }) => inputs.length === 0))
    return [{ ...taking(decl, [{ kind: "variable", name: "", decl }], self), ...shared, parameters: ANYTHING }];
  return declared.map((it) => ({
    ...ofDeclaration(linker, { decl: it, bindings: NO_BINDINGS, receiver: null }),
    ...shared,
  }));
}

export function signaturesOf(linker: KotlinLinker, member: Member): Signature[] {
  const { decl } = member;
  if (decl.traits.includes("hidden")) return [];
  if (isCallable(decl)) return [ofDeclaration(linker, member)];
  if (!isType(decl)) {
    const extended = isExtension(decl) ? linker.basesOf(decl)[0] : undefined;
    const value = substitute(linker.valueOf(decl), member.bindings);
    return ofValue(linker, decl, value).map((signature) => ({ ...signature, extends: extended }));
  }
  const type = expanded(linker, instance(decl));
  const isAlias = decl.kind === "TYPE";
  if (isAlias && type.kind === "foreign")
    return [{ ...taking(decl, [{ kind: "variable", name: "", decl }], type), parameters: ANYTHING }];
  const constructors = ofConstructors(
    linker,
    isAlias && decl.typeParameters.length > 0 && type.kind === "instance" ? instance(type.decl) : type,
  );
  return [...constructors, ...ofValue(linker, decl, typeOf(type))].map((signature) => ({ ...signature, named: decl }));
}
