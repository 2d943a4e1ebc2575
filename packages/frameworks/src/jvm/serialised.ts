import { nameOfId, type SymbolId } from "@codereach/model";
import type { Program } from "../folding/program.js";
import { textOf, type Value } from "../folding/values.js";
import type { Project } from "../framework.js";
import { fieldsOf, methodNamed } from "../typing/shapes.js";
import { useUnnamed } from "../typing/uses.js";
import { attribute } from "./annotations.js";
import { allMethods, classOf, typeArgumentsOf, typeIn, withSubclasses } from "./classes.js";
import { getterNames } from "./properties.js";

interface Property {
  owner: SymbolId;
  id: SymbolId;
  role: "field" | "getter" | "setter";
}

const classesIn = (type: Value): SymbolId[] => [classOf(type) ?? [], ...typeArgumentsOf(type).map(classesIn)].flat();

const isIgnored = (program: Program, id: SymbolId): boolean =>
  program.annotationsOn(id).some(({ name }) => /^(?:JsonIgnore|XmlTransient|JsonbTransient)$/.test(name));

/** The fields, getters and setters of these types and of all that they hold. */
function propertiesOf(program: Program, types: readonly Value[]): Property[] {
  const classes = new Set(types.flatMap(classesIn));
  const found: Property[] = [];
  const add = (property: Property): void => {
    const declared = program.code.variable(property.id) ?? program.code.function(property.id);
    if (!declared || isIgnored(program, property.id)) return;
    found.push(property);
    for (const id of classesIn(typeIn(program, declared.file, declared.fact.type))) classes.add(id);
  };
  for (const owner of classes) {
    for (const subclass of withSubclasses(program, [owner])) classes.add(subclass);
    for (const { id } of fieldsOf(program, owner)) add({ owner, id, role: "field" });
    for (const { fact } of allMethods(program, owner).map((method) => method.function)) {
      const [id, count] = [fact.owner, fact.parameters.length];
      if (count === 0 && /^(?:get|is)\p{Lu}/u.test(nameOfId(id))) add({ owner, id, role: "getter" });
      if (count === 1 && /^set\p{Lu}/u.test(nameOfId(id))) add({ owner, id, role: "setter" });
    }
  }
  return found;
}

/** Marks what a binder fills from settings. */
export function markBound({ program, findings }: Project, types: readonly Value[]): void {
  for (const { id, role } of propertiesOf(program, types)) if (role !== "getter") findings.entry(id);
}

/** Marks what a mapper reads and writes. A key is named by an annotation, or else by the getter, or else by the field. */
export function markSerialised(project: Project, types: readonly Value[]): void {
  const { program, findings } = project;
  for (const { owner, id, role } of propertiesOf(program, types)) {
    if (role === "field" && methodNamed(program, owner, getterNames(nameOfId(id)).slice(0, 2))) continue;
    const naming = program
      .annotationsOn(id)
      .filter(({ name }) => /^(?:Jsonb?Property|JsonGetter|SerializedName)$/.test(name));
    const at = program.code.variable(id)?.fact.at ?? program.code.function(id)?.fact.span.start;
    if (role === "setter" || textOf(attribute(naming, "value"))) findings.entry(id);
    else if (at) findings.stored("json-key", { id, at });
    // Whoever hands out such an object runs its getters.
    const site = program.code.class(owner)?.fact.at;
    if (role === "getter" && site) useUnnamed(project, { from: owner, site }, id);
  }
}

/** The types that a function takes and returns. */
export function signatureTypes({ program }: Project, id: SymbolId): Value[] {
  const found = program.code.function(id);
  return found ? [found.fact, ...found.fact.parameters].map(({ type }) => typeIn(program, found.file, type)) : [];
}
