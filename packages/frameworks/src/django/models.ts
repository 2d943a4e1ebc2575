import { append, namedKey, nameOfId, pathOfId, type SymbolId } from "@codereach/model";
import { lastName } from "../folding/names.js";
import { textOf } from "../folding/values.js";
import type { Project } from "../framework.js";
import { type Classes, classesOf, type Field } from "../typing/classes.js";
import { perProject } from "../typing/memo.js";
import { argumentOf, type Written, wordsIn } from "../typing/written.js";
import { settingsNamed } from "./settings.js";

/** Django's own user stands for a model too, because the project's models point at it. */
export const USER = "pypi:django:#contrib.auth.models.User";

/** The other end of a relation has no declaration, so its name is a key that the field serves. */
export const relationKey = namedKey("relation", { scope: "repository", joins: "all" });

const BASE = /^pypi:django:#(?:contrib\.gis\.)?db\.models\.(?:base\.)?Model$/;
const USER_BASE = /^pypi:django:#contrib\.auth\.\w+\.(?:Abstract(?:Base)?User|PermissionsMixin)$/;
const OWN_FIELD = /^pypi:django:#(?:\w+\.)*db\.models\.(?:\w+\.)*(?:\w*Field|ForeignKey)$/;
const ANY_FIELD = /(?:Field|ForeignKey|GenericRelation|TaggableManager)$/;
const RELATION = /(?:ForeignKey|OneToOneField|ManyToManyField|GenericRelation)$/;

/** Migrations describe the past. */
export const isMigration = (path: string): boolean => /(?:^|\/)migrations\/\d\w*\.py$/.test(path);

export interface ModelField extends Field {
  /** The last name of its class. */
  type: string;
  /** The model that a relation leads to. */
  target?: string | undefined;
}

/** A relation as its target sees it. */
export interface Reverse {
  field: ModelField;
  /** The model that holds the field. */
  source: SymbolId;
  target: string;
  accessor: string;
  queryName: string;
}

export const isToMany = ({ type }: ModelField): boolean => /ManyToMany|GenericRelation/.test(type);

/** The name of the application that a module lies in. */
export const labelOf = (id: SymbolId): string =>
  /(\w+)\/models(?:\/.*)?\.py$/.exec(pathOfId(id))?.[1] ?? pathOfId(id).split("/").at(-2) ?? "";

/** The models of a repository, with their fields and the relations that point at them. */
export class Models {
  readonly all: SymbolId[];
  readonly user: string;
  /** The name of every field of any model. */
  readonly fieldNames = new Set<string>();
  readonly #project: Project;
  readonly #classes: Classes;
  readonly #fields = new Map<string, Map<string, ModelField>>();
  readonly #byId = new Map<SymbolId, ModelField>();
  readonly #byName = new Map<string, SymbolId[]>();
  readonly #reverses = new Map<string, Reverse[]>();

  constructor(project: Project) {
    const classes = classesOf(project);
    this.#project = project;
    this.#classes = classes;
    const isModel = (id: SymbolId): boolean =>
      classes.extends(id, BASE) ||
      classes.extends(id, USER_BASE) ||
      (classes.lineage(id).outside.length > 0 &&
        [...classes.fields(id).values()].some((it) => classes.makerOf(it, OWN_FIELD)));
    this.all = classes.all.filter((id) => !isMigration(pathOfId(id)) && isModel(id));
    for (const id of this.all) append(this.#byName, nameOfId(id).toLowerCase(), id);
    const [setting] = settingsNamed(project.program.folder, "AUTH_USER_MODEL");
    this.user = (setting && this.named(textOf(setting.value) ?? "")) ?? USER;
    this.#fields.set(USER, new Map());
    for (const id of this.all) this.#fields.set(id, new Map());
    for (const id of this.all) for (const field of classes.fields(id).values()) this.#add(id, field);
  }

  #add(model: SymbolId, declared: Field): void {
    const { made, name, fact } = declared;
    const maker = this.#classes.makerOf(declared, ANY_FIELD);
    if (!made || !maker) return;
    const field: ModelField = { ...declared, type: lastName(maker) };
    if (RELATION.test(maker)) field.target = this.#targetOf(argumentOf(made, 0, "to"), model);
    this.#fields.get(model)?.set(name, field);
    this.fieldNames.add(name);
    const home = this.#classes.lineage(model).classes.find((it) => this.#classes.ownMembers(it).get(name) === fact.id);
    if (home === model || !this.#byId.has(fact.id)) this.#byId.set(fact.id, field);
    // Each model that inherits a relation from an abstract one has a relation of its own.
    if (!field.target || field.type === "GenericRelation" || this.#isAbstract(model)) return;
    if (home && home !== model && !this.#isAbstract(home)) return;
    const lower = nameOfId(model).toLowerCase();
    const option = (key: string): string | undefined =>
      wordsIn(this.#project.program.code, argumentOf(made, null, key))[0]
        ?.text.replace("%(class)s", lower)
        .replace("%(app_label)s", labelOf(model));
    const related =
      option("related_name") ??
      wordsIn(this.#project.program.code, this.option(model, "default_related_name"))[0]?.text;
    if (related?.endsWith("+")) return;
    const accessor = related ?? (field.type.endsWith("OneToOneField") ? lower : `${lower}_set`);
    const queryName = option("related_query_name") ?? related ?? lower;
    append(this.#reverses, field.target, { field, source: model, target: field.target, accessor, queryName });
  }

  #isAbstract(id: SymbolId): boolean {
    const term = this.option(id, "abstract")?.term;
    return term?.kind === "literal" && term.value === true;
  }

  /** A setting in a class's own `Meta`. */
  option(id: SymbolId, name: string): Written | undefined {
    const meta = this.#classes.ownMembers(id).get("Meta");
    const { file, fact } = (meta && this.#classes.ownFields(meta).find((it) => it.name === name)) || {};
    return file && fact?.value && { term: fact.value, file, owner: fact.id };
  }

  #targetOf(written: Written | undefined, model: SymbolId): string | undefined {
    if (!written) return undefined;
    const { folder, scope } = this.#project.program;
    const value = folder.fold(written.term, written.file, scope);
    if (value.kind === "class") return this.has(value.id) ? value.id : undefined;
    if (value.kind === "outside")
      return /\.(?:AUTH_USER_MODEL|get_user_model)$/.test(value.name)
        ? this.user
        : value.name === USER
          ? USER
          : undefined;
    const name = textOf(value) ?? "";
    return name === "self" ? model : this.named(name, model);
  }

  /** The model that `Order` or `shop.Order` means. */
  named(written: string, near?: SymbolId): string | undefined {
    if (written === "auth.User") return USER;
    const [name = "", label = near && labelOf(near)] = written.split(".").reverse();
    const namesakes = this.#byName.get(name.toLowerCase()) ?? [];
    return namesakes.find((id) => labelOf(id) === label) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
  }

  has(model: string): boolean {
    return this.#fields.has(model);
  }

  fieldsOf(model: string): ReadonlyMap<string, ModelField> {
    return this.#fields.get(model) ?? new Map();
  }

  field(id: SymbolId): ModelField | undefined {
    return this.#byId.get(id);
  }

  reversesOf(model: string): Reverse[] {
    const owners = model === USER ? [USER] : this.#classes.lineage(model).classes;
    return owners.flatMap((it) => this.#reverses.get(it) ?? []);
  }

  /** Whether a model has no base but Django's and the project's own. */
  isClosed(model: string): boolean {
    return model !== USER && this.#classes.isClosed(model, BASE);
  }

  /** Whether a name that a model lacks is known to be no member of it. Other packages may give a user any. */
  lacks(model: string, name: string): boolean {
    return this.isClosed(model) && !this.#classes.heirDeclares(model, name);
  }
}

export const modelsOf = perProject((project) => new Models(project));

export const relationName = (model: string, name: string): string =>
  `${model === USER ? "User" : nameOfId(model)}.${name}`;
