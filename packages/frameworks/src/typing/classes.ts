import { append, childId, nameOfId, type SymbolId, type Term, type VariableFact } from "@codereach/model";
import type { CallSite, CodeFile, InFile } from "../folding/code.js";
import type { Lineage } from "../folding/members.js";
import type { Program } from "../folding/program.js";
import { perProject } from "./memo.js";

/** A variable, with the call that its declaration makes. */
export interface Field extends InFile<VariableFact> {
  name: string;
  made?: CallSite;
}

/** The classes of a repository and their members. It decodes the facts of every file. */
export class Classes {
  readonly files: CodeFile[];
  readonly all: SymbolId[];
  readonly #program: Program;
  readonly #members = new Map<SymbolId, Map<string, SymbolId>>();
  readonly #fields = new Map<SymbolId, Field[]>();
  readonly #lineages = new Map<SymbolId, Lineage>();
  readonly #heirs = new Map<SymbolId, SymbolId[]>();

  constructor(program: Program) {
    this.#program = program;
    this.files = program.code.paths.flatMap((path) => program.code.file(path) ?? []);
    this.all = this.files.flatMap((file) => [...file.classById.keys()]);
    for (const file of this.files) {
      for (const id of [...file.classById.keys(), ...file.functionById.keys(), ...file.variableById.keys()]) {
        const name = nameOfId(id);
        const owner = id.slice(0, Math.max(id.lastIndexOf("."), id.indexOf("#")));
        if (childId(owner, { name }) !== id) continue;
        this.#members.set(owner, (this.#members.get(owner) ?? new Map()).set(name, id));
        const fact = file.variableById.get(id);
        const made = fact?.value?.kind === "result" ? file.calls[fact.value.call] : undefined;
        if (fact) append(this.#fields, owner, { file, fact, name, made });
      }
    }
    for (const id of this.all) for (const base of this.lineage(id).classes.slice(1)) append(this.#heirs, base, id);
  }

  lineage(id: SymbolId): Lineage {
    const lineage = this.#lineages.get(id) ?? this.#program.lineage(id);
    this.#lineages.set(id, lineage);
    return lineage;
  }

  /** Whether a class has a base from outside whose name matches. */
  extends(id: SymbolId, name: RegExp): boolean {
    return this.lineage(id).outside.some((base) => name.test(base.name));
  }

  /** Whether all of a class's members can be told: each base is of the project or matches, and none makes members up. */
  isClosed(id: SymbolId, known: RegExp): boolean {
    const { classes, outside } = this.lineage(id);
    const isFollowed = (it: SymbolId): boolean => {
      const { file, fact } = this.#program.code.class(it) ?? {};
      const kinds = file && fact?.bases.map((base) => this.#program.folder.fold(base, file, this.#program.scope).kind);
      return kinds?.every((kind) => kind === "class" || kind === "outside") ?? false;
    };
    return (
      outside.every(({ name }) => known.test(name) || /^builtin:(?:builtins|typing|abc):/.test(name)) &&
      classes.every(isFollowed) &&
      !this.member(id, "__getattr__")
    );
  }

  heirsOf(id: SymbolId): readonly SymbolId[] {
    return this.#heirs.get(id) ?? [];
  }

  /** Whether some subclass declares a name, so that an object of the class may have it after all. */
  heirDeclares(id: SymbolId, name: string): boolean {
    return this.heirsOf(id).some((heir) => this.member(heir, name));
  }

  /** What a class or a module declares itself, by name. */
  ownMembers(id: SymbolId): ReadonlyMap<string, SymbolId> {
    return this.#members.get(id) ?? new Map();
  }

  /** What a class declares or inherits, or what a module declares. */
  member(id: SymbolId, name: string): SymbolId | undefined {
    for (const owner of this.lineage(id).classes) {
      const member = this.#members.get(owner)?.get(name);
      if (member) return member;
    }
    return undefined;
  }

  /** The variables in the body of a class or a module, without those that only a method assigns. */
  ownFields(id: SymbolId): Field[] {
    return (this.#fields.get(id) ?? []).filter(({ fact }) => fact.value ?? fact.type);
  }

  /** The own and the inherited fields, the nearest of each name. */
  fields(id: SymbolId): Map<string, Field> {
    const all = this.lineage(id)
      .classes.toReversed()
      .flatMap((it) => this.ownFields(it));
    return new Map(all.map((field) => [field.name, field]));
  }

  /** The outside name that a term stands for. For a class of the project, those of its bases. */
  outsideNames(term: Term, file: CodeFile): string[] {
    if (term.kind === "outside") return [this.#program.folder.library.nameOfKey(term.key)];
    const value = this.#program.folder.fold(term, file, this.#program.scope);
    if (value.kind === "class") return this.lineage(value.id).outside.map(({ name }) => name);
    return value.kind === "outside" ? [value.name] : [];
  }

  /** The first of the outside names of what a field's declaration calls that matches. */
  makerOf({ made, file }: Field, name: RegExp): string | undefined {
    return made && this.outsideNames(made.fact.callee, file).find((it) => name.test(it));
  }
}

export const classesOf = perProject(({ program }) => new Classes(program));
