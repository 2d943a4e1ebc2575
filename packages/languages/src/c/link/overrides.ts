import { type Decl, membersNamed, unitOf } from "../../linker/facts.js";
import type { Relation } from "../../linker/rules.js";
import { type Instance, substitute, UNKNOWN } from "../../linker/values.js";
import { classOf, definitionsOf, prototypesOf, sameSignature } from "./definitions.js";
import { type CLinker, has } from "./program.js";
import { bare, isStandard, sameType } from "./types.js";

const isMarked = (decl: Decl): boolean => has(decl, "virtual") || has(decl, "override");

/** A method of a template's instance has its parameters with the arguments filled in. */
function matches(linker: CLinker, method: Decl, inherited: Decl, base: Instance): boolean {
  if (inherited.kind !== "METHOD" || sameSignature(linker, method, inherited)) return inherited.kind === "METHOD";
  const [own, other] = [linker.inputsOf(method), linker.inputsOf(inherited)];
  if (base.args.length === 0 || own.length !== other.length || has(method, "const") !== has(inherited, "const"))
    return false;
  const bindings = linker.bindingsOf(base);
  return own.every((input, at) => sameType(bare(input), bare(substitute(other[at] ?? UNKNOWN, bindings))) !== false);
}

/** The virtual methods that one overrides directly. Both its prototype and its definition do. */
export function overrides(linker: CLinker, decl: Decl): Relation[] {
  const type = decl.kind === "METHOD" ? classOf(linker, decl) : undefined;
  if (!type || type.bases.length === 0 || decl.modifiers.includes("static")) return [];
  const declared = (decl.receiver && prototypesOf(linker, decl)[0]) || decl;
  const ancestors = linker.lineage(type).slice(1);
  const same = ancestors.flatMap((base) =>
    base.kind === "instance"
      ? membersNamed(base.decl, decl.name).filter((it) => matches(linker, declared, it, base))
      : [],
  );
  const inherits = (heir: Decl, ancestor: Decl): boolean =>
    !!heir.parent && linker.lineage(heir.parent).some((it) => it.kind === "instance" && it.decl === ancestor.parent);
  const virtual = same.filter(
    (it) => has(declared, "override") || same.some((above) => isMarked(above) && inherits(it, above)),
  );
  const nearest = virtual.filter((it) => !virtual.some((other) => other.parent !== it.parent && inherits(other, it)));
  if (nearest.length === 0 && has(declared, "override") && !decl.name.startsWith("~")) {
    const standard = ancestors.find((base) => base.kind === "instance" && isStandard(base.decl));
    return [{ kind: "OVERRIDES", to: (standard && linker.undeclaredMember(standard, decl.name).targets?.[0]) ?? null }];
  }
  return nearest.flatMap((base) => {
    const defined = definitionsOf(linker, base, unitOf(decl));
    const isTarget = defined.length === 0 || base.modifiers.includes("abstract");
    return [...new Set(isTarget ? [base, ...defined] : defined)].map((to): Relation => ({ kind: "OVERRIDES", to }));
  });
}
