import { isFileId, type SymbolId, type Term } from "@codereach/model";
import type { CallSite, CodeFile, CodeFunction } from "../folding/code.js";
import { memberName } from "../folding/names.js";
import type { Project } from "../framework.js";
import { type Classes, classesOf } from "./classes.js";
import { perProject } from "./memo.js";
import { classOf, elementsOf, listOf, objectOf, type Type, type Types, type TypingRules, union } from "./type.js";

const MAX_NESTING = 200;
/** A longer literal is a table, whose first rows tell the type of all. */
const MAX_ITEMS = 8;

const saysMuch = (types: Types): boolean =>
  types.some((type) =>
    type.kind === "outside" ? saysMuch(type.holds ?? []) : type.kind !== "record" || saysMuch(type.values ?? []),
  );

/** Works out the types of terms, with what frameworks know of their own. Folding tells values, and this only classes. */
export class Typer {
  readonly rules: readonly TypingRules[];
  readonly #project: Project;
  readonly #classes: Classes;
  readonly #known = new Map<Term | CallSite | string, Types>();
  #nesting = 0;

  constructor(project: Project) {
    this.#project = project;
    this.#classes = classesOf(project);
    this.rules = project.typing;
  }

  of(term: Term | undefined, file: CodeFile): Types {
    if (!term || term.kind === "text" || term.kind === "literal") return [];
    return this.#once(term, () => this.#of(term, file));
  }

  /** While a type is being worked out it is unknown, which ends every cycle. */
  #once(key: Term | CallSite | string, work: () => Types): Types {
    const known = this.#known.get(key);
    if (known || this.#nesting >= MAX_NESTING) return known ?? [];
    this.#known.set(key, []);
    this.#nesting++;
    const types = union(work());
    this.#nesting--;
    this.#known.set(key, types);
    return types;
  }

  #ask(ask: (rules: TypingRules) => Types | undefined): Types | undefined {
    for (const rules of this.rules) {
      const types = ask(rules);
      if (types) return types;
    }
    return undefined;
  }

  #of(term: Term, file: CodeFile): Types {
    const of = (inner: Term): Types => this.of(inner, file);
    switch (term.kind) {
      case "symbol":
        return term.of ? this.#reached(term.id, of(term.of)) : this.symbol(term.id);
      case "outside": {
        const [prefix, path = ""] = this.#project.program.folder.library.nameOfKey(term.key).split("#");
        const root: Types = [{ kind: "outside", name: `${prefix}#` }];
        return path.split(".").reduce((owner, name) => this.member(owner, name), root);
      }
      case "self":
        return [objectOf(term.type)];
      case "member":
        // The language finds what `self` declares, so this is a member of `super()` or one from outside.
        return term.of.kind === "self"
          ? this.#undeclared(objectOf(term.of.type), term.name)
          : this.member(of(term.of), term.name);
      case "parameter":
        return this.#parameter(file.functions[term.function], term.index);
      case "result": {
        const site = file.calls[term.call];
        return site ? this.#once(site, () => this.result(this.#callees(site), site)) : [];
      }
      case "element":
        return elementsOf(of(term.of), term.index);
      case "either":
        return term.options.flatMap(of);
      case "concat":
        return term.parts
          .flatMap(of)
          .flatMap((type) =>
            type.kind === "tuple" ? listOf(elementsOf([type])) : type.kind === "outside" && type.holds ? type : [],
          );
      case "list": {
        const items = term.items
          .slice(0, MAX_ITEMS)
          .map((item) => (item.kind === "spread" ? elementsOf(of(item.of)) : of(item)));
        // A comprehension is a list of one item, which stands for all.
        const isFixed =
          items.length > 1 && term.items.length <= MAX_ITEMS && !term.items.some(({ kind }) => kind === "spread");
        return isFixed ? [{ kind: "tuple", items }] : listOf(union(items.flat()));
      }
      case "record": {
        const entries = term.entries.flatMap(({ key, value }): (readonly [string, Types])[] => {
          if (value.kind === "spread") return of(value.of).flatMap((it) => (it.kind === "record" ? it.entries : []));
          return key.kind === "text" ? [[key.value, of(value)]] : [];
        });
        return [{ kind: "record", entries: entries.filter(([, types]) => types.length > 0) }];
      }
      case "unknown":
        return term.like ? of(term.like) : [];
      default:
        return [];
    }
  }

  /** The method of an unknown object still has its name, by which a rule may know it. */
  #callees({ fact: { callee }, file }: CallSite): Types {
    const types = this.of(callee, file);
    return types.length === 0 && callee.kind === "member"
      ? [{ kind: "outside", name: memberName("#", callee.name) }]
      : types;
  }

  #parameter(owner: CodeFunction | undefined, index: number): Types {
    const parameter = owner?.fact.parameters[index];
    if (!owner || !parameter || parameter.rest) return [];
    const declared = this.annotation(parameter.type, owner.file);
    return declared.length > 0 ? declared : this.of(parameter.supplied ?? parameter.default, owner.file);
  }

  /** The objects that a written type describes. */
  annotation(term: Term | undefined, file: CodeFile, depth = 0): Types {
    if (!term || depth > MAX_ITEMS) return [];
    const { code, folder } = this.#project.program;
    if (term.kind === "either") return union(term.options.flatMap((it) => this.annotation(it, file, depth + 1)));
    if (term.kind === "list") return listOf(term.items.flatMap((it) => this.annotation(it, file, depth + 1)));
    if (term.kind === "symbol") {
      const alias = code.variable(term.id);
      if (alias) return this.annotation(alias.fact.value, alias.file, depth + 1);
      return code.class(term.id) || this.#classes.ownMembers(term.id).size > 0 ? [objectOf(term.id)] : [];
    }
    if (term.kind !== "outside") return [];
    const name = folder.library.nameOfKey(term.key);
    const args = (term.typeArguments ?? []).map((it) => this.annotation(it, file, depth + 1));
    return this.#ask((rules) => rules.annotation?.(name, args, this.#project)) ?? [{ kind: "outside", name }];
  }

  #reached(id: SymbolId, owners: Types): Types {
    const [self] = owners;
    return this.symbol(id).map((type) => (type.kind === "function" && self ? { ...type, self } : type));
  }

  /** The type of a declaration when it is read. A property has that of its result. */
  symbol(id: SymbolId): Types {
    const { code } = this.#project.program;
    if (isFileId(id)) return [{ kind: "module", id }];
    if (code.class(id)) return [{ kind: "class", id }];
    const declared = code.function(id);
    if (declared) {
      const isProperty = declared.fact.annotations?.some(
        ({ callee }) => callee.kind === "outside" && /property$/.test(callee.key),
      );
      return isProperty ? this.#returned(declared) : [{ kind: "function", id }];
    }
    return this.#once(id, () => this.#ask((rules) => rules.variable?.(id, this.#project)) ?? this.#variable(id));
  }

  #variable(id: SymbolId): Types {
    const { file, fact } = this.#project.program.code.variable(id) ?? {};
    if (!file || !fact) return [];
    const declared = this.annotation(fact.type, file);
    if (saysMuch(declared)) return declared;
    const writes = file.facts.assignments.filter(({ target }) => target.kind === "symbol" && target.id === id);
    const given = [fact.value, ...writes.map(({ value }) => value)].flatMap((term) => this.of(term, file));
    return given.length > 0 ? given : declared;
  }

  #returned({ file, fact }: CodeFunction): Types {
    return this.#once(`result ${fact.id}`, () => {
      const declared = this.annotation(fact.type, file);
      if (saysMuch(declared)) return declared;
      // What a function yields is listed with what it returns, so it cannot be told from that.
      const returned = fact.returns.flatMap((term) => this.of(term, file));
      return returned.length > 0 ? returned : declared;
    });
  }

  /** The declaration that a name means on a type. */
  declared(type: Type, name: string): SymbolId | undefined {
    const id = type.kind === "module" ? type.id : classOf(type);
    const owners = id ? [id] : (type.kind === "outside" && type.mixins) || [];
    return owners.map((owner) => this.#classes.member(owner, name)).find(Boolean);
  }

  member(owners: Types, name: string): Types {
    return union(
      owners.flatMap((type) => {
        const id = this.declared(type, name);
        return id ? this.#reached(id, [type]) : this.#undeclared(type, name);
      }),
    );
  }

  #undeclared(self: Type, name: string): Types {
    const entry = self.kind === "record" && self.entries.findLast(([key]) => key === name)?.[1];
    const known = entry || this.#ask((rules) => rules.member?.(self, name, this.#project));
    if (known) return known;
    if (self.kind !== "outside") return [{ kind: "outside", name: memberName("#", name), self }];
    const { library } = this.#project.program.folder;
    return [{ kind: "outside", name: library.usualName(memberName(self.name, name)), self }];
  }

  /** What calling these gives. An outside function that no rule knows gives an object of its own name. */
  result(callees: Types, site?: CallSite): Types {
    const args = (site?.fact.args ?? []).map((term) => (): Types => (site ? this.of(term, site.file) : []));
    return union(
      callees.flatMap((callee): Types => {
        const known = this.#ask((rules) => rules.result?.(callee, args, this.#project, site));
        if (known) return known;
        if (callee.kind === "class") return [objectOf(callee.id)];
        const declared = callee.kind === "function" && this.#project.program.code.function(callee.id);
        if (declared) return this.#returned(declared);
        if (callee.kind === "object") return callee.id === this.#classOfMethod(site) ? [callee] : [];
        return callee.kind === "outside" && !callee.name.startsWith("#")
          ? [{ kind: "outside", name: callee.name }]
          : [];
      }),
    );
  }

  /** The `cls` of a class method is written as `self` is, so calling that makes an object. */
  #classOfMethod(site: CallSite | undefined): SymbolId | undefined {
    return site?.fact.callee.kind === "self" ? site.fact.callee.type : undefined;
  }
}

export const typerOf = perProject((project) => new Typer(project));
