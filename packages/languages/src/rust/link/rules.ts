import { type Decl, membersNamed, unitOf } from "../../linker/facts.js";
import type { Relation, Rules } from "../../linker/rules.js";
import { foreignMember, isDecl, type Target, UNKNOWN, UNRESOLVED, unnamed } from "../../linker/values.js";
import { idioms } from "../facts/idioms.js";
import { library } from "../library/index.js";
import { call, isMethodCall } from "./calls.js";
import { RustIndex, type RustLinker } from "./impls.js";
import { freeMember, meaningOfMembers } from "./members.js";
import { has, outsideOf, targetOf } from "./names.js";
import { OPERATIONS } from "./operations.js";
import { Traits } from "./traits.js";

/** A member of `impl Trait for Type` overrides the trait's. */
function relations(linker: RustLinker, decl: Decl): Relation[] {
  const impl = linker.index.implAt(decl.parent);
  const [trait] = impl ? linker.inputsOf(impl.decl) : [];
  if (!impl || !trait) return [];
  const target: Target | null | undefined =
    trait.kind === "instance" ? targetOf(trait.decl) : trait.kind === "foreign" ? trait.origin : undefined;
  if (!target) return [];
  const declared = isDecl(target) ? membersNamed(target, decl.name) : (foreignMember(target, decl.name).targets ?? []);
  const found: Relation[] = declared.map((to) => ({ kind: "OVERRIDES", to }));
  if (found.length === 0) found.push({ kind: "OVERRIDES", to: null });
  // Where the type is declared beside the `impl`, the trait's name is already the site of that edge.
  const type = linker.valueOf(impl.decl);
  const isFirst = [...impl.members.values()][0]?.[0] === decl;
  if (isFirst && has(impl.decl, "apart") && type.kind === "instance" && unitOf(type.decl).place === "own") {
    found.push({ kind: "IMPLEMENTS", to: target, from: type.decl });
  }
  return found;
}

export const rules: Rules<RustIndex> = {
  library,
  idioms,
  libraryOrigin: ({ file }) => outsideOf(file),
  isImportable: (path) => !/(^|\/)(tests|benches|examples)\//.test(path) || /(^|\/)src\//.test(path),
  createIndex: (program) => new RustIndex(program),

  // Paths, fields and methods are looked up apart from each other, so each is an operation of its own.
  lookup: () => UNRESOLVED,
  moduleMember: () => UNRESOLVED,
  member: () => UNRESOLVED,
  call: (linker, expr) => call(new Traits(linker, expr.scope), expr),
  evaluate: (linker, expr) => OPERATIONS[expr.op]?.(new Traits(linker, expr.scope), expr) ?? unnamed(UNKNOWN),
  linearise: () => [],
  read: (linker, { decl }) => meaningOfMembers(new Traits(linker, decl), [freeMember(decl)]).value,

  argumentShape(linker, expr, shape) {
    // `Type::method(value)` passes the receiver.
    const callee = linker.value(expr.of);
    const takesSelf = callee.kind === "function" && callee.overloads.some(({ decl }) => has(decl, "self"));
    return takesSelf && expr.of && !isMethodCall(expr.of) ? { ...shape, count: Math.max(shape.count - 1, 0) } : shape;
  },

  relations,
  importedFiles: ({ units }) => units,
  classify: () => undefined,

  reach(decl) {
    const { kind, parent } = decl;
    // Implementations and associated types are used without being named, and a module decides where paths lead.
    if (kind === "INTERFACE" || (kind === "NAMESPACE" && !has(decl, "block"))) return "everything";
    if (kind === "TYPE" && parent && (has(parent, "impl") || parent.kind === "INTERFACE")) return "everything";
    if (!has(decl, "import")) return has(decl, "variant") ? "owner" : "name";
    // An import may bring a trait's methods into the other files that see it.
    const isShared = has(decl, "public") || has(decl, "package") || unitOf(decl).decls.some((it) => has(it, "file"));
    return isShared || has(decl, "extern") ? "everything" : "name";
  },
  importNames: () => null,
};
