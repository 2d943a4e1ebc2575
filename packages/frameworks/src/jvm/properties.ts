import type { SymbolId } from "@codereach/model";
import type { Program } from "../folding/program.js";
import { fieldNamed, type Member, methodNamed } from "../typing/shapes.js";

const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
export const decapitalised = (name: string): string => name.charAt(0).toLowerCase() + name.slice(1);

export const getterNames = (name: string): string[] => [`get${capitalised(name)}`, `is${capitalised(name)}`, name];

/** What reads a property from outside its class: a getter, or a field that is open or that Lombok gives a getter. */
export function readableProperty(program: Program, id: SymbolId, name: string): Member | undefined {
  const getter = methodNamed(program, id, getterNames(name));
  const field = getter ? undefined : fieldNamed(program, id, decapitalised(name.replace(/^(?:get|is)(?=[A-Z])/, "")));
  if (!field || !program.code.variable(field.id)?.fact.isPrivate) return getter ?? field;
  const marks = [field.id, ...program.lineage(id).classes].flatMap((it) => program.annotationsOn(it));
  const isGenerated = marks.some(({ callee }) =>
    /\b(?:Data|Getter|Value)$/.test(("name" in callee && callee.name) || ""),
  );
  return isGenerated ? field : undefined;
}
