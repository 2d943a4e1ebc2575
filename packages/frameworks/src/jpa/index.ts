import { groupBy, nameOfId, pathOfId, type Span, type SymbolId, unique } from "@codereach/model";
import type { Call } from "../folding/call.js";
import { Program } from "../folding/program.js";
import { partsOf, textOf, textsOf, UNKNOWN, type Value } from "../folding/values.js";
import type { Framework, Project } from "../framework.js";
import { attribute, carriersOf } from "../jvm/annotations.js";
import { classOf, typeArgumentsOf, typeIn } from "../jvm/classes.js";
import { returning, typesIn, words } from "../jvm/names.js";
import { decapitalised } from "../jvm/properties.js";
import { SourceText } from "../jvm/source-names.js";
import { fieldsOf, isClosed, shapeOf } from "../typing/shapes.js";
import { followQuery } from "./jpql.js";
import { partsOfQueryName, propertyOf } from "./property-paths.js";

const CALLBACKS = "PrePersist PostPersist PreUpdate PostUpdate PreRemove PostRemove PostLoad";
const RELATIONS = "OneToMany OneToOne ManyToMany";
const NAMING = "Column JoinColumn JoinTable";
const repositories = (names: string): string => names.replace(/\S+/g, "$&=Repository");

/** The first type argument that a repository gives to its base, which may be one of the project's. */
function entityOf(program: Program, repository: SymbolId): SymbolId | undefined {
  for (const id of program.lineage(repository).classes) {
    const declared = program.code.class(id);
    const bases = declared?.fact.bases.map((base) => typeIn(program, declared.file, base)) ?? [];
    const [first] = bases.filter((base) => program.is(base, "Repository")).flatMap(typeArgumentsOf);
    if (first && classOf(first)) return classOf(first);
  }
  return undefined;
}

/** The mapper reads and writes each field, whose name is that of its column unless an annotation gives another. */
function markColumns({ program, findings }: Project, entity: SymbolId): void {
  for (const field of fieldsOf(program, entity)) {
    if (program.annotationsOn(field.id, "Transient").length > 0) continue;
    const naming = program.annotationsOn(field.id, words(`${NAMING} ${RELATIONS}`));
    if (textOf(attribute(naming, "name", "mappedBy"))) findings.entry(field.id);
    else findings.stored("column", field);
  }
}

async function deriveModels(project: Project): Promise<void> {
  const { program, findings, serviceOf } = project;
  const entities = carriersOf(program, ["Entity", "MappedSuperclass", "Embeddable", "Document"]);
  const byName = groupBy(
    entities,
    (id) => textOf(attribute(program.annotationsOn(id, "Entity"), "name")) ?? nameOfId(id),
  );
  for (const id of entities) markColumns(project, id);

  const isJpql = (call: Call): boolean => {
    const native = call.keyword("nativeQuery");
    return native.kind === "literal" && native.value !== true;
  };
  const queries = [
    ...program.annotations(["Query", "NamedQuery"]).filter(isJpql),
    ...program.calls(["NamedQuery", "EntityManager.createQuery"]),
  ];
  const relations = program.annotations(words(RELATIONS));
  const repositoryIds = program.subclasses("Repository");
  const paths = [...[...queries, ...relations].map(({ site }) => site.file.path), ...repositoryIds.map(pathOfId)];
  const sources = new Map([...(await project.read(unique(paths)))].map(([path, text]) => [path, new SourceText(text)]));

  for (const call of queries) {
    const { file, fact, annotates } = call.site;
    const [from, source] = [fact.owner, sources.get(file.path)];
    const value = attribute([call], "query", "value");
    const end = annotates?.kind === "function" ? annotates.function.fact.span.end : endOfText(value, fact.span);
    const entityNamed = (name: string): SymbolId | undefined => {
      const all = byName.get(name) ?? [];
      const near = all.length > 1 ? all.filter((id) => serviceOf(pathOfId(id)) === serviceOf(file.path)) : all;
      return near.length === 1 ? near[0] : undefined;
    };
    const text = partsOf(value)
      .map((part) => (typeof part === "string" ? part : " ? "))
      .join("");
    if (source) followQuery(project, { from, text, span: { start: fact.at, end }, source, entityNamed });
  }

  for (const call of relations) {
    const { file, fact } = call.site;
    const mappedBy = call.keyword("mappedBy");
    const declared = (program.code.variable(fact.owner) ?? program.code.function(fact.owner))?.fact.type;
    const other = classOf(call.keyword("targetEntity")) ?? shapeOf(typeIn(program, file, declared))?.class;
    const [name] = textsOf(mappedBy);
    if (!name || !other || mappedBy.kind !== "text" || mappedBy.origin?.path !== file.path) continue;
    const [found, site] = [propertyOf(program, other, name), { ...mappedBy.origin.at, name, form: "string" } as const];
    if (found) findings.reference(fact.owner, found.id, site);
    else if (isClosed(program, other)) findings.missing(fact.owner, site);
    else findings.possible(fact.owner, name, site);
  }

  for (const repository of repositoryIds) {
    const [entity, source] = [entityOf(program, repository), sources.get(pathOfId(repository))];
    if (!entity || !source) continue;
    for (const { fact } of program.code.methodsOf(repository)) {
      const name = nameOfId(fact.owner);
      const hasQuery = program.annotationsOn(fact.owner).some((it) => /Query$|^Aggregation$/.test(it.name));
      const offset = source.find(fact.span, /[\w$]+(?=\s*\()/g).find(({ written }) => written === name)?.offset;
      if (hasQuery || fact.returns.length > 0 || offset === undefined) continue;
      for (const part of partsOfQueryName(program, entity, name)) {
        const site = { ...source.positionOf(offset + part.offset), name: part.written, form: "string" } as const;
        if (part.id) findings.reference(fact.owner, part.id, site);
        else if (isClosed(program, part.entity)) findings.missing(fact.owner, site);
        else findings.possible(fact.owner, decapitalised(part.written), site);
        const field = part.id && program.code.variable(part.id);
        if (field) findings.stored("query-name", field.fact);
      }
    }
  }
}

/** The facts do not say where an annotation on a class ends, so it is taken to end with the line of its text. */
const endOfText = (value: Value, { end }: Span): Span["end"] =>
  value.kind === "text" && value.origin && value.origin.at.line >= end.line
    ? { line: value.origin.at.line + 1, column: 1 }
    : end;

/** What a repository's inherited method returns: the entity, or a container of it. */
const loading =
  (isContainer: boolean) =>
  (call: Call): Value => {
    const repository = classOf(call.receiver);
    const id = repository && entityOf(new Program(call.folder, PACKAGES), repository);
    if (!id) return UNKNOWN;
    return isContainer
      ? { kind: "outside", name: "builtin:java.lang:#Iterable", typeArguments: [{ kind: "class", id }] }
      : { kind: "instance", class: id, made: call };
  };

const PACKAGES = ["maven:jakarta.persistence"];

export const jpa: Framework = {
  packages: PACKAGES,
  aliases: typesIn({
    "javax.persistence jakarta.persistence": `Entity MappedSuperclass Embeddable EntityManager NamedQuery NamedQueries Transient ${NAMING} ${RELATIONS} ${CALLBACKS}`,
    "org.springframework.data.repository": repositories(
      "Repository CrudRepository ListCrudRepository PagingAndSortingRepository ListPagingAndSortingRepository",
    ),
    "org.springframework.data.repository.reactive": repositories("ReactiveCrudRepository"),
    "org.springframework.data.r2dbc.repository": repositories("R2dbcRepository"),
    "org.springframework.data.mongodb.repository": repositories("MongoRepository ReactiveMongoRepository"),
    "org.springframework.data.mongodb.core.mapping": "Document",
    "org.springframework.data.jpa.repository": `Query ${repositories("JpaRepository")}`,
  }),
  returns: {
    ...returning("Repository", "findById findAll findAllById saveAll", loading(true)),
    ...returning("Repository", "save saveAndFlush getById getOne getReferenceById", loading(false)),
  },
  entryPoints: words(CALLBACKS),
  derive: deriveModels,
};
