import type { Position } from "@codereach/model";
import type { Project } from "../framework.js";
import { elementsOf, type Types, union } from "../typing/type.js";
import { type Typer, typerOf } from "../typing/typer.js";
import { doubtWord, useMember, useWord } from "../typing/uses.js";
import type { Word } from "../typing/written.js";
import type { Extensions } from "./extensions.js";
import { isMark, isName, type Tag, type Token } from "./tags.js";

/** The types of a template's variables. */
export type Context = ReadonlyMap<string, Types>;

export interface Template {
  path: string;
  tags: Tag[];
  positionOf(offset: number): Position;
}

/** Another template that one extends, includes or imports, and what that one is given. */
export interface Inclusion {
  word: Word;
  context: Context;
}

const KEYWORD = /^(?:and|or|not|in|is|if|else|as|with|only|reversed|recursive|True|False|None|true|false|none)$/;
const ENGINE_OBJECT = /^(?:forloop|loop|block|perms)$/;
const KEEPS_ITEMS =
  /^(?:default(?:_if_none)?|d|slice|dictsort(?:reversed)?|sort|reverse|list|unique|(?:select|reject)(?:attr)?)$/;
const INCLUDES = /^(?:extends|include|import|from)$/;
const OPENS_SCOPE = /^(?:for|with|macro)$/;
/** The engines' own tags and filters, which can never have been the project's. */
const BUILT_IN =
  /^(?:end\w+|if|elif|else|empty|block|load|url|static|csrf_token|set|call|filter|autoescape|spaceless|cycle|now|(?:block)?trans(?:late)?|plural|firstof|regroup|widthratio|safe|escape(?:js)?|e|date|time|length|lower|upper|title|capfirst|pluralize|join|add|yesno|urlencode|floatformat|truncate\w*|linebreaks\w*|first|last|random|int|tojson|format)$/;

/** One pass over a template. It follows the types of its variables and, if asked to, records what they use. */
export class Reading {
  readonly inclusions: Inclusion[] = [];
  readonly #project: Project;
  readonly #typer: Typer;
  readonly #template: Template;
  readonly #extensions: Extensions;
  readonly #records: boolean;
  readonly #loaded: string[] = [];
  readonly #outer: Map<string, Types>[] = [];
  #scope: Map<string, Types>;
  #tokens: Token[] = [];
  #next = 0;

  constructor(project: Project, extensions: Extensions, template: Template, context: Context, records: boolean) {
    this.#project = project;
    this.#typer = typerOf(project);
    this.#extensions = extensions;
    this.#template = template;
    this.#records = records;
    this.#scope = new Map(context);
    for (const tag of template.tags) this.#tag(tag);
  }

  #word({ text, offset }: Token): Word {
    return { from: this.#project.findings.file(this.#template.path), site: this.#template.positionOf(offset), text };
  }

  #extension(kind: "filter" | "tag" | "global", token: Token): Types | undefined {
    const id = this.#extensions.find(kind, token.text, this.#loaded);
    if (this.#records && id) useWord(this.#project, this.#word(token), id);
    else if (this.#records && kind !== "global" && !BUILT_IN.test(token.text) && !KEEPS_ITEMS.test(token.text))
      doubtWord(this.#project, this.#word(token));
    return id ? this.#called(this.#typer.symbol(id)) : undefined;
  }

  /** Django calls whatever can be called, and Jinja's call gives the same type. */
  #called(types: Types): Types {
    return types.flatMap((type) =>
      type.kind === "function" || (type.kind === "outside" && type.self && !type.holds)
        ? this.#typer.result([type])
        : type,
    );
  }

  #member(owners: Types, token: Token): Types {
    if (token.kind === "number") return elementsOf(owners, Number(token.text));
    if (this.#records && !useMember(this.#project, owners, this.#word(token))) {
      const isData = owners.length > 0 && owners.every((type) => type.kind === "record" || type.kind === "tuple");
      if (!isData) doubtWord(this.#project, this.#word(token));
    }
    return this.#called(this.#typer.member(owners, token.text));
  }

  /** Reads up to the mark that closes the bracket at the cursor. */
  #bracket(): void {
    let depth = 0;
    do {
      const token = this.#tokens[this.#next];
      if (token?.kind === "name") this.#value(false);
      else {
        if (token?.kind === "mark") depth += "([".includes(token.text) ? 1 : ")]".includes(token.text) ? -1 : 0;
        this.#next++;
      }
    } while (depth > 0 && this.#next < this.#tokens.length);
  }

  /** Reads one value with its members and filters. Brackets are only skipped at the outermost level, so none recurses. */
  #value(isOutermost = true): Types {
    const first = this.#tokens[this.#next++];
    if (!first || first.kind === "mark" || (first.kind === "name" && KEYWORD.test(first.text))) return [];
    const isVariable = first.kind === "name" && !isMark(this.#tokens[this.#next], "=");
    const isEngines = isVariable && ENGINE_OBJECT.test(first.text);
    let types = (isVariable && (this.#scope.get(first.text) ?? this.#extension("global", first))) || [];
    for (;;) {
      const [mark, name] = [this.#tokens[this.#next], this.#tokens[this.#next + 1]];
      if (isMark(mark, ".") && name && name.kind !== "mark") {
        this.#next += 2;
        types = isEngines ? [] : this.#member(types, name);
      } else if (isMark(mark, "|") && name?.kind === "name") {
        this.#next += 2;
        const kept = KEEPS_ITEMS.test(name.text)
          ? types
          : /^(?:first|last|random)$/.test(name.text)
            ? elementsOf(types)
            : [];
        types = this.#extension("filter", name) ?? kept;
        if (isMark(this.#tokens[this.#next], ":") && isOutermost) this.#argument();
      } else if (isOutermost && mark?.isAttached && (isMark(mark, "(") || isMark(mark, "["))) {
        this.#bracket();
        if (mark.text === "[") types = elementsOf(types);
      } else return types;
    }
  }

  /** The argument of a filter, which ends before the next filter. */
  #argument(): void {
    const first = this.#tokens[++this.#next];
    let types = (first?.kind === "name" && this.#scope.get(first.text)) || [];
    for (this.#next++; isMark(this.#tokens[this.#next], "."); this.#next += 2) {
      const name = this.#tokens[this.#next + 1];
      if (name) types = this.#member(types, name);
    }
  }

  /** Reads the remaining values, and returns the names that `a=b` and `b as a` bind. `own` is the tag's own result. */
  #rest(own?: Types): Map<string, Types> {
    const bound = new Map<string, Types>();
    let last: Types = [];
    while (this.#next < this.#tokens.length) {
      const [token, second] = [this.#tokens[this.#next], this.#tokens[this.#next + 1]];
      if (token?.kind === "name" && isMark(second, "=")) {
        this.#next += 2;
        const types = this.#value();
        if (!own) bound.set(token.text, types);
      } else if (isName(token, "as") && second) {
        this.#next += 2;
        bound.set(second.text, own ?? last);
      } else last = this.#value();
    }
    return bound;
  }

  #loop(): Map<string, Types> {
    const end = this.#tokens.findIndex((token) => isName(token, "in"));
    const names = this.#tokens.slice(0, Math.max(end, 0)).filter(({ kind }) => kind === "name");
    this.#next = end + 1;
    const items = elementsOf(this.#value());
    return new Map(names.map(({ text }, index) => [text, names.length > 1 ? elementsOf(items, index) : items]));
  }

  #tag({ name, tokens }: Tag): void {
    [this.#tokens, this.#next] = [tokens, 0];
    const word = name?.text ?? "";
    const bind = (bound: Context): void => {
      for (const [key, types] of bound) this.#scope.set(key, types);
    };
    const names = (): string[] => tokens.flatMap(({ kind, text }) => (kind === "name" ? text : []));
    if (OPENS_SCOPE.test(word)) {
      const bound =
        word === "for" ? this.#loop() : word === "with" ? this.#rest() : new Map(names().map((it) => [it, []]));
      this.#outer.push(this.#scope);
      this.#scope = new Map([...this.#scope, ...bound]);
      if (word === "for") this.#rest();
    } else if (word.startsWith("end") && OPENS_SCOPE.test(word.slice(3)))
      this.#scope = this.#outer.pop() ?? this.#scope;
    else if (word === "load") this.#loaded.push(...names());
    else if (word === "set") bind(this.#rest());
    else if (INCLUDES.test(word)) {
      const isAlone = names().includes("only") || word === "import" || word === "from";
      const context = new Map([...(isAlone ? [] : this.#scope), ...this.#rest()]);
      const [first] = tokens;
      if (first?.kind === "string" && !/^[~+%|]$/.test(tokens[1]?.text ?? ""))
        this.inclusions.push({ word: this.#word(first), context });
    } else bind(this.#rest((name && this.#extension("tag", name)) ?? []));
  }
}

/** Adds the types of one context to those of another, and says whether that changed anything. */
export function widen(context: Map<string, Types>, more: Context): boolean {
  let changed = false;
  for (const [name, types] of more) {
    const known = context.get(name) ?? [];
    const all = union([...known, ...types]);
    if (all.length <= known.length) continue;
    context.set(name, all);
    changed = true;
  }
  return changed;
}
