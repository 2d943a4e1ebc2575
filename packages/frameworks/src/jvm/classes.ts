import { nameOfId, type SymbolId, type Term } from "@codereach/model";
import type { CodeFile, CodeFunction } from "../folding/code.js";
import type { Program } from "../folding/program.js";
import { UNKNOWN, type Value } from "../folding/values.js";

/** These classes and all of the project that extend them. */
export function withSubclasses(program: Program, ids: readonly SymbolId[]): SymbolId[] {
  const found = new Set(ids.filter((id) => program.code.class(id)));
  for (const id of found) {
    for (const subclass of program.code.classesExtending(nameOfId(id)))
      if (program.lineage(subclass).classes.includes(id)) found.add(subclass);
  }
  return [...found].sort();
}

export const isConcrete = (program: Program, id: SymbolId): boolean => !program.code.class(id)?.fact.isAbstract;

/** A method that a class has, with the declarations that it overrides. The nearest is first. */
export interface Method {
  function: CodeFunction;
  ids: SymbolId[];
}

/** The methods that a class declares or inherits. A generic one is matched to its override by name and arity. */
export function allMethods(program: Program, id: SymbolId): Method[] {
  const methods: Method[] = [];
  const shape = ({ fact }: CodeFunction): string => `${nameOfId(fact.owner)}/${fact.parameters.length}`;
  const signature = (member: SymbolId): string => member.slice(member.lastIndexOf("("));
  for (const ancestor of program.lineage(id).classes) {
    const nearer = [...methods];
    for (const declared of program.code.methodsOf(ancestor)) {
      const { id: own, constructs, parameters } = declared.fact;
      if (!own || constructs) continue;
      const alike = nearer.filter((method) => shape(method.function) === shape(declared));
      const isGeneric = parameters.some(({ type }) => type?.kind === "unknown");
      const override =
        alike.find((method) => signature(method.function.fact.owner) === signature(own)) ??
        (isGeneric ? alike[0] : undefined);
      if (override) override.ids.push(own);
      else methods.push({ function: declared, ids: [own] });
    }
  }
  return methods;
}

/** A declared type as a class or an outside name. */
export const typeIn = (program: Program, file: CodeFile, type: Term | undefined): Value =>
  type ? program.folder.fold(type, file, program.scope) : UNKNOWN;

export const typeArgumentsOf = (type: Value): readonly Value[] =>
  type.kind === "list" ? type.items : ((type.kind === "class" || type.kind === "outside") && type.typeArguments) || [];

/** The class of the project that a value is, or is an object of. */
export const classOf = (value: Value): SymbolId | undefined =>
  value.kind === "class" ? value.id : value.kind === "instance" ? value.class : undefined;
