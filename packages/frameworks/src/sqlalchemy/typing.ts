import { append, type SymbolId } from "@codereach/model";
import { lastName } from "../folding/names.js";
import type { Project } from "../framework.js";
import { classesOf, type Field } from "../typing/classes.js";
import { perProject } from "../typing/memo.js";
import { classOf, elementsOf, listOf, objectOf, type Type, type Types, type TypingRules } from "../typing/type.js";
import { typerOf } from "../typing/typer.js";
import { missWord, useUnnamed } from "../typing/uses.js";
import { argumentOf, type Word, wordsIn } from "../typing/written.js";
import { mappedOf, PACKAGE, RELATIONSHIP } from "./mapped.js";

/** A statement, a query and a result all stand for the rows of one class. */
const ROWS = "pypi:sqlalchemy:#Query";

const STARTS = /^(?:select|query|update|delete|insert)$/;
const RUNS = /^(?:exec|execute|scalars|stream_scalars|paginate)$/;
const GIVES_ONE = /^(?:(?:first|one|get)(?:_or_404)?|(?:scalar_)?one(?:_or_none)?|scalar|get_one|merge)$/;
const GIVES_OTHER =
  /^(?:count|exists|delete|update|with_entities|add_columns|with_only_columns|subquery|scalar_subquery|cte|mappings)$/;
const MODEL_API = /^(?:_\w+|query\w*|metadata|registry|awaitable_attrs)$/;

const rowsOf = (id: SymbolId): Types => [{ kind: "outside", name: ROWS, holds: [objectOf(id)] }];

export const queriedBy = (type: Type | undefined): SymbolId | undefined =>
  type?.kind === "outside" && type.name === ROWS ? classOf(type.holds?.[0]) : undefined;

const mappedAmong = (project: Project, types: Types): SymbolId | undefined =>
  types.map(classOf).find((id) => id && mappedOf(project).columns.has(id));

/** The class that a relationship leads to. */
export function targetOf(project: Project, field: Field): SymbolId | undefined {
  const typer = typerOf(project);
  const first = field.made && argumentOf(field.made, 0, "argument");
  const declared = typer.annotation(field.fact.type, field.file);
  const [word] = wordsIn(project.program.code, first);
  return (
    (word && mappedOf(project).named(word.text)) ??
    mappedAmong(project, [...typer.of(first?.term, field.file), ...declared, ...elementsOf(declared)])
  );
}

/** Each relationship with its class, and by their targets the attributes that `backref` adds. */
export const relationshipsOf = perProject((project) => {
  const classes = classesOf(project);
  const all = new Map<SymbolId, { owner: SymbolId; field: Field }>();
  const backrefs = new Map<string, { owner: SymbolId; field: Field; word: Word }[]>();
  for (const owner of classes.all) {
    for (const field of classes.ownFields(owner).filter((it) => classes.makerOf(it, RELATIONSHIP))) {
      all.set(field.fact.id, { owner, field });
      const given = field.made && argumentOf(field.made, null, "backref");
      const call = given?.term.kind === "result" ? field.file.calls[given.term.call] : undefined;
      for (const word of wordsIn(project.program.code, call ? argumentOf(call, 0) : given))
        append(backrefs, word.text, { owner, field, word });
    }
  }
  return { all, backrefs };
});

export const backrefOf = (project: Project, id: SymbolId, name: string) =>
  relationshipsOf(project)
    .backrefs.get(name)
    ?.find(({ field }) =>
      classesOf(project)
        .lineage(id)
        .classes.includes(targetOf(project, field) ?? ""),
    );

/** Whether a mapped class is known to have no such attribute. */
export const lacks = (project: Project, id: SymbolId, name: string): boolean =>
  classesOf(project).isClosed(id, /^pypi:(?:sqlalchemy|flask-sqlalchemy):|^pypi:flask-login:#UserMixin$/) &&
  !classesOf(project).heirDeclares(id, name) &&
  !relationshipsOf(project).backrefs.has(name) &&
  !/^(?:is_(?:active|authenticated|anonymous)|get_id)$/.test(name);

/** Without an annotation, only the foreign keys would tell whether a relationship is one object or many, so it is both. */
const oneOrMany = (id: SymbolId): Types => [objectOf(id), ...rowsOf(id)];

export const sqlalchemyTyping: TypingRules = {
  annotation(name, [first = []], project) {
    if (!PACKAGE.test(name)) return undefined;
    if (name.endsWith(".Mapped")) return first;
    const id = mappedAmong(project, [...first, ...elementsOf(first)]);
    return id ? rowsOf(id) : undefined;
  },
  variable(id, project) {
    const { field } = relationshipsOf(project).all.get(id) ?? {};
    const target = field && !field.fact.type ? targetOf(project, field) : undefined;
    return target ? oneOrMany(target) : undefined;
  },
  member(of, name, project) {
    if (name === "items" && queriedBy(of)) return [of];
    const id = mappedAmong(project, [of]);
    if (id && name === "query") return rowsOf(id);
    const backref = id && backrefOf(project, id, name);
    return backref ? oneOrMany(backref.owner) : undefined;
  },
  result(callee, args, project) {
    if (callee.kind !== "outside") return undefined;
    const method = lastName(callee.name);
    const queried = queriedBy(callee.self);
    if (queried)
      return GIVES_OTHER.test(method)
        ? []
        : GIVES_ONE.test(method)
          ? [objectOf(queried)]
          : method === "all"
            ? listOf([objectOf(queried)])
            : rowsOf(queried);
    // A session often has no known type, but nothing else takes a mapped class or a statement under these names.
    if (![STARTS, RUNS, GIVES_ONE].some((it) => it.test(method))) return undefined;
    const first = args[0]?.() ?? [];
    const id =
      first.map(queriedBy).find(Boolean) ??
      mappedAmong(
        project,
        first.filter(({ kind }) => kind === "class"),
      );
    if (!id || (STARTS.test(method) && args.length > 1)) return undefined;
    return GIVES_ONE.test(method) ? [objectOf(id)] : rowsOf(id);
  },
  use(of, name, place, project) {
    const id = mappedAmong(project, [of]);
    if (!id) return false;
    const backref = backrefOf(project, id, name);
    if (backref) useUnnamed(project, place, backref.field.fact.id);
    else if (!lacks(project, id, name)) return false;
    else if (
      !MODEL_API.test(name) &&
      (of.kind === "class" || !/^(?:all|first|filter\w*|order_by|count|append|remove)$/.test(name))
    )
      missWord(project, { ...place, text: name });
    return true;
  },
};
