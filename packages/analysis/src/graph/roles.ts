import { FILE_ROLES, type FileRef, type FileRole, type FileRow, fileId, type Graph } from "@codereach/model";

const RANKS: Record<FileRole, number> = { PRODUCTION: 0, GENERATED: 1, OTHER: 2, DOCUMENT: 2, EXAMPLE: 3, TEST: 4 };

/** Production code comes first in every list, and tests last. */
export const rankOfRole = (role: FileRole): number => RANKS[role];

export const isShipped = (role: FileRole): boolean => role !== "TEST" && role !== "EXAMPLE";

export const SHIPPED_ROLES = FILE_ROLES.filter(isShipped);

export type FileLookup = (ref: FileRef) => Pick<FileRow, "role" | "language">;

/** Reads the role and language of some files at once. */
export async function lookUpFiles(graph: Graph, refs: Iterable<FileRef>): Promise<FileLookup> {
  const files = await graph.files(refs);
  return ({ repo, path }) => files.get(fileId(repo, path)) ?? { role: "OTHER", language: null };
}
