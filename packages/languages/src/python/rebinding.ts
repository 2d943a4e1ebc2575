import { append } from "@codereach/model";
import { type Decl, type Expr, membersNamed } from "../linker/facts.js";
import { forgetNarrowed, type Walk } from "./frames.js";

const isCurrent = ({ traits }: Decl): boolean => !traits.includes("replaced");

/** What a module or a class binds a name to once its body has run. */
export function finalBindings(owner: Decl, name: string): readonly Decl[] {
  const all = membersNamed(owner, name);
  return all.length > 1 ? all.filter(isCurrent) : all;
}

/** Overloads add to each other, and a decorator may collect several functions under one name. */
const addsTo = (earlier: Decl, later: Decl): boolean =>
  earlier.traits.includes("overload") || [earlier, later].every(({ modifiers }) => modifiers.includes("decorated"));

/** Notes a definition or an import in a module or a class. Outside any branch, it replaces those before it. */
export function rebind({ b, frame, module, usedGlobals }: Walk, decl: Decl): void {
  const earlier = frame.bindings.get(decl.name) ?? [];
  if (earlier.length > 0) forgetNarrowed(frame, decl.name);
  if (earlier.length > 0 && frame.branches === 0 && !earlier.some((other) => addsTo(other, decl))) {
    // The bodies of functions are read last, so the uses seen so far run before this statement.
    const before = frame === module ? (usedGlobals.get(decl.name)?.splice(0) ?? []) : [];
    for (const use of before) use.args = earlier.map((other) => b.declared(other));
    for (const other of earlier.splice(0)) other.traits.push("replaced");
  }
  append(frame.bindings, decl.name, decl);
}

const BEFORE_STAR = "before star ";

/** Notes a star import. Which of the bindings so far it replaces is known only once its module is. */
export function starImport({ b, frame, module, usedGlobals }: Walk, source: Expr): void {
  for (const [name, decls] of module.bindings) {
    const fresh = decls.filter((decl) => firstStarAfter(decl) === Infinity);
    for (const decl of fresh) decl.traits.push(BEFORE_STAR + b.file.bases.length);
    // The uses so far run before this statement.
    for (const use of fresh.length > 0 ? (usedGlobals.get(name) ?? []) : [])
      if (use.args.length === 0) use.args = decls.map((decl) => b.declared(decl));
  }
  b.file.bases.push(b.expr("wildcard", frame.branches > 0 ? "conditional" : "", source));
}

/** The position, among its file's bases, of the first star import that follows a binding. */
export function firstStarAfter({ traits }: Decl): number {
  return Number(traits.find((trait) => trait.startsWith(BEFORE_STAR))?.slice(BEFORE_STAR.length) ?? Infinity);
}

/** Notes that a variable is assigned again, after the star imports so far. */
export function reassign(decl: Decl): void {
  decl.traits = decl.traits.filter((trait) => !trait.startsWith(BEFORE_STAR));
}
