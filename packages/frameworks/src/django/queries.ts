import { byKeys, type Position } from "@codereach/model";
import type { CallSite, CodeFile } from "../folding/code.js";
import { lastName, writtenNames } from "../folding/names.js";
import type { Project } from "../framework.js";
import { classesOf } from "../typing/classes.js";
import { typerOf } from "../typing/typer.js";
import {
  argumentOf,
  entriesIn,
  inCall,
  itemsIn,
  keywordsOf,
  type Written,
  wordOf,
  wordsIn,
} from "../typing/written.js";
import { useLookup } from "./lookups.js";
import { isMigration, modelsOf } from "./models.js";
import { modelAmong, modelOf, queriedBy } from "./typing.js";

/** The methods whose keywords are lookups or fields. */
const BY_KEYWORD =
  /^a?(?:filter|exclude|get|create|update|(?:get|update)_or_create|create_(?:super)?user|get_(?:object|list)_or_404)$/;
/** The methods whose strings are fields. */
const BY_STRING =
  /^a?(?:order_by|values|values_list|only|defer|distinct|select_related|prefetch_related|latest|earliest|bulk_update)$/;
/** The methods that only take expressions. */
const BY_EXPRESSION = /^a?(?:annotate|alias|aggregate|bulk_create)$/;
/** The keywords of any of them that hold the names of fields. */
const FIELD_LIST = /^(?:fields|include|(?:update|unique)_fields)$/;

const EXPRESSION = /^pypi:django:#(?:db\.models|contrib\.postgres\.(?:aggregates|search|indexes))\./;
/** Their strings are values, SQL, or the fields of another query. */
const OPAQUE = /^(?:Value|RawSQL|OuterRef|Subquery|Exists|SearchQuery|\w+Field|ForeignKey)$/;
const ONLY_FIRST = /^(?:Extract|Trunc|Collate|StringAgg|Trigram\w+|Prefetch|FilteredRelation)$/;

const compare = byKeys<Position>(
  ({ line }) => line,
  ({ column }) => column,
);

/** Finds the fields that queries and their expressions name. */
export class Queries {
  readonly #project: Project;
  readonly #followed = new Set<CallSite>();

  constructor(project: Project) {
    this.#project = project;
  }

  #expressionName({ fact: { callee }, file }: CallSite): string | undefined {
    const name = callee.kind === "outside" ? classesOf(this.#project).outsideNames(callee, file)[0] : undefined;
    return name && EXPRESSION.test(name) ? lastName(name) : undefined;
  }

  /** Follows `Q`, `F` and the functions of the database in a value. With `hasNames`, its own strings are fields too. */
  expressions(model: string | undefined, written: Written | undefined, hasNames = false): void {
    for (const item of itemsIn(this.#project.program.code, written)) {
      if (hasNames) for (const word of wordOf(item)) useLookup(this.#project, model, word);
      const site = item.term.kind === "result" ? item.file.calls[item.term.call] : undefined;
      if (site) this.#expression(model, site);
    }
  }

  #expression(model: string | undefined, site: CallSite): void {
    const { callee, args } = site.fact;
    // `F("created").desc()`
    if (callee.kind === "member" && /^(?:asc|desc)$/.test(callee.name))
      this.expressions(model, inCall(site, callee.of));
    const name = this.#expressionName(site);
    if (!name || OPAQUE.test(name)) return;
    this.#followed.add(site);
    const isCondition = name === "Q" || name === "When";
    for (const [index, term] of args.entries())
      this.expressions(model, inCall(site, term), !isCondition && (index === 0 || !ONLY_FIRST.test(name)));
    for (const [word, value] of keywordsOf(this.#project.program.code, site)) {
      const hasNames = FIELD_LIST.test(word.text) || /^(?:then|order_by|partition_by)$/.test(word.text);
      if (isCondition && word.text !== "then") useLookup(this.#project, model, word);
      this.expressions(model, value, hasNames && name !== "Q");
    }
  }

  #query(model: string | undefined, site: CallSite, method: string): void {
    const { code } = this.#project.program;
    for (const term of site.fact.args) this.expressions(model, inCall(site, term), BY_STRING.test(method));
    for (const [word, value] of keywordsOf(code, site)) {
      const isDefaults = /_or_create$/.test(method) && /^(?:create_)?defaults$/.test(word.text);
      const words = isDefaults ? entriesIn(code, value).map(([key]) => key) : BY_KEYWORD.test(method) ? [word] : [];
      for (const each of words) useLookup(this.#project, model, each, /create/.test(method));
      this.expressions(model, value, !BY_KEYWORD.test(method) && FIELD_LIST.test(word.text));
    }
  }

  /** Follows one call, and returns the model that it queries. */
  #call(site: CallSite): string | undefined {
    const project = this.#project;
    const { code } = project.program;
    const { file, fact } = site;
    const [method = ""] = writtenNames(fact.callee, file.facts);
    const typer = typerOf(project);
    const callees = typer.of(fact.callee, file);
    const made = callees.every(({ kind }) => kind !== "function") ? modelAmong(project, callees) : undefined;
    if (made) for (const [word] of keywordsOf(code, site)) useLookup(project, made, word, true);
    const receivers = callees.flatMap(
      (type) => ((type.kind === "outside" || type.kind === "function") && type.self) || [],
    );
    if (/^a?(?:save|refresh_from_db)$/.test(method)) {
      const words = ["update_fields", "fields"].flatMap((name) => wordsIn(code, argumentOf(site, null, name)));
      for (const word of words) useLookup(project, modelAmong(project, receivers), word);
    }
    if (![BY_KEYWORD, BY_STRING, BY_EXPRESSION].some((it) => it.test(method))) return undefined;
    const isShortcut = callees.some((type) => type.kind === "outside" && /^pypi:django.*_or_404$/.test(type.name));
    const [model, other] = new Set(
      isShortcut
        ? typer.of(fact.args[0], file).map((type) => modelOf(project, type))
        : receivers.map((type) => queriedBy(project, type)),
    );
    if (model && !other) {
      // A method of the project's own takes its own arguments.
      if (callees.every(({ kind }) => kind === "outside")) this.#query(model, site, method);
      return model;
    }
    const isUnknown = receivers.every((type) => type.kind === "outside" && type.name.startsWith("#"));
    if (other || isShortcut || (fact.callee.kind === "member" && !fact.callee.key && isUnknown))
      this.#query(undefined, site, method);
    return undefined;
  }

  inFile(file: CodeFile): void {
    const queries = file.calls.flatMap((site) => {
      const model = this.#call(site);
      return model ? { model, ...site.fact } : [];
    });
    // An operator hides its operands from the terms, but they still stand inside their query.
    for (const site of file.calls.toReversed()) {
      if (this.#followed.has(site)) continue;
      const around = queries.find(
        ({ at, span }) => compare(at, site.fact.at) < 0 && compare(site.fact.at, span.end) < 0,
      );
      this.#expression(around?.model, site);
    }
  }
}

/** Adds the uses of fields in every query. `queries` has already followed the options of classes. */
export function deriveQueries(project: Project, queries: Queries): void {
  if (modelsOf(project).all.length === 0) return;
  for (const file of classesOf(project).files) if (!isMigration(file.path)) queries.inFile(file);
}
