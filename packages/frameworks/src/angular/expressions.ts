import type { SymbolId } from "@codereach/model";
import type { Project } from "../framework.js";
import type { Passage } from "../javascript/options.js";
import { classesOf } from "../typing/classes.js";
import { classOf, elementsOf, objectOf, type Types } from "../typing/type.js";
import { typerOf } from "../typing/typer.js";
import { doubtWord, missWord, useMember, useUnnamed } from "../typing/uses.js";
import type { Word } from "../typing/written.js";
import type { Directives } from "./directives.js";

const TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\d[\w.]*|[A-Za-z_$][\w$]*|\?\.(?!\d)|\|\||\?\?|\S/g;
const TEMPLATE_LITERAL = /`[^`]*`/g;
const NAME = /^[A-Za-z_$]/;
const KEYWORD = /^(?:true|false|null|undefined|typeof|void|in|instanceof|\$\w+)$/;
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
const MAX_NESTING = 50;

/** Leaves of a template literal only the expressions in it. */
const expressionsOnly = (literal: string): string =>
  literal.replace(/\$\{([^}]*)\}|[\s\S]/g, (_, inner?: string) => (inner === undefined ? " " : ` (${inner})`));

/** What the names of an expression can mean. */
export interface Scope {
  project: Project;
  directives: Directives;
  component: SymbolId;
  passage: Passage;
  locals: ReadonlyMap<string, Types>;
}

/** Reads one expression or several statements, and records what their names mean. */
class Expression {
  readonly #scope: Scope;
  readonly #tokens: Word[];
  #next = 0;

  constructor(scope: Scope, text: string, offset: number) {
    const { from, positionOf } = scope.passage;
    this.#scope = scope;
    this.#tokens = Array.from(text.replace(TEMPLATE_LITERAL, expressionsOnly).matchAll(TOKEN), (match) => ({
      from,
      site: positionOf(offset + match.index),
      text: match[0],
    }));
  }

  #peek(ahead = 0): string {
    return this.#tokens[this.#next + ahead]?.text ?? "";
  }

  /** Reads up to a closing bracket. Only a lone path has a type, also through `async` and with a fallback. */
  read(closer = "", depth = 0): Types {
    let types: Types = [];
    let isLone = true;
    for (let position = 0; this.#peek() && this.#peek() !== closer; position++) {
      const startsEntry = closer === "}" && (position === 0 || this.#peek(-1) === ",");
      const token = this.#tokens[this.#next++] as Word;
      if (token.text === "|") types = this.#pipe(types);
      else if (startsEntry && this.#peek() === ":") this.#next++;
      else if (startsEntry && NAME.test(token.text)) this.#shorthand(token);
      else if (position === 0) types = this.#path(token, depth);
      else {
        isLone &&= token.text === "??" || token.text === "||" || /^(?:\?\?|\|\|)$/.test(this.#peek(-2));
        this.#path(token, depth);
      }
    }
    this.#next++;
    return isLone ? types : [];
  }

  #pipe(input: Types): Types {
    const name = this.#tokens[this.#next++];
    if (name) this.#scope.directives.usePipe(name);
    return name?.text === "async" ? elementsOf(this.#value(input)) : [];
  }

  /** `{ open }` is a key too, which a rename must not rewrite. */
  #shorthand(word: Word): void {
    const { project, component, locals } = this.#scope;
    const id = locals.has(word.text) ? undefined : classesOf(project).member(component, word.text);
    if (id) useUnnamed(project, word, id);
  }

  /** The facts do not tell a getter from a method, so a function that is not called stands for its result. */
  #value(types: Types): Types {
    return types.flatMap((type) => (type.kind === "function" ? typerOf(this.#scope.project).result([type]) : type));
  }

  #path(first: Word, depth: number): Types {
    const { component, locals, project } = this.#scope;
    const inside = (opener: string): Types => (depth < MAX_NESTING ? this.read(CLOSERS[opener], depth + 1) : []);
    let types: Types = [];
    if (Object.hasOwn(CLOSERS, first.text)) {
      const inner = inside(first.text);
      if (first.text === "(") types = inner;
    } else if (first.text === "this") types = [objectOf(component)];
    else if (!NAME.test(first.text)) {
      if (!/^["']/.test(first.text)) return [];
    } else if (!KEYWORD.test(first.text)) types = locals.get(first.text) ?? this.#member([objectOf(component)], first);
    while (/^(?:\??\.|[([])$/.test(this.#peek()) || (this.#peek() === "!" && this.#peek(1) !== "=")) {
      const step = this.#tokens[this.#next++]?.text ?? "";
      if (step === "(" || step === "[") {
        inside(step);
        types = step === "(" ? typerOf(project).result(types) : elementsOf(this.#value(types));
      } else if (step !== "!" && NAME.test(this.#peek()))
        types = this.#member(this.#value(types), this.#tokens[this.#next++] as Word);
    }
    return this.#value(types);
  }

  #member(owners: Types, word: Word): Types {
    const { project } = this.#scope;
    const classes = classesOf(project);
    const lacksIt = (id: SymbolId | undefined): boolean =>
      id !== undefined &&
      !classes.member(id, word.text) &&
      classes.isClosed(id, /^npm:@angular\//) &&
      !classes.heirDeclares(id, word.text);
    if (!useMember(project, owners, word))
      (owners.length > 0 && owners.map(classOf).every(lacksIt) ? missWord : doubtWord)(project, word);
    return typerOf(project).member(owners, word.text);
  }
}

/** Records the uses in an expression that starts at an offset of the scope's passage, and gives its type. */
export const readExpression = (scope: Scope, text: string, offset: number): Types =>
  new Expression(scope, text, offset).read();
