import type { SymbolId } from "@codereach/model";
import type { Program } from "../folding/program.js";
import { decapitalised, getterNames } from "../jvm/properties.js";
import { fieldNamed, type Member, methodNamed } from "../typing/shapes.js";

/** A property of an entity is its field, or else its getter. */
export const propertyOf = (program: Program, entity: SymbolId, name: string): Member | undefined =>
  fieldNamed(program, entity, name) ?? methodNamed(program, entity, getterNames(name).slice(0, 2));

/** A part of a derived query's name. `id` is left out when the entity has no such property. */
export interface NamePart {
  written: string;
  offset: number;
  /** The entity in which it is looked up. */
  entity: SymbolId;
  id?: SymbolId;
}

const SUBJECT = /^(?:find|read|get|query|search|stream|count|exists|delete|remove)(?:\p{Lu}.*?)??By/u;
const SEPARATOR = /(?:All)?Ignor(?:e|ing)Case|OrderBy|(?:And|Or)(?=\p{Lu})|(?:Asc|Desc)(?=\p{Lu}|$)/gu;
const OPERATOR =
  /(?:Is)?(?:Not)?(?:Between|Null|(?:Less|Greater)Than(?:Equal)?|Before|After|Like|(?:Start|End)(?:ing|s)With|Empty|Contain(?:ing|s)|In|Near|Within|(?:Matches)?Regex|Matches|Exists|True|False|Equals)?$/;
const MAX_WORDS = 12;

/** Where a property's name may end in a path, the longest first. */
function cutsOf(name: string): number[] {
  const cuts = [...name.matchAll(/(?<=.)[\p{Lu}_]|$/gu)].map(({ index }) => index).reverse();
  return cuts.length <= MAX_WORDS ? cuts : [];
}

const headOf = (program: Program, entity: SymbolId, written: string): Member | undefined =>
  propertyOf(program, entity, decapitalised(written)) ?? propertyOf(program, entity, written);

const after = (name: string, cut: number): number => (name[cut] === "_" ? cut + 1 : cut);

/** As Spring Data does, it tries the whole as one property, and then ever shorter heads with a path after them. */
function pathIn(program: Program, entity: SymbolId | undefined, name: string, offset: number): NamePart[] | undefined {
  if (!entity) return undefined;
  for (const cut of cutsOf(name)) {
    const written = name.slice(0, cut);
    const head = headOf(program, entity, written);
    if (!head) continue;
    const next = after(name, cut);
    const tail = cut === name.length ? [] : pathIn(program, head.shape?.class, name.slice(next), offset + next);
    if (tail) return [{ written, offset, entity, id: head.id }, ...tail];
  }
  return undefined;
}

/** Every part of a path that leads nowhere which may have been a property. */
function deadEnds(program: Program, entity: SymbolId, name: string, offset: number): NamePart[] {
  return cutsOf(name).flatMap((cut) => {
    const written = name.slice(0, cut);
    const head = headOf(program, entity, written);
    if (!head) return { written, offset, entity };
    const [inner, next] = [head.shape?.class, after(name, cut)];
    return inner && next < name.length ? deadEnds(program, inner, name.slice(next), offset + next) : [];
  });
}

/** The properties that a name such as `findByOwnerCityOrderByNameDesc` mentions. */
export function partsOfQueryName(program: Program, entity: SymbolId, name: string): NamePart[] {
  const subject = SUBJECT.exec(name)?.[0];
  if (!subject) return [];
  const criteria =
    " ".repeat(subject.length) + name.slice(subject.length).replace(SEPARATOR, (it) => " ".repeat(it.length));
  return [...criteria.matchAll(/\S+/g)].flatMap(({ 0: criterion, index }) => {
    const written = criterion.replace(OPERATOR, "") || criterion;
    const path = pathIn(program, entity, written, index) ?? pathIn(program, entity, criterion, index);
    return path ?? deadEnds(program, entity, written, index);
  });
}
