import type { EdgeRow } from "./edges.js";
import type { KeyRow } from "./keys/rows.js";
import type { SymbolRow } from "./symbols.js";

export const FILE_ROLES = ["PRODUCTION", "TEST", "EXAMPLE", "GENERATED", "DOCUMENT", "OTHER"] as const;
export type FileRole = (typeof FILE_ROLES)[number];

export const PROBLEM_CODES = [
  "BINARY",
  "OVERSIZED",
  "MINIFIED",
  "CREDENTIALS",
  "EXCLUDED",
  "LINK",
  "SUBMODULE",
  "MISSING",
  "UNREADABLE",
  "SYNTAX",
  "PARSER_LIMIT",
  "LANGUAGE_DISABLED",
  "BAD_MANIFEST",
] as const;
export type ProblemCode = (typeof PROBLEM_CODES)[number];

/** Why a file was skipped or only partly understood. */
export interface FileProblem {
  code: ProblemCode;
  message: string;
}

export interface FileRef {
  repo: string;
  /** Relative to the repository's root, with forward slashes. */
  path: string;
}

export interface FileRow extends FileRef {
  /** Names the stored text; null when the file's text is not stored. */
  contentHash: string | null;
  /** Names the bytes as git would, so that an unchanged file need not be read again. */
  blobId: string;
  /** The id of the language that claims the file, also when the file was skipped. */
  language: string | null;
  role: FileRole;
  bytes: number;
  lines: number;
  /** The first sentence of the file's own doc comment, or empty. */
  summary: string;
  problem: FileProblem | null;
  counts: FileCounts;
  /** Of everything that the file owns. Equal digests mean that nothing needs rewriting. */
  digest: string;
}

export interface FileCounts {
  /** Without the file's own symbol. */
  symbols: number;
  resolvedCalls: number;
  externalCalls: number;
  unresolvedCalls: number;
  /** Left out by a file that has none, and by the totals of an index that was made before there were keys. */
  keys?: number;
}

/** All that one version of one file owns: the unit in which the graph is written. */
export interface FileUnit {
  file: FileRow;
  /** Starts with the file's own symbol; empty for a file whose text is not stored. */
  symbols: SymbolRow[];
  edges: EdgeRow[];
  keys: KeyRow[];
  /** What the file's language wants to know at the next update. No query reads it. */
  memo: string;
}

export interface Content {
  hash: string;
  /** The decoded file, without a byte order mark and with its own line ends. */
  text: string;
}

/** The symbol of a text file that is not code, such as a template. It is there so that the file can have and make uses. */
export const isPlainFile = ({ kind, modifiers }: SymbolRow): boolean =>
  kind === "FILE" && modifiers.includes("synthetic");

export const hasExtension = (path: string): boolean => /[^/]\.[^/.]+$/.test(path);
