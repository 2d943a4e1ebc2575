import { type KeyPlace, nameOfId, type SymbolId, unique } from "@codereach/model";
import { lastName, outsideName } from "../folding/names.js";
import type { Project } from "../framework.js";
import { classesOf } from "./classes.js";
import type { Types } from "./type.js";
import { typerOf } from "./typer.js";
import type { Word } from "./written.js";

/** A use that is written as a word of a string or a template. */
export const useWord = ({ findings }: Project, { from, site, text }: Word, id: SymbolId): void =>
  findings.reference(from, id, { ...site, name: text, form: "string" });

/** A use of a symbol whose name is not written at that place. */
export const useUnnamed = ({ findings }: Project, { from, site }: KeyPlace, id: SymbolId): void =>
  findings.reference(from, id, { ...site, name: nameOfId(id), form: "implicit" });

export const missWord = ({ findings }: Project, { from, site, text }: Word): void =>
  findings.missing(from, { ...site, name: text });

export const doubtWord = ({ findings }: Project, { from, site, text }: Word): void =>
  findings.possible(from, text, { ...site, name: text });

/** Records what a member's name means on these types, and says whether that is settled. */
export function useMember(project: Project, owners: Types, word: Word, isCode = false): boolean {
  const typer = typerOf(project);
  const ids = unique(owners.flatMap((type) => typer.declared(type, word.text) ?? []));
  const [only] = ids;
  // Unrelated classes need not be renamed together, so a rename must not rewrite a name that may mean either.
  if (ids.length > 1) for (const id of ids) useUnnamed(project, word, id);
  else if (only && isCode) project.findings.reference(word.from, only, { ...word.site, name: word.text });
  else if (only) useWord(project, word, only);
  if (only) return ids.length === 1;
  return owners.map((type) => typer.rules.some((rules) => rules.use?.(type, word.text, word, project))).includes(true);
}

/** The framework finds a class's members by these names, so whoever has the class uses them. */
export function useHooks(project: Project, id: SymbolId, names: RegExp): void {
  const classes = classesOf(project);
  const site = project.program.code.class(id)?.fact.at;
  if (!site) return;
  const use = (owner: SymbolId, pattern: RegExp): void => {
    for (const [name, member] of classes.ownMembers(owner)) {
      if (!pattern.test(name)) continue;
      useUnnamed(project, { from: id, site }, member);
      if (project.program.code.class(member)) use(member, /./);
    }
  };
  for (const owner of classes.lineage(id).classes) use(owner, names);
}

/** Resolves the members that the language left open, where a framework tells the type of what they are read from. */
export function deriveTypedUses(project: Project): void {
  const typer = typerOf(project);
  for (const file of classesOf(project).files) {
    for (const { term, owner: from, at: site } of file.facts.reads ?? []) {
      if (term.kind === "outside") {
        const name = outsideName(term.key);
        const owners: Types = [{ kind: "outside", name: name.slice(0, name.lastIndexOf(".")) }];
        useMember(project, owners, { from, site, text: lastName(name) }, true);
      }
      if (term.kind !== "member" || term.name.startsWith("__")) continue;
      const owners = typer.of(term.of, file);
      // What `self` declares is only left open when it is read from `super()`.
      if (term.of.kind === "self" && owners.some((type) => typer.declared(type, term.name))) continue;
      useMember(project, owners, { from, site, text: term.name }, true);
    }
  }
}
