import { type EdgeKind, type EdgeRow, type Resolution, repoOfId, type SymbolRow } from "@codereach/model";
import { unpackSites, unpackSymbol } from "@codereach/model/packed-rows";
import { decode } from "./text.js";

export type StoredSymbol = [id: string, path: string, row: string];
export type StoredEdge = [
  kind: EdgeKind,
  from: string,
  resolution: Resolution,
  to: string,
  sites: string,
  path: string,
];

export function symbolOf([stored, path, row]: StoredSymbol): SymbolRow {
  const id = decode(stored);
  return unpackSymbol(id, repoOfId(id), decode(path), row);
}

export const edgeOf = ([kind, from, resolution, to, sites, path]: StoredEdge): EdgeRow => ({
  kind,
  from: decode(from),
  resolution,
  to: decode(to),
  sites: unpackSites(sites),
  path: decode(path),
});
