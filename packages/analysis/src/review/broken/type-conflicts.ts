import type { SymbolRow } from "@codereach/model";
import { mayInheritFromOutside, membersOf, supertypesOf } from "../inheritance.js";
import { bindingOf, reviewRulesOf } from "../language-rules.js";
import type { Rows } from "../rows.js";
import { textAt } from "./source-search.js";

/** A type as it is written in the file of some declaration. */
export interface WrittenType {
  text: string;
  by: SymbolRow;
}

const familyOf = ({ text, by }: WrittenType): string | undefined =>
  reviewRulesOf(by.path).primitives?.find(({ type }) => type.test(text))?.name;

/** The type of the index that a plain name, or a pointer to it, stands for. */
async function declarationOf(rows: Rows, { text, by }: WrittenType): Promise<SymbolRow | undefined> {
  const name = /^\*?(\w+)$/.exec(text)?.[1];
  if (!name) return undefined;
  const edges = await rows.graph.outgoing([by.id], { kinds: ["REFERENCES"] });
  const named = edges.filter(
    ({ resolution, sites }) => resolution === "resolved" && sites.some((site) => site.name === name),
  );
  const found = await rows.load(named.map(({ to }) => to));
  return found.length === 1 ? found[0] : undefined;
}

async function classOf(rows: Rows, type: WrittenType): Promise<SymbolRow | undefined> {
  const found = await declarationOf(rows, type);
  return found?.kind === "CLASS" ? found : undefined;
}

/** Whether only a value of this very type fits it. */
async function isDistinct(rows: Rows, type: WrittenType): Promise<boolean> {
  const pattern = reviewRulesOf(type.by.path).types?.distinctType;
  const found = pattern && (await declarationOf(rows, type));
  return (
    found?.kind === "TYPE" &&
    pattern?.test((await textAt(rows, found.repo, found.path))?.line(found.nameLine) ?? "") === true
  );
}

const isBuiltinInterface = ({ text, by }: WrittenType): boolean =>
  reviewRulesOf(by.path).types?.builtinInterface?.test(text) === true;

/** Whether a type is sure not to be comparable with a literal. */
export function cannotEqual(given: WrittenType, text: string): boolean {
  const other = reviewRulesOf(given.by.path).primitives?.find(({ literal }) => literal?.test(text))?.name;
  const own = familyOf(given);
  return own !== undefined && other !== undefined && own !== other;
}

/** Whether a value of one type is sure not to fit the other. What is not known fits. */
export async function conflicts(rows: Rows, given: WrittenType, wanted: WrittenType): Promise<boolean> {
  const [givenFamily, wantedFamily] = [familyOf(given), familyOf(wanted)];
  if (givenFamily && wantedFamily) {
    return (
      givenFamily !== wantedFamily ||
      reviewRulesOf(given.by.path).types?.needsConversion(given.text, wanted.text) === true
    );
  }
  const [own, other] = [await classOf(rows, given), await classOf(rows, wanted)];
  if (isBuiltinInterface(given)) return Boolean(wantedFamily || other) || isDistinct(rows, wanted);
  if (givenFamily && (isBuiltinInterface(wanted) || (await isDistinct(rows, wanted)))) return true;
  if (wantedFamily && (await isDistinct(rows, given))) return true;
  if (!own || !other) return Boolean((own && wantedFamily) || (other && givenFamily));
  if (own.id === other.id) return given.text !== wanted.text;
  const { types, isOpen } = await supertypesOf(rows, own);
  return !isOpen && !types.some(({ id }) => id === other.id);
}

/** Whether a type is sure to have no member of this name. */
export async function lacksMember(rows: Rows, type: WrittenType, name: string): Promise<boolean> {
  const rules = reviewRulesOf(type.by.path).types;
  if (rules?.memberless.test(type.text)) return true;
  const has = await bindingOf(type.by.path).standardMembers?.();
  const standard = (text: string): boolean | undefined =>
    rules?.standardKey ? has?.(rules.standardKey(text), name) : false;
  const own = await classOf(rows, type);
  if (!own) return familyOf(type) !== undefined && standard(type.text) === false;
  if (rules?.rootType && standard(rules.rootType)) return false;
  const family = [own, ...(await supertypesOf(rows, own)).types];
  if (family.some((it) => it.name === name || it.modifiers.includes("decorated"))) return false;
  return (
    !(await membersOf(rows, family)).some((it) => it.name === name) && !(await mayInheritFromOutside(rows, own, name))
  );
}
