import { append, nameOfId, type StoredName, type SymbolId } from "@codereach/model";
import { itemsOf, symbolOf } from "../folding/values.js";
import type { Project } from "../framework.js";
import { classesOf } from "../typing/classes.js";
import { useUnnamed, useWord } from "../typing/uses.js";
import {
  argumentOf,
  entriesIn,
  itemsIn,
  partOf,
  valueOfVariable,
  type Word,
  wordOf,
  wordsIn,
} from "../typing/written.js";
import { useLookup } from "./lookups.js";
import { modelsOf, relationKey, relationName } from "./models.js";
import type { Queries } from "./queries.js";
import { servedBy } from "./typing.js";

const MODEL_OPTIONS = [
  "ordering",
  "unique_together",
  "index_together",
  "get_latest_by",
  "order_with_respect_to",
  "indexes",
  "constraints",
];
/** The attributes of forms, serializers, views and admin classes that list fields, as items or as keys. */
const LISTS =
  /^(?:fields|exclude|ordering|fieldsets|actions|date_hierarchy|list_(?:display(?:_links)?|filter|editable|select_related)|filter_(?:horizontal|vertical)|(?:read_?only|raw_id|search|autocomplete|prepopulated|radio|filterset|ordering)_fields|(?:lookup|slug|date)_field|widgets|labels|help_texts|extra_kwargs)$/;
const SERIALIZER = /^pypi:djangorestframework:#serializers\./;
const FORM = /^pypi:django:#forms\./;

/** Adds what each model's fields declare, and the fields that its options name. */
export function deriveModels(project: Project, queries: Queries): void {
  const { findings, program } = project;
  const models = modelsOf(project);
  const classes = classesOf(project);
  for (const model of models.all) {
    for (const { fact, made, target } of models.fieldsOf(model).values()) {
      if (!made) continue;
      if (!argumentOf(made, null, "db_column")) findings.stored("column", fact);
      const through = wordsIn(program.code, argumentOf(made, null, "through"));
      for (const word of [...(target ? wordsIn(program.code, argumentOf(made, 0, "to")) : []), ...through]) {
        const id = models.named(word.text, model);
        const start = word.text.indexOf(".") + 1;
        if (id && program.code.class(id)) useWord(project, partOf(word, start, word.text.slice(start)), id);
      }
    }
    for (const name of MODEL_OPTIONS) queries.expressions(model, models.option(model, name), true);
    for (const name of ["USERNAME_FIELD", "EMAIL_FIELD", "REQUIRED_FIELDS"])
      queries.expressions(model, valueOfVariable(program.code, classes.ownMembers(model).get(name)), true);
  }
  for (const { field, target, accessor, queryName } of [...models.all, models.user].flatMap((it) =>
    models.reversesOf(it),
  )) {
    for (const name of [accessor, queryName])
      findings.key(relationKey("serve", relationName(target, name), { from: field.fact.id, site: field.fact.at }));
  }
}

/** The models that each admin class is registered for. Registering is what uses the class. */
function adminModels(project: Project): Map<SymbolId, SymbolId[]> {
  const { program } = project;
  const registered = new Map<SymbolId, SymbolId[]>();
  const pairs = [
    ...program.annotations("contrib.admin.register").map((call) => [call.annotated, ...call.args]),
    ...program
      .calls(["contrib.admin.site.register", "contrib.admin.AdminSite.register"])
      .map((call) => [call.argument(1, "admin_class"), call.argument(0)]),
  ];
  for (const [admin, ...given] of pairs) {
    const id = admin && symbolOf(admin);
    for (const model of given.flatMap(itemsOf).flatMap((it) => symbolOf(it) ?? []))
      if (id) append(registered, id, model);
  }
  return registered;
}

function namesIn(project: Project, id: SymbolId, attribute: string): Word[] {
  const { code } = project.program;
  const value = valueOfVariable(code, id);
  const entries = entriesIn(code, value);
  if (attribute === "fieldsets")
    return entries.flatMap(([key, inner]) => (key.text === "fields" ? wordsIn(code, inner) : []));
  return [...itemsIn(code, value).flatMap(wordOf), ...entries.map(([key]) => key)];
}

/** Adds the fields that forms, serializers, views and admin classes list. */
export function deriveFieldLists(project: Project): void {
  const { findings, program } = project;
  const models = modelsOf(project);
  const classes = classesOf(project);
  const admins = adminModels(project);
  for (const id of classes.all.filter((it) => classes.extends(it, /^pypi:django/) && !models.has(it))) {
    const stored: StoredName | undefined = classes.extends(id, SERIALIZER)
      ? "json-key"
      : classes.extends(id, FORM)
        ? "form-field"
        : undefined;
    const declared = classes.ownFields(id).filter((field) => field.made && stored);
    for (const { fact } of declared) if (stored) findings.stored(stored, fact);
    const [registered, other] = admins.get(id) ?? [];
    const model = other ? undefined : (servedBy(project, id) ?? registered);
    if (!model || !models.has(model)) continue;
    for (const word of declared.flatMap(({ made }) =>
      made ? wordsIn(program.code, argumentOf(made, null, "source")) : [],
    ))
      useLookup(project, model, word, true);
    const fields = models.fieldsOf(model);
    const meta = classes.ownMembers(id).get("Meta");
    for (const { name, fact } of [...classes.ownFields(id), ...(meta ? classes.ownFields(meta) : [])]) {
      const words = LISTS.test(name) ? namesIn(project, fact.id, name) : [];
      for (const word of words) {
        const own = classes.member(id, word.text);
        const isOwn = own && own !== fact.id && !LISTS.test(nameOfId(own));
        const field = fields.get(word.text);
        if (isOwn) useWord(project, word, own);
        else if (name !== "actions") useLookup(project, model, word, true);
        if (isOwn && field) useUnnamed(project, word, field.fact.id);
      }
      if (!stored || (name !== "fields" && name !== "exclude")) continue;
      const listed = new Set(words.map(({ text }) => text));
      for (const field of fields.values()) {
        if (!listed.has("__all__") && listed.has(field.name) !== (name === "fields")) continue;
        findings.stored(stored, field.fact);
        if (!listed.has(field.name)) useUnnamed(project, { from: fact.id, site: fact.at }, field.fact.id);
      }
    }
  }
}
