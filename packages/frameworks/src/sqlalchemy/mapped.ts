import { append, nameOfId, type SymbolId } from "@codereach/model";
import { classesOf, type Field } from "../typing/classes.js";
import { perProject } from "../typing/memo.js";

export const PACKAGE = /^pypi:(?:sqlalchemy|flask-sqlalchemy|sqlmodel):/;
export const COLUMN = /^pypi:(?:sqlalchemy|flask-sqlalchemy):#(?:\w+\.)*(?:Column|mapped_column)$/;
export const RELATIONSHIP = /^pypi:(?:sqlalchemy|flask-sqlalchemy|sqlmodel):#(?:\w+\.)*[rR]elationship$/;

const isTypedColumn = ({ fact: { type } }: Field): boolean => type?.kind === "outside" && type.key.endsWith("Mapped");

/** The classes that are mapped to tables, with the fields that are columns. SQLModel's are told by their primary key. */
export const mappedOf = perProject((project) => {
  const classes = classesOf(project);
  const columns = new Map<SymbolId, Field[]>();
  const byName = new Map<string, SymbolId[]>();
  for (const id of classes.all) {
    const fields = [...classes.fields(id).values()].filter((field) => !classes.makerOf(field, RELATIONSHIP));
    const isTable = classes.extends(id, /^pypi:sqlmodel:/) && fields.some(({ made }) => made?.fact.named?.primary_key);
    const own = fields.filter((field) =>
      isTable ? field.fact.type && !field.name.startsWith("_") : isTypedColumn(field) || classes.makerOf(field, COLUMN),
    );
    if (own.length === 0) continue;
    columns.set(id, own);
    append(byName, nameOfId(id), id);
  }
  const named = (name: string): SymbolId | undefined => {
    const [only, other] = byName.get(name.split(".").at(-1) ?? "") ?? [];
    return other ? undefined : only;
  };
  return { columns, named };
});
