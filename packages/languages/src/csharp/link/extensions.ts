import { type Decl, type Expr, inLibrary, unitOf } from "../../linker/facts.js";
import { free, type Value } from "../../linker/values.js";
import type { Argument, Candidate } from "./candidates.js";
import { MAYBE, YES } from "./conversions.js";
import { isAccessible } from "./members.js";
import { staticMembers } from "./names.js";
import { type CSharpLinker, isFallback } from "./namespaces.js";
import { chooseOverload } from "./overloads.js";
import { isVague, systemName } from "./types.js";
import { levelsAround } from "./usings.js";

/** The extension members of a name that are in scope, in groups of which the first that fits is taken. */
function groupsOf(linker: CSharpLinker, { name, scope }: Expr): Decl[][] {
  const inNamespace = (namespace: string): Decl[] => linker.index.extensions(namespace, name, unitOf(scope));
  return levelsAround(linker, scope).flatMap((level) => [
    inNamespace(level.namespace),
    [
      ...level.imported.flatMap(inNamespace),
      ...staticMembers(linker, level, name).flatMap(({ decl }) => (decl.traits.includes("extension") ? decl : [])),
    ],
  ]);
}

/**
 * The extension that `at` names on a receiver. A type without source may have a member of that name itself, which would
 * win. So an extension with source counts only where the receiver's type is known, and is proven to fit.
 */
export function chooseExtension(
  linker: CSharpLinker,
  receiver: Value,
  at: Expr,
  args: readonly Argument[],
): readonly Candidate[] {
  if (receiver.kind === "unknown") return [];
  const all = [{ value: receiver, isReceiver: true }, ...args];
  const isProven = ({ decl, fits }: Candidate): boolean => inLibrary(decl) || (fits[0] === YES && !isVague(receiver));
  // What a branch for older platforms adds to a type of the library, the current platform has itself.
  const isPolyfill = (decl: Decl): boolean =>
    isFallback(decl) && unitOf(decl) !== unitOf(at.scope) && (!!systemName(receiver) || receiver.kind === "foreign");
  for (const group of groupsOf(linker, at)) {
    const usable = [...new Set(group)].filter(
      (decl) =>
        (decl.kind === "FIELD") === (at.op === "access") && isAccessible(linker, decl, at.scope) && !isPolyfill(decl),
    );
    const chosen = usable.length > 0 ? chooseOverload(linker, usable.map(free), all, at.args.map(linker.value)) : [];
    const likely = chosen.filter(({ fits }) => (fits[0] ?? 0) >= MAYBE);
    if (likely.length > 0) return likely.every(isProven) ? likely : [];
  }
  return [];
}
