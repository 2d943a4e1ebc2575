import { CodereachError } from "./errors.js";

/**
 * Symbol ids, and the keys that external uses point at. Nothing else writes or parses either.
 *
 *     id         = repo ":" path [ "#" descriptor ]      a file's own symbol has no descriptor
 *     key        = ecosystem ":" package ":" [ path ] [ "#" descriptor ]
 *     descriptor = segment { "." segment }
 *     segment    = name [ "(" type { "," type } ")" | "()" ] [ "~" ordinal ]
 *
 * A character that would end its part is written as %XX.
 */
export type SymbolId = string;

export interface Segment {
  name: string;
  /** Parameter types, in languages that overload. */
  parameters?: string[];
  /** From 2, on a later sibling that would otherwise collide. */
  ordinal?: number;
}

export interface ParsedId {
  repo: string;
  path: string;
  segments: Segment[];
}

const hex = (char: string): string => `%${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
/** Nearly no text has such a character, and looking for one is much faster than replacing none. */
function escaping(special: RegExp): (text: string) => string {
  const each = new RegExp(special, "gu");
  return (text) => (special.test(text) ? text.replace(each, hex) : text);
}
const escapePath = escaping(/[%#\p{Cc}]/u);
const escapeName = escaping(/[%.(),~\p{Cc}]/u);
const escapePackage = escaping(/[%:#\p{Cc}]/u);
const unescaped = (text: string): string =>
  text.includes("%")
    ? text.replace(/%([0-9A-F]{2})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    : text;

const REPO_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}\p{M}_./@+-]{0,199}$/u;

export const isRepoName = (name: string): boolean => REPO_NAME.test(name) && !name.includes("..");

export function checkRepoName(name: string): string {
  if (isRepoName(name)) return name;
  throw new CodereachError(
    "BAD_INPUT",
    `${JSON.stringify(name)} cannot name a repository. Use up to 200 letters, digits and _ . / @ + -, starting with a letter or digit.`,
  );
}

/** Longer names, such as some test titles, are cut in ids, because stores bound the size of a key. */
const MAX_NAME_IN_ID = 200;

function formatSegment({ name, parameters, ordinal }: Segment): string {
  const types = parameters ? `(${parameters.map(escapeName).join(",")})` : "";
  const short = name.length > MAX_NAME_IN_ID ? [...name].slice(0, MAX_NAME_IN_ID).join("") : name;
  return `${escapeName(short)}${types}${ordinal ? `~${ordinal}` : ""}`;
}

function parseDescriptor(descriptor: string): Segment[] | null {
  const segments: Segment[] = [];
  for (const text of descriptor.split(".")) {
    const match = /^([^(),~]*)(?:\(([^()~]*)\))?(?:~([1-9]\d{0,8}))?$/.exec(text);
    if (!match) return null;
    const [, name = "", types, ordinal] = match;
    const segment: Segment = { name: unescaped(name) };
    if (types !== undefined) segment.parameters = types ? types.split(",").map(unescaped) : [];
    if (ordinal) segment.ordinal = Number(ordinal);
    segments.push(segment);
  }
  return segments;
}

const formatDescriptor = (segments: readonly Segment[]): string =>
  segments.length > 0 ? `#${segments.map(formatSegment).join(".")}` : "";

export const fileId = (repo: string, path: string): SymbolId => `${repo}:${escapePath(path)}`;

export const formatId = ({ repo, path, segments }: ParsedId): SymbolId =>
  fileId(repo, path) + formatDescriptor(segments);

export const isFileId = (id: SymbolId): boolean => !id.includes("#");

export const childId = (parent: SymbolId, segment: Segment): SymbolId =>
  `${parent}${isFileId(parent) ? "#" : "."}${formatSegment(segment)}`;

/** Hands out the ids of one file in source order, numbering the siblings that would collide. */
export function idAllocator(): (parent: SymbolId, segment: Omit<Segment, "ordinal">) => SymbolId {
  const seen = new Map<SymbolId, number>();
  return (parent, segment) => {
    const plain = childId(parent, segment);
    const ordinal = (seen.get(plain) ?? 0) + 1;
    seen.set(plain, ordinal);
    return ordinal === 1 ? plain : childId(parent, { ...segment, ordinal });
  };
}

function splitLocation(text: string): { path: string; segments: Segment[] } | null {
  const hash = text.indexOf("#");
  const segments = hash < 0 ? [] : parseDescriptor(text.slice(hash + 1));
  return segments && { path: unescaped(hash < 0 ? text : text.slice(0, hash)), segments };
}

/** Null when the text is not shaped like an id. */
export function parseId(id: string): ParsedId | null {
  const colon = id.indexOf(":");
  const repo = id.slice(0, colon);
  const location = colon > 0 && isRepoName(repo) ? splitLocation(id.slice(colon + 1)) : null;
  return location?.path ? { repo, ...location } : null;
}

export const repoOfId = (id: SymbolId): string => id.slice(0, id.indexOf(":"));

export const fileIdOf = (id: SymbolId): SymbolId => (isFileId(id) ? id : id.slice(0, id.indexOf("#")));

export const pathOfId = (id: SymbolId): string => unescaped(fileIdOf(id).slice(id.indexOf(":") + 1));

/** The name in the last segment of an id or a key; empty for a file or a package. */
export function nameOfId(id: string): string {
  const hash = id.indexOf("#");
  if (hash < 0) return "";
  const segment = id.slice(Math.max(hash, id.lastIndexOf(".")) + 1);
  const end = segment.search(/[(~]/);
  return unescaped(end < 0 ? segment : segment.slice(0, end));
}

/** The id of a registry of packages, which a language's profile describes, or `BUILTIN`. */
export type Ecosystem = string;

/** The ecosystem of every language's standard library. */
export const BUILTIN = "builtin";

/** Where an external use points. The path is empty unless the package's source was seen. */
export interface ExternalKey {
  ecosystem: Ecosystem;
  package: string;
  path: string;
  segments: Segment[];
}

/** What every key of one package starts with. */
export const keyPrefix = (ecosystem: Ecosystem, name: string): string => `${ecosystem}:${escapePackage(name)}:`;

export const prefixOfKey = (key: string): string => key.slice(0, key.indexOf(":", key.indexOf(":") + 1) + 1);

export const formatKey = (key: ExternalKey): string =>
  keyPrefix(key.ecosystem, key.package) + escapePath(key.path) + formatDescriptor(key.segments);

export function parseKey(key: string): ExternalKey | null {
  const [head, ecosystem, name = ""] = /^([a-z][a-z0-9]*):([^:#]*):/.exec(key) ?? [];
  const location = head ? splitLocation(key.slice(head.length)) : null;
  return ecosystem && location ? { ecosystem, package: unescaped(name), ...location } : null;
}
