import { append, pathOfId, type SymbolId } from "@codereach/model";
import type { CallSite } from "../folding/code.js";
import type { Project } from "../framework.js";
import { membersOf } from "../javascript/classes.js";
import { optionOf } from "../javascript/options.js";
import { classesOf } from "../typing/classes.js";
import { missWord, useUnnamed, useWord } from "../typing/uses.js";
import { argumentOf, type Word, type Written, wordsIn } from "../typing/written.js";

export const CORE = "npm:@angular/core:#";

const BINDING_MAKER = /^npm:@angular\/core:#(?:input|model|output|rxjs-interop\.outputFromObservable)(?:\.required)?$/;

/** One alternative of a selector, such as `button[confirm]`. */
interface Selector {
  id: SymbolId;
  tag: string;
  attributes: string[];
}

/** A member that a template can bind. An alias hides its own name. */
interface Binding {
  id: SymbolId;
  isAliased: boolean;
}

/** The components, directives and pipes of a repository, by the names that templates give them. */
export class Directives {
  readonly #project: Project;
  /** By their tag, or else by their first attribute. */
  readonly #selectors = new Map<string, Selector[]>();
  readonly #pipes = new Map<string, SymbolId[]>();
  readonly #bindings = new Map<SymbolId, Map<string, Binding>>();

  constructor(project: Project) {
    this.#project = project;
    const { program } = project;
    for (const { site } of program.annotations(`${CORE}Pipe`))
      for (const name of this.#texts(argumentOf(site, 0), "name")) append(this.#pipes, name, site.fact.owner);
    for (const { site } of program.annotations([`${CORE}Component`, `${CORE}Directive`])) {
      const id = site.fact.owner;
      this.#bindings.set(id, this.#bindingsOf(site));
      for (const written of this.#texts(argumentOf(site, 0), "selector").flatMap((it) => it.split(","))) {
        const selector = written.replace(/:not\([^)]*\)/g, "").trim();
        const tag = /^[\w-]*/.exec(selector)?.[0] ?? "";
        const attributes = Array.from(selector.matchAll(/\[([\w-]+)/g), ([, name = ""]) => name);
        append(this.#selectors, tag || (attributes[0] ?? ""), { id, tag, attributes });
      }
    }
  }

  #texts(options: Written | undefined, name: string): string[] {
    const { code } = this.#project.program;
    return wordsIn(code, optionOf(code, options, name)).map(({ text }) => text);
  }

  #bindingsOf(decorator: CallSite): Map<string, Binding> {
    const { program } = this.#project;
    const classes = classesOf(this.#project);
    const { owner } = decorator.fact;
    const bindings = new Map<string, Binding>();
    const add = (name: string, id: SymbolId, alias = name): void =>
      void bindings.set(alias, { id, isAliased: alias !== name });
    const fields = classes.fields(owner);
    for (const [name, id] of membersOf(this.#project, owner)) {
      for (const { site } of program.annotationsOn(id, [`${CORE}Input`, `${CORE}Output`])) {
        const given = argumentOf(site, 0);
        add(name, id, wordsIn(program.code, given)[0]?.text ?? this.#texts(given, "alias")[0]);
      }
      const field = fields.get(name);
      const maker = field && classes.makerOf(field, BINDING_MAKER);
      if (!field?.made || !maker) continue;
      const alias = this.#texts(argumentOf(field.made, field.made.fact.args.length - 1), "alias")[0];
      add(name, id, alias);
      if (maker.includes("#model")) add(name, id, `${alias ?? name}Change`);
    }
    for (const listed of ["inputs", "outputs"].flatMap((it) => this.#texts(argumentOf(decorator, 0), it))) {
      const [name = "", alias] = listed.split(/\s*:\s*/);
      const id = classes.member(owner, name);
      if (id) add(name, id, alias);
    }
    return bindings;
  }

  /** Applications of one repository often repeat a selector, so those of the template's own service come first. */
  #nearest(ids: readonly SymbolId[], { from }: Word): readonly SymbolId[] {
    const { serviceOf } = this.#project;
    const own = ids.filter((id) => serviceOf(pathOfId(id)) === serviceOf(pathOfId(from)));
    return own.length > 0 ? own : ids;
  }

  usePipe(word: Word): void {
    for (const id of this.#nearest(this.#pipes.get(word.text) ?? [], word))
      useUnnamed(this.#project, word, classesOf(this.#project).member(id, "transform") ?? id);
  }

  /** Records the directives that an element selects and the members that it binds. It gives the element's components. */
  useElement(tag: Word, attributes: readonly (Word & { isBound: boolean })[]): SymbolId[] {
    const names = new Set(attributes.map(({ text }) => text));
    const selected = [tag, ...attributes].map((word) => {
      const matching = (this.#selectors.get(word.text) ?? []).filter(
        (it) => (!it.tag || it.tag === tag.text) && it.attributes.every((name) => names.has(name)),
      );
      const ids = this.#nearest([...new Set(matching.map(({ id }) => id))], word);
      for (const id of ids) useUnnamed(this.#project, word, id);
      return ids;
    });
    const [components = []] = selected;
    const all = [...new Set(selected.flat())];
    for (const word of attributes) {
      const bindings = all.flatMap((id) => this.#bindings.get(id)?.get(word.text) ?? []);
      // An attribute that also selects a directive must keep its name.
      const isFixed = bindings.length > 1 || this.#selectors.has(word.text);
      for (const { id, isAliased } of bindings) (isAliased || isFixed ? useUnnamed : useWord)(this.#project, word, id);
      if (bindings.length === 0 && word.isBound && components.length > 0) missWord(this.#project, word);
    }
    return [...components];
  }
}
