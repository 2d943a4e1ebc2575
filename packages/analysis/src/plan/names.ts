import { profileOf } from "@codereach/languages";
import { CodereachError, fileId, type SymbolRow } from "@codereach/model";
import { editRulesOf, syntaxOf } from "../review/language-rules.js";
import type { Rows } from "../review/rows.js";

const MAX_NAME_LENGTH = 200;

/** Where a symbol's file must move when the symbol is renamed; undefined when it stays. */
export const pathAfterRename = (symbol: SymbolRow, newName: string): string | undefined =>
  symbol.parent === fileId(symbol.repo, symbol.path)
    ? editRulesOf(symbol.path).pathAfterRename?.(symbol, newName)
    : undefined;

/** A file of the language whose rules a rename follows. A field of a database's schema follows the code that uses it. */
export async function rulesPathOf({ graph }: Rows, target: SymbolRow): Promise<string> {
  if (target.kind !== "FIELD" || profileOf(target.path)) return target.path;
  if (!(await graph.reader.keysIn([target])).some(({ kind }) => kind === "column")) return target.path;
  return (await graph.incoming([target.id])).find(({ path }) => profileOf(path))?.path ?? target.path;
}

export function checkNewName(
  target: SymbolRow,
  name: string | undefined,
  isMember: boolean,
  rulesPath: string,
): string {
  const refuse = (message: string): never => {
    throw new CodereachError("BAD_INPUT", message);
  };
  if (target.kind === "FILE") refuse(`${target.path} is a file, and only symbols can be renamed. Name one in it.`);
  if (target.kind === "TEST") refuse(`"${target.name}" is a test, which nothing uses by name. Edit it in place.`);
  if (target.kind === "CONSTRUCTOR") refuse(`${target.qualifiedName} is a constructor. Rename its class instead.`);
  if (!name) return refuse(`A rename needs the new name of ${target.qualifiedName}.`);
  if (name === target.name) refuse(`${target.qualifiedName} is called ${name} already. Give another name.`);
  const syntax = syntaxOf(rulesPath);
  if (!syntax || profileOf(target.path)?.unlinked)
    return refuse(`Renames are not supported in the language of ${target.path}. Edit its uses yourself.`);
  const memberName = isMember ? syntax.memberName : undefined;
  if ([...name].length > MAX_NAME_LENGTH || !(memberName ?? syntax.identifier).test(name)) {
    refuse(`${JSON.stringify(name)} is not a name in the language of ${target.path}. Give one word, with no dots.`);
  }
  if (syntax.keywords.has(name) && !memberName) {
    refuse(`${name} is a reserved word in the language of ${target.path}. Give another name.`);
  }
  return name;
}
