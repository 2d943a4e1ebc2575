import { Call, type Reader } from "../folding/call.js";
import type { CodeFile } from "../folding/code.js";
import { either, identityOf, makerOf, NOTHING, optionsOf, type Value } from "../folding/values.js";

/** The same entry under each name, for `returns` and `aliases`. */
export const each = <T>(names: readonly string[], value: T): Record<string, T> =>
  Object.fromEntries(names.map((name) => [name, value]));

/** The call that made an object, with its name if the call is to another package. */
export function madeBy(value: Value, name: string): Call | undefined {
  const maker = makerOf(value);
  return maker?.name === name ? maker : undefined;
}

/** The calls of one method on the object that a call made, wherever they stand. */
export function callsOnResult(maker: Call, method: string): Call[] {
  const { folder, scope, site } = maker;
  return folder.code
    .sitesNamed(method)
    .map((other) => new Call(folder, other, other.file === site.file ? scope : scope.root))
    .filter(({ receiver }) => optionsOf(receiver).some((it) => identityOf(it) === site.id));
}

/** What a module hands out under a name: by an export that the facts list, or else as its own declaration. */
export function exported({ folder, scope }: Pick<Call, "folder" | "scope">, file: CodeFile, name: string): Value {
  const listed = file.facts.exports?.findLast((it) => it.name === name);
  if (listed) return folder.fold(listed.value, file, scope.root);
  const id = [...file.functionById.keys(), ...file.variableById.keys()].find((it) => it.endsWith(`#${name}`));
  return id ? folder.declared(id, scope.root) : NOTHING;
}

/** What a function returns when its arguments do not matter. */
export function returnedBy({ folder }: Pick<Call, "folder">, value: Value): Value {
  if (value.kind !== "function") return NOTHING;
  const { file, fact } = value.function;
  return either(fact.returns.map((term) => folder.fold(term, file, value.scope)));
}

/** For a container that is asked for a class and returns an object of it. */
export const objectOfFirstArgument: Reader = (call) => call.folder.ofType(call.argument(0), { made: call });
