import type { SymbolId } from "@codereach/model";
import type { Project } from "../framework.js";
import { blanked } from "../html/links.js";
import { positionsIn } from "../html/positions.js";
import { missWord, useWord } from "../typing/uses.js";
import type { Word } from "../typing/written.js";

export interface Model {
  id: SymbolId;
  /** Each field has the name of its type. */
  fields: Map<string, { id: SymbolId; type: string }>;
}

/** The models, composite types and enums of one schema, which may be spread over a folder. */
export type Schema = Map<string, Model>;

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[\s\S]*?\*\//g;
const BLOCK = /^[ \t]*(model|view|type|enum)[ \t]+(\w+)[ \t]*\{([^{}]*)\}/dgm;
const FIELD = /^[ \t]*(\w+)(?:[ \t]+(\w+))?.*/dgm;
const FIELD_LIST = /(references:\s*|fields:\s*|@@(?:id|unique|index|fulltext)\(\s*)\[([^\]]*)\]/dg;

/** Adds a file's declarations to a schema. The function that it returns records their uses, once all files are read. */
export function readSchema(project: Project, schema: Schema, path: string, source: string): () => void {
  const { findings } = project;
  const text = blanked(source, STRING_OR_COMMENT);
  const positionOf = positionsIn(source);
  const later: (() => void)[] = [];
  const spanOf = (start: number, length: number) => ({ start: positionOf(start), end: positionOf(start + length) });
  const useLists = (from: SymbolId, own: Model, type: string, part: string, offset: number): void => {
    for (const { 1: key = "", 2: list = "", indices } of part.matchAll(FIELD_LIST))
      for (const { 0: name, index } of blanked(list, /\([^)]*\)/g).matchAll(/\w+/g)) {
        const word: Word = { from, site: positionOf(offset + (indices?.[2]?.[0] ?? 0) + index), text: name };
        const field = (key.startsWith("references") ? schema.get(type) : own)?.fields.get(name);
        if (field) useWord(project, word, field.id);
        else missWord(project, word);
      }
  };
  for (const { 0: whole, 1: keyword, 2: name = "", 3: body = "", indices, index } of text.matchAll(BLOCK)) {
    const [start = 0, nameStart = 0, bodyStart = 0] = [1, 2, 3].map((group) => indices?.[group]?.[0]);
    const id = findings.symbol({
      parent: findings.file(path),
      kind: keyword === "enum" ? "ENUM" : "CLASS",
      name,
      span: spanOf(start, index + whole.length - start),
      at: positionOf(nameStart),
      signature: `${keyword} ${name}`,
    });
    const model: Model = { id, fields: new Map() };
    schema.set(name, model);
    for (const { 0: line, 1: field = "", 2: type = "", indices: places, index: lineStart } of body.matchAll(FIELD)) {
      const offset = bodyStart + (places?.[1]?.[0] ?? 0);
      const at = positionOf(offset);
      const span = spanOf(offset, line.trim().length);
      const signature = line
        .trim()
        .split(/\s+/, type ? 2 : 1)
        .join(" ");
      const own = findings.symbol({ parent: id, kind: "FIELD", name: field, span, at, signature });
      model.fields.set(field, { id: own, type });
      later.push(() => {
        const target = schema.get(type);
        const word = { from: own, site: positionOf(bodyStart + (places?.[2]?.[0] ?? 0)), text: type };
        if (target) useWord(project, word, target.id);
        else if (type) missWord(project, word);
        const isRelation = target && [...target.fields.values()].some((it) => it.type);
        if (isRelation || line.includes("@map(")) findings.entry(own);
        else findings.stored("column", { id: own, at });
        useLists(own, model, type, line, bodyStart + lineStart);
      });
    }
    later.push(() => useLists(id, model, "", blanked(body, FIELD), bodyStart));
  }
  return () => {
    for (const use of later) use();
  };
}
