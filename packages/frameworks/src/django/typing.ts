import { type SymbolId, unique } from "@codereach/model";
import { lastName } from "../folding/names.js";
import type { Project } from "../framework.js";
import { classesOf, type Field } from "../typing/classes.js";
import { perProject } from "../typing/memo.js";
import { classOf, listOf, objectOf, type Type, type Types, type TypingRules, tupleOf } from "../typing/type.js";
import { typerOf } from "../typing/typer.js";
import { missWord, useWord } from "../typing/uses.js";
import { argumentOf, partOf, valueOfVariable, wordsIn } from "../typing/written.js";
import { missOnModel, useField } from "./lookups.js";
import { isToMany, modelsOf, USER } from "./models.js";
import { SETTINGS, useSetting } from "./setting-uses.js";

/** A manager and a queryset have the same methods, so they are one type. `ROWS` gives tuples or records, not objects. */
const QUERY = "pypi:django:#QuerySet";
const ROWS = "pypi:django:#ValuesQuerySet";
const PAGES = "pypi:django:#core.paginator.Paginator";
const QUERY_CLASS =
  /^pypi:django:#(?:db\.models\.(?:\w+\.)?(?:QuerySet|Manager|BaseManager)|contrib\.auth\.\w+\.(?:Base)?UserManager)(?:\.from_queryset)?$/;
const REQUEST = /^pypi:django(?:restframework)?:#[\w.]*Request$/;

const CHAINS =
  /^(?:all|none|filter|exclude|annotate|alias|order_by|reverse|distinct|union|intersection|difference|select_related|prefetch_related|select_for_update|extra|defer|only|using|db_manager|get_queryset|raw|a?iterator|a?bulk_create)$/;
const GIVES_ONE = /^a?(?:get|create|first|last|latest|earliest|create_user|create_superuser|get_by_natural_key)$/;
const OTHER_QUERY_API =
  /^(?:_\w+|a?(?:count|exists|contains|aggregate|update|delete|in_bulk|bulk_update|explain|add|remove|set|clear|(?:get|update)_or_create|create_(?:super)?user|get_by_natural_key)|values(?:_list)?|date(?:time)?s|query|model|db|name|ordered|through|instance|as_manager|from_queryset|complex_filter|fetch_mode|resolve_expression|normalize_email|make_random_password|with_perm|use_in_migrations|contribute_to_class|deconstruct|check)$/;
/** The members that Django gives every model. */
export const MODEL_API =
  /^(?:_\w+|a?(?:save|delete|refresh_from_db)|save_base|objects|DoesNotExist|MultipleObjectsReturned|NotUpdated|(?:full_)?clean\w*|validate_\w+|get_(?:deferred_fields|constraints|(?:next|previous)_\w+)|serializable_value|from_db|check|unique_error_message)$/;

export const objectsOf = (model: string): Types =>
  model === USER ? [{ kind: "outside", name: USER }] : [objectOf(model)];

/** The model that a type is, or that it is a query of. */
export function modelOf(project: Project, type: Type | undefined): string | undefined {
  if (type?.kind === "outside") {
    if (type.name === QUERY || type.name === ROWS) return modelOf(project, type.self);
    return type.name === USER ? USER : undefined;
  }
  const id = classOf(type);
  return id && modelsOf(project).has(id) ? id : undefined;
}

export const modelAmong = (project: Project, types: Types): string | undefined => {
  const [only, other] = unique(types.flatMap((type) => modelOf(project, type) ?? []));
  return other ? undefined : only;
};

/** The project's own classes behind a manager: `Own()`, `OwnQuerySet.as_manager()` or `Own.from_queryset(Other)()`. */
function managerClasses(project: Project, { made, file }: Field): SymbolId[] | undefined {
  if (!made) return undefined;
  const classes = classesOf(project);
  const { callee } = made.fact;
  const inner = callee.kind === "result" ? file.calls[callee.call]?.fact : undefined;
  const named = [callee, ...(inner ? [inner.callee, ...inner.args] : [])].map((it) =>
    it.kind === "member" ? it.of : it,
  );
  const own = named.flatMap((it) =>
    it.kind === "symbol" && project.program.code.class(it.id) && classes.extends(it.id, QUERY_CLASS) ? it.id : [],
  );
  const isManager = own.length > 0 || classes.outsideNames(callee, file).some((name) => QUERY_CLASS.test(name));
  return isManager ? own : undefined;
}

const managerTable = perProject((project) => {
  const ownOf = (model: SymbolId): SymbolId[] =>
    unique([...classesOf(project).fields(model).values()].flatMap((field) => managerClasses(project, field) ?? []));
  return new Map(modelsOf(project).all.map((model) => [model, ownOf(model)]));
});

const managersOf = (project: Project, model: string): SymbolId[] => managerTable(project).get(model) ?? [];

export function queryOf(project: Project, model: string): Types {
  const holds = objectsOf(model);
  return [{ kind: "outside", name: QUERY, self: holds[0], holds, mixins: managersOf(project, model) }];
}

/** The model that the methods of a type query: a query, or one of the project's managers. */
export function queriedBy(project: Project, type: Type | undefined): string | undefined {
  if (type?.kind === "outside") return type.name === QUERY || type.name === ROWS ? modelOf(project, type) : undefined;
  if (type?.kind !== "object" || !classesOf(project).extends(type.id, QUERY_CLASS)) return undefined;
  const served = modelsOf(project).all.filter((model) => managersOf(project, model).includes(type.id));
  // The models that inherit a manager come after the one that declares it.
  return served.find((model) => served.every((it) => classesOf(project).lineage(it).classes.includes(model)));
}

/** The model that a view, a form, a serializer or an admin class names. */
export function servedBy(project: Project, id: SymbolId): string | undefined {
  const classes = classesOf(project);
  const meta = classes.member(id, "Meta");
  const holders = [meta && classes.member(meta, "model"), classes.member(id, "model"), classes.member(id, "queryset")];
  const written = holders.flatMap((it) => valueOfVariable(project.program.code, it) ?? []);
  return written.map(({ term, file }) => modelAmong(project, typerOf(project).of(term, file))).find(Boolean);
}

const isOfDjango = (project: Project, id: SymbolId): boolean => classesOf(project).extends(id, /^pypi:django/);

function memberOfModel(project: Project, model: string, name: string): Types | undefined {
  if (/^(?:objects|_default_manager|_base_manager)$/.test(name)) return queryOf(project, model);
  const reverse = modelsOf(project)
    .reversesOf(model)
    .find(({ accessor }) => accessor === name);
  if (!reverse) return undefined;
  return reverse.field.type.endsWith("OneToOneField") ? objectsOf(reverse.source) : queryOf(project, reverse.source);
}

function resultOfQuery(project: Project, query: Type, model: string, method: string): Types {
  const isRows = query.kind === "outside" && query.name === ROWS;
  if (CHAINS.test(method)) return isRows ? [query] : queryOf(project, model);
  if (/^values(?:_list)?$/.test(method)) return [{ kind: "outside", name: ROWS, self: objectsOf(model)[0] }];
  if (isRows) return [];
  if (/^a?(?:get|update)_or_create$/.test(method)) return tupleOf(objectsOf(model), []);
  return GIVES_ONE.test(method) || method === "model" ? objectsOf(model) : [];
}

const queryClasses = perProject((project) =>
  classesOf(project).all.filter((id) => classesOf(project).extends(id, QUERY_CLASS)),
);

/** Managers hand out each other's querysets, so a name is only missing if none of the project's has it. */
function queryLacks(project: Project, query: Type, name: string): boolean {
  const classes = classesOf(project);
  const own = query.kind === "outside" ? (query.mixins ?? []) : query.kind === "object" ? [query.id] : [];
  return (
    own.length > 0 &&
    ![CHAINS, GIVES_ONE, OTHER_QUERY_API].some((api) => api.test(name)) &&
    own.every((id) => classes.isClosed(id, QUERY_CLASS)) &&
    !queryClasses(project).some((id) => classes.member(id, name))
  );
}

export const djangoTyping: TypingRules = {
  annotation(name, [first = []], project) {
    const model = QUERY_CLASS.test(name) ? modelAmong(project, first) : undefined;
    return model ? queryOf(project, model) : undefined;
  },

  variable(id, project) {
    const models = modelsOf(project);
    const field = models.field(id);
    if (field) return !field.target ? [] : isToMany(field) ? queryOf(project, field.target) : objectsOf(field.target);
    const model = id.slice(0, id.lastIndexOf("."));
    const declared = models.has(model)
      ? classesOf(project)
          .ownFields(model)
          .find(({ fact }) => fact.id === id)
      : undefined;
    if (!declared || !managerClasses(project, declared)) return undefined;
    // The manager of a base class serves whichever model it is read from.
    return classesOf(project).heirsOf(model).length > 0 && models.option(model, "abstract")
      ? []
      : queryOf(project, model);
  },

  member(of, name, project) {
    const model = queriedBy(project, of) ? undefined : modelOf(project, of);
    if (model) return memberOfModel(project, model, name);
    const id = classOf(of);
    if (of.kind === "outside" && name === "object_list" && of.name === PAGES) return listOf(of.holds ?? []);
    const isRequest = id ? classesOf(project).extends(id, REQUEST) : of.kind === "outside" && REQUEST.test(of.name);
    if (isRequest) return name === "user" ? objectsOf(modelsOf(project).user) : undefined;
    if (!id || !isOfDjango(project, id)) return undefined;
    if (name === "request") return [{ kind: "outside", name: "pypi:django:#http.HttpRequest" }];
    const served = name === "object" || name === "instance" ? servedBy(project, id) : undefined;
    return served ? objectsOf(served) : undefined;
  },

  result(callee, args, project, site) {
    if (callee.kind === "function") {
      // A method of the project's queryset that is annotated with its own class still gives this query.
      const model = queriedBy(project, callee.self);
      const own = model ? typerOf(project).result([{ kind: "function", id: callee.id }]) : [];
      const isQuery = own.some((type) => type.kind === "object" && classesOf(project).extends(type.id, QUERY_CLASS));
      return model && isQuery ? queryOf(project, model) : undefined;
    }
    if (callee.kind !== "outside") return undefined;
    const { self, name } = callee;
    const method = lastName(name);
    const queried = queriedBy(project, self);
    if (self && queried) return resultOfQuery(project, self, queried, method);
    const id = classOf(self);
    const served = id && isOfDjango(project, id) ? servedBy(project, id) : undefined;
    if (served && /^(?:get_object|save)$/.test(method)) return objectsOf(served);
    if (served && /^(?:get|filter)_queryset$/.test(method)) return queryOf(project, served);
    if (!name.startsWith("pypi:django")) return undefined;
    if (method === "get_user_model" || method === "authenticate") return objectsOf(modelsOf(project).user);
    if (self?.kind === "outside" && self.name === PAGES && /^(?:get_)?page$/.test(method)) return [self];
    const given = /_or_404$|^Paginator$/.test(method) ? modelAmong(project, args[0]?.() ?? []) : undefined;
    if (given && method === "Paginator") return [{ kind: "outside", name: PAGES, holds: objectsOf(given) }];
    if (given) return method.includes("list") ? listOf(objectsOf(given)) : objectsOf(given);
    if (!site || name !== "pypi:django:#apps.apps.get_model") return undefined;
    const words = [0, 1].flatMap((index) => wordsIn(project.program.code, argumentOf(site, index)));
    const model = modelsOf(project).named(words.map(({ text }) => text).join("."));
    return model ? objectsOf(model) : [];
  },

  use(of, name, place, project) {
    const word = { ...place, text: name };
    if (of.kind === "outside" && of.name === SETTINGS) return useSetting(project, word, true);
    if (queriedBy(project, of)) {
      if (queryLacks(project, of, name)) missWord(project, word);
      return true;
    }
    const model = modelOf(project, of);
    if (!model) return false;
    const isAccessor = modelsOf(project)
      .reversesOf(model)
      .some(({ accessor }) => accessor === name);
    if (!isAccessor && MODEL_API.test(name)) return true;
    const shown = /^get_(\w+)_display$/.exec(name)?.[1];
    const field = shown && modelsOf(project).fieldsOf(model).get(shown);
    if (field) useWord(project, partOf(word, "get_".length, shown), field.fact.id);
    else if (shown) missOnModel(project, model, partOf(word, "get_".length, shown));
    else if (useField(project, model, word) === null) missOnModel(project, model, word);
    return true;
  },
};
