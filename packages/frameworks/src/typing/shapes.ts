import { nameOfId, pathOfId, type SymbolId, type Term, type VariableFact } from "@codereach/model";
import { Call } from "../folding/call.js";
import type { CodeFile } from "../folding/code.js";
import type { Program } from "../folding/program.js";
import type { Value } from "../folding/values.js";
import { allMethods, classOf, typeArgumentsOf, typeIn, withSubclasses } from "../jvm/classes.js";

/** A class of the project, or a container of its objects. `class` is left out for a type of a library. */
export interface Shape {
  class?: SymbolId;
  isContainer?: true;
  /** The entries of a map that is written out. */
  entries?: [name: string, shape: Shape | null][];
}

/** A member that a framework reaches by its name. */
export interface Member {
  id: SymbolId;
  shape: Shape | null;
}

export function shapeOf(type: Value): Shape | null {
  const id = classOf(type);
  if (id) return { class: id };
  const inner = typeArgumentsOf(type).at(-1);
  if (inner) return shapeOf(inner) && { ...shapeOf(inner), isContainer: true };
  // An `Object` may be anything, and so may a container that does not say what it holds.
  return type.kind === "outside" && /#(?:String|Integer|Long|Boolean|Double)$|:java\.(?:time|math):/.test(type.name)
    ? {}
    : null;
}

/** The fields that an object of a class has, the nearest first. */
export const fieldsOf = (program: Program, id: SymbolId): VariableFact[] =>
  program.lineage(id).classes.flatMap((ancestor) => {
    const variables = program.code.file(pathOfId(ancestor))?.facts.variables ?? [];
    return variables.filter((it) => !it.isStatic && it.id === `${ancestor}.${nameOfId(it.id)}`);
  });

export function fieldNamed(program: Program, id: SymbolId, name: string): Member | undefined {
  const found = fieldsOf(program, id).find((it) => nameOfId(it.id) === name);
  const file = found && program.code.file(pathOfId(found.id));
  return file && { id: found.id, shape: shapeOf(typeIn(program, file, found.type)) };
}

/** The first of these names that a method of the class has. One without parameters is preferred. */
export function methodNamed(program: Program, id: SymbolId, names: readonly string[]): Member | undefined {
  const all = allMethods(program, id).map((method) => method.function);
  const named = names.flatMap((name) => all.filter(({ fact }) => nameOfId(fact.owner) === name));
  const found = named.find(({ fact }) => fact.parameters.length === 0) ?? named[0];
  return found && { id: found.fact.owner, shape: shapeOf(typeIn(program, found.file, found.fact.type)) };
}

/** Whether an object of a class can have no members but those that the project declares for that class. */
export const isClosed = (program: Program, id: SymbolId): boolean =>
  program.lineage(id).outside.every((base) => "name" in base && /#Serializable$/.test(base.name ?? "")) &&
  withSubclasses(program, [id]).length === 1;

const UNWRAPPING = /^(?:get|getFirst|orElse|orElseGet|orElseThrow|block)$/;
const KEEPING = /^(?:getContent|toList|stream|sorted|filter|subList|distinct|limit)$/;

/** What the declared types say of an expression. Unlike folding, it needs no value. */
export function shapeOfTerm(program: Program, file: CodeFile, term: Term | undefined): Shape | null {
  const declared = (home: CodeFile | undefined, type: Term | undefined): Shape | null =>
    home ? shapeOf(typeIn(program, home, type)) : null;
  if (term?.kind === "text" || term?.kind === "concat" || term?.kind === "literal") return {};
  if (term?.kind === "parameter")
    return declared(file, file.functions[term.function]?.fact.parameters[term.index]?.type);
  if (term?.kind === "symbol") {
    const variable = program.code.variable(term.id);
    return declared(variable?.file, variable?.fact.type);
  }
  if (term?.kind === "self") return { class: term.type };
  if (term?.kind === "record") {
    const entries = term.entries.flatMap(({ key, value }): [string, Shape | null][] =>
      key.kind === "text" ? [[key.value, shapeOfTerm(program, file, value)]] : [],
    );
    const struct = declared(file, term.type);
    return struct?.class && fieldsOf(program, struct.class).length > 0 ? struct : { entries };
  }
  if (term?.kind === "list" || term?.kind === "element") {
    const id = shapeOfTerm(program, file, term.kind === "list" ? term.items[0] : term.of)?.class;
    return id ? { class: id, ...(term.kind === "list" && { isContainer: true }) } : null;
  }
  if (term?.kind === "either")
    return term.options.map((it) => shapeOfTerm(program, file, it)).find((it) => it?.class) ?? null;
  const site = term?.kind === "result" ? file.calls[term.call] : undefined;
  const callee = site?.fact.callee;
  if (callee?.kind === "symbol") {
    const method = program.code.function(callee.id);
    return program.code.class(callee.id) ? { class: callee.id } : declared(method?.file, method?.fact.type);
  }
  if (!site || callee?.kind !== "member") return null;
  const receiver = shapeOfTerm(program, file, callee.of);
  if (receiver?.isContainer)
    return UNWRAPPING.test(callee.name) ? { class: receiver.class } : KEEPING.test(callee.name) ? receiver : null;
  return shapeOf(new Call(program.folder, site, program.scope).result);
}
