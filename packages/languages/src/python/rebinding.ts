import { append } from "@codereach/model";
import { type Decl, membersNamed } from "../linker/facts.js";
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
