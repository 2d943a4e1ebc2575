import type { SymbolId, Term } from "@codereach/model";
import type { CallSite } from "../folding/code.js";
import { lastName, members } from "../folding/names.js";
import type { Framework, Project } from "../framework.js";
import { pythonBuiltins } from "../python/builtins.js";
import { classesOf, type Field } from "../typing/classes.js";
import { classOf, objectOf, type TypingRules } from "../typing/type.js";
import { typerOf } from "../typing/typer.js";
import { doubtWord, missWord, useHooks, useUnnamed, useWord } from "../typing/uses.js";
import { argumentOf, entriesIn, inCall, keywordsOf, type Word, wordsIn } from "../typing/written.js";

const BASE =
  /^pypi:(?:pydantic|pydantic-settings|sqlmodel):#(?:\w+\.)*(?:BaseModel|BaseSettings|GenericModel|SQLModel)$/;
const SETTINGS = /BaseSettings$/;
const MODEL_API =
  /^(?:_\w+|model_\w+|parse_\w+|dict|json|copy|schema\w*|from_orm|construct|validate|update_forward_refs|sqlmodel_update|metadata)$/;
const MAKES = /^(?:model_(?:validate\w*|construct|copy)|parse_\w+|from_orm|construct|validate|copy|sqlmodel_update)$/;
const VALIDATORS = members(["", "v1", "functional_validators"], ["field_validator", "validator", "field_serializer"]);
const DECORATORS = [...VALIDATORS, "model_validator", "root_validator", "model_serializer", "computed_field"];

const isModel = (project: Project, id: SymbolId | undefined): id is SymbolId =>
  id !== undefined && classesOf(project).extends(id, BASE);

const fieldsOf = (project: Project, id: SymbolId): Field[] =>
  [...classesOf(project).fields(id).values()].filter(
    ({ name, fact: { type } }) =>
      type && !/^(?:_|model_config$)/.test(name) && !(type.kind === "outside" && type.key.endsWith("ClassVar")),
  );

/** The value that a model's configuration gives an option, in either of its two forms. */
function optionOf(project: Project, id: SymbolId, name: string): Term | undefined {
  const classes = classesOf(project);
  const { code } = project.program;
  const nested = classes.member(id, "Config");
  const config = classes.fields(id).get("model_config");
  const entries = config?.fact.value ? entriesIn(code, { term: config.fact.value, file: config.file, owner: id }) : [];
  const given = config?.made?.fact.named?.[name] ?? entries.find(([key]) => key.text === name)?.[1].term;
  return given ?? (nested ? classes.fields(nested).get(name)?.fact.value : undefined);
}

const aliasOf = (project: Project, { made }: Field): string | undefined =>
  made &&
  ["validation_alias", "alias"].flatMap((name) => wordsIn(project.program.code, argumentOf(made, null, name)))[0]?.text;

function isRequired(project: Project, field: Field): boolean {
  const { fact, made } = field;
  if (!made || !classesOf(project).makerOf(field, /[#.]Field$/))
    return !fact.value && !JSON.stringify(fact.type).includes("Annotated");
  const [first] = made.fact.args;
  // An ellipsis, which marks a required field, has no known value.
  return (
    (!first || (first.kind === "unknown" && !first.name)) &&
    !made.fact.named?.default &&
    !made.fact.named?.default_factory
  );
}

const isClosed = (project: Project, id: SymbolId): boolean => {
  const extra = optionOf(project, id, "extra");
  return classesOf(project).isClosed(id, BASE) && (!extra || (extra.kind === "text" && extra.value !== "allow"));
};

function useField(project: Project, id: SymbolId, word: Word, isFatal: boolean): void {
  const field = classesOf(project).fields(id).get(word.text);
  if (field) useWord(project, word, field.fact.id);
  else (isFatal ? missWord : doubtWord)(project, word);
}

/** A keyword that is no field is dropped in silence, so it only fails where extras are forbidden or a field goes without. */
function deriveConstruction(project: Project, id: SymbolId, site: CallSite): void {
  const classes = classesOf(project);
  const fields = fieldsOf(project, id);
  const words = keywordsOf(project.program.code, site).map(([word]) => word);
  const given = new Set(words.map(({ text }) => text));
  const extra = optionOf(project, id, "extra");
  const isWhole =
    site.fact.args.length === 0 && !optionOf(project, id, "alias_generator") && !classes.extends(id, SETTINGS);
  const lacksOne = fields.some(
    (it) => isRequired(project, it) && !given.has(it.name) && !given.has(aliasOf(project, it) ?? ""),
  );
  const isFatal =
    isWhole && isClosed(project, id) && (lacksOne || (extra?.kind === "text" && extra.value === "forbid"));
  for (const word of words) {
    const aliased = fields.find((it) => it.name !== word.text && aliasOf(project, it) === word.text);
    if (aliased) useUnnamed(project, word, aliased.fact.id);
    else if (!classes.member(id, word.text) || !site.fact.named?.[word.text]) useField(project, id, word, isFatal);
  }
}

function deriveCalls(project: Project): void {
  const { code } = project.program;
  const classes = classesOf(project);
  for (const site of classes.files
    .flatMap(({ calls }) => calls)
    .filter(({ fact }) => fact.named ?? fact.args[0]?.kind === "spread")) {
    const [callee] = typerOf(project).of(site.fact.callee, site.file);
    if (callee?.kind === "class" && isModel(project, callee.id) && !classes.member(callee.id, "__init__"))
      deriveConstruction(project, callee.id, site);
    const id = callee?.kind === "outside" ? classOf(callee.self) : undefined;
    if (!isModel(project, id)) continue;
    for (const value of ["include", "exclude", "update"].map((name) => argumentOf(site, null, name)))
      for (const word of [...wordsIn(code, value), ...entriesIn(code, value).map(([key]) => key)])
        useField(project, id, word, false);
  }
}

function derive(project: Project): void {
  const { program, findings } = project;
  const classes = classesOf(project);
  for (const id of classes.all.filter((it) => isModel(project, it))) {
    useHooks(project, id, /^(?:Config|model_config|model_post_init|settings_customise_sources)$/);
    const kind = classes.extends(id, SETTINGS) ? "variable" : "json-key";
    for (const field of fieldsOf(project, id))
      if (!aliasOf(project, field) && !classes.makerOf(field, /Relationship$/)) findings.stored(kind, field.fact);
  }
  for (const call of program.annotations(DECORATORS)) {
    const { site, annotated } = call;
    const { id, class: owner } = annotated.kind === "function" ? annotated.function.fact : {};
    const at = owner && program.code.class(owner)?.fact.at;
    if (!id || !owner || !at) continue;
    useUnnamed(project, { from: owner, site: at }, id);
    const words = program.is(call.callee, VALIDATORS)
      ? site.fact.args.flatMap((term) => wordsIn(program.code, inCall(site, term)))
      : [];
    const isChecked = isModel(project, owner) && isClosed(project, owner) && !site.fact.named?.check_fields;
    for (const word of words) if (word.text !== "*") useField(project, owner, word, isChecked);
  }
  deriveCalls(project);
}

const typing: TypingRules = {
  result(callee, _, project) {
    const id = callee.kind === "outside" && MAKES.test(lastName(callee.name)) ? classOf(callee.self) : undefined;
    return isModel(project, id) ? [objectOf(id)] : undefined;
  },
  use(of, name, place, project) {
    const id = classOf(of);
    if (!isModel(project, id) || !isClosed(project, id) || classesOf(project).heirDeclares(id, name)) return false;
    if (!MODEL_API.test(name)) missWord(project, { ...place, text: name });
    return true;
  },
};

/** Pydantic's models and settings, and SQLModel's as far as they are Pydantic's. */
export const pydantic: Framework = { packages: ["pypi:pydantic"], typing: [pythonBuiltins, typing], derive };
