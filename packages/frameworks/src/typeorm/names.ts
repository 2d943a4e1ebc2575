import type { SymbolId, Term } from "@codereach/model";
import type { CallSite, CodeFile } from "../folding/code.js";
import { outsideName, writtenNames } from "../folding/names.js";
import type { Project } from "../framework.js";
import { membersOf } from "../javascript/classes.js";
import { optionOf, passageOf } from "../javascript/options.js";
import { classesOf } from "../typing/classes.js";
import { doubtWord, missWord, useWord } from "../typing/uses.js";
import { argumentOf, entriesIn, partOf, type Word, type Written, wordsIn } from "../typing/written.js";

const RELATIONS = ["OneToOne", "OneToMany", "ManyToOne", "ManyToMany"];
const FINDERS = ["find", "findOne", "findOneOrFail", "findAndCount", "count", "exists"];
const MATCHERS = [
  "findBy",
  "findOneBy",
  "findOneByOrFail",
  "findAndCountBy",
  "countBy",
  "existsBy",
  "update",
  "delete",
];
const OPTIONS = ["where", "order", "relations", "select"];
const MAX_NESTING = 6;
const JOIN = /^(?:left|inner)Join(?:AndSelect)?$/;
const CLAUSE = /^(?:(?:add|and|or)?(?:select|where|having|orderBy|groupBy))$/i;
/** An alias and its member, outside the quotes of SQL. A quoted name is a column's. */
const PATH = /'[^']*'|"[^"]*"|(?<![\w.:])(\w+)\.(\w+)/g;

const callOf = (term: Term | undefined, file: CodeFile): CallSite | undefined =>
  term?.kind === "result" ? file.calls[term.call] : undefined;

const receiverOf = ({ fact: { callee } }: CallSite): Term | undefined => ("of" in callee ? callee.of : undefined);

const nameOf = ({ fact, file }: CallSite): string => writtenNames(fact.callee, file.facts)[0] ?? "";

/** The entity that a class, a repository or a call of `getRepository` stands for. */
function entityOf(project: Project, term: Term | undefined, file: CodeFile, depth = 0): SymbolId | undefined {
  if (!term || depth > MAX_NESTING) return undefined;
  const { code } = project.program;
  const inner = (it: Term | undefined, where = file) => entityOf(project, it, where, depth + 1);
  const call = callOf(term, file);
  if (call) return nameOf(call) === "getRepository" ? inner(call.fact.args[0]) : undefined;
  if (term.kind === "outside")
    return outsideName(term.key) === "npm:typeorm:#Repository" ? inner(term.typeArguments?.[0]) : undefined;
  if (term.kind === "parameter") return inner(file.facts.functions[term.function]?.parameters[term.index]?.type);
  if (term.kind === "function") return inner(file.facts.functions[term.index]?.returns[0]);
  if (term.kind === "self") return code.class(term.type)?.fact.bases.map((base) => inner(base))[0];
  if (term.kind !== "symbol") return undefined;
  const variable = code.variable(term.id);
  if (variable) return inner(variable.fact.type ?? variable.fact.value, variable.file);
  return project.program.annotationsOn(term.id, ["Entity", "ChildEntity", "ViewEntity"]).length > 0
    ? term.id
    : undefined;
}

function relatedBy(project: Project, field: SymbolId): SymbolId | undefined {
  const site = project.program.annotationsOn(field, RELATIONS)[0]?.site;
  return site && entityOf(project, site.fact.args[0], site.file);
}

/** Records a member of an entity, and gives the entity that it leads to if it is a relation. */
function useField(project: Project, entity: SymbolId | undefined, word: Word): SymbolId | undefined {
  const classes = classesOf(project);
  const id = entity && classes.member(entity, word.text);
  if (!id) {
    // SQL may name the column itself, which a renamed field can keep.
    const keepsColumn = (member: SymbolId): boolean =>
      project.program
        .annotationsOn(member)
        .some(({ site }) => site.fact.args.some((it) => JSON.stringify(it).includes(`"value":"${word.text}"`)));
    const isMissing =
      entity &&
      classes.isClosed(entity, /^npm:typeorm:/) &&
      !classes.heirDeclares(entity, word.text) &&
      !membersOf(project, entity).some(([, member]) => keepsColumn(member));
    (isMissing ? missWord : doubtWord)(project, word);
    return undefined;
  }
  useWord(project, word, id);
  return relatedBy(project, id);
}

/** Follows a path such as `author.profile`. */
function usePath(project: Project, start: SymbolId | undefined, word: Word): void {
  let entity = start;
  for (const { 0: name, index } of word.text.matchAll(/\w+/g))
    entity = useField(project, entity, partOf(word, index, name));
}

/** The language links the keys that an entity has. This records those that it lacks, which a review needs. */
function checkKeys(project: Project, entity: SymbolId, fields: Written | undefined, depth = 0): void {
  for (const [word, value] of depth < MAX_NESTING ? entriesIn(project.program.code, fields) : []) {
    const id = classesOf(project).member(entity, word.text);
    const related = id ? relatedBy(project, id) : useField(project, entity, word);
    if (related) checkKeys(project, related, value, depth + 1);
  }
}

function deriveSearch(project: Project, site: CallSite): void {
  const { code } = project.program;
  const { args, callee } = site.fact;
  // A method of the project's own takes what it likes.
  if (callee.kind === "symbol") return;
  const own = entityOf(project, receiverOf(site), site.file);
  const entity = own ?? entityOf(project, args[0], site.file);
  if (!entity) return;
  const given = args.map((_, index) => argumentOf(site, index)).slice(own ? 0 : 1);
  const isFinder = FINDERS.includes(nameOf(site));
  for (const fields of isFinder ? OPTIONS.map((name) => optionOf(code, given[0], name)) : given) {
    checkKeys(project, entity, fields);
    for (const word of isFinder ? wordsIn(code, fields) : []) usePath(project, entity, word);
  }
}

/** Reads the strings of every call on a query builder, each with the aliases that its joins introduce. */
async function deriveBuilders(project: Project, file: CodeFile): Promise<void> {
  const { code } = project.program;
  const builders = new Map<CallSite, Map<string, SymbolId | undefined>>();
  const clauses: [CallSite, Map<string, SymbolId | undefined>][] = [];
  const textAt = (site: CallSite, index: number): string => wordsIn(code, argumentOf(site, index))[0]?.text ?? "";
  for (const site of file.calls) {
    const name = nameOf(site);
    const earlier = callOf(receiverOf(site), file);
    const aliases = name === "createQueryBuilder" ? new Map() : earlier && builders.get(earlier);
    if (!aliases) continue;
    builders.set(site, aliases);
    const given = entityOf(project, site.fact.args[0], file);
    if (given) aliases.set(textAt(site, 1), given);
    else if (name === "createQueryBuilder") aliases.set(textAt(site, 0), entityOf(project, receiverOf(site), file));
    else if (JOIN.test(name))
      for (const word of wordsIn(code, argumentOf(site, 0))) {
        const [alias = "", field] = word.text.split(".");
        if (field)
          aliases.set(textAt(site, 1), useField(project, aliases.get(alias), partOf(word, alias.length + 1, field)));
      }
    if (JOIN.test(name) || CLAUSE.test(name)) clauses.push([site, aliases]);
  }
  for (const [site, aliases] of clauses) {
    const given = argumentOf(site, JOIN.test(nameOf(site)) ? 2 : 0);
    for (const term of given?.term.kind === "list" ? given.term.items : given ? [given.term] : []) {
      const passage = await passageOf(project, given && { ...given, term });
      for (const { 1: alias = "", 2: text = "", index } of passage?.text.matchAll(PATH) ?? [])
        if (passage && alias && aliases.has(alias))
          useField(project, aliases.get(alias), {
            from: passage.from,
            site: passage.positionOf(index + alias.length + 1),
            text,
          });
    }
  }
}

/** The fields that TypeORM is told of in strings: in decorators, in the options of a search, and in query builders. */
export async function deriveNames(project: Project): Promise<void> {
  const { program } = project;
  const { code } = program;
  for (const { site } of program.annotations(["Index", "Unique"])) {
    const lists = site.fact.args.flatMap(({ kind }, index) => (kind === "list" ? [argumentOf(site, index)] : []));
    if (site.annotates?.kind === "class")
      for (const word of lists.flatMap((it) => wordsIn(code, it))) usePath(project, site.fact.owner, word);
  }
  for (const { site } of program.annotations(RELATIONS))
    for (const word of wordsIn(code, argumentOf(site, 1)))
      usePath(project, entityOf(project, site.fact.args[0], site.file), word);
  for (const site of [...FINDERS, ...MATCHERS].flatMap((name) => code.sitesNamed(name))) deriveSearch(project, site);
  for (const file of new Set(code.sitesNamed("createQueryBuilder").map((site) => site.file)))
    await deriveBuilders(project, file);
}
