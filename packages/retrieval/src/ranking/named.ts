import { append, perObject } from "@codereach/model";
import type { FileIndex, IndexedPassage } from "./file-index.js";
import { namesOfFile } from "./file-names.js";
import { bareName, declarationsIn } from "./neighbours.js";
import type { Query } from "./query.js";

/** How surely a word of each part of a task means the declaration of that name. */
const MEANT = { title: 1, plainTitle: 0.5, prose: 0.7, code: 0.5 };

/** The class that a passage belongs to, or else its module. */
export const ownerName = ({ symbol, owner, file }: IndexedPassage): string =>
  owner?.name ?? symbol?.qualifiedName.split(".").at(-2) ?? namesOfFile(file).module;

export const isNamed = (passage: IndexedPassage, query: Query): boolean => query.identifiers.has(bareName(passage));

const membersOf = perObject(({ qualified }: Query) => new Set([...qualified].map((name) => name.split(".")[1])));

export const isQualified = (passage: IndexedPassage, query: Query): boolean =>
  query.qualified.size > 0 &&
  membersOf(query).has(bareName(passage).toLowerCase()) &&
  query.qualified.has(`${ownerName(passage)}.${bareName(passage)}`.toLowerCase());

function meant(name: string, { names, identifiers }: Query): number {
  const inBody = names.prose.has(name) ? MEANT.prose : names.code.has(name) ? MEANT.code : 0;
  if (!names.title.has(name)) return inBody;
  return identifiers.has(name) ? MEANT.title : MEANT.plainTitle;
}

/** The production declarations that a task names, the surest first, each with a strength from 0 to 1. */
export function namedApi(query: Query, files: readonly FileIndex[]): Map<IndexedPassage, number> {
  const namesakes = new Map<string, IndexedPassage[]>();
  const written = [...query.names.title, ...query.names.prose, ...query.names.code];
  for (const declared of files.map(declarationsIn)) {
    if (written.length < declared.size && !written.some((name) => declared.has(name))) continue;
    declared.forEach((passages, name) => {
      if (meant(name, query) > 0) for (const passage of passages) append(namesakes, name, passage);
    });
  }
  const hits = [...namesakes].flatMap(([name, all]) => {
    const owned = all.filter((passage) => query.words.has(ownerName(passage)));
    return all.map((passage): [IndexedPassage, number] => {
      const rivals = isQualified(passage, query) ? 1 : owned.includes(passage) ? owned.length : all.length;
      return [passage, meant(name, query) / Math.sqrt(rivals)];
    });
  });
  return new Map(hits.sort((a, b) => b[1] - a[1]));
}
