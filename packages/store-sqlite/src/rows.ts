import type { EdgeKind, EdgeRow, FileRef, FileRow, Resolution } from "@codereach/model";
import { unpackSites } from "@codereach/model/packed-rows";

/**
 * How rows are packed. These orders are part of the stored format: add to their ends only.
 * Kinds and resolutions start out alphabetical, so that ordering by number is ordering by name.
 */
export const KINDS: readonly EdgeKind[] = ["CALLS", "EXTENDS", "IMPLEMENTS", "IMPORTS", "OVERRIDES", "REFERENCES"];
export const RESOLUTIONS: readonly Resolution[] = ["external", "resolved", "unresolved"];

export type PackedEdge = [kind: number, from: string, resolution: number, to: string, sites: string, path: string];

export const unpackEdge = ([kind, from, resolution, to, sites, path]: PackedEdge): EdgeRow => ({
  kind: KINDS[kind] as EdgeKind,
  from,
  resolution: RESOLUTIONS[resolution] as Resolution,
  to,
  sites: unpackSites(sites),
  path,
});

export const packFile = ({ repo: _repo, path: _path, contentHash: _hash, ...rest }: FileRow): string =>
  JSON.stringify(rest);

export const unpackFile = (ref: FileRef, contentHash: string | null, data: string): FileRow =>
  Object.assign(JSON.parse(data), ref, { contentHash });
